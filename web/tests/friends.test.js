// Playing a friend: two browsers, a browser and the terminal, and by links with no server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run, startLine, startNginx, startServer } from "./friends-support.js";
import {
  card,
  cell,
  chooseGame,
  clickCells,
  close,
  exportAll,
  importAll,
  marks,
  menu,
  named,
  openOpponent,
  pickCard,
  press,
  score,
  sees,
  shownLink,
  until,
  usePages,
} from "./support.js";

const open = usePages({});
async function linkOn(page) {
  if (!(await page.getByRole("dialog").count())) await press(page, "Send link");
  await page.getByLabel("Send this link to your friend").waitFor();
  return shownLink(page);
}

const calm = { reducedMotion: "reduce" };

async function invite(t, address, name = "Ann") {
  const page = await open(t, address, calm);
  await start(page, name);
  return page;
}

async function start(page, name) {
  await menu(page, "Play a friend");
  await page.locator(".sheet").getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Start" }).click();
}

async function sitDown(t, link, name = "Bo") {
  const page = await open(t, link, calm);
  await page.getByLabel("Your name").fill(name);
  await named(page, "Join").dblclick();
  await sees(page, "is here.");
  return page;
}

/** A person in a browser, or in the terminal's dialogue, makes a move. */
async function move(player, name) {
  if (player.says) return player.type(name);
  await sees(player, "Your move (");
  await clickCells(player, name);
}

async function playOut(players, moves) {
  for (const [ply, name] of moves.split(" ").entries()) await move(players[ply % 2], name);
}

/** X wins each. */
const games = {
  classic: "A1 A2 B1 B2 C1",
  vanishing: "A1 B1 C3 A2 B2",
  morris: "A1 A3 B1 B3 C2 A2 C2-C1",
  gomoku: "H4 A1 H5 A2 H6 A3 H7 A4 H8",
  ultimate: "E4 E2 E6 F7 G2 B5 E5 H9 D8 A6 C9 H8 G1 C1 G3 B9 F8 H6 E8 A1 C2 I4 A7 B2 B8",
};

test("two browsers play a whole game of each family", async (t) => {
  const server = await startServer(t);
  const [ann, bo] = [await open(t, server.url, calm), await open(t, server.url, calm)];
  for (const [game, moves] of Object.entries(games)) {
    await ann.goto(`${server.url}#game=${game}`);
    await start(ann, "Ann");
    const link = await linkOn(ann);
    await bo.goto(link);
    await press(bo, "Join");
    await playOut([ann, bo], moves);
    await sees(ann, "You win!");
    await sees(bo, "Ann wins!");
    assert.equal(await marks(ann), await marks(bo));
    assert.equal((await server.moves(link)).join(" "), moves);
  }
});

test("a browser and the terminal play a whole game of each family", async (t) => {
  const bo = await open(t, "blank.html", calm);
  for (const [game, moves] of Object.entries(games)) {
    const ann = run(t, "invite", "--port", "0", "--game", game, "--name", "Ann");
    await bo.goto(await ann.says(/http:\S+#friend=\w{32}/));
    await press(bo, "Join");
    await playOut([ann, bo], moves);
    await sees(bo, "Ann wins!");
    await ann.says(/You win!/);
  }
});

test("a tap takes the seat, a reload keeps it, and later visitors watch", async (t) => {
  const server = await startServer(t);
  const name = "<img src=x onerror=alert(1)>";
  const ann = await invite(t, server.url, name);
  const link = await linkOn(ann);
  const visitor = await open(t, link, calm);
  await sees(visitor, `${name} invites you to play.`);
  const bo = await sitDown(t, link);
  await sees(visitor, "You are watching.");
  await playOut([ann, bo], "B2 A1 C1");
  assert.equal(await bo.getByRole("button", { name: /Hint|Values|Review/ }).count(), 0);
  await bo.reload();
  await move(bo, "A3");
  await sees(visitor, "Bo played A3.");
  assert.equal(await visitor.locator("img").count(), 0);

  await press(bo, "Take back");
  await press(ann, "Decline");
  await sees(bo, "declined");
  await press(bo, "Take back");
  await sees(ann, "Bo asks for a take-back.");
  await press(ann, "Take back");
  await sees(bo, "Your move (O).");
  await press(bo, "Resign");
  await press(bo, "Yes");
  await sees(ann, "Bo resigned.");
  await press(ann, "Rematch");
  await press(ann, "Review");
  await press(bo, "Rematch");
  await sees(ann, "Bo's move (O).");
  assert.deepEqual(await score(bo), ["0", "1", "0"]);

  await menu(bo, "Leave");
  await sees(ann, "Bo is away.");
  await menu(bo, "Your games");
  await pickCard(bo, "Your move (");
  await sees(ann, "Bo is here.");
  await menu(ann, "Your games");
  await ann.locator(".sheet").getByText("Bo").first().waitFor();
});

test("when both move at once, only the one whose turn it is has moved", async (t) => {
  const server = await startServer(t);
  const ann = await invite(t, server.url);
  const link = await linkOn(ann);
  const bo = await sitDown(t, link);
  const otherTab = await ann.context().newPage();
  await otherTab.goto(link);
  await sees(otherTab, "Your move (");
  // Each request is held until both tabs have moved, so the server must choose.
  const held = [];
  await ann.context().route("**/moves", (route) => held.push(route));
  await Promise.all([
    clickCells(ann, "A1"),
    clickCells(otherTab, "C3"),
    cell(bo, "B2").dispatchEvent("click"),
  ]);
  await until(() => held.length === 2);
  await Promise.all(held.map((route) => route.continue()));
  await sees(bo, "Your move (");
  const moves = await server.moves(link);
  assert.match(moves.join(), /^(A1|C3)$/);
  for (const page of [ann, otherTab, bo]) {
    await until(async () => (await marks(page)) === `${moves}=X`);
  }
});

test("a cut line, a hidden tab and a killed server lose no move and double none", async (t) => {
  const server = await startServer(t);
  const line = await startLine(t, server);
  const ann = await invite(t, server.url);
  const link = await linkOn(ann);
  const mend = async () => {
    await sees(bo, "Offline.");
    line.isCut = false;
  };

  const bo = await open(t, link.replace(server.url, line.url), calm);
  await sees(bo, "invites you");
  line.losesAnswers = true;
  await press(bo, "Join");
  await sees(ann, "Your friend is away.");
  line.cut();
  await mend();

  await move(ann, "A1");
  await sees(bo, "Your move (");
  line.losesAnswers = true;
  await move(bo, "A2");
  await move(ann, "B1");
  line.cut();
  await mend();

  await sees(bo, "Your move (");
  await server.kill();
  await sees(ann, "Offline.");
  await clickCells(bo, "B2");
  await sees(bo, "Your move will be sent");
  await server.start();

  const hide = (hidden) =>
    bo.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await sees(ann, "Your friend played B2.");
  await hide(true);
  await sees(ann, "Your friend is away.");
  await move(ann, "C1");
  await sees(bo, "Ann wins!");
  await hide(false);
  assert.equal((await server.moves(link)).join(" "), games.classic);
});

test("a browser and the terminal play through nginx", async (t) => {
  const ann = await invite(t, await startNginx(t, await startServer(t)));
  const link = await linkOn(ann);
  assert.match(link, /\/play\/#friend=/);
  const bo = run(t, "join", link, "--name", "Bo");
  await playOut([ann, bo], games.classic);
  await bo.says(/Ann wins!/);
  await sees(ann, "You win!");
});

test("with no server, each move gives a link and nothing is requested", async (t) => {
  const ann = await invite(t, "index.html");
  const bo = await open(t, "index.html", calm);
  const requests = [];
  for (const page of [ann, bo]) page.on("request", (request) => requests.push(request.url()));
  const players = [ann, bo];
  await move(ann, "C3");
  await press(ann, "Take back");
  for (const [ply, name] of games.classic.split(" ").entries()) {
    await move(players[ply % 2], name);
    await players[1 - (ply % 2)].goto(await linkOn(players[ply % 2]));
  }
  await sees(bo, "Ann wins!");
  await ann.reload();
  await sees(ann, "You win!");
  await press(bo, "Rematch");
  await move(bo, "B2");
  const link = await linkOn(bo);
  await ann.goto(link);
  await sees(ann, "Your friend played B2.");
  assert.deepEqual(await score(ann), ["1", "0", "0"]);

  for (const damaged of [link.slice(0, -12), link.replace("B2", "B2,B2")]) {
    await ann.goto("index.html#");
    await ann.goto(damaged);
    await sees(ann, "The link is damaged.");
  }
  await ann.goto("index.html#friend=abc");
  await sees(ann, "not from one");
  assert.deepEqual(
    requests.filter((url) => url.includes("api/")),
    [],
  );
});

test("a closed tab, a reload while offline and a hidden tab lose nothing", async (t) => {
  const server = await startServer(t);
  const ann = await invite(t, `${server.url}#game=5,5,4`);
  const link = await linkOn(ann);
  const bo = await sitDown(t, link);
  await move(ann, "C3");
  await sees(bo, "Your move (");
  assert.match(await bo.title(), /Your turn/);
  const back = await ann.context().newPage();
  await ann.close();
  await move(bo, "A1");

  await back.goto(server.url);
  await sees(back, "A friend is waiting for you");
  await menu(back, "Your games");
  await pickCard(back, "with Bo");
  await sees(back, "is here.");
  await back.context().route("**/api/**", (route) => route.abort());
  await back.reload();
  await sees(back, "Offline.");
  await clickCells(back, "E5");
  await back.reload();
  assert.equal(await marks(back), "A1=O C3=X E5=X");
  await back.context().unroute("**/api/**");
  await sees(bo, "Ann played E5.");

  await openOpponent(back);
  await back.getByLabel("Your name").fill("Annie");
  await back.keyboard.press("Enter");
  await close(back);
  await press(bo, "Resign");
  await press(bo, "Yes");
  await chooseGame(back, "Three men's morris");
  await sees(bo, "Annie asks for a rematch, of Three men's morris.");
  await press(bo, "Rematch");
  await sees(bo, "Your move (O).");
  await menu(bo, "Your games");
  await card(bo, "You resigned. Annie wins!").waitFor();
});

test("a slow Start makes one game, and localhost leads to the same seat", async (t) => {
  const server = await startServer(t);
  const ann = await open(t, server.url, calm);
  const held = [];
  await ann.context().route("**/api/games", (route) => held.push(route));
  await start(ann, "Ann");
  await ann.getByRole("button", { name: "Start" }).click();
  await until(() => held.length > 0);
  await held[0].continue();
  const link = await linkOn(ann);
  assert.equal(held.length, 1);
  await ann.goto(link.replace("127.0.0.1", "localhost"));
  await sees(ann, "Your move (X).");
});

test("by links, an old link and your own change nothing, and the list leads back", async (t) => {
  const ann = await invite(t, "index.html");
  await move(ann, "A1");
  const first = await linkOn(ann);
  const bo = await open(t, first, calm);
  await move(bo, "B2");
  await ann.goto(await linkOn(bo));
  await move(ann, "C3");
  const latest = await linkOn(ann);
  await bo.goto(first);
  await sees(bo, "That link is an old one.");
  assert.equal(await marks(bo), "A1=X B2=O");

  const tab = await ann.context().newPage();
  await tab.goto(latest);
  await sees(tab, "Your friend's move (O).");
  await tab.goto("blank.html");
  await tab.goto("index.html");
  await menu(tab, "Your games");
  await pickCard(tab, "Send your link");
  assert.equal(await linkOn(tab), latest);
});

test("your own link in a second browser does not seat you as your friend", async (t) => {
  const ann = await invite(t, "index.html");
  await move(ann, "A1");
  await menu(ann, "Share");
  const first = await linkOn(ann);
  const chat = await open(t, first, calm);
  await sees(chat, "Ann played A1.");
  const bo = await open(t, first, calm);
  await move(bo, "B2");
  await chat.goto(await linkOn(bo));
  await sees(chat, "Your friend played B2.");
  await sees(chat, "Your move (X).");
});

test("another game is offered during play, and a seat moves to another browser", async (t) => {
  const server = await startServer(t);
  const ann = await invite(t, server.url);
  const bo = await sitDown(t, await linkOn(ann));
  await move(ann, "B2");
  await chooseGame(ann, "Gomoku");
  await sees(bo, "Ann asks for a rematch, of Gomoku.");
  await press(bo, "Rematch");
  await cell(ann, "O15").waitFor();

  const phone = await open(t, server.url, calm);
  await importAll(phone, await exportAll(bo));
  await menu(phone, "Your games");
  await pickCard(phone, "with Ann");
  await move(phone, "H8");
  await sees(ann, "Bo played H8.");
});

test("the Enter that ends a composition does not submit the name", async (t) => {
  const page = await open(t, "index.html", calm);
  await menu(page, "Play a friend");
  const name = page.getByLabel("Your name");
  await name.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  assert.doesNotMatch(page.url(), /turn=/);
  await name.press("Enter");
  await page.waitForURL(/turn=/);
});
