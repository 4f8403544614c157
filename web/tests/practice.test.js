// Lessons, the exam and puzzles, as the page draws them.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  card,
  chooseGame,
  clickCells,
  marks,
  menu,
  pickCard,
  press,
  sees,
  shownLink,
  until,
  usePages,
} from "./support.js";

const isAsked = (page) => sees(page, /You are [XO]\./);

describe("practice", () => {
  const open = usePages();

  test("a lesson punishes a wrong move, takes it back, and is remembered", async (t) => {
    const page = await open(t, "index.html#players=2");
    await clickCells(page, "C2");
    await menu(page, "Learn");
    await pickCard(page, "Stop their three");
    await isAsked(page);
    const posed = await marks(page);
    await clickCells(page, "C3");
    await sees(page, "Try again.");
    assert.equal(await marks(page), posed);
    await sees(page, "Get in the way!");
    for (const block of ["A3", "B1", "C1"]) {
      await sees(page, /Find a safe move|Try again/);
      await clickCells(page, block);
      await press(page, "Next");
    }
    await sees(page, "Well done!");
    await press(page, "Close");
    await page.reload();
    assert.equal(await marks(page), "C2=X");
    await menu(page, "Learn");
    assert.equal(await card(page, "Stop their three").getByLabel("done").count(), 1);
    assert.equal(await page.getByLabel("done").count(), 1);
  });

  test("the exam can be left and resumed", async (t) => {
    const page = await open(t, "index.html");
    await menu(page, "Learn");
    await pickCard(page, "The exam");
    await sees(page, "Exam question 1 (0 right)");
    // The centre is safe at the start and against any other first move, and a corner against it.
    await clickCells(page, (await marks(page)).includes("B2") ? "A1" : "B2");
    await press(page, "Next");
    await page.reload();
    await menu(page, "Learn");
    await pickCard(page, "The exam");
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
      await menu(page, "Puzzles");
      await press(page, "Puzzle of the day");
      await sees(page, "Puzzle of the day: 2031-03-04");
      await isAsked(page);
      return page;
    };
    const [east, west] = [await daily("Asia/Tokyo"), await daily("America/Lima")];
    assert.equal(await marks(east), await marks(west));
    await menu(east, "Share");
    const friend = await open(t, await shownLink(east));
    await isAsked(friend);
    assert.equal(await marks(friend), await marks(west));
  });

  test("a reload returns to the same lesson or puzzle", async (t) => {
    const page = await open(t, "index.html#game=morris");
    const outlasts = async (title) => {
      await isAsked(page);
      const posed = await marks(page);
      await page.reload();
      await sees(page, title);
      await isAsked(page);
      assert.equal(await marks(page), posed);
    };
    await menu(page, "Puzzles");
    await outlasts("Puzzle 1");
    await menu(page, "Learn");
    await pickCard(page, "Make two ways");
    await outlasts("Lesson 3");
  });

  test("another game gives that game's puzzles", async (t) => {
    const page = await open(t, "index.html");
    await menu(page, "Puzzles");
    await chooseGame(page, "Picaria");
    await isAsked(page);
    assert.equal(await page.locator(".round").count(), 1);
  });
});
