// What the page may ask of the core. src/wasm/ is the other side, and core-types.ts has the answers.

import type { Action } from "./core-types";

export type Setting = "game" | "level" | "players" | "mark" | "first" | "name1" | "name2";
export type Store = "shelf" | "progress";

/** The requests to one element's controller. */
export type Request =
  | [
      | "update"
      | "task"
      | "saved"
      | "bookmark"
      | "practice-bookmark"
      | "menu"
      | "put-down"
      | "end-visit",
    ]
  | ["pick", cell: number]
  | ["act", action: Action, argument: string | number]
  | ["say", text: string, tone: "plain" | "bad"]
  | ["choose", name: Setting, value: string]
  | ["follow" | "visit", ...namesAndValues: string[]]
  | ["open", text: string | Uint8Array]
  | ["start", savedGame: string]
  | ["restore" | "restore-practice", bookmark: string]
  | ["speak", code: string]
  | ["merge", store: Store, stored: string]
  | ["mark-saved", store: Store]
  | ["finish", job: number, result: Uint8Array]
  | ["fail", job: number, cause: string]
  | [`friend${string}`, ...string[]];

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
