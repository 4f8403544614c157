// Whole games, by mouse, touch and keys; the computer; and the coach.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  cell,
  choose,
  clickCells,
  close,
  marks,
  menu,
  native,
  openOpponent,
  press,
  sees,
  shownLink,
  until,
  usePages,
} from "./support.js";

const wins = {
  classic: "B2 A2 A1 C3 C1 A3 B1",
  vanishing: "B3 A1 B2 B1 C1 A3 C3 B3 C2",
  "terni-lapilli": "A1 A2 B3 C1 C2 C3 B3-B2 A2-A3 A1-A2",
  gomoku: "H6 A1 H7 A2 H8 A3 H9 A4 H10",
  ultimate:
    "A3 B9 E7 F2 H4 D1 A2 A6 C7 G2 C5 I5 H6 D8 C4 I2 I4 G3 C9 G9 C8 H5 E5 F5 G4 B3 E9 D7 A1 E3 E8 D6 C6",
};

// Walks to the cell with the arrow keys, as a person who hears each label would.
async function walkTo(page, name) {
  const place = (text) => [text.charCodeAt(0), Number.parseInt(text.slice(1), 10)];
  const [from, to] = [
    place(await page.locator(".cell:focus").getAttribute("aria-label")),
    place(name),
  ];
  for (const [axis, keys] of [
    ["ArrowUp", "ArrowDown"],
    ["ArrowLeft", "ArrowRight"],
  ].entries()) {
    const steps = to[axis] - from[axis];
    for (let i = 0; i < Math.abs(steps); ++i) await page.keyboard.press(keys[steps < 0 ? 0 : 1]);
  }
}

const hands = {
  mouse: (page, name) => cell(page, name).click(),
  async touch(page, name, game) {
    // Or a tap on the next small cell would pass for the second half of a double tap.
    if (game === "ultimate") await page.waitForTimeout(500);
    await cell(page, name).tap();
    if (game === "gomoku") await page.getByRole("button", { name: `Play ${name}` }).tap();
  },
  async keys(page, name) {
    await walkTo(page, name);
    await page.keyboard.press("Enter");
  },
};

describe("playing", () => {
  const open = usePages();

  for (const [game, moves] of Object.entries(wins)) {
    for (const [hand, pick] of Object.entries(hands)) {
      test(`a whole game of ${game} by ${hand}`, async (t) => {
        const phone =
          hand === "touch" ? { hasTouch: true, viewport: { width: 320, height: 640 } } : {};
        const page = await open(t, `index.html#game=${game}&players=2`, phone);
        await cell(page, "A1").waitFor();
        if (hand === "keys") await page.keyboard.press("Tab");
        for (const name of moves.split(/[ -]/)) await pick(page, name, game);
        const status = await page.getByRole("status").first().textContent();
        assert.match(
          status,
          new RegExp(`played ${moves.split(" ").at(-1)}\\..*Player 1 wins!`, "s"),
        );
        assert.equal(await page.locator(".strike").count(), 1);
      });
    }
  }

  test("the page opens ready for the first tap, and undo takes the reply too", async (t) => {
    const page = await open(t, "index.html");
    await clickCells(page, "A1");
    await sees(page, "Computer played B2");
    await clickCells(page, "B2");
    await sees(page, "B2 is already occupied");
    await press(page, "Undo");
    assert.equal(await marks(page), "");
    await press(page, "Redo");
    assert.equal(await marks(page), "A1=X B2=O");
  });

  test("the settings start new games", async (t) => {
    const page = await open(t, "index.html");
    await choose(page, "Who starts", "computer");
    await sees(page, "Computer played B2");
    assert.equal(await marks(page), "B2=X");
    await choose(page, "Your mark", "X");
    await until(async () => (await marks(page)) === "B2=O");
  });

  test("two people give their names, which stay text", async (t) => {
    const page = await open(t, "index.html#players=2&moves=1,4,2,5");
    await openOpponent(page);
    await page
      .getByRole("textbox", { name: "Player 1" })
      .fill("<i>Zoë #1, whose name has 36 letters.");
    await close(page);
    await page.reload();
    await clickCells(page, "A3");
    await sees(page, "<i>Zoë #1, whose name has 36 letters. wins!");
  });

  test("a position is set up, or pasted", async (t) => {
    const page = await open(t, "index.html#players=2");
    await menu(page, "Set up");
    await clickCells(page, "A1 B2 B2 A2");
    await page.locator(".bar .primary").click();
    await clickCells(page, "A3");
    assert.equal(await marks(page), "A1=X A2=X A3=O B2=O");
    await menu(page, "Set up");
    await press(page, "Paste");
    await page.getByLabel("A position").fill("x,o,b,b,x,b,b,b,b");
    await press(page, "Use it");
    await press(page, "Hint");
    await page.locator(".star").waitFor();
    assert.equal(await marks(page), "A1=X A2=O B2=X");
    assert.match(await cell(page, "C3").getAttribute("aria-label"), /advised/);
  });

  test("set-up says who moves, and in ultimate where", async (t) => {
    const page = await open(t, "index.html#game=ultimate&players=2&moves=E5");
    await menu(page, "Set up");
    await clickCells(page, "A1 A1");
    await press(page, "X will move.");
    await page.getByLabel("Where to play").selectOption("bottom-right");
    await press(page, "Play from here");
    await sees(page, "X plays in the bottom-right board.");
  });

  test("a link starts from a board, and Share keeps it", async (t) => {
    const page = await open(t, "index.html#players=2&board=XO./.X./..O&moves=C1");
    await menu(page, "Share");
    const other = await open(t, await shownLink(page));
    await press(other, "Undo");
    assert.equal(await marks(other), "A1=X A2=O B2=X C3=O");
  });

  test("a late reply never lands in a new game", async (t) => {
    const page = await open(t, "index.html#game=ultimate&level=master");
    await clickCells(page, "E5");
    await sees(page, "thinking");
    await press(page, "New game");
    await clickCells(page, "A1");
    await sees(page, "Computer played");
    assert.match(await marks(page), /^A1=X [ABC][123]=O$/);
  });

  for (const [game, level] of [
    ["classic", "easy"],
    ["classic", "master"],
    ["picaria", "hard"],
    // Higher levels of these two may meet the clock. searches.test.js covers their searches.
    ["gomoku", "easy"],
    ["ultimate", "easy"],
  ]) {
    test(`a seed gives the native build's game of ${game} at ${level}`, async (t) => {
      const seed = "12345678901234567890";
      const page = await open(
        t,
        `index.html#game=${game}&level=${level}&first=computer&mark=O&seed=${seed}`,
      );
      const [mine, replies] = [[], []];
      for (let turn = 0; turn < 3; ++turn) {
        await sees(page, "Computer played");
        replies.push((await page.locator(".status").textContent()).match(/played (\w+)/)[1]);
        if (turn === 2) break;
        mine.push(
          (await page.locator(".cell.open").last().getAttribute("aria-label")).split(",")[0],
        );
        await clickCells(page, mine.at(-1));
      }
      const flags = [
        "--game",
        game,
        "--level",
        level,
        "--first",
        "computer",
        "--mark",
        "O",
        "--seed",
        seed,
        "--time",
        "100",
      ];
      const dialogue = native(flags, mine.join("\n"));
      assert.deepEqual(
        replies,
        [...dialogue.matchAll(/Computer's move: (\w+)/g)].map((found) => found[1]),
      );
    });
  }

  test("master answers in an older browser, without SIMD", async (t) => {
    const script = "WebAssembly.validate = () => false; delete Uint8Array.fromBase64";
    const page = await open(t, "index.html#game=ultimate&level=master&moves=E5", { script });
    await sees(page, "Computer played");
  });

  for (const game of ["5,5,4", "gomoku", "19,19,6", "ultimate"]) {
    test(`master answers in ${game}`, async (t) => {
      const page = await open(t, `index.html#game=${game}&level=master&moves=C3`);
      await sees(page, "Computer played");
      assert.match(await marks(page), /=O/);
    });
  }
});
