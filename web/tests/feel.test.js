// Fingers, drags, sounds, and a layout that keeps still.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  card,
  cell,
  clickCells,
  isClosed,
  marks,
  menu,
  named,
  openGames,
  press,
  sees,
  until,
  usePages,
} from "./support.js";

const sliding = "index.html#game=morris&players=2&moves=A1,A2,B1,B3,C2,C1";
const phone = (width, height = 664) => ({ hasTouch: true, viewport: { width, height } });

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

// Runs in the page.
function countTones() {
  window.tones = 0;
  OscillatorNode.prototype.start = () => ++window.tones;
  OscillatorNode.prototype.stop = () => {};
}

describe("the feel", () => {
  const open = usePages({ "host.html": '<script src="tictactoe.js"></script><tic-tac-toe>' });

  test("a piece is dragged by mouse, and dropped beside the points it goes back", async (t) => {
    const page = await open(t, sliding);
    const before = await marks(page);
    const drag = async (to) => {
      await page.mouse.move(...(await centre(cell(page, "C2"))));
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    };
    await drag([5, 5]);
    assert.equal(await marks(page), before);
    assert.equal(await page.locator(".picked").count(), 0);
    await drag(await centre(cell(page, "C3")));
    assert.equal(await marks(page), before.replace("C2=X", "C3=X"));
  });

  test("a piece is dragged by finger", async (t) => {
    const page = await open(t, sliding, phone(390));
    const [from, to] = [await centre(cell(page, "C2")), await centre(cell(page, "B2"))];
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await touch("touchStart", from);
    await touch("touchMove", [from[0], from[1] - 40]);
    await touch("touchMove", to);
    await touch("touchEnd");
    await sees(page, "played C2-B2");
  });

  test("picking up the hinted piece keeps the hint", async (t) => {
    const page = await open(t, sliding);
    await press(page, "Hint");
    await page.locator(".arrow").waitFor();
    const hint = await page.locator(".words").textContent();
    await clickCells(page, hint.match(/([A-C][1-3])-/)[1]);
    assert.equal(await page.locator(".picked, .star").count(), 2);
    assert.equal(await page.locator(".words").textContent(), hint);
  });

  test("an aim hides no button, can be cancelled, and takes a double tap as one", async (t) => {
    const page = await open(t, "index.html#game=gomoku&players=2&moves=H8,G7", phone(390));
    await cell(page, "A1").tap();
    await page.getByRole("button", { name: "Undo" }).tap({ trial: true });
    await page.getByRole("button", { name: "Cancel" }).tap();
    assert.equal(await page.locator(".crosshair").count(), 0);
    await cell(page, "M13").tap();
    const confirm = await centre(page.getByRole("button", { name: "Play M13" }));
    await page.touchscreen.tap(...confirm);
    await page.touchscreen.tap(...confirm);
    assert.equal(await marks(page), "G7=O H8=X M13=X");
  });

  for (const width of [320, 390]) {
    test(`nothing moves during a game at ${width} px`, async (t) => {
      const page = await open(t, "index.html#level=master", phone(width));
      const places = () =>
        page
          .locator(".board, .bar, .bar button")
          .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
      await cell(page, "A1").waitFor();
      const before = await places();
      for (const name of ["A1", "A2", "C3"]) {
        await clickCells(page, name);
        assert.deepEqual(await places(), before);
        await sees(page, "Computer played");
        assert.deepEqual(await places(), before);
      }
      await sees(page, "Computer wins!");
    });
  }

  test("a blocked piece that is dragged says so", async (t) => {
    const page = await open(t, "index.html#game=morris&players=2&moves=A1,A2,A3,B1,C2,B2");
    await cell(page, "A1").dragTo(cell(page, "C1"));
    await sees(page, "A1 cannot move.");
  });

  test("a double tap on Rules opens them, and does no more", async (t) => {
    const page = await open(t, "index.html#game=ultimate&players=2", phone(390, 720));
    const rules = await centre(named(page, "Rules"));
    for (const _ of [1, 2]) await page.touchscreen.tap(...rules);
    await sees(page, "Rules: 1 of 4");
    await page.goBack();
    await page.locator(".score").waitFor();
    assert.equal(await marks(page), "");
  });

  test("a double tap that crosses a grid line plays once", async (t) => {
    const page = await open(t, "index.html#players=2", phone(390, 720));
    const { x, y, height } = await cell(page, "A2").boundingBox();
    for (const offset of [-13, 13]) await page.touchscreen.tap(x + offset, y + height / 2);
    assert.equal(await marks(page), "A1=X");
  });

  test("a double tap that drifts presses nothing that has just arrived", async (t) => {
    const page = await open(t, "index.html#players=2&moves=B2", phone(390, 720));
    const [x, y] = await centre(named(page, "Menu"));
    await page.touchscreen.tap(x, y);
    await page.getByRole("dialog").waitFor();
    await page.waitForTimeout(600); // So that the next tap is a first one.
    const [left, top] = await centre(named(page, "Set up"));
    for (const offset of [0, 26]) await page.touchscreen.tap(left + offset, top);
    await named(page, "Play from here").waitFor();
    assert.equal(await marks(page), "B2=X");
  });

  test("a hint leaves the key to the values in sight", async (t) => {
    const page = await open(t, "index.html#game=ultimate&moves=E5,D4");
    await menu(page, "Values");
    await press(page, "Hint");
    await page.locator(".star").waitFor();
    await sees(page, "62 is an estimate");
    assert.doesNotMatch(await page.locator(".words").textContent(), /or less/);
  });

  test("a tap that was on its way to Hint does not start a new game", async (t) => {
    const page = await open(t, "index.html#moves=A2,B2,C2,A3", phone(390, 720));
    const { x, y, width, height } = await named(page, "Hint").boundingBox();
    // What a finger would hit there, in the very frame in which the game ends.
    const hit = page.waitForFunction(
      (point) => {
        const root = document.querySelector("tic-tac-toe-page").shadowRoot;
        return root.querySelector(".end") && [!!root.elementFromPoint(...point).closest("button")];
      },
      [x + width / 2, y + height / 2],
    );
    await cell(page, "A1").tap();
    assert.deepEqual(await (await hit).jsonValue(), [false]);
    await press(page, "New game");
    assert.equal(await marks(page), "");
  });

  test("Back closes a review and a lesson, and Escape a set-up", async (t) => {
    const page = await open(t, "index.html#players=2&moves=A1,B1,A2,B2,A3");
    const opened = () => page.locator(".layout:not(.covered) .bar .leave").waitFor();
    const closed = () => sees(page, "Player 1 wins!").then(() => isClosed(page));
    await press(page, "Review");
    await opened();
    await page.goBack();
    await closed();

    await menu(page, "Learn");
    await page.locator(".card").first().click();
    await opened();
    await page.goBack();
    await page.getByRole("dialog").waitFor();
    await page.goBack();
    await closed();

    await menu(page, "Set up");
    await opened();
    await cell(page, "A1").press("Escape");
    await closed();
  });

  test("a double click on a card or on Hint presses nothing else", async (t) => {
    const page = await open(t, "index.html#players=2", { viewport: { width: 390, height: 720 } });
    await openGames(page);
    await card(page, "Vanishing").dblclick();
    await sees(page.locator(".header"), "Vanishing");
    assert.equal(await marks(page), "");
    await isClosed(page);
    await page.goto("index.html#moves=B2,A2,A1,C3");
    await sees(page, "Classic");
    await page.mouse.move(...(await centre(named(page, "Hint"))));
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await named(page, "Why?").waitFor();
    }
  });

  test("values leave the star and the names in sight", async (t) => {
    for (const address of [
      sliding,
      "index.html#moves=B2,A2,A1,C3",
      "index.html#game=ultimate&moves=E5,D4",
    ]) {
      const page = await open(t, address, { reducedMotion: "reduce" });
      await menu(page, "Values");
      await press(page, "Hint");
      await page.locator(".star").waitFor();
      // In the drawing's units, where cells are 1 apart.
      const centres = (selector) =>
        page.locator(selector).evaluateAll((all) =>
          all.map((each) => {
            if (!each.points) return [each.x.baseVal[0].value, each.y.baseVal[0].value];
            const { x, y, width, height } = each.getBBox();
            return [x + width / 2, y + height / 2];
          }),
        );
      const [values, others] = [await centres(".badge"), await centres(".star, .name")];
      assert.ok(values.length > 0);
      for (const [x, y] of values) {
        for (const other of others)
          assert.ok(Math.hypot(x - other[0], y - other[1]) > 0.25, address);
      }
    }
  });

  test("a person's win is cheered, and the computer's is not", async (t) => {
    const page = await open(t, "index.html#moves=1,4,2,5");
    await clickCells(page, "C3");
    await sees(page, "Computer wins!");
    assert.equal(await page.locator(".confetti").count(), 0);
    await press(page, "Undo");
    await clickCells(page, "A3");
    assert.ok((await page.locator(".confetti").count()) > 0);
  });

  test("sounds have a switch that is remembered, and an embed has none", async (t) => {
    const page = await open(t, "index.html", { script: countTones });
    const tones = () => page.evaluate(() => window.tones);
    await clickCells(page, "A1");
    await until(async () => (await tones()) === 2);
    await menu(page, "Settings");
    await page.getByLabel("Sound").uncheck();
    await page.reload();
    await clickCells(page, "A2");
    await sees(page, "Computer played A3");
    assert.equal(await tones(), 0);

    const embed = await open(t, "host.html", { script: countTones });
    await clickCells(embed, "A1");
    await sees(embed, "Computer played");
    assert.equal(await embed.evaluate(() => window.tones), 0);
  });
});
