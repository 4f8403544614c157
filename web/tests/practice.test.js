// Lessons, the exam and puzzles, as the page draws them.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { card, clickCells, marks, press, sees, until, usePages } from "./support.js";

const isAsked = (page) => sees(page, /You are [XO]\./);

describe("practice", () => {
  const open = usePages();

  test("a lesson punishes a wrong move, takes it back, and is remembered", async (t) => {
    const page = await open(t, "index.html#players=2");
    await clickCells(page, "C2");
    await press(page, "Learn");
    await card(page, "Stop their three").click();
    await isAsked(page);
    const posed = await marks(page);
    await clickCells(page, "C3");
    await sees(page, "taken back");
    assert.equal(await marks(page), posed);
    for (const block of ["A3", "B1", "C1"]) {
      await isAsked(page);
      await clickCells(page, block);
      await press(page, "Next");
    }
    await sees(page, "Well done!");
    await page.reload();
    assert.equal(await marks(page), "C2=X");
    await press(page, "Learn");
    assert.equal(await card(page, "Stop their three").getByLabel("done").count(), 1);
    assert.equal(await page.getByLabel("done").count(), 1);
  });

  test("the exam can be left and resumed", async (t) => {
    const page = await open(t, "index.html");
    await press(page, "Learn");
    await card(page, "The exam").click();
    await sees(page, "Exam question 1 (0 right)");
    // The centre is safe at the start and against any other first move, and a corner against it.
    await clickCells(page, (await marks(page)).includes("B2") ? "A1" : "B2");
    await press(page, "Next");
    await page.reload();
    await press(page, "Learn");
    await card(page, "The exam").click();
    await sees(page, "Exam question 2 (1 right)");
  });

  test("a link opens a puzzle, which is played to its end", async (t) => {
    const page = await open(t, "index.html#game=classic&board=XO./.X./..O&puzzle=win3");
    await isAsked(page);
    await clickCells(page, "C1");
    await until(async () => (await marks(page)).split(" ").length === 6);
    await clickCells(page, (await marks(page)).includes("B1") ? "A3" : "B1");
    await page.locator(".strike").waitFor({ state: "attached" });
    await press(page, "Next");
    await sees(page, "Puzzle 2");
    await isAsked(page);
  });

  test("the puzzle of the day is the same for everyone, and can be shared", async (t) => {
    const daily = async (timezoneId) => {
      const page = await open(t, "index.html#game=morris", { timezoneId });
      await page.clock.setFixedTime("2031-03-04T23:00:00Z");
      await press(page, "Puzzles");
      await press(page, "Puzzle of the day");
      await sees(page, "Puzzle of the day, 2031-03-04");
      await isAsked(page);
      return page;
    };
    const [east, west] = [await daily("Asia/Tokyo"), await daily("America/Lima")];
    assert.equal(await marks(east), await marks(west));
    await press(east, "Share");
    const friend = await open(t, await east.getByLabel("Link to this puzzle").inputValue());
    await isAsked(friend);
    assert.equal(await marks(friend), await marks(west));
  });

  test("on a small phone the board keeps its place, and a long task can be read", async (t) => {
    const page = await open(t, "index.html", { viewport: { width: 320, height: 640 } });
    const place = await page.locator(".board").boundingBox();
    await press(page, "Learn");
    await card(page, "Make two ways").click();
    await isAsked(page);
    assert.deepEqual(await page.locator(".board").boundingBox(), place);
    assert.ok(
      await page.locator(".status").evaluate((box) => box.scrollHeight <= box.clientHeight),
    );
  });
});
