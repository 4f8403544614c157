// The searches in WebAssembly do just what they do natively.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { searches } from "./searches.js";

const signature = new URL("../../tests/data/search-signature.txt", import.meta.url);

test("the signature", async () => {
  assert.equal((await searches())("signature"), readFileSync(signature, "utf8"));
});
