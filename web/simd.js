// Finds the core's vector functions, which are those exported as simd_NAME.

const [exportSection, codeSection] = [7, 10];

/** The core as runtime.ts leaves it in a browser without SIMD. */
export function withoutSimd(wasm) {
  const plain = Buffer.from(wasm);
  for (const [start, end] of simdCode(wasm)) plain.fill(0, start, end);
  return plain;
}

/** The start and end of each one's code, without the instruction that closes it. */
export function simdCode(wasm) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (wasm[at] & 0x7f) << shift;
      if (wasm[at++] < 0x80) return value;
    }
  };
  const span = () => {
    const size = number();
    at += size;
    return [at - size, at];
  };
  const list = (item) => Array.from({ length: number() }, item);

  let exported = [];
  let bodies = [];
  while (at < wasm.length) {
    const section = number();
    const [start, end] = span();
    at = start;
    if (section === codeSection) bodies = list(span);
    if (section === exportSection) {
      exported = list(() => ({
        name: wasm.toString("utf8", ...span()),
        kind: number(),
        index: number(),
      }));
    }
    at = end;
  }

  // Imported functions are numbered first, and have no code.
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === "function").length;
  return exported
    .filter(({ name }) => name.startsWith("simd_"))
    .map(({ index }) => bodies[index - first])
    .map(([start, end]) => [start, end - 1]);
}
