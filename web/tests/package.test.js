// The npm tarball, installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { at } from "../bundling.js";
import { clickCells, sees, usePages } from "./support.js";

const build = resolve(process.env.BUILD ?? "../build/develop");
const project = mkdtempSync(join(tmpdir(), "tictactoe-"));
const installed = join(project, "node_modules/tictactoe-engine");

const run = (program, words, env = {}) =>
  execFileSync(program, words, {
    cwd: project,
    encoding: "utf8",
    timeout: 120_000,
    maxBuffer: 1e8,
    env: { ...process.env, ...env },
  });
const inNode = (script) => run(process.execPath, ["--input-type=module", "--eval", script]);
const inPython = (script) => {
  const [, python] = /^Python_EXECUTABLE:\w+=(.*)/m.exec(
    readFileSync(`${build}/CMakeCache.txt`, "utf8"),
  );
  return run(python, ["-B", "-c", script], { PYTHONPATH: `${build}/python` });
};

const tarball = readdirSync(at("../build/packages")).find((name) => name.endsWith(".tgz"));
writeFileSync(join(project, "package.json"), '{"type": "module"}');
run("npm", ["install", "--offline", "--no-audit", at(`../build/packages/${tarball}`)]);
const { analyze, bestMove, Game, games, IllegalMove, InvalidInput, review, solve } = await import(
  pathToFileURL(join(installed, "node.js"))
);

function played(name, moves) {
  const game = new Game(name);
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

const endless = { seconds: Infinity };

describe("the package", () => {
  const hosts = {};
  const open = usePages(hosts);
  before(() => {
    for (const name of readdirSync(installed).filter((each) => each.endsWith(".js"))) {
      hosts[`node_modules/tictactoe-engine/${name}`] = readFileSync(join(installed, name));
    }
  });
  after(() => rmSync(project, { recursive: true }));

  const bundled = (contents, format) =>
    buildSync({ stdin: { contents, resolveDir: project }, bundle: true, format, write: false })
      .outputFiles[0].text;

  test("a game is played by names and actions, and a bad move changes nothing", () => {
    const game = Game.fromBoard("classic", "X../.../...");
    game.play(4);
    const copy = game.copy();
    for (const [move, cause] of [
      ["b2", /B2 is already occupied/],
      [9, /0 to 8, so not 9/],
      [1.5, /not 1.5/],
      [undefined, /not undefined/],
    ]) {
      assert.throws(() => game.play(move), cause);
    }
    assert.deepEqual(
      [game.moves, game.toMove, game.cells.slice(3, 6)],
      [["B2"], "X", [null, "O", null]],
    );
    assert.deepEqual(
      [game.undo(), game.undo(), game.board, copy.board],
      [true, false, "X../.../...", "X../.O./..."],
    );
    assert.throws(() => new Game("chess"), /no game called "chess"/);
  });

  test("errors have their kinds, from a worker too", async () => {
    assert.throws(() => played("classic", "B2 B2"), IllegalMove);
    assert.throws(() => played("classic", "Z9"), InvalidInput);
    assert.throws(() => new Game().play(2 ** 32), InvalidInput);
    await assert.rejects(bestMove(new Game(), { level: "silly" }), InvalidInput);
  });

  test("a search by play and undo finds the published counts", () => {
    const [game, keys] = [new Game(), new Set()];
    const count = () => {
      keys.add(game.key);
      let ends = game.outcome ? 1 : 0;
      for (const move of game.legalMoves) {
        game.play(move);
        ends += count();
        game.undo();
      }
      return ends;
    };
    assert.deepEqual([count(), keys.size], [255_168, 5478]);
  });

  test("thousands of games at once, through proxies too, are those of Python", () => {
    // Like Vue's, it wraps whatever can change.
    const reactive = (value) =>
      Object.isExtensible(value) && typeof value === "object"
        ? new Proxy(value, { get: (...access) => reactive(Reflect.get(...access)) })
        : value;
    const facts = inPython(`import json, random, ttt
random.seed(1)
games = [ttt.Game(name) for name in 160 * ttt.games()]
for game in games:
    for _ in range(random.randrange(30)):
        if not game.outcome: game.play(random.choice(game.legal_actions))
print(json.dumps([[g.name, g.actions, g.moves, g.key, g.legal_moves[:9], g.winning_line, g.rows] for g in games]))`);
    const wanted = JSON.parse(facts);
    let all = wanted.map(([name], i) => (i % 3 ? new Game(name) : reactive(new Game(name))));
    for (let ply = 0; ply < 30; ++ply) {
      if (ply === 9) all = all.map((game) => game.copy());
      for (const [i, [, actions]] of wanted.entries()) {
        if (ply >= actions.length) continue;
        all[i].play(all[i].legalMoves[0]);
        all[i].undo();
        all[i].play(actions[ply]);
      }
    }
    assert.deepEqual(structuredClone(all[0].toJSON()).moves, wanted[0][2]);
    assert.deepEqual([...new Set(all.map(({ name }) => name))], games());
    for (const [i, { moves, key, legalMoves, winningLine, rows }] of all.entries()) {
      assert.deepEqual([moves, key, legalMoves.slice(0, 9), winningLine, rows], wanted[i].slice(2));
    }
  });

  test("a stored game keeps its first board", () => {
    const game = Game.fromBoard("vanishing", "O../.X./...:B2,A1");
    game.play("C3");
    const stored = '{"version":1,"name":"vanishing","start":"O../.X./...:B2,A1","moves":["C3"]}';
    assert.equal(JSON.stringify(game), stored);
    assert.equal(Game.fromJSON(stored).key, game.key);
    assert.throws(() => Game.fromJSON({ ...game.toJSON(), version: 2 }), /newer/);
    assert.equal(String(played("classic", "B2")), "...\n.X.\n...");
  });

  test("it can be required, and its README has no link that leads nowhere", () => {
    const script = `const { bestMove, Game } = require("tictactoe-engine");
      bestMove(Game.fromBoard("classic", "X../.../...")).then(console.log);`;
    assert.equal(run(process.execPath, ["--input-type=commonjs", "--eval", script]), "B2\n");
    assert.doesNotMatch(readFileSync(join(installed, "README.md"), "utf8"), /\]\((?!#)/);
  });

  test("an app with the element and its own calls has one core", () => {
    const app = bundled(
      'import "tictactoe-engine/element"; export * from "tictactoe-engine";',
      "esm",
    );
    assert.equal(app.match(/[A-Za-z0-9+/]{100000}[^"]*/g).length, 1);
  });

  test("the tree search beats medium", () => {
    const said = inNode(readFileSync(at("../examples/tree_search.mjs"), "utf8"));
    assert.ok(Number(/Won (\d+)/.exec(said)[1]) >= 7, said);
  });

  test("the coach says what the program says", async () => {
    const game = played("classic", "A1 B2 C3 A3");
    for (const [name, think] of Object.entries({ analyze, review })) {
      for (const lang of ["en", "es", "fr", "pt", "ru", "zh", "ar"]) {
        const json = run(`${build}/tictactoe`, [name, ...game.moves, "--json", "--lang", lang]);
        assert.deepEqual(
          await think(game, { lang }),
          JSON.parse(json.replace("to_move", "toMove")),
        );
      }
    }
    assert.equal((await solve(new Game("morris"))).move, "B2");
  });

  test("bad options are refused with their cause", async () => {
    const game = new Game();
    await assert.rejects(bestMove(game, { level: "silly" }), /"silly" is not a level/);
    await assert.rejects(bestMove(game, { seconds: -1 }), /seconds must be/);
    await assert.rejects(bestMove(game, { nodes: 0.5 }), /nodes/);
    await assert.rejects(bestMove(game, "easy"), /must be an object/);
    await assert.rejects(bestMove(game, { signal: new AbortController() }), /AbortController/);
    await assert.rejects(bestMove(game, { levl: "easy" }), /option must be level, .* not "levl"/);
    await assert.rejects(bestMove("classic"), /must be a Game/);
    await assert.rejects(analyze(game, { lang: "tlh" }), /not one of the languages/);
    await assert.rejects(bestMove(played("classic", "1 4 2 5 3")), /game is over/);
  });

  test("C++, Python and JavaScript give the same moves, and the same observations", async () => {
    for (const name of ["classic", "vanishing", "morris", "5,5,4", "gomoku", "ultimate"]) {
      for (const level of ["easy", "hard", "master"]) {
        const game = new Game(name);
        while (!game.outcome && game.moves.length < 12) {
          game.play(
            await bestMove(game, { level, seconds: 3600, nodes: 2000, seed: game.moves.length }),
          );
        }
        const moves = `${game.moves.join("\n")}\n`;
        assert.equal(run(`${build}/tests/seeded_moves`, [name, level, "12", "2000"]), moves);
        const python = inPython(`import ttt
game = ttt.Game("${name}")
while not game.outcome and len(game.moves) < 12:
    game.play(ttt.best_move(game, "${level}", 3600, 2000, len(game.moves)))
print(*game.moves, "".join(map(str, game.observation().flat)), sep="\\n", end="")`);
        assert.equal(python, moves + game.observation().join(""));
      }
    }
  });

  test("a signal stops thinking, whether it has begun or waits its turn", async () => {
    const game = played("gomoku", "H8 H9 K12");
    const stop = new AbortController();
    const first = solve(game, { ...endless, signal: stop.signal });
    assert.equal(await bestMove(played("classic", "A1")), "B2");
    const others = Array.from({ length: 300 }, () =>
      bestMove(game, { ...endless, signal: AbortSignal.timeout(100) }),
    );
    stop.abort("enough");
    await assert.rejects(first, (reason) => reason === "enough");
    await Promise.all(others.map((each) => assert.rejects(each, { name: "TimeoutError" })));
    await assert.rejects(solve(game, { signal: stop.signal }), (reason) => reason === "enough");
    assert.equal(await bestMove(played("classic", "A1")), "B2");
  });

  test("many calls can share a signal, which gets one listener", async () => {
    const game = played("gomoku", "H8 H9 K12");
    const stop = new AbortController();
    const calls = Array.from({ length: 30 }, () =>
      solve(game, { ...endless, signal: stop.signal }),
    );
    assert.equal(getEventListeners(stop.signal, "abort").length, 1);
    assert.equal(await bestMove(played("classic", "A1")), "B2"); // It waits for none of them.
    stop.abort();
    await Promise.all(calls.map((each) => assert.rejects(each, { name: "AbortError" })));
  });

  test("the manual's example runs in Node, beside the element, and then Node ends", () => {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(installed, "README.md"), "utf8"));
    assert.match(inNode(`import "tictactoe-engine/element";${example}`), /^[A-I][1-9] \w.+\n$/);
  });

  test("it has types", () => {
    writeFileSync(
      join(project, "use.ts"),
      `import { bestMove, Game } from "tictactoe-engine";
      import type { TicTacToeAttributes } from "tictactoe-engine/element";
      const move: string = await bestMove(new Game(), { level: "hard" });
      // @ts-expect-error
      const attributes: TicTacToeAttributes = { level: "silly" };
      document.createElement("tic-tac-toe").addEventListener("move", ({ detail }) => {
        // @ts-expect-error
        detail.mark === "draw" && detail.move.length;
      });`,
    );
    const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
    assert.equal(run(at("node_modules/.bin/tsc"), [...flags, "use.ts"]), "");
  });

  test("the example is a game on a board of its own", async (t) => {
    hosts["own.html"] = readFileSync(at("../examples/own_board.html"));
    const page = await open(t, "own.html");
    for (
      let status = "";
      !/win|draw/.test(status);
      status = await page.getByRole("status").textContent()
    ) {
      await page.locator("button:enabled").first().click();
      await sees(page, /X to move|win|draw/);
    }
    assert.ok((await page.getByRole("button", { name: "O" }).count()) >= 2);
  });

  test("bundled with no setting, it thinks in a worker, and the element speaks French", async (t) => {
    hosts["worker.js"] = bundled(
      `import { bestMove, Game } from "tictactoe-engine";
      bestMove(Game.fromBoard("classic", "X../.../...")).then(postMessage);`,
      "iife",
    );
    hosts["app.js"] = bundled(
      `import "tictactoe-engine/element";
      new Worker("worker.js").onmessage = ({ data }) => document.body.append("The worker plays " + data);`,
      "esm",
    );
    hosts["app.html"] =
      '<tic-tac-toe lang="fr"></tic-tac-toe><script type="module" src="app.js"></script>';
    const page = await open(t, "app.html");
    await sees(page, "The worker plays B2");
    await clickCells(page, "A1");
    await sees(page, "L'ordinateur a joué B2");
  });
});
