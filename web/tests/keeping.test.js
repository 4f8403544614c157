// Reloads, links and files.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import {
  clickCells,
  exportAll,
  importAll,
  marks,
  menu,
  named,
  native,
  openFile,
  openGames,
  pickCard,
  press,
  score,
  sees,
  shownLink,
  site,
  until,
  usePages,
} from "./support.js";

const fixture = readFileSync(
  new URL("../../tests/data/release-1/saved-game.txt", import.meta.url),
  "utf8",
);
const choose = (page, buffer) => openFile(page, "<b>.txt", buffer);

describe("keeping a game", () => {
  const open = usePages();

  async function withStored(t, text, key = "tictactoe") {
    const page = await open(t, "blank.html");
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
    await page.goto("index.html");
    return page;
  }

  test("a reload keeps the game and the score, also after a link", async (t) => {
    const page = await open(t, "index.html#players=2&moves=1,4,2,5");
    await clickCells(page, "A3");
    await press(page, "New game");
    await clickCells(page, "B2");
    await page.reload();
    assert.equal(await marks(page), "B2=X");
    assert.deepEqual(await score(page), ["1", "0", "0"]);
  });

  test("looking through the list of games loses nothing", async (t) => {
    const page = await withStored(t, JSON.stringify({ version: 1, saved: fixture, link: "" }));
    const before = await marks(page);
    for (const title of ["Gomoku", "Picaria", "Three men's morris"]) {
      await openGames(page);
      await pickCard(page, title);
    }
    assert.equal(await marks(page), before);
    assert.deepEqual(await score(page), ["3", "2", "1"]);
  });

  // What this stores must open in every release. Never change it.
  test("version 1 of the stored game opens", async (t) => {
    const page = await withStored(t, JSON.stringify({ version: 1, saved: fixture, link: "" }));
    await page.reload();
    assert.equal(await marks(page), "A1=O A3=X B1=O B3=X C1=X C3=O");
    assert.deepEqual(await score(page), ["3", "2", "1"]);
    await menu(page, "Your games");
    assert.equal(await page.locator(".card").count(), 1);
  });

  test("two tabs each keep their own game, and share the shelf", async (t) => {
    const first = await open(t, "index.html#players=2&moves=1,4,2,5");
    await clickCells(first, "A3");
    const second = await first.context().newPage();
    await second.goto("index.html#game=misere&players=2");
    await clickCells(second, "C1");
    await first.reload();
    assert.equal(await marks(first), "A1=X A2=X A3=X B1=O B2=O");
    assert.deepEqual(await score(first), ["1", "0", "0"]);
    await menu(first, "Your games");
    await pickCard(first, "Misère");
    assert.equal(await marks(first), "C1=X");
  });

  test("a move in a link keeps your own game, and clears the address", async (t) => {
    const page = await withStored(t, JSON.stringify({ version: 1, saved: fixture, link: "" }));
    const own = await marks(page);
    await page.goto("index.html#theme=dark&players=2&mov");
    await sees(page, '"mov" means nothing here');
    await clickCells(page, "B2");
    assert.equal(new URL(page.url()).hash, "#theme=dark");
    await page.reload();
    assert.equal(await marks(page), "B2=X");
    await menu(page, "Your games");
    await pickCard(page, "morris");
    assert.equal(await marks(page), own);
    assert.deepEqual(await score(page), ["3", "2", "1"]);
  });

  test("links open after a trip through a chat", async (t) => {
    const page = await open(t, "blank.html");
    const endings = [
      "players=2&amp;moves=B2,A1",
      "players=2&moves=B2,A1.",
      "moves=B2,A1&players=2).",
      "moves=B2,A1&theme=dark%3E",
      "board=O../.X./...",
      "board=O../.X./....",
      "board=O../.X./...).",
      "board=O../.X./...%20X.",
    ];
    for (const ending of endings) {
      await page.goto("blank.html");
      await page.goto(`index.html#${ending}`);
      assert.equal(await marks(page), "A1=O B2=X", ending);
      assert.equal(await page.locator(".bad, .fault").count(), 0, ending);
    }
  });

  test("a file that is cut off destroys nothing", async (t) => {
    const page = await withStored(t, JSON.stringify({ version: 1, saved: fixture, link: "" }));
    const own = await marks(page);
    await choose(page, Buffer.from("tictactoe 1\n"));
    await page.locator(".remark p").waitFor();
    await menu(page, "Your games");
    await pickCard(page, "morris");
    assert.equal(await marks(page), own);
    assert.deepEqual(await score(page), ["3", "2", "1"]);
  });

  test("a damaged shelf is set aside, and a newer one is left alone", async (t) => {
    for (const [text, key, message] of [
      ["rubbish", "tictactoe-shelf-unreadable", "could not be opened"],
      ["tictactoe shelf 4\nnew", "tictactoe-shelf", "newer version"],
    ]) {
      const page = await withStored(t, text, "tictactoe-shelf");
      await sees(page, message);
      await clickCells(page, "A1");
      await sees(page, "Computer played");
      assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), text);
    }
  });

  test("with a full storage it says so, and keeps the games while it is open", async (t) => {
    const script = "Storage.prototype.setItem = () => { throw new Error('full'); }";
    const page = await open(t, "index.html#players=2", { script });
    await sees(page, "storage is full");
    for (const name of ["A1", "B2"]) {
      await clickCells(page, name);
      await press(page, "New game");
    }
    await menu(page, "Your games");
    assert.equal(await page.locator(".card").count(), 2);
  });

  for (const text of ["{", "null", '{"version":2}', '{"version":1,"saved":"5 5"}']) {
    test(`stored ${text} gives a message, and is set aside`, async (t) => {
      const page = await withStored(t, text);
      await sees(page, "The stored game could not be opened");
      await clickCells(page, "A1");
      await sees(page, "Computer played");
      assert.equal(await page.evaluate(() => localStorage.getItem("tictactoe-unreadable")), text);
    });
  }

  test("it plays where storage is denied", async (t) => {
    const script =
      "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })";
    const page = await open(t, "index.html", { script });
    await clickCells(page, "A1");
    await sees(page, "Computer played B2");
  });

  test("a link holds the game", async (t) => {
    const page = await withStored(t, JSON.stringify({ version: 1, saved: fixture, link: "" }));
    await menu(page, "Share");
    const link = await shownLink(page);
    assert.equal(await marks(await open(t, link)), await marks(page));
  });

  test("Share and Download give what is on the board, in set-up and in a lesson too", async (t) => {
    const page = await open(t, "index.html#players=2&moves=C3");
    const agree = async () => {
      const shown = await marks(page);
      await menu(page, "Share");
      assert.equal(await marks(await open(t, await shownLink(page))), shown);
      const [download] = await Promise.all([page.waitForEvent("download"), menu(page, "Download")]);
      const other = await open(t, "index.html");
      await choose(other, readFileSync(await download.path()));
      await until(async () => (await marks(other)) === shown);
    };
    await menu(page, "Set up");
    await clickCells(page, "A1 A1 B2");
    await agree();
    await clickCells(page, "A2 A3");
    await menu(page, "Share");
    await sees(page, "too many X");
    await menu(page, "Learn");
    await pickCard(page, "Stop their three");
    await agree();
  });

  test("a link that is cut anywhere is refused", async (t) => {
    const page = await open(t, "index.html#game=misere&players=2&board=XO./.../...&moves=C1,B2");
    await menu(page, "Share");
    const link = await shownLink(page);
    for (const { index } of link.matchAll(/(?<=#.*)[&,]/g)) {
      await page.goto("blank.html");
      await page.goto(link.slice(0, index));
      await sees(page, "Its end is missing.");
    }
  });

  test("a set-up outlasts a reload", async (t) => {
    const page = await open(t, "index.html");
    await menu(page, "Set up");
    await clickCells(page, "A1 B2 B2");
    await page.reload();
    await named(page, "Play from here").waitFor();
    assert.equal(await marks(page), "A1=X B2=O");
  });

  test("Export all and Import carry games and progress, and replace nothing", async (t) => {
    const old = await withStored(t, JSON.stringify({ version: 1, saved: fixture, link: "" }));
    const game = await marks(old);
    await old.evaluate(() =>
      localStorage.setItem("tictactoe-progress", "tictactoe progress 1\nexam-passed 1\n"),
    );
    const file = await exportAll(old);

    const page = await open(t, "index.html#game=misere&players=2");
    await clickCells(page, "C1");
    for (const _ of [1, 2]) await importAll(page, file);
    await page.reload();
    assert.equal(await marks(page), "C1=X");
    assert.match(await page.evaluate(() => localStorage["tictactoe-progress"]), /exam-passed 1/);
    await menu(page, "Your games");
    assert.equal(await page.locator(".card").count(), 2);
    await pickCard(page, "morris");
    assert.equal(await marks(page), game);
    assert.deepEqual(await score(page), ["3", "2", "1"]);

    const fresh = await open(t, "index.html");
    await importAll(fresh, file);
    assert.equal(await marks(fresh), game);

    await choose(page, file.subarray(0, 80));
    await sees(page, "It is damaged.");
    await choose(page, Buffer.from('{"tictactoe-backup": 2}'));
    await sees(page, "It is from a newer version.");
  });

  test("a damaged link gives a message and loses nothing", async (t) => {
    const page = await open(t, "index.html#players=2");
    await clickCells(page, "C1");
    await page.goto("index.html#moves=<img src=x>");
    await sees(page, 'The link is damaged. Move 1: "<img" is not a move');
    await page.reload();
    await sees(page, "The link is damaged");
    assert.equal(await marks(page), "C1=X");
    await page.goto("index.html#moves=A1");
    await sees(page, "Computer played B2");
    await page.goto("index.html");
    assert.equal(await marks(page), "C1=X");
  });

  test("files go from the terminal to the page and back", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const path = join(folder, "game.txt");
    native(["--game", "ultimate", "--players", "2", "--mark", "O"], `E5\nD4\nsave ${path}\n`);
    const page = await open(t, "index.html");
    await choose(page, Buffer.from(`\ufeff${readFileSync(path, "utf8")}`, "utf16le"));
    await sees(page, "Player 2 played D4");
    await choose(page, Buffer.from("moves: B2\nB2"));
    await sees(page, "Cannot open <b>.txt. Line 2");
    await clickCells(page, "A1");
    const [download] = await Promise.all([page.waitForEvent("download"), menu(page, "Download")]);
    await download.saveAs(path);
    assert.match(native(["--load", path]), /Player 1 played A1/);
  });

  test("it runs from a local file, and asks for nothing else", async (t) => {
    const page = await open(t, "blank.html");
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(`${site}index.html`);
    await clickCells(page, "A1");
    await sees(page, "Computer played B2");
    assert.deepEqual(
      requests.filter((url) => !url.startsWith("blob:")).map((url) => url.split("?")[0]),
      [`${site}index.html`, `${site}tictactoe.js`],
    );
  });

  test("a file is decoded by the character set that it names", async (t) => {
    const page = await open(t, "index.html");
    const sgf = (charset) =>
      Buffer.from(`(;GM[4]CA[${charset}]PW[\xb3\xaf\xa6\xa8\xa5\x5c];B[hh];W[ii];B[gg])`, "latin1");
    await choose(page, sgf("UTF-8"));
    await sees(page, "should be text in UTF-8");
    await choose(page, sgf("Klingon"));
    await sees(page, "which is not known");
    await choose(page, sgf("Big5"));
    await sees(page, "It holds 3 moves");
  });
});
