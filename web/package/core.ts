// The core on the caller's own thread. src/wasm/package_requests.cpp is the other side.
import { gzippedCore } from "../src/gzipped-core.js";
import { startPackageCore, textOf, type Word } from "../src/wasm.js";
import { platform } from "./platform.js";

let compiled: WebAssembly.Module | undefined;
let started: ReturnType<typeof startPackageCore> | undefined;

/** Nothing is compiled until it is used, so an import costs a server nothing. */
export function coreModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(platform.unpack(gzippedCore));
  return compiled;
}

export function core() {
  started ??= startPackageCore(coreModule());
  return started;
}

export const ask = <Answer>(...words: Word[]) => parse<Answer>(core().ask(...words));

/** The core's JSON, with its keys in camel case. */
export function parse<Answer>(bytes: Uint8Array): Answer {
  const camel = (key: string) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return JSON.parse(textOf(bytes), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).map(([key, each]) => [camel(key), each]))
      : value,
  );
}
