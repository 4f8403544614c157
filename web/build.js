// Bundles the element, its worker and the core into one classic script, since module scripts and
// worker files do not run from a local file.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { simdCode } from "./simd.js";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

// Older than the browsers that can play, so that those between can say that they are too old.
const target = ["chrome91", "firefox91", "safari15"];
const options = { bundle: true, minify: true, format: "iife", target, legalComments: "eof" };
const text = (entry) =>
  JSON.stringify(
    buildSync({ ...options, entryPoints: [at(entry)], write: false }).outputFiles[0].text,
  );
const bundle = (entry, name, define) =>
  buildSync({ ...options, entryPoints: [at(entry)], outfile: at(`../build/web/${name}`), define });

mkdirSync(at("../build/web"), { recursive: true });
const plainFiles = readdirSync(at("site"));
for (const name of plainFiles) copyFileSync(at(`site/${name}`), at(`../build/web/${name}`));

// Base64 hides repeats from the host's gzip, so the core is compressed first.
const core = readFileSync(at("../build/wasm/core.wasm"));
const lzma = ["--format=lzma", "--lzma1=preset=9e,dict=1MiB,lc=3,lp=0,pb=0"];
const base64 = (bytes) => JSON.stringify(bytes.toString("base64"));

bundle("src/main.ts", "tictactoe.js", {
  PACKED_CORE: base64(execFileSync("xz", lzma, { input: core })),
  CORE_SIZE: String(core.length),
  UNPACKER: base64(readFileSync(at("../build/wasm/unpacker.wasm"))),
  SIMD_CODE: JSON.stringify(simdCode(core)),
  WORKER_SOURCE: text("src/worker.ts"),
  STYLES: text("src/styles.css"),
});
bundle("src/service-worker.ts", "sw.js", {
  SITE_FILES: JSON.stringify([...plainFiles, "tictactoe.js"]),
});
