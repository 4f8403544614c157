// A game with the worker, a reload and a drag, in Firefox and in WebKit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox, webkit } from "./other-browsers.js";
import { onPath, serve, until } from "./support.js";

// These run in the page.
function look() {
  const root = document.querySelector("tic-tac-toe-page")?.shadowRoot;
  const cells = [...(root?.querySelectorAll(".cell") ?? [])].map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const [name, mark] = cell.getAttribute("aria-label").split(", ");
    return { name, mark, x: x + width / 2, y: y + height / 2, width, height };
  });
  const mark = root?.querySelector(".board .mark.X");
  return { cells, text: root?.textContent ?? "", stroke: mark && getComputedStyle(mark).stroke };
}

async function playsIn(t, start) {
  const { server, origin } = await serve();
  t.after(() => server.close());
  const browser = await start();
  t.after(() => browser.close());

  const see = () => browser.evaluate(look);
  const shows = (wanted) =>
    until(async () => {
      const { cells } = await see();
      const taken = cells.filter(({ mark }) => mark !== "empty");
      return (
        cells.length > 0 && taken.map((cell) => `${cell.name}=${cell.mark}`).join(" ") === wanted
      );
    });
  const play = async (from, to = from) => {
    const { cells } = await see();
    await browser.drag(...[from, to].map((wanted) => cells.find(({ name }) => name === wanted)));
  };

  await browser.goto(`${origin}index.html`);
  await shows("");
  await play("A1");
  await shows("A1=X B2=O");
  await play("A2");
  await shows("A1=X A2=X A3=O B2=O");
  await browser.reload();
  await shows("A1=X A2=X A3=O B2=O");
  await play("C3");
  await shows("A1=X A2=X A3=O B2=O C1=O C3=X");
  const { cells, text, stroke } = await see();
  assert.match(text, /Computer wins!/);
  assert.match(stroke, /^(color|rgb)\(/);
  assert.ok(Math.abs(cells[0].width - cells[0].height) < 1, "a cell is not square");
  assert.ok(Math.abs(cells[3].y - cells[0].y - cells[0].height) < 1, "the rows do not meet");

  await browser.goto(`${origin}index.html#game=morris&players=2&moves=A1,A2,B1,B3,C2,C1`);
  await shows("A1=X A2=O B1=X B3=O C1=O C2=X");
  await play("C2", "C3");
  await shows("A1=X A2=O B1=X B3=O C1=O C3=X");
}

test("Firefox plays", (t) => playsIn(t, firefox));

const skip = process.platform !== "linux" && !onPath("WebKitWebDriver") && "no WebKitGTK here";
test("WebKit plays", { skip }, (t) => playsIn(t, webkit));
