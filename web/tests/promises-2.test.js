// What the second release added to the element, the links and the browser's storage. People rely on
// them, so a change here needs its step in CHANGELOG.md. Links and keys are as that release wrote them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { startServer } from "./friends-support.js";
import { click, heard, shows } from "./promises-support.js";
import { menu, score, sees, until, usePages } from "./support.js";

const stored = JSON.parse(
  readFileSync(new URL("../../tests/data/release-2/browser.json", import.meta.url)),
);
const host = `<!doctype html><script src="tictactoe.js"></script><script>
  window.heard = [];
  addEventListener("change", (event) => heard.push(event.detail));
</script><body style="--ttt-x: rgb(1, 1, 1); --ttt-o: rgb(2, 2, 2); --ttt-grid: rgb(3, 3, 3);
  --ttt-background: rgb(4, 4, 4); --ttt-accent: rgb(5, 5, 5)">
<tic-tac-toe players="2" board="X../.O./..." moves="C3"></tic-tac-toe>`;

const store = (page, keys) => page.evaluate((all) => Object.assign(localStorage, all) && 0, keys);

describe("the promises of the second release", () => {
  const open = usePages({ "host.html": host });

  test("the attribute board, and the event change", async (t) => {
    const page = await open(t, "host.html");
    await click(page, "A2");
    await until(async () => (await heard(page)).length === 2);
    const start = { game: "classic", board: "X../.O./..." };
    assert.deepEqual(await heard(page), [
      { ...start, moves: ["C3"] },
      { ...start, moves: ["C3", "A2"] },
    ]);
  });

  test("the five CSS properties colour something each", async (t) => {
    const page = await open(t, "host.html");
    for (const name of ["A2", "C1", "C2"]) await click(page, name); // The end has a main button.
    await sees(page, /wins/);
    const colours = await page.locator("tic-tac-toe *").evaluateAll((all) =>
      all.flatMap((element) => {
        const { color, stroke, fill, backgroundColor } = getComputedStyle(element);
        return [color, stroke, fill, backgroundColor];
      }),
    );
    for (const n of [1, 2, 3, 4, 5]) assert.ok(colours.includes(`rgb(${n}, ${n}, ${n})`), `${n}`);
  });

  test("the keys open whole", async (t) => {
    const page = await open(t, "blank.html");
    await store(page, stored);
    await page.goto("index.html");
    await shows(page, "B2=X C3=O");
    assert.deepEqual(await score(page), ["1", "0", "0"]);
    await menu(page, "Settings");
    assert.equal(await page.getByLabel("Sound").isChecked(), false);
    await menu(page, "Play a friend");
    assert.equal(await page.getByLabel("Your name").inputValue(), "Ann");
    await menu(page, "Learn");
    await page.getByLabel("done").waitFor();
    await menu(page, "Your games");
    await page.getByRole("button", { name: /Ann.*Bo.*5 moves/ }).click();
    await shows(page, "A1=X A2=X A3=X B1=O B2=O");
  });

  test("a link to a board, and one to a puzzle", async (t) => {
    const board = "index.html#players=2&board=X../.O./...%20O&moves=C3";
    await shows(await open(t, board), "A1=X B2=O C3=O");
    const page = await open(t, "index.html#game=classic&board=X../OOX/OXX&puzzle=win1");
    await shows(page, "A1=X B1=O B2=O B3=X C1=O C2=X C3=X");
    await sees(page, /You are O/);
    await click(page, "A3");
    await sees(page, /Solved/);
  });

  test("links by turns", async (t) => {
    const follow = (fields) => open(t, `index.html#${fields}&id=394848`);
    const first = await follow("turn=O&game=classic&first=X&X=Ann&moves=B2");
    await click(first, "A1");
    await shows(first, "A1=O B2=X");
    await until(() => first.url().includes("turn=X"));
    await shows(await open(t, first.url()), "A1=O B2=X");

    const resigned = "turn=O&game=classic&first=X&X=Ann&moves=B2,A1&O=Bo+%C3%A9&resigned=X";
    await sees(await follow(resigned), /Ann resigned/);

    const rematch = await follow(
      "turn=X&game=classic&first=O&X=Ann&moves=C3&O=Bo+%C3%A9&score=0,1,0",
    );
    await shows(rematch, "C3=O");
    await sees(rematch, "Bo é");
    assert.deepEqual(await score(rematch), ["0", "1", "0"]);
  });

  test("a link to a friend leads back to the stored seat", async (t) => {
    const { url } = await startServer(t);
    const post = async (path) => (await fetch(`${url}api/games${path}`, { method: "POST" })).json();
    const { id, token } = await post("");
    await post(`/${id}/join`);
    const page = await open(t, `${url}manifest.webmanifest`);
    await store(page, {
      [`tictactoe-friend:${id}`]: JSON.stringify({ version: 1, token, mark: "X" }),
    });
    await page.goto(`${url}#friend=${id}`);
    await sees(page, "Your move");
    await click(page, "B2");
    await until(
      async () => (await (await fetch(`${url}api/games/${id}`)).json()).moves[0] === "B2",
    );
  });
});
