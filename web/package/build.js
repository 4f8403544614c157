// Leaves the files of the npm package in build/npm/package/.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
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

const shared = {
  ...options,
  supported: {}, // A module is always UTF-8.
  minify: false, // That is for the user's bundler, and a stack trace stays readable.
  external: ["node:*"],
  define: {
    ...elementConstants("engine"),
    ENGINE_WORKER: text("package/worker.ts"),
    COACH_LANGUAGES: JSON.stringify(JSON.stringify(coachLanguages)),
  },
};
buildSync({
  ...shared,
  entryPoints: ["browser", "node", "element"].map((name) => at(`package/${name}.ts`)),
  outdir: work("package"),
  format: "esm",
  splitting: true,
});
// Node 18 and 20 cannot require a module.
buildSync({
  ...shared,
  entryPoints: [at("package/node.ts")],
  outdir: work("package/commonjs"),
  format: "cjs",
  platform: "node",
});
writeFileSync(work("package/commonjs/package.json"), '{ "type": "commonjs" }\n');

const declarations = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
execFileSync(
  at("node_modules/.bin/tsc"),
  ["-p", at("package"), ...declarations, "--outDir", work("types")],
  { stdio: "inherit" },
);
const typesOf = (file) =>
  readFileSync(work(`types/${file}.d.ts`), "utf8").replaceAll("../src/", "./");
const typed = ["index", "game", "results", "thinking", "element"].map((name) => `package/${name}`);
for (const file of [...typed, "src/errors"]) {
  for (const folder of ["package", "package/commonjs"]) {
    writeFileSync(work(`${folder}/${basename(file)}.d.ts`), typesOf(file));
  }
}
copyFileSync(at("package/react.d.ts"), work("package/react.d.ts"));

// The rest of the manual is not in the package, so a link would lead nowhere.
const manual = readFileSync(at("../docs/javascript.md"), "utf8");
const unlinked = manual.replace(/\[([^\]]+)\]\(([\w-]+\.md)[^)]*\)/g, "$1 (`docs/$2`)");
writeFileSync(
  work("package/README.md"),
  `${unlinked}\nThe files in \`docs/\` and \`examples/\` come with the source.\n`,
);
copyFileSync(at("../LICENSE"), work("package/LICENSE"));
copyFileSync(at("node_modules/fflate/LICENSE"), work("package/LICENSE-fflate"));

const manifest = {
  name: "tictactoe-engine",
  version: /^ {2}VERSION (\S+)/m.exec(readFileSync(at("../CMakeLists.txt"), "utf8"))[1],
  description: "Tic-tac-toe and its family: rules, a computer, a coach, and an element for a page",
  license: "MIT",
  type: "module",
  engines: { node: ">=18" },
  types: "./index.d.ts",
  exports: {
    ".": {
      node: {
        import: { types: "./index.d.ts", default: "./node.js" },
        require: { types: "./commonjs/index.d.ts", default: "./commonjs/node.js" },
      },
      types: "./index.d.ts",
      default: "./browser.js",
    },
    "./element": { types: "./react.d.ts", default: "./element.js" },
  },
};
writeFileSync(work("package/package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
