// Defines <tic-tac-toe> in a browser, and does nothing on a server or in a worker.
import type { Mark, Outcome } from "./game.js";
import type { Level } from "./thinking.js";

export interface TicTacToeAttributes {
  game?: string;
  level?: Level;
  players?: 1 | 2 | "1" | "2";
  mark?: Mark;
  first?: "you" | "computer" | "toss";
  seed?: number | string;
  /** A position to start from, such as "XO./.X./...". */
  board?: string;
  /** Moves to start from, such as "B2,A1". */
  moves?: string;
  /** Opens the review of those moves. */
  review?: boolean | "";
  theme?: "auto" | "light" | "dark";
  controls?: "basic" | "full" | "none";
  lang?: string;
}

export interface TicTacToeEvents {
  move: CustomEvent<{ move: string; mark: Mark }>;
  gameover: CustomEvent<{ outcome: Outcome; moves: string[] }>;
  change: CustomEvent<{ game: string; board: string; moves: string[] }>;
}

interface Listeners {
  addEventListener<Type extends keyof TicTacToeEvents>(
    type: Type,
    listener: (event: TicTacToeEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof TicTacToeEvents>(
    type: Type,
    listener: (event: TicTacToeEvents[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type TicTacToeElement = Listeners & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "tic-tac-toe": TicTacToeElement;
  }
}

if (typeof document !== "undefined") void import("./define-element.js");
