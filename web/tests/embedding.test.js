// <tic-tac-toe> on other people's pages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import {
  cell,
  clickCells,
  marks,
  menu,
  press,
  sees,
  setAttributes as set,
  until,
  usePages,
} from "./support.js";

const script = '<!doctype html><script src="tictactoe.js"></script>';
const policy = (more) =>
  `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; ${more}">
  <script src="tictactoe.js"></script><tic-tac-toe></tic-tac-toe>`;
const hosts = {
  "latin.html": `<meta charset="windows-1252">${script}<tic-tac-toe game="misere"></tic-tac-toe>`,
  "plain.html": `${script}<tic-tac-toe></tic-tac-toe>`,
  "hostile.html": `${script}${script}<style>
      * { color: lime !important; font: 60px/3 serif !important; letter-spacing: 9px !important; direction: rtl; }
      button, svg, p, div { display: none !important; }
    </style><tic-tac-toe id="a" players="2"></tic-tac-toe><tic-tac-toe id="b" game="morris" style="--ttt-x: rgb(1, 2, 3)"></tic-tac-toe>`,
  "layouts.html": `${script}
    <div style="display: flex"><tic-tac-toe></tic-tac-toe><p>${"An article. ".repeat(99)}</div>
    <div style="display: flow-root"><tic-tac-toe style="float: right"></tic-tac-toe></div>
    <table><tr><td><tic-tac-toe></tic-tac-toe><td>An article.</table>
    <div style="display: grid; place-items: center"><tic-tac-toe></tic-tac-toe></div>`,
  "sticky.html": `${script}<header style="position: sticky; top: 0; height: 2000px; margin-bottom: -2000px"></header>
    <tic-tac-toe controls="full" moves="1,4,2,5,3"></tic-tac-toe>`,
  "long.html": `${script}<tic-tac-toe controls="full"></tic-tac-toe><div style="height: 3000px"></div>`,
  "pair.html": `<meta name="viewport" content="width=device-width">${script}<div style="display: flex"><tic-tac-toe></tic-tac-toe><tic-tac-toe></tic-tac-toe></div>`,
  "strict.html": policy("worker-src blob:"),
  "too-strict.html": policy(""),
  "frame.html":
    '<iframe sandbox="allow-scripts" src="index.html#game=misere&controls=basic" height="600"></iframe>',
};

describe("embedding", () => {
  const open = usePages(hosts);

  test("two embeds keep apart from each other and from a hostile page", async (t) => {
    const page = await open(t, "hostile.html");
    const [a, b] = [page.locator("#a"), page.locator("#b")];
    await clickCells(a, "A1 A2");
    await clickCells(b, "C3");
    await sees(b, "Computer played");
    assert.deepEqual([await marks(a), await marks(b)], ["A1=X A2=O", "B2=O C3=X"]);
    const look = (scope) =>
      scope.locator(".status").evaluate((status) => {
        const { color, font, letterSpacing, direction } = getComputedStyle(status);
        return [color, font, letterSpacing, direction];
      });
    assert.deepEqual(await look(a), await look(await open(t, "plain.html")));
    assert.equal(
      await b.locator(".mark.X").evaluate((mark) => getComputedStyle(mark).stroke),
      "rgb(1, 2, 3)",
    );
    const traces = await page.evaluate(() => [
      localStorage.length,
      location.hash,
      document.styleSheets.length,
    ]);
    assert.deepEqual(traces, [0, "", 1]);
    const names = await page.locator(".board").evaluateAll((all) => all.map((b) => b.ariaLabel));
    assert.deepEqual(names, ["Classic board", "Three men's morris board 2"]);
  });

  test("events", async (t) => {
    const page = await open(t, "plain.html");
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ["move", "gameover"])
        addEventListener(type, (event) => window.heard.push(event.detail));
    });
    await set(page, { moves: "A1 B2 A2 A3" });
    await clickCells(page, "C3");
    await sees(page, "Computer wins!");
    assert.deepEqual(await page.evaluate(() => window.heard), [
      { move: "C3", mark: "X" },
      { move: "C1", mark: "O" },
      { outcome: "O", moves: ["A1", "B2", "A2", "A3", "C3", "C1"] },
    ]);
  });

  test("attributes are live, and the level and the looks leave the game alone", async (t) => {
    const page = await open(t, "plain.html");
    await cell(page, "A1").waitFor();
    await set(page, { moves: "D4,A1", game: "4,4,4", mark: "O" });
    assert.equal(await marks(page), "A1=X D4=O");
    await clickCells(page, "B2");
    await sees(page, "Computer played");
    const before = await marks(page);
    await set(page, { level: "Easy", theme: "dark", controls: "full" });
    await sees(page.locator(".score"), "easy");
    await set(page, { level: null });
    await sees(page.locator(".score"), "medium");
    assert.equal(await marks(page), before);
    await set(page, { controls: "none" });
    assert.equal(await page.getByRole("button").count(), 16);
  });

  test("a wrong attribute shows a message until it is mended", async (t) => {
    const page = await open(t, "plain.html");
    const cases = [
      ["game", "<i>chess", "classic", '"<i>chess"'],
      ["level", "best", "easy", "not a level"],
      ["players", "3", "1", "1 or 2"],
      ["mark", "Z", "X", "not a mark"],
      ["first", "me", "you", "not a starter"],
      ["seed", "-1", "1", "seed takes a whole number"],
      ["moves", "5 5", "", "occupied"],
      ["board", "XXX/XX./...", "", "X"],
      ["theme", "red", "auto", "theme"],
      ["controls", "all", "basic", "controls"],
    ];
    for (const [name, wrong, right, message] of cases) {
      await set(page, { [name]: wrong });
      await sees(page.getByRole("alert"), message);
      await set(page, { [name]: right });
      await page.getByRole("alert").waitFor({ state: "detached" });
    }
  });

  test("attributes that came with a wrong one apply once it is mended", async (t) => {
    const page = await open(t, "plain.html");
    await clickCells(page, "A1");
    await set(page, { game: "4,4,4", level: "best" });
    await sees(page.getByRole("alert"), "not a level");
    await set(page, { level: "easy" });
    await cell(page, "D4").waitFor();
    await set(page, { mark: "Z" });
    await set(page, { level: "hard" });
    await sees(page.getByRole("alert"), "not a mark");
  });

  test("a review outlasts a level and a move in the DOM", async (t) => {
    const page = await open(t, "plain.html");
    await set(page, { moves: "1,5,9,3,7,4,8" });
    await press(page, "Review");
    await set(page, { level: "hard" });
    await page.locator("tic-tac-toe").evaluate((game) => document.body.prepend(game));
    await page.locator(".pips .error").first().waitFor();
  });

  test("a host can follow the game by its changes", async (t) => {
    const page = await open(t, "plain.html");
    await cell(page, "A1").waitFor();
    await page.evaluate(() => {
      window.heard = [];
      addEventListener("change", ({ detail }) => window.heard.push(detail));
    });
    await set(page, { game: "misere", players: "2", board: "X../.../...", moves: "B2" });
    await clickCells(page, "C3");
    await press(page, "Undo");
    await press(page, "New game");
    const game = "misere";
    const board = "X../.../...";
    assert.deepEqual(await page.evaluate(() => window.heard), [
      { game, board, moves: ["B2"] },
      { game, board, moves: ["B2", "C3"] },
      { game, board, moves: ["B2"] },
      { game, board: "", moves: [] },
    ]);
  });

  test("its size is steady in a flex row, a float, a table and a centred box", async (t) => {
    const page = await open(t, "layouts.html");
    await page.locator(".board").nth(3).waitFor();
    for (const game of await page.locator("tic-tac-toe").all()) {
      const size = () => game.evaluate((each) => [each.offsetWidth, each.offsetHeight]);
      const before = await size();
      assert.ok(before[0] >= 304, `it is ${before[0]} px wide`);
      await clickCells(game, "A1");
      assert.deepEqual(await size(), before);
      await sees(game, "Computer played");
      await clickCells(game, "A2");
      await sees(game, "Computer played A3");
      await clickCells(game, "C3");
      await press(game, "Review");
      await game.locator(".pips").waitFor();
      assert.deepEqual(await size(), before);
    }
  });

  test("it stays under a sticky header, and obeys pointer-events", async (t) => {
    const page = await open(t, "sticky.html");
    await cell(page, "A1").waitFor();
    const hits = () =>
      page.evaluate(() => {
        const found = new Set();
        for (let x = 20; x < innerWidth - 20; x += 16) {
          for (let y = 20; y < 600; y += 16) found.add(document.elementFromPoint(x, y).localName);
        }
        return [...found];
      });
    assert.deepEqual(await hits(), ["header"]);
    await page.locator("header").evaluate((header) => header.remove());
    assert.ok((await hits()).includes("tic-tac-toe"));
    await set(page, { style: "pointer-events: none" });
    assert.ok(!(await hits()).includes("tic-tac-toe"));
  });

  test("a removed element frees its worker, and plays on if it comes back", async (t) => {
    const page = await open(t, "plain.html");
    await clickCells(page, "A1");
    await sees(page, "Computer played");
    assert.equal(page.workers().length, 1);
    const element = await page.locator("tic-tac-toe").elementHandle();
    await element.evaluate((game) => game.remove());
    await until(() => page.workers().length === 0);
    await element.evaluate((game) => document.body.append(game));
    await clickCells(page, "A2");
    await sees(page, "Computer played A3");
  });

  test("on a transparent background, labels and the last mark can be seen", async (t) => {
    const page = await open(t, "plain.html");
    const style = (selector, name) =>
      page.locator(selector).evaluate((each, key) => getComputedStyle(each)[key], name);
    const colours = async () => {
      await set(page, { game: "classic", moves: "1,4,2,5,3" });
      const label = await style(".primary", "color");
      await set(page, { game: "ultimate", players: "2", moves: "E5" });
      return [label, await style(".last .mark", "stroke")];
    };
    const usual = await colours();
    await set(page, { style: "--ttt-background: transparent" });
    assert.deepEqual(await colours(), usual);
  });

  test("the same moves start anew, and a host may echo each change", async (t) => {
    const page = await open(t, "plain.html");
    await set(page, { players: "2", moves: "B2" });
    await clickCells(page, "A1");
    await set(page, { moves: "B2" });
    assert.equal(await marks(page), "B2=X");
    await page.evaluate(() =>
      addEventListener("change", ({ target, detail }) =>
        target.setAttribute("moves", detail.moves),
      ),
    );
    await clickCells(page, "A1 C3");
    assert.equal(await marks(page), "A1=O B2=X C3=X");
  });

  test("the host scrolls from over its text", async (t) => {
    const page = await open(t, "long.html");
    await page.locator(".status").hover();
    await page.mouse.wheel(0, 200);
    await page.waitForFunction(() => scrollY > 0);
  });

  test("a change of its controls closes an open list", async (t) => {
    const page = await open(t, "long.html");
    await menu(page, "Learn");
    await set(page, { controls: "basic" });
    await clickCells(page, "A1");
    await sees(page, "Computer played");
  });

  test("a hint is whole at 310 px", async (t) => {
    const page = await open(t, "plain.html");
    await set(page, { style: "width: 310px", moves: "B2,A2,A1,C3" });
    await press(page, "Hint");
    await page.locator(".star").waitFor();
    const spare = (talk) => talk.clientHeight - talk.scrollHeight;
    assert.equal(await page.locator(".talk .scroller").evaluate(spare), 0);
  });

  test("two fit across a phone", async (t) => {
    const page = await open(t, "pair.html", { viewport: { width: 360, height: 640 } });
    await page.locator(".board").nth(1).waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  test("with full controls it keeps its size, whatever game opens", async (t) => {
    for (const width of [390, 1000]) {
      const page = await open(t, "plain.html", { viewport: { width, height: 664 } });
      await set(page, { controls: "full" });
      await page.locator(".score").waitFor();
      const size = () => page.locator("tic-tac-toe").boundingBox();
      const before = await size();
      for (const game of ["gomoku", "ultimate", "19,3,5", "3,19,5"]) {
        await set(page, { game });
        assert.deepEqual(await size(), before, game);
      }
    }
  });

  test("the manual's frame shows all of the game, and can share from another site", async (t) => {
    const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
    const page = await open(t, "blank.html");
    const source = new URL(page.url()).origin.replace("127.0.0.1", "localhost");
    await page.setContent(
      /<iframe.*<\/iframe>/
        .exec(manual)[0]
        .replace('src="', `src="${source}/`)
        .replace("basic", "full"),
    );
    const frame = page.frameLocator("iframe");
    await cell(frame, "I9").waitFor();
    assert.ok(await frame.locator("html").evaluate((html) => html.scrollHeight <= innerHeight));
    await frame.locator("html").evaluate(() => {
      navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    for (const name of ["Menu", "Share", "Send link"]) await press(frame, name);
    await sees(frame, /The link is copied|Copy the link/);
  });

  test("under a content security policy, and in a sandboxed frame", async (t) => {
    const frame = (await open(t, "frame.html")).frameLocator("iframe");
    const cases = [
      [await open(t, "strict.html"), "Computer played"],
      [frame, "Computer played"],
      [await open(t, "too-strict.html"), "worker-src blob:"],
    ];
    for (const [scope, text] of cases) {
      await clickCells(scope, "A1");
      await sees(scope, text);
    }
  });

  test("its words do not depend on the host's character set", async (t) => {
    const page = await open(t, "latin.html");
    await sees(page, "Misère");
    await set(page, { lang: "ru" });
    await sees(page, "Твой ход");
  });
});
