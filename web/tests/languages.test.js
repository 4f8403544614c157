// Which language the page and the element speak, and where it comes from.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { buildSync } from "esbuild";
import { at } from "../bundling.js";
import { cell, clickCells, close, marks, sees, site, usePages } from "./support.js";

test("a region's own language comes first", async () => {
  const entryPoints = [at("src/language-tags.ts")];
  const [{ text }] = buildSync({ entryPoints, write: false }).outputFiles;
  const { closestCode } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const codes = ["en", "pt", "pt_BR", "zh_CN", "zh_TW"];
  assert.deepEqual(
    ["pt-BR", "pt_BR", "pt-PT", "zh-Hant-TW", "zh", "de-BR"].map((tag) => closestCode(tag, codes)),
    ["pt_BR", "pt_BR", "pt", "zh_TW", "zh_CN", undefined],
  );
});

describe("languages", () => {
  const open = usePages({
    "host.html": `<script src="tictactoe.js"></script><div lang="es-MX">
      <tic-tac-toe id="a"></tic-tac-toe><tic-tac-toe id="b" lang="ru"></tic-tac-toe></div>`,
  });

  test("the page follows the browser until one is chosen, and the game goes on", async (t) => {
    const page = await open(t, "index.html#players=2", { locale: "pt-BR" });
    await clickCells(page, "B2");
    await page.locator(".icon.menu").click();
    await page.locator(".icon.settings").click();
    await page.getByLabel("Idioma").selectOption("en");
    await close(page);
    await page.reload();
    await sees(page, "Player 2's move");
    assert.equal(await marks(page), "B2=X");
  });

  test("each element follows the nearest lang, also when that changes", async (t) => {
    const page = await open(t, "host.html");
    await sees(page.locator("#a"), "Otra partida");
    await sees(page.locator("#b"), "Заново");
    await page.evaluate(() => document.querySelector("div").setAttribute("lang", "de"));
    await sees(page.locator("#a"), "Your move");
    await sees(page.locator("#b"), "Твой ход");
  });

  test("Arabic runs from the right, but the board does not turn", async (t) => {
    const page = await open(t, "index.html", { locale: "ar" });
    await sees(page, "مباراة جديدة");
    const x = async (locator) => (await locator.boundingBox()).x;
    assert.ok((await x(page.locator(".icon.undo"))) > (await x(page.locator(".icon.new"))));
    assert.ok((await x(cell(page, "A1"))) < (await x(cell(page, "A3"))));
  });

  test("one loads from a disk, and one that cannot be loaded gives English", async (t) => {
    const page = await open(t, `${site}index.html`, { locale: "fr" });
    await sees(page, "Rejouer");
    await page.route("**/tictactoe-fr.js*", (route) => route.abort());
    await page.goto("index.html");
    await sees(page, "Your move");
  });
});
