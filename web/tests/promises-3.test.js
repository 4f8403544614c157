// What version 1.1 added to the page, and its package. People rely on them, so a change here needs
// its step in CHANGELOG.md. The keys are as that release wrote them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { analyze, bestMove, Game, review, solve } from "../../build/npm/package/node.js";
import { shows } from "./promises-support.js";
import { menu, press, score, sees, usePages } from "./support.js";

const stored = JSON.parse(
  readFileSync(new URL("../../tests/data/release-3/browser.json", import.meta.url)),
);
const host = `<!doctype html><script src="tictactoe.js"></script><tic-tac-toe lang="fr"></tic-tac-toe>`;

describe("the promises of version 1.1", () => {
  const open = usePages({ "host.html": host });

  test("the keys open whole, with the lesson that the tab was in", async (t) => {
    const page = await open(t, "index.html");
    await shows(page, "");
    // The page would store its own as it unloads, so ours come at the start of the reload.
    await page.addInitScript((all) => {
      for (const [name, keys] of Object.entries(all)) Object.assign(window[name], keys);
    }, stored);
    await page.reload();
    await sees(page, /Block/);
    await press(page, "Close");
    await shows(page, "B2=X C3=O");
    assert.deepEqual(await score(page), ["1", "0", "0"]);
    await menu(page, "Your games");
    await page.getByRole("button", { name: /5 moves/ }).click();
    await shows(page, "A1=X A2=X A3=X B1=O B2=O");
  });

  test("the attribute lang, and a link with its length", async (t) => {
    await (await open(t, "host.html")).getByRole("button", { name: "A1, vide" }).waitFor();
    await shows(await open(t, "index.html#players=2&length=5&moves=B2,A1"), "A1=O B2=X");
  });

  test("the package's Game", () => {
    const game = Game.fromBoard("classic", "X../.../...");
    for (const move of ["5", 8, "a2"]) game.play(move);
    const copy = game.copy();
    game.undo();
    assert.deepEqual(
      [game.name, game.board, game.moves, game.toMove, game.outcome, copy.moves.length],
      ["classic", "X../.O./..X", ["B2", "C3"], "O", null, 3],
    );
    assert.deepEqual([game.legalMoves[0], game.legalActions[0], game.cells[1]], ["A2", 1, null]);
    assert.deepEqual(game.observation().slice(0, 2), Int8Array.of(0, 1));
    assert.throws(() => game.play("A1"), Error);
  });

  test("the package's thinking", async () => {
    const game = Game.fromBoard("classic", "XX./OO./...");
    const { signal } = new AbortController();
    const options = { seconds: Infinity, nodes: 0, seed: 1, signal };
    assert.equal(await bestMove(game, { level: "master", ...options }), "A3");
    const { toMove, moves } = await analyze(game, { lang: "es", ...options });
    assert.deepEqual([toMove, moves[0].move, typeof moves[0].summary], ["X", "A3", "string"]);
    assert.equal((await solve(game)).value, "win");
    game.play("C3");
    assert.equal((await review(game)).moves[0].verdict, "mistake");
    await assert.rejects(bestMove(new Game("gomoku"), { signal: AbortSignal.abort("no") }));
  });
});
