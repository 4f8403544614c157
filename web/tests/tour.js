// Every screen of the page. It knows buttons by their icons, so that it works in any language.
import { cell, clickCells, isClosed, openGames, openOpponent } from "./support.js";

const sliding = "game=morris&players=2&moves=A1,A2,B1,B3,C2,C1";
const gomoku = "game=gomoku&moves=H8,G7,F7,H9,G6,I8,F6,J7,G10,I6";
const ultimate = "game=ultimate&moves=A2,A4,A3,A7,A1,E6";

/** Calls `look` with the name of each screen, while it is shown. */
export async function tour(page, look) {
  const press = (icon) => page.locator(`button:visible > .icon.${icon}`).first().click();
  const see = async (name, selector = ".cell") => {
    await page.locator(selector).first().waitFor({ state: "attached" });
    // At a game's end the buttons wait a moment.
    await page
      .locator(".bar")
      .evaluate((bar) => Promise.all(bar.getAnimations().map((each) => each.finished)));
    await look(name);
  };
  const close = async () => {
    await page.keyboard.press("Escape");
    await isClosed(page);
  };
  const menu = async (icon) => {
    await press("menu");
    await press(icon);
  };
  const visit = async (fields) => {
    await isClosed(page);
    await page.goto("blank.html");
    await page.goto(`index.html#${fields}`);
    await cell(page, "A1").waitFor();
  };

  await visit("");
  await see("new game");
  await menu("games");
  await see("no games", ".sheet");
  await close();
  await press("menu");
  await see("menu", ".sheet");
  await press("settings");
  await see("settings", "select");
  await close();
  await openOpponent(page);
  await see("opponent", ".sheet");
  await close();
  await openGames(page);
  await see("games", ".sheet");
  await press("new");
  await page.locator(".options input").nth(0).click();
  await page.locator(".options input").nth(2).click();
  await see("make your own", ".bad");
  await close();

  await visit("first=computer&moves=B2,A2,A1,C3,C1");
  await press("hint");
  await see("lost hint", ".icon.rescue");
  await press("why");
  await press("forward");
  await see("why", ".strike");
  await press("leave");
  await clickCells(page, "B1");
  await see("lost", ".end");
  await press("review");
  await see("review", ".pips");
  await clickCells(page, "B3");
  await see("second try", ".icon.show");
  await menu("games");
  await see("your games", ".card");
  await press("delete");
  await see("question", ".bar .next");

  await visit("players=2&moves=1,4,2,5");
  await clickCells(page, "A3");
  await see("won", ".end");
  await openOpponent(page);
  await see("two people", ".sheet");
  await close();

  await visit(sliding);
  await menu("values");
  await press("hint");
  await see("morris", ".star");

  await visit(gomoku);
  await press("hint");
  await see("gomoku", ".star");

  await visit("game=stacking&players=2&moves=A1=S,A1=M,B2=L");
  await press("hint");
  await see("stacking", ".star");
  await visit("game=qubic&players=2&moves=A1,A4,F2,D1,K3,M4,P4");
  await see("qubic", ".strike");

  await visit(ultimate);
  await see("ultimate");
  await clickCells(page, "A1");
  await see("refusal", ".bad");
  await press("help");
  await press("forward");
  await see("rules", ".icon.back");
  await close();
  await menu("setup");
  await see("set-up", ".choices");
  await press("paste");
  await see("paste", "textarea");
  await close();
  await press("leave");
  await menu("review");
  await see("graph", ".graph");

  await visit("");
  await menu("learn");
  await see("lessons", ".card");
  await page.locator(".card").nth(9).click();
  await see("lesson", ".advice");
  await visit("board=XO./.X./..O&puzzle=win3");
  await see("puzzle", ".icon.show");
  await menu("share");
  await see("share", "input");
  await close();

  await visit("");
  await menu("friend");
  await see("play a friend", "input");
  await page.keyboard.press("Escape");
  await visit("turn=O&game=classic&first=X&X=Ann&moves=B2&id=394848");
  await clickCells(page, "A1");
  await see("friend", ".icon.send");
}
