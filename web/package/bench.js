// The time from the package's import to a first classic move, in a new Node each time.
import { execFileSync } from "node:child_process";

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
