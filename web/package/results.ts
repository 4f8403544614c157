// The program's JSON, with its keys in camel case. src/reports/coach_reports.hpp writes it.
import type { Mark, Outcome } from "./game.js";

export type Value = "win" | "draw" | "loss" | "unknown";

/** One legal move, judged for the side that makes it. */
export interface MoveAnalysis {
  move: string;
  value: Value;
  /** The moves of both sides until the end, where that is known. */
  plies: number | null;
  /** From 0 to 1, where the value is unknown. */
  estimate?: number;
  /** The main thing, in one short sentence. */
  summary: string;
  reason: string;
  /** The moves after it that the reason rests on. */
  line: string[];
  themes: string[];
}

/** A position, and every legal move in it, best first. */
export interface Analysis {
  game: string;
  toMove: Mark | null;
  outcome: Outcome | null;
  value: Value | null;
  plies: number | null;
  estimate?: number;
  moves: MoveAnalysis[];
}

/** One move that was played, set against the best one. */
export interface MoveReview {
  move: string;
  mark: Mark;
  verdict: "good" | "slow" | "mistake" | "doubtful" | "unknown";
  better: string[];
  summary: string;
  reason: string;
  advice: string | null;
  line: string[];
  themes: string[];
}

export interface Review {
  outcome: Outcome | null;
  /** The index of the move that decided the game. */
  decisive: number | null;
  moves: MoveReview[];
}

/** What was proven for the side to move, and a move that keeps it. */
export interface Solution {
  value: Value;
  move: string | null;
  nodes: number;
  seconds: number;
}
