// Bundles the element, its worker and the core into one classic script, since module scripts and
// worker files do not run from a local file.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { at, elementConstants, hashOf, options } from "./bundling.js";
import { languages, scriptOf } from "./languages.js";

const bundle = (entry, name, define) =>
  buildSync({ ...options, entryPoints: [at(entry)], outfile: at(`../build/web/${name}`), define });

mkdirSync(at("../build/web"), { recursive: true });
const plainFiles = readdirSync(at("site"));
for (const name of plainFiles) copyFileSync(at(`site/${name}`), at(`../build/web/${name}`));

for (const [code, language] of Object.entries(languages)) {
  writeFileSync(at(`../build/web/tictactoe-${code}.js`), scriptOf(language));
}

const constants = elementConstants();
bundle("src/main.ts", "tictactoe.js", constants);
const script = `"tictactoe.js?${hashOf(readFileSync(at("../build/web/tictactoe.js")))}"`;
writeFileSync(
  at("../build/web/index.html"),
  readFileSync(at("site/index.html"), "utf8").replace('"tictactoe.js"', script),
);
bundle("src/service-worker.ts", "sw.js", {
  LANGUAGE_NAMES: constants.LANGUAGE_NAMES,
  SITE_FILES: JSON.stringify([...plainFiles, "tictactoe.js"]),
});
