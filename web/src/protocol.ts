// Typed requests to the core. src/wasm/request_table.hpp is the other side.

import type { GlobalRequests, SessionRequests } from "./core-types";
import { type Core, textOf, type Word } from "./wasm";

export type SessionRequest = keyof SessionRequests;
export type WordsOf<Name extends SessionRequest> = Parameters<SessionRequests[Name]>;
export type AnswerTo<Name extends SessionRequest> = ReturnType<SessionRequests[Name]>;

function asWord(value: unknown): Word {
  if (value instanceof Uint8Array) return value;
  if (typeof value !== "object") return String(value);
  return String(new URLSearchParams(value as Record<string, string>)).replaceAll("+", "%20");
}

/** The first byte of an answer says how to read the rest. */
function send(core: Core, words: unknown[]) {
  const answer = core(...words.map(asWord));
  const [kind, rest] = [String.fromCharCode(answer[0] ?? 0), answer.subarray(1)];
  if (kind === "b") return rest;
  return kind === "s" ? textOf(rest) : JSON.parse(textOf(rest));
}

export function ask<Name extends keyof GlobalRequests>(
  core: Core,
  name: Name,
  ...words: Parameters<GlobalRequests[Name]>
): ReturnType<GlobalRequests[Name]> {
  return send(core, [name, ...words]);
}

export function askSession<Name extends SessionRequest>(
  core: Core,
  session: number,
  name: Name,
  words: WordsOf<Name>,
): AnswerTo<Name> {
  return send(core, [name, session, ...words]);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
