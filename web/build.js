// Bundles the element, its worker and the core into one classic script, since module scripts and
// worker files do not run from a local file.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { languages, scriptOf } from "./languages.js";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

// Older than the browsers that can play, so that those between can say that they are too old.
const target = ["chrome91", "firefox91", "safari15"];
// A host's page may have any character set, so the script must be ASCII. esbuild escapes the rest,
// but not inside tagged templates, so those are turned into plain calls.
const supported = { "template-literal": false };
const options = {
  supported,
  bundle: true,
  minify: true,
  format: "iife",
  target,
  legalComments: "eof",
};
const text = (entry) =>
  JSON.stringify(
    buildSync({ ...options, entryPoints: [at(entry)], write: false }).outputFiles[0].text,
  );
const bundle = (entry, name, define) =>
  buildSync({ ...options, entryPoints: [at(entry)], outfile: at(`../build/web/${name}`), define });

// An address changes with what it holds, so that no cache can mix two releases.
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 8);

mkdirSync(at("../build/web"), { recursive: true });
const plainFiles = readdirSync(at("site"));
for (const name of plainFiles) copyFileSync(at(`site/${name}`), at(`../build/web/${name}`));

const names = { en: "English" };
for (const [code, language] of Object.entries(languages)) {
  names[code] = language.name;
  writeFileSync(at(`../build/web/tictactoe-${code}.js`), scriptOf(language));
}
const LANGUAGE_NAMES = JSON.stringify(names);

// Base64 hides repeats from the host's gzip, so the core is gzipped first.
const core = execFileSync("zopfli", ["-c", at("../build/wasm/core.wasm")]);

bundle("src/main.ts", "tictactoe.js", {
  GZIPPED_CORE: JSON.stringify(core.toString("base64")),
  WORKER_SOURCE: text("src/worker.ts"),
  LANGUAGE_NAMES,
  LANGUAGES_HASH: JSON.stringify(hashOf(JSON.stringify(languages))),
  STYLES: text("src/styles.css"),
});
const script = `"tictactoe.js?${hashOf(readFileSync(at("../build/web/tictactoe.js")))}"`;
writeFileSync(
  at("../build/web/index.html"),
  readFileSync(at("site/index.html"), "utf8").replace('"tictactoe.js"', script),
);
bundle("src/service-worker.ts", "sw.js", {
  LANGUAGE_NAMES,
  SITE_FILES: JSON.stringify([...plainFiles, "tictactoe.js"]),
});
