// The searches in WebAssembly do just what they do natively, with SIMD and without.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { withoutSimd } from "../simd.js";
import { searches, wasmFolder } from "./searches.js";
import { onPath } from "./support.js";

const signature = new URL("../../tests/data/search-signature.txt", import.meta.url);

for (const hasSimd of [true, false]) {
  test(`the signature ${hasSimd ? "with" : "without"} SIMD`, async () => {
    assert.equal((await searches(hasSimd))("signature"), readFileSync(signature, "utf8"));
  });
}

const skip = !onPath("wasm-opt") && "Binaryen is not on PATH";
test("all the core's vector code is in the functions that are blanked", { skip }, () => {
  const needsSimd = (name) =>
    spawnSync("wasm-opt", ["--all-features", "--disable-simd", wasmFolder + name]).status !== 0;
  writeFileSync(`${wasmFolder}plain.wasm`, withoutSimd(readFileSync(`${wasmFolder}core.wasm`)));
  assert.deepEqual([needsSimd("core.wasm"), needsSimd("plain.wasm")], [true, false]);
});
