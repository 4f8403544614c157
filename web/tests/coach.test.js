// The coach in the page: hints and values, its sketches, the review, and a second try.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { cell, clickCells, marks, menu, press, sees, until, usePages } from "./support.js";

const count = (page, selector) => page.locator(selector).count();

describe("the coach", () => {
  const open = usePages();

  test("a hint draws its move and the two lines of the fork, and steps through them", async (t) => {
    const page = await open(t, "index.html#moves=B2,A2,A1,C3");
    await press(page, "Hint");
    await page.locator(".star").waitFor();
    assert.equal(await count(page, ".threat.ofX"), 2);
    assert.match(await page.locator("[aria-label*=advised]").getAttribute("aria-label"), /^[BC]1/);
    const before = await marks(page);
    await press(page, "Why?");
    await press(page, "Forward");
    await press(page, "Forward");
    assert.equal(await count(page, ".strike"), 1);
    await press(page, "Close");
    assert.equal(await marks(page), before);
  });

  test("values", async (t) => {
    const page = await open(t, "index.html#moves=B2,A2,A1,C3");
    await menu(page, "Values");
    await page.locator(".badge").first().waitFor();
    const badges = await page.locator(".badge").allTextContents();
    assert.deepEqual(badges.sort(), ["+2", "+2", "=", "=", "="]);
    assert.match(await cell(page, "C1").getAttribute("aria-label"), /You win in 2 moves/);
  });

  test("in a lost game a hint offers the way back", async (t) => {
    const page = await open(t, "index.html#first=computer&moves=B2,A2,A1");
    await press(page, "Hint");
    await press(page, "Go back and save it");
    assert.equal(await marks(page), "B2=X");
  });

  test("review, stepping, and trying a mistake again", async (t) => {
    const page = await open(t, "index.html#players=2&moves=1,5,9,3,7,4,8");
    await press(page, "Review");
    await sees(page, "Review: step 4 of 7");
    assert.equal(await count(page, ".pips button"), 7);
    assert.equal(await count(page, ".star"), 0);
    await page.locator(".pips button").nth(2).click();
    assert.equal(await marks(page), "A1=X B2=O C3=X");
    await press(page, "2. O A3: mistake.");
    await clickCells(page, "C1"); // A tap on the board is the second try.
    await sees(page, "C1 lets X make a fork.");
    await press(page, "Show me");
    assert.equal(await count(page, ".star"), 1);
    await clickCells(page, "B1");
    await sees(page.locator(".remark"), "Yes");
    await clickCells(page, "B3");
    await until(async () => (await marks(page)) === "A1=X B1=O B2=O B3=X C3=X");
  });

  // Their jobs carry the largest structs to the worker and back.
  for (const game of ["gomoku&moves=J7,J6,I8,K6,I6,B6,I7,F4,I5,I4,I9", "ultimate&moves=E5,D4,A1"]) {
    test(`a review of ${game}`, async (t) => {
      const page = await open(t, `index.html#players=2&game=${game}`);
      await (game.startsWith("gomoku") ? press : menu)(page, "Review");
      await page.locator(".graph").waitFor({ timeout: 120_000 });
      assert.equal(await count(page, ".graph .lead"), game.split(",").length);
      await page.locator(".graph > svg").click({ position: { x: 2, y: 20 } });
      await sees(page, "Review: step 1 of");
    });
  }
});
