// What the two ways of reaching a friend share. The core judges all that they hand it.

import type { ControllerProxy } from "../controller-proxy";
import { storage, write } from "../storage";

/** Carries the core's requests to the friend, and the game back. */
export interface Transport {
  /** What is up to the person: to give their name, or to send the link. */
  readonly wants?: "name" | "sending";
  /** `route` is "moves", or the word of an action such as "resign". */
  send(route: string, move: string, ply: number): void;
  stop(): void;
}

/** The game as the server tells it, though any part may be missing or of the wrong type. */
export interface State {
  game?: unknown;
  first?: unknown;
  moves?: unknown;
  resigned?: unknown;
  asking?: unknown;
  names?: Record<string, unknown>;
  present?: Record<string, unknown>;
  score?: Record<string, unknown>;
}

/** Throws if it is not a possible game. */
export function tell(controller: ControllerProxy, state: State): void {
  const { game, first, moves, resigned, asking, names, present, score } = state;
  const side = (mark: string) => [
    names?.[mark],
    typeof names?.[mark] !== "string" ? "free" : present?.[mark] ? "here" : "away",
    score?.[mark],
  ];
  const fields = [game, first, moves, resigned, asking, score?.draw, ...side("X"), ...side("O")];
  controller.ask("friend-state", ...fields.map((field) => `${field ?? ""}`));
}

type Kept = Partial<Record<"name" | "token" | "mark" | "key", string>>;

const prefix = "tictactoe-friend:";
const version = 1;

/** What this page keeps itself, for when storage is denied or full. */
const unstored = new Map<string, Kept>();

/** Each seat is stored by itself, so that two tabs cannot overwrite each other's. */
export function keep(name: string, kept: Kept): void {
  if (write(prefix + name, JSON.stringify({ version, ...kept }))) unstored.delete(name);
  else unstored.set(name, kept);
}

export function recall(name: string): Kept {
  try {
    const kept = unstored.get(name) ?? JSON.parse(storage()?.getItem(prefix + name) ?? "{}");
    return (kept.version ?? version) === version ? kept : {};
  } catch {
    return {};
  }
}

export const ownName = (): string => recall("you").name ?? "";

export const randomWord = (): string => crypto.getRandomValues(new Uint32Array(4)).join("");
