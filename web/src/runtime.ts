// The core that all the elements of a page share for their quick requests.
import { type Core, startCore } from "./wasm";

export interface Runtime {
  core: Core;
  /** These two are for starting workers. */
  bytes: Uint8Array<ArrayBuffer>;
  hasSimd: boolean;
}

/** Whether the browser takes a module with nothing but this section. */
const understands = (...section: number[]) =>
  WebAssembly.validate(new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...section]));

/** A section of types, with one function that takes a vector. */
const simdSection = [1, 5, 1, 0x60, 1, 0x7b, 0];

function fromBase64(digits: string): Uint8Array<ArrayBuffer> {
  // Browsers of 2025 do it at once, which brings the first move several milliseconds sooner.
  const { fromBase64: native } = Uint8Array as { fromBase64?: typeof fromBase64 };
  if (native) return native(digits);
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** src/wasm/unpacker/lzma.cpp is the other side. */
async function unpackCore(): Promise<Uint8Array<ArrayBuffer>> {
  const { instance } = await WebAssembly.instantiate(fromBase64(UNPACKER));
  const { memory, unpack } = instance.exports as {
    memory: WebAssembly.Memory;
    unpack(packed: number, out: number, size: number): void;
  };
  const packed = fromBase64(PACKED_CORE);
  const page = 65536;
  const out = page * memory.grow(Math.ceil((CORE_SIZE + packed.length) / page));
  const all = new Uint8Array(memory.buffer);
  all.set(packed, out + CORE_SIZE);
  unpack(out + CORE_SIZE, out, CORE_SIZE);
  return all.slice(out, out + CORE_SIZE);
}

async function load(): Promise<Runtime> {
  if (!CSS.supports("color", "color-mix(in srgb, red, red)")) {
    throw new Error("This browser is too old. It needs Chrome 111, Safari 16.2 or Firefox 113.");
  }
  if (!window.WebAssembly) throw new Error("WebAssembly is switched off in this browser.");
  const bytes = await unpackCore();
  const hasSimd = understands(...simdSection);
  // One vector instruction would have the whole core refused. Zeros are valid code, and the core
  // calls its plain functions instead.
  if (!hasSimd) for (const [start, end] of SIMD_CODE) bytes.fill(0, start, end);
  return { core: await startCore(bytes, hasSimd), bytes, hasSimd };
}

let loading: Promise<Runtime> | undefined;

export function runtime(): Promise<Runtime> {
  loading ??= load();
  return loading;
}
