// The first release's attributes, events, links and store. Other people's pages and bookmarks rely
// on them, so a change here needs its step in CHANGELOG.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { cells, click, heard, marks, shows } from "./promises-support.js";
import { until, usePages } from "./support.js";

const saved = readFileSync(
  new URL("../../tests/data/release-1/saved-game.txt", import.meta.url),
  "utf8",
);
const savedMarks = "A1=O A3=X B1=O B3=X C1=X C3=O";
const host = `<!doctype html><script src="tictactoe.js"></script><script>
  window.heard = [];
  for (const type of ["move", "gameover"])
    addEventListener(type, (event) => heard.push([type, event.detail]));
</script><body></body>`;

const set = (page, attributes) =>
  page.locator("tic-tac-toe").evaluate((element, given) => {
    for (const [name, value] of Object.entries(given)) element.setAttribute(name, value);
  }, attributes);

describe("the promises of the first release", () => {
  const open = usePages({ "host.html": host });

  async function embed(t, attributes) {
    const page = await open(t, "host.html");
    const html = `<tic-tac-toe ${attributes}></tic-tac-toe>`;
    await page.evaluate((text) => document.body.insertAdjacentHTML("beforeend", text), html);
    return page;
  }

  async function withStore(t, link) {
    const page = await open(t, "host.html");
    const text = JSON.stringify({ version: 1, saved, link });
    await page.evaluate((stored) => localStorage.setItem("tictactoe", stored), text);
    return page;
  }

  test("move and gameover bubble, but not for the moves attribute", async (t) => {
    const page = await embed(t, 'level="master" moves="A1,B2,A2,A3"');
    await click(page, "C3");
    await until(async () => (await heard(page)).length >= 3);
    assert.deepEqual(await heard(page), [
      ["move", { move: "C3", mark: "X" }],
      ["move", { move: "C1", mark: "O" }],
      ["gameover", { outcome: "O", moves: ["A1", "B2", "A2", "A3", "C3", "C1"] }],
    ]);
    assert.deepEqual(await page.evaluate(() => [localStorage.length, location.hash]), [0, ""]);
  });

  test("game, players, mark and first are live", async (t) => {
    const page = await embed(t, 'game="4,4,4" players="2" mark="O" moves="D4"');
    await shows(page, "D4=O");
    await click(page, "A1");
    await shows(page, "A1=X D4=O");
    await set(page, { first: "computer" });
    await shows(page, "D4=X");
    await set(page, { game: "5,5,4", moves: "E5" });
    await shows(page, "E5=X");
    assert.equal(await cells(page).count(), 25);
  });

  test("level, theme and controls leave the game as it is", async (t) => {
    const page = await embed(t, 'level="master" theme="light" controls="basic"');
    await click(page, "A1");
    await shows(page, "A1=X B2=O");
    await set(page, { level: "easy", theme: "dark", controls: "full" });
    await until(async () => (await page.getByRole("button").count()) > 9);
    await set(page, { controls: "none" });
    await until(async () => (await page.getByRole("button").count()) === 9);
    await shows(page, "A1=X B2=O");
  });

  test("a seed repeats the computer's move", async (t) => {
    const attributes = 'game="9,9,5" level="random" first="computer" seed="7"';
    const pages = [await embed(t, attributes), await embed(t, attributes)];
    await until(async () => (await marks(pages[0])) !== "");
    await shows(pages[1], await marks(pages[0]));
  });

  test("links open", async (t) => {
    const shared =
      "#first=you&game=morris&level=hard&mark=O&players=1&moves=A1,A2,B1,B3,C2,C1,C2-C3,A2-A3";
    await shows(await open(t, `index.html${shared}`), savedMarks);
    const written = "#game=misere&moves=B2,A1&seed=1&theme=dark&controls=basic";
    await shows(await open(t, `index.html${written}`), "A1=O B2=X");
  });

  test("version 1 of the store opens, and a link does not destroy it", async (t) => {
    const page = await withStore(t, "");
    await page.goto("index.html#moves=B2,A1");
    await shows(page, "A1=O B2=X");
    await page.goto("host.html");
    await page.goto("index.html");
    await shows(page, savedMarks);
  });
});
