// Leaves the files of the npm package in build/npm/package/.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { at, elementConstants, options, text } from "../bundling.js";
import { languages, readLanguages } from "../languages.js";

const work = (path) => at(`../build/npm/${path}`);

rmSync(work(""), { recursive: true, force: true });
mkdirSync(work("languages"), { recursive: true });
for (const [code, { catalogue }] of Object.entries(languages)) {
  writeFileSync(work(`languages/${code}.json`), JSON.stringify(catalogue));
}

const isForCoach = (file) => /^src\/(base|rules|coach)\/(?!practice)/.test(file);
const coachLanguages = { en: ["n != 1", ""] };
for (const [code, { catalogue }] of Object.entries(readLanguages(isForCoach))) {
  coachLanguages[code] = [catalogue.pluralRule, catalogue.messages];
}

buildSync({
  ...options,
  entryPoints: ["browser", "node", "element"].map((name) => at(`package/${name}.ts`)),
  outdir: work("package"),
  format: "esm",
  supported: {}, // A module is always UTF-8.
  splitting: true,
  minify: false, // That is for the user's bundler, and a stack trace stays readable.
  external: ["node:*"],
  define: {
    ...elementConstants(),
    ENGINE: JSON.stringify(readFileSync(at("../build/wasm/engine.wasm"), "base64")),
    ENGINE_WORKER: text("package/worker.ts"),
    COACH_LANGUAGES: JSON.stringify(JSON.stringify(coachLanguages)),
  },
});

const declarations = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
execFileSync(
  at("node_modules/.bin/tsc"),
  ["-p", at("package"), ...declarations, "--outDir", work("types")],
  { stdio: "inherit" },
);
for (const name of ["index", "game", "results", "thinking", "element"]) {
  copyFileSync(work(`types/package/${name}.d.ts`), work(`package/${name}.d.ts`));
}
copyFileSync(at("package/react.d.ts"), work("package/react.d.ts"));
copyFileSync(at("../docs/javascript.md"), work("package/README.md"));
copyFileSync(at("../LICENSE"), work("package/LICENSE"));

const manifest = {
  name: "tictactoe-engine",
  version: /^ {2}VERSION (\S+)/m.exec(readFileSync(at("../CMakeLists.txt"), "utf8"))[1],
  description: "Tic-tac-toe and its family: rules, a computer, a coach, and an element for a page",
  license: "MIT",
  type: "module",
  engines: { node: ">=18" },
  types: "./index.d.ts",
  exports: {
    ".": { types: "./index.d.ts", node: "./node.js", default: "./browser.js" },
    "./element": { types: "./react.d.ts", default: "./element.js" },
  },
};
writeFileSync(work("package/package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
