// What stands round the board, and what is a tap away.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  cell,
  clickCells,
  close,
  marks,
  menu,
  openOpponent,
  pickCard,
  press,
  sees,
  usePages,
} from "./support.js";

describe("the page", () => {
  const open = usePages();
  const count = (page, selector) => page.locator(selector).count();

  test("a new game has at most eight controls, and others come when they have a use", async (t) => {
    const page = await open(t, "index.html#players=2");
    await cell(page, "A1").waitFor();
    assert.ok((await count(page, ":is(button, select, input, a):not(.cell)")) <= 8);
    const bar = async () => (await page.locator(".bar span").allTextContents()).join();
    await clickCells(page, "A1 B1 A2 B2");
    assert.equal(await bar(), "Undo,Hint,New game");
    await press(page, "Undo");
    assert.equal(await bar(), "Undo,Hint,Redo");
    await clickCells(page, "B2 A3");
    assert.equal(await bar(), "Undo,New game,Review");
  });

  test("cells show their names for the coach or on request, and moves their numbers", async (t) => {
    const page = await open(t, "index.html#game=ultimate&players=2&moves=E5");
    await clickCells(page, "D4");
    assert.equal(await count(page, ".board text"), 0);
    await press(page, "Hint");
    await page.locator(".name").first().waitFor();
    await menu(page, "Settings");
    await page.getByLabel("Number the moves").check();
    await page.getByLabel("cells' names").check();
    await close(page);
    await page.reload();
    await page.locator(".name").first().waitFor();
    assert.deepEqual(await page.locator(".numbered text").allTextContents(), ["2", "1"]);
  });

  test("the level is on the opponent's name, and a run of losses offers another", async (t) => {
    const page = await open(t, "index.html");
    await openOpponent(page);
    await pickCard(page, "Never makes a mistake");
    for (let game = 0; game < 3; ++game) {
      await press(page, "New game");
      for (const name of ["A1", "A2", "C3"]) {
        await sees(page, "Your move");
        await clickCells(page, name);
      }
      await sees(page, "Computer wins!");
    }
    await press(page, "Easier");
    await sees(page.locator(".score"), "hard");
    assert.equal(await marks(page), "");
  });

  test("Back closes a sheet, and a closed sheet leaves nothing in the history", async (t) => {
    const page = await open(t, "blank.html");
    await page.goto("index.html");
    await menu(page, "Learn");
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await menu(page, "Settings");
    await close(page);
    await page.goBack();
    assert.match(page.url(), /blank/);
  });

  test("a review outlasts Your games", async (t) => {
    const page = await open(t, "index.html#players=2&moves=1,5,9,3,7,4,8");
    await press(page, "Review");
    await menu(page, "Your games");
    await sees(page, "There are none yet.");
    await close(page);
    await sees(page, "decided the game");
  });
});
