// The core that all the elements of a page share for their quick requests.
import { fromBase64 } from "./base64";
import { gzippedCore } from "./gzipped-core";
import { type Core, startCore } from "./wasm";

export interface Runtime {
  core: Core;
  /** The core's WebAssembly, for starting workers. */
  bytes: ArrayBuffer;
}

function unpackCore(): Promise<ArrayBuffer> {
  const gzipped = fromBase64(gzippedCore);
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function load(): Promise<Runtime> {
  // A browser with these two also has WebAssembly's SIMD and exceptions.
  if (!window.DecompressionStream || !CSS.supports("color", "color-mix(in srgb, red, red)")) {
    throw new Error("This browser is too old. It needs Chrome 111, Safari 16.4 or Firefox 113.");
  }
  if (!window.WebAssembly) throw new Error("WebAssembly is switched off in this browser.");
  const bytes = await unpackCore();
  return { core: await startCore(bytes), bytes };
}

let loading: Promise<Runtime> | undefined;

export function runtime(): Promise<Runtime> {
  loading ??= load();
  return loading;
}
