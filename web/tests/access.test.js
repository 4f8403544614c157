// Accessibility and layout, for each shape of board in both themes.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import axe from "axe-core";
import { cell, clickCells, menu, sees, usePages } from "./support.js";

const positions = [
  "moves=B2,A1",
  "game=vanishing&moves=A1,B1,A2,B2,C3,C2",
  "game=terni-lapilli&moves=A1,A2,B3,C1,C2,C3",
  "game=picaria&moves=B2,A1",
  "game=gomoku&moves=H8,G7",
  "game=19,3,5&moves=B2,A1",
  "game=ultimate&moves=A2,A4,A3,A7,A1,E6",
];

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "it scrolls sideways",
  );
}

describe("access", () => {
  const open = usePages({
    "themed.html": `<script src="tictactoe.js"></script>
      <tic-tac-toe theme="light" players="2" moves="B2" style="--ttt-x: navy"></tic-tac-toe>`,
  });

  for (const colorScheme of ["light", "dark"]) {
    const phone = { colorScheme, viewport: { width: 320, height: 640 }, reducedMotion: "reduce" };

    // The themes differ only in colour, so each takes every other board.
    for (const position of positions.filter((_, i) => i % 2 === Number(colorScheme === "dark"))) {
      test(`${position}, ${colorScheme}`, async (t) => {
        const page = await open(t, `index.html#${position}`, phone);
        await menu(page, "Values");
        await page.locator(".badge").first().waitFor();
        await assertAccessible(page);
      });
    }
  }

  test("in forced colours a themed embed takes the person's own", async (t) => {
    const page = await open(t, "themed.html", { forcedColors: "active", colorScheme: "dark" });
    const stroke = await page.locator(".mark.X").evaluate((mark) => getComputedStyle(mark).stroke);
    assert.equal(stroke, "rgb(255, 255, 255)");
  });

  test("the styles use nothing that a browser of 2023 lacks", async (t) => {
    const page = await open(t, "index.html");
    await cell(page, "A1").waitFor();
    const styles = await page
      .locator("tic-tac-toe-page")
      .evaluate((game) => game.constructor.styles.cssText);
    assert.doesNotMatch(styles, /light-dark|:has\(|subgrid|&|@scope|@starting-style/);
    assert.match(styles, /-webkit-user-select/);
  });

  test("a browser that is too old says so", async (t) => {
    const page = await open(t, "index.html", { script: "CSS.supports = () => false" });
    await sees(page.getByRole("alert"), "This browser is too old");
  });

  test("what a screen reader hears", async (t) => {
    const page = await open(t, "index.html#game=morris&players=2&moves=A1,A2,B1,B3,C2,C1");
    const said = page.locator("[role=status] p");
    await clickCells(page, "C2");
    await page.keyboard.press("Escape");
    assert.match(await said.textContent(), /down/);
    assert.equal(await page.locator(".picked").count(), 0);

    await clickCells(page, "A2");
    const refusal = await said.elementHandle();
    const text = await said.textContent();
    await clickCells(page, "A2");
    assert.equal(await refusal.evaluate((node) => node.isConnected), false);
    assert.equal(await said.textContent(), text);

    await page.goto("index.html#game=ultimate&players=2&moves=A2,A4,A3,A7");
    await cell(page, "I9").waitFor();
    await clickCells(page, "A1");
    assert.match(await page.locator(".status").textContent(), /(won|wins|winning|takes).*board/s);
  });

  test("nothing moves under reduced motion", async (t) => {
    for (const [reducedMotion, expected] of [
      ["reduce", "none"],
      ["no-preference", "draw"],
    ]) {
      const page = await open(t, "index.html#moves=1,4,2,5,3", { reducedMotion });
      assert.equal(
        await page.locator(".strike").evaluate((line) => getComputedStyle(line).animationName),
        expected,
      );
    }
  });
});
