// The page loses no game and no point.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  card,
  chooseGame,
  clickCells,
  close,
  isClosed,
  marks,
  menu,
  openFile,
  openOpponent,
  pickCard,
  press,
  score,
  sees,
  usePages,
} from "./support.js";

describe("games and scores", () => {
  const open = usePages({ "host.html": '<script src="tictactoe.js"></script><body>' });

  async function afterWin(t) {
    const page = await open(t, "index.html#players=2");
    await clickCells(page, "A1 B1 A2 B2 A3");
    assert.deepEqual(await score(page), ["1", "0", "0"]);
    return page;
  }

  test("the score is that of all tabs", async (t) => {
    const one = await afterWin(t);
    const two = await one.context().newPage();
    await two.goto("index.html");
    for (let game = 0; game < 3; ++game) {
      await press(two, "New game");
      await clickCells(two, "A1 B1 A2 B2 A3");
    }
    await one.reload();
    await marks(one);
    assert.deepEqual(await score(one), ["4", "0", "0"]);
  });

  test("a corrected name keeps its points, and only Reset ends the score", async (t) => {
    const page = await afterWin(t);
    const won = await marks(page);
    await openOpponent(page);
    await page.getByRole("textbox", { name: "Player 1" }).fill("Cy");
    await close(page);
    assert.equal(await marks(page), won);
    await press(page, "New game");
    await clickCells(page, "A1 B1 A2 B2 A3");
    await sees(page, "Cy wins!");
    assert.deepEqual(await score(page), ["2", "0", "0"]);
    await openOpponent(page);
    await press(page, "Reset score");
    await press(page, "Yes");
    await close(page);
    assert.deepEqual(await score(page), ["0", "0", "0"]);
  });

  test("a game is deleted after a question", async (t) => {
    const page = await afterWin(t);
    await menu(page, "Your games");
    await sees(page, /On the board now.*Today/);
    await press(page, "Delete game 1");
    await press(page, "Yes");
    await sees(page, "There are none yet.");
  });

  test("going back from a shared link keeps nothing of it", async (t) => {
    const page = await afterWin(t);
    const won = await marks(page);
    await page.goto("index.html#game=misere&moves=B2");
    await sees(page, "Computer played");
    await page.goBack();
    await sees(page, "Player 1 wins!");
    assert.equal(await marks(page), won);
    await menu(page, "Your games");
    assert.equal(await page.locator(".card").count(), 1);
  });

  test("a game waits while another is chosen and the level is changed", async (t) => {
    const page = await open(t, "index.html#game=ultimate&level=easy&moves=E5,D4");
    await page.locator(".cell.open").first().click();
    await page.locator(".board .mark").nth(3).waitFor();
    const game = await marks(page);
    await chooseGame(page, "Gomoku");
    await openOpponent(page);
    await pickCard(page, "Looks ahead");
    await chooseGame(page, "Ultimate");
    assert.equal(await marks(page), game);
    await sees(page.locator(".score"), "hard");
  });

  test("an old game leaves the present names, and a guest's level is not yours", async (t) => {
    const page = await afterWin(t);
    await press(page, "New game");
    await clickCells(page, "B2");
    await openOpponent(page);
    await page.getByRole("textbox", { name: "Player 1" }).fill("Cy");
    await menu(page, "Your games");
    await pickCard(page, "wins!");
    await press(page, "New game");
    await sees(page.locator(".score"), "Cy");

    await openOpponent(page);
    await pickCard(page, "Hoot");
    await clickCells(page, "B2");
    await page.goto("index.html#game=misere&moves=B2,A1");
    await openOpponent(page);
    await pickCard(page, "Pip");
    await press(page, "Your own game");
    await sees(page.locator(".score"), "master");
  });

  test("two people take turns to start, and keep their marks", async (t) => {
    const page = await open(t, "index.html");
    await openOpponent(page);
    await card(page, "Two people").click();
    await page.getByRole("textbox", { name: "Player 2" }).fill("Bo");
    await press(page, "Play");
    await isClosed(page);
    await clickCells(page, "A1 B1 A2 B2 A3");
    await press(page, "New game");
    await clickCells(page, "A1 B1 A2 B2 A3");
    await sees(page, "Bo wins!");
    assert.equal(await marks(page), "A1=O A2=O A3=O B1=X B2=X");
    assert.deepEqual(await score(page), ["1", "1", "0"]);
  });

  test("a level that is chosen after the end starts that game", async (t) => {
    const page = await open(t, "index.html#moves=1,4,2,5");
    await clickCells(page, "A3");
    await page.locator(".score .face.sad").waitFor();
    await openOpponent(page);
    await pickCard(page, "Vix");
    assert.equal(await marks(page), "");
    await sees(page.locator(".score"), "hard");
    assert.deepEqual(await score(page), ["1", "0", "0"]);
  });

  test("a link, a file and a set-up are guests, and leave your score and players", async (t) => {
    const page = await afterWin(t);
    const won = await marks(page);
    const guests = [
      () => page.goto("index.html#level=master&moves=B2,A1"),
      () => openFile(page, "a.txt", Buffer.from("moves: B2 A1\nlevel: easy\nscore: 7 0 0")),
      async () => {
        await menu(page, "Set up");
        await clickCells(page, "A3 A3 B2 B2 B2 B2");
        await press(page, "Play from here");
      },
    ];
    for (const arrive of guests) {
      await arrive();
      await sees(page.locator(".header"), "Guest");
      await press(page, "Your own game");
      await sees(page, "Player 1 wins!");
      assert.equal(await marks(page), won);
      assert.deepEqual(await score(page), ["1", "0", "0"]);
    }
  });

  test("trying a mistake again keeps the lost game and its point", async (t) => {
    const page = await open(t, "index.html#moves=A2,B2,C1,A1,B3,C3");
    const lost = await marks(page);
    await press(page, "Review");
    await press(page, "Try again");
    await clickCells(page, "C3");
    await sees(page, "Computer played");
    assert.deepEqual(await score(page), ["0", "1", "0"]);
    await menu(page, "Your games");
    await page.locator(".card").last().click();
    await isClosed(page);
    assert.equal(await marks(page), lost);
    assert.deepEqual(await score(page), ["0", "1", "0"]);
  });

  test("two people can toss for the start", async (t) => {
    const page = await open(t, "host.html");
    const games = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (seed) =>
        `<tic-tac-toe players="2" first="toss" mark="X" seed="${seed}" moves="B2"></tic-tac-toe>`,
    );
    await page.evaluate(
      (html) => document.body.insertAdjacentHTML("beforeend", html),
      games.join(""),
    );
    const starts = new Set();
    for (const game of await page.locator("tic-tac-toe").all()) starts.add(await marks(game));
    assert.deepEqual([...starts].sort(), ["B2=O", "B2=X"]);
  });
});
