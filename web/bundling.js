// What the builds of the page and of the package share.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { languages } from "./languages.js";

export const at = (path) => fileURLToPath(new URL(path, import.meta.url));

export const options = {
  // A host's page may have any character set, so the script must be ASCII. esbuild escapes the
  // rest, but not inside tagged templates, so those are turned into plain calls.
  supported: { "template-literal": false },
  bundle: true,
  minify: true,
  format: "iife",
  // Older than the browsers that can play, so that those between can say that they are too old.
  target: ["chrome91", "firefox91", "safari15"],
  legalComments: "eof",
};

/** A bundle as a string literal. */
export const text = (entry) =>
  JSON.stringify(
    buildSync({ ...options, entryPoints: [at(entry)], write: false }).outputFiles[0].text,
  );

// An address changes with what it holds, so that no cache can mix two releases.
export const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 8);

/** The constants of src/bundled.d.ts that the element needs. */
export function elementConstants(wasm = "core") {
  const names = Object.entries(languages).map(([code, { name }]) => [code, name]);
  // Base64 hides repeats from the host's gzip, so the core is gzipped first.
  const core = execFileSync("zopfli", ["-c", at(`../build/wasm/${wasm}.wasm`)]);
  return {
    GZIPPED_CORE: JSON.stringify(core.toString("base64")),
    WORKER_SOURCE: text("src/worker.ts"),
    LANGUAGE_NAMES: JSON.stringify({ en: "English", ...Object.fromEntries(names) }),
    LANGUAGES_HASH: JSON.stringify(hashOf(JSON.stringify(languages))),
    STYLES: text("src/styles.css"),
  };
}
