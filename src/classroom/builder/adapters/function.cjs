// Calls a learner's function for each question: function.cjs FILE FUNCTION.
// The questions and answers are those of function.py.
// It keeps to what Node.js 12 knows, which Ubuntu 22.04 has.
// biome-ignore-all lint/style/useNodejsImportProtocol: see above.
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { pathToFileURL } = require("url");
const { inspect } = require("util");
const vm = require("vm");

const file = path.resolve(process.argv[2]);
const name = process.argv[3];
const source = fs.readFileSync(file, "utf8");
const lookUp = `typeof ${name} === "function" ? ${name} : undefined`;

/** A message that needs no line number. */
class Refusal extends Error {}
class WantsInput extends Error {}

// A page's script sets up its buttons as it loads. This takes any such call, and does nothing.
const inert = new Proxy(class {}, {
  get: (_target, key) => {
    if (key === Symbol.iterator) return () => [].values();
    if (key === Symbol.toPrimitive) return () => "";
    return key === "then" ? undefined : key === "prototype" ? _target.prototype : inert;
  },
  set: () => true,
  apply: () => inert,
  construct: () => inert,
});

function pretendToBeAPage() {
  for (const part of ["document", "window", "localStorage", "alert", "Audio", "Image", "$"]) {
    globalThis[part] = inert;
  }
  globalThis.prompt = () => {
    throw new WantsInput("it asks for input, but nobody is there to type");
  };
}

// A line added at the end reaches what is not exported, and moves no line of the learner's.
async function loadModule() {
  const copy = `${file}.${process.pid}.mjs`;
  fs.writeFileSync(copy, `${source}\nexport const chosenByTictactoe = ${lookUp};\n`);
  const exported = await import(pathToFileURL(copy));
  return exported.chosenByTictactoe || exported[name] || Object(exported.default)[name];
}

function loadScript() {
  const module = { exports: {} };
  const names = { module, exports: module.exports, require: createRequire(file) };
  Object.assign(globalThis, names, { __filename: file, __dirname: path.dirname(file) });
  try {
    vm.runInThisContext(source, { filename: file });
  } catch (error) {
    // It has started a game of its own. Its functions are declared all the same.
    if (!(error instanceof WantsInput)) throw error;
  }
  return vm.runInThisContext(lookUp) || module.exports[name];
}

async function load() {
  pretendToBeAPage();
  const isModule = file.endsWith(".mjs") || /^\s*(export\s|import\s*[\w{*"'])/m.test(source);
  const chosen = isModule ? await loadModule() : loadScript();
  if (typeof chosen !== "function") throw new Refusal(`The file has no function ${name}.`);
  return chosen;
}

// A second parameter such as depth = 0 is none of ours.
function takesMark(chosen) {
  return chosen.length > 1 || /^[^)]*,\s*\w+\s*=\s*["'][XO]["']/.test(String(chosen));
}

function cellOf(answer, rows, columns) {
  const isBelow = (number, limit) => Number.isInteger(number) && number >= 0 && number < limit;
  if (isBelow(answer, rows * columns)) return answer;
  const named = Object(answer);
  const pair = Array.isArray(answer)
    ? answer
    : [named.row, "col" in named ? named.col : named.column];
  const [row, column] = pair;
  if (pair.length === 2 && isBelow(row, rows) && isBelow(column, columns)) {
    return row * columns + column;
  }
  const shown = inspect(answer, { breakLength: Number.POSITIVE_INFINITY }).slice(0, 80);
  throw new Refusal(
    `It returned ${shown}, which is no row and column, and no index, counted from 0.`,
  );
}

async function ask(chosen, question) {
  const [text, mark, legal] = question.trim().split(" ");
  const board = text.split("/").map((row) => [...row].map((sign) => (sign === "." ? null : sign)));
  const [rows, columns] = [board.length, board[0].length];
  const moves = legal.split(",").map((cell) => [Math.floor(cell / columns), cell % columns]);
  const extras = takesMark(chosen) ? [mark, moves].slice(0, Math.max(chosen.length - 1, 1)) : [];
  return cellOf(await chosen(board, ...extras), rows, columns);
}

function explain(error) {
  if (error instanceof Refusal) return error.message;
  const lines = [`It threw ${String(error).slice(0, 300)}`];
  for (const frame of String(Object(error).stack).split("\n")) {
    const place = /([^/]+?)(?:\.\d+\.mjs)?:(\d+)(?::\d+\)?)?$/.exec(frame);
    if (!place || !frame.includes(process.cwd()) || lines.length > 3) continue;
    const name = frame.includes("file://") ? decodeURIComponent(place[1]) : place[1];
    const code = name === path.basename(file) ? source.split("\n")[place[2] - 1] : "";
    const line = `  ${name}, line ${place[2]}: ${(code || "").trim().slice(0, 200)}`;
    if (line !== lines[lines.length - 1]) lines.push(line);
  }
  return lines.join("\n");
}

async function main() {
  const buffer = Buffer.alloc(4096);
  let chosen;
  for (let size = fs.readSync(4, buffer); size > 0; size = fs.readSync(4, buffer)) {
    let answer;
    try {
      if (!chosen) chosen = await load();
      answer = `cell ${await ask(chosen, buffer.toString("utf8", 0, size))}`;
    } catch (error) {
      const oneLine = explain(error).replace(/\t/g, " ");
      answer = `error ${oneLine.replace(/[\r\n]+/g, "\t")}`;
    }
    fs.writeSync(3, `${answer}\n`);
  }
}

main();
