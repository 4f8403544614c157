// Runs tests/wasm/searches.cpp under Node, through the page's own loader.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const wasmFolder = fileURLToPath(new URL("../../build/wasm/", import.meta.url));

export async function searches() {
  execFileSync("ninja", ["-C", wasmFolder, "searches"]);
  const wasm = readFileSync(`${wasmFolder}searches.wasm`);
  const entryPoints = [fileURLToPath(new URL("../src/wasm.ts", import.meta.url))];
  const code = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles[0]
    .text;
  const { startCore, textOf } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const core = await startCore(wasm);
  return (...words) => textOf(core(...words));
}
