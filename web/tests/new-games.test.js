// The games with options and with pieces, as they are played on a small phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { card, cell, isClosed, named, openGames, press, sees, usePages } from "./support.js";

const open = usePages();
const phone = { viewport: { width: 320, height: 568 }, hasTouch: true };
const holds = (page, label) => named(page, new RegExp(`^${label}`)).waitFor();

async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

test("a tap anywhere in a column drops a mark", async (t) => {
  const page = await open(t, "index.html#game=four-in-a-row&players=2", phone);
  await cell(page, "A4").tap();
  await holds(page, "F4, X");
  await cell(page, "F4").click();
  await holds(page, "E4, O");
});

test("a piece goes from the hand by two taps, by a drag and by the keyboard", async (t) => {
  const page = await open(t, "index.html#game=stacking&players=2", phone);
  await cell(page, "B2").click();
  await sees(page, "First choose a piece");
  await named(page, /^small X in hand/).click();
  await cell(page, "B2").click();
  await drag(page, named(page, /^large O in hand/), cell(page, "B2"));
  await holds(page, "B2, large O on small X");
  await cell(page, "B1").focus();
  for (const key of ["ArrowLeft", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await holds(page, "B1, medium X");
  await drag(page, cell(page, "B2"), cell(page, "B1"));
  await holds(page, "B1, large O on medium X");
  await holds(page, "B2, small X");
});

test("a line through Qubic's layers is straight, and one on a torus leaves the board", async (t) => {
  const cube = await open(t, "index.html#game=qubic&players=2&moves=A1,A4,F2,D1,K3,M4,P4", phone);
  const [a, b, c, d] = await Promise.all(
    ["A1", "F2", "K3", "P4"].map((name) => cell(cube, name).boundingBox()),
  );
  for (const axis of ["x", "y"]) assert.ok(Math.abs(b[axis] - a[axis] - (d[axis] - c[axis])) < 1);
  const torus = await open(t, "index.html#game=4,4,3,torus&players=2&moves=A4,C1,A1,C3,A2", phone);
  assert.equal((await torus.locator(".strike").getAttribute("d")).split("M").length - 1, 2);
});

test("a game of your own is made, solved, shared and played", async (t) => {
  const page = await open(t, "index.html", phone);
  await openGames(page);
  await card(page, "Make your own").click();
  await sees(page, "The first player can always win.");
  await page.getByLabel("Misère").check();
  await sees(page, "The second player can always win.");
  await sees(page, "Whoever completes a line loses.");
  await page.getByLabel("Wrap round").check();
  await page.getByLabel("Exact length").click();
  await sees(page, "does not go with");
  assert.equal(await page.getByLabel("Exact length").isChecked(), false);
  await cell(page.locator(".preview"), "B2").click();
  const link = await page.getByLabel("Link to this game").inputValue();
  assert.match(link, /#game=4,4,3,torus,hole-B2,misere$/);
  await press(page, "Play");
  await isClosed(page);
  await holds(page, "B2, hole");
  await holds(await open(t, link), "B2, hole");
});
