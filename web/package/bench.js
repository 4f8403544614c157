// The time from the package's import to a first classic move, in a new Node each time. Then each
// call in microseconds, as in bench/python_calls.py.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const entry = new URL("../../build/npm/package/node.js", import.meta.url);
const script = `
  const start = performance.now();
  const { Game, bestMove } = await import("${entry}");
  await bestMove(new Game("classic"));
  console.log(performance.now() - start);`;

const times = Array.from({ length: 15 }, () =>
  Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script])),
).sort((a, b) => a - b);
const [least, median, most] = [0, 7, 14].map((at) => times[at].toFixed(0));
console.log(`From import to a first move: median ${median} ms, from ${least} to ${most} ms`);

const { analyze, bestMove, Game, solve } = await import(entry);

async function microseconds(call) {
  const isAsync = call() instanceof Promise;
  let best = Infinity;
  for (let count = 1, runs = 0; runs < 5; ) {
    const start = performance.now();
    for (let i = 0; i < count; ++i) isAsync ? await call() : call();
    const taken = performance.now() - start;
    best = Math.min(best, (1000 * taken) / count);
    if (taken < 20) count *= 2;
    else runs += 1;
  }
  return best;
}

function callsOf(line) {
  const [name, ...moves] = line.split(" ");
  const game = Game.fromJSON({ name, moves });
  const [[action], [move], board] = [game.legalActions, game.legalMoves, game.board];
  const thereAndBack = (move) => () => game.play(move) ?? game.undo();
  const getters = "outcome key board cells legalActions legalMoves moves winningLine".split(" ");
  return {
    "play an action, and undo": thereAndBack(action),
    "play a name, and undo": thereAndBack(move),
    ...Object.fromEntries(getters.map((getter) => [getter, () => game[getter]])),
    observation: () => game.observation(),
    copy: () => game.copy(),
    new: () => new Game(name).outcome,
    fromBoard: () => Game.fromBoard(name, board).outcome,
    "store and load": () => Game.fromJSON(JSON.stringify(game)),
    toString: () => game.toString(),
    "bestMove, easy": () => bestMove(game, { level: "easy", seed: 0 }),
    "solve, 1,000 nodes": () => solve(game, { nodes: 1000 }),
    "analyze, 1,000 nodes": () => analyze(game, { nodes: 1000 }),
  };
}

const positions = readFileSync(new URL("../../bench/positions.txt", import.meta.url), "utf8");
const columns = positions.trim().split("\n").map(callsOf);
for (const name of Object.keys(columns[0])) {
  const figures = [];
  for (const column of columns) figures.push(await microseconds(column[name]));
  console.log(name.padEnd(26), ...figures.map((each) => each.toFixed(2).padStart(10)));
}
