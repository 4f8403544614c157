// The core on the caller's own thread, for the rules. src/wasm/engine_requests.cpp is the other side.
import { type Core, startCoreNow, textOf } from "../src/wasm.js";
import { platform } from "./platform.js";

let compiled: WebAssembly.Module | undefined;
let started: Core | undefined;

/** Nothing is compiled until it is used, so an import costs a server nothing. */
export function coreModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(platform.fromBase64(ENGINE));
  return compiled;
}

export function ask(...words: string[]): Uint8Array {
  started ??= startCoreNow(coreModule());
  return started(...words);
}

/** The core's JSON, with its keys in camel case. */
export function parse<Answer>(bytes: Uint8Array): Answer {
  const camel = (key: string) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return JSON.parse(textOf(bytes), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).map(([key, each]) => [camel(key), each]))
      : value,
  );
}
