// Starts the core, in the page or in a worker. src/wasm/entry.cpp is the other side.
import { IllegalMove, InvalidInput } from "./errors.js";

export type Word = string | number | Uint8Array;

/** Answers a request. Throws an Error with the core's message if it refuses. */
export type Core = (...words: Word[]) => Uint8Array;

/** By the core's Ending. */
const errors = [undefined, Error, InvalidInput, IllegalMove];

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  add_word(size: number): number;
  respond(): number;
  respond_to_package(): number;
  answer(): number;
  answer_size(): number;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export const textOf = (bytes: Uint8Array) => decoder.decode(bytes);

/** The number of the clock that tells the date. The others only measure time. */
const realTime = 0;

export async function startCore(bytes: BufferSource): Promise<Core> {
  const module = await WebAssembly.compile(bytes);
  const { imports, connect } = linkage(module, "respond");
  return connect(await WebAssembly.instantiate(module, imports));
}

/** For the package's requests. Chrome allows it on a page's own thread only from version 115. */
export function startPackageCore(module: WebAssembly.Module) {
  const { imports, connect } = linkage(module, "respond_to_package");
  const instance = new WebAssembly.Instance(module, imports);
  return { ask: connect(instance), exports: instance.exports };
}

function linkage(module: WebAssembly.Module, entry: "respond" | "respond_to_package") {
  let core: Exports;

  // The C library's other imports, which differ between versions of Emscripten, report success and
  // do nothing.
  const provided: WebAssembly.ModuleImports = {
    clock_time_get(clock: number, _precision: bigint, address: number) {
      const nanoseconds = BigInt(
        Math.round((clock === realTime ? Date.now() : performance.now()) * 1e6),
      );
      new DataView(core.memory.buffer).setBigUint64(address, nanoseconds, true);
      return 0;
    },
  };
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] = { ...imports[from], [name]: provided[name] ?? (() => 0) };
  }

  // Memory may grow in any call, so a view of it is taken only afterwards.
  const from = (address: number) => new Uint8Array(core.memory.buffer, address >>> 0);
  const ask: Core = (...words) => {
    for (const word of words) {
      const encoded = typeof word === "object" ? word : encoder.encode(String(word));
      from(core.add_word(encoded.length)).set(encoded);
    }
    const Refusal = errors[core[entry]()];
    const answer = from(core.answer()).slice(0, core.answer_size());
    if (Refusal) throw new Refusal(textOf(answer));
    return answer;
  };
  const connect = ({ exports }: WebAssembly.Instance) => {
    core = exports as unknown as Exports;
    core._initialize();
    return ask;
  };
  return { imports, connect };
}
