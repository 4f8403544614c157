// The computer and the coach. Each thinks about the game as it is at the call, in a worker.
import { wrong } from "./arguments.js";
import { parse } from "./core.js";
import { Game } from "./game.js";
import { Pool } from "./pool.js";
import type { Analysis, Review, Solution } from "./results.js";
import { catalogueOf } from "./words.js";

export type Level = "random" | "easy" | "medium" | "hard" | "master";

export interface Options {
  /** For bestMove. The default is master. */
  level?: Level;
  /** The time for one position: 1 by default, and it may be Infinity. The small games need none. */
  seconds?: number;
  /** If not 0, a search also ends after this many positions. */
  nodes?: number;
  /** For bestMove. With a limit of nodes and seconds to spare, it gives the same move everywhere. */
  seed?: number | bigint;
  /** Stops the thinking, and rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** For analyze and review: en, es, fr, pt, ru, zh or ar. */
  lang?: string;
}

// A small game's answers are looked up, and must not wait for the long searches of others.
const [lookups, searches] = [new Pool(), new Pool()];

async function think<Answer>(
  op: string,
  game: Game,
  options: Options,
  wordsIn?: typeof catalogueOf,
): Promise<Answer> {
  const fresh = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  const { seconds = 1, nodes = 0, level = "master", seed = fresh, signal, lang, ...rest } = options;
  if (!(game instanceof Game)) throw wrong("The game", "a Game", game);
  if (typeof options !== "object") throw wrong("The options", "an object", options);
  const [unknown] = Object.keys(rest);
  if (unknown) throw wrong("An option", "level, seconds, nodes, seed, signal or lang", unknown);
  if (typeof seconds !== "number" || !(seconds > 0))
    throw wrong("seconds", "a number above 0", seconds);
  if (signal && !signal.throwIfAborted) throw wrong("signal", "an AbortSignal", signal);
  const words = [op, ...game.words(), seconds, nodes, level, seed, ...(wordsIn?.(lang) ?? [])];
  const pool = game.isSmall ? lookups : searches;
  return parse(await pool.run(words.map(String), signal));
}

/** The computer's move. */
export function bestMove(game: Game, options: Options = {}): Promise<string> {
  return think("best-move", game, options);
}

/** What each legal move is worth, and why. */
export function analyze(game: Game, options: Options = {}): Promise<Analysis> {
  return think("analyze", game, options, catalogueOf);
}

/** Judges each move of the game. The limits are for one move. */
export function review(game: Game, options: Options = {}): Promise<Review> {
  return think("review", game, options, catalogueOf);
}

/** Proves who wins. The value is "unknown" if a limit comes first. */
export function solve(game: Game, options: Options = {}): Promise<Solution> {
  return think("solve", game, options);
}
