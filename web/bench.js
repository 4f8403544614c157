// The page's size, and the time from the start of a local load until a move is on the board.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { languages } from "./languages.js";
import { searches } from "./tests/searches.js";
import { gzippedSize, launch, site } from "./tests/support.js";

console.log(`\nThe page, gzipped: ${(gzippedSize() / 1000).toFixed(1)} kB`);

for (const code of Object.keys(languages)) {
  console.log(`${code}, gzipped: ${(gzippedSize([`tictactoe-${code}.js`]) / 1000).toFixed(1)} kB`);
}

// Runs in the page: it clicks as soon as there is a board.
function clickAtOnce() {
  window.firstMove = new Promise((resolve) => {
    const timer = setInterval(() => {
      const root = document.querySelector("tic-tac-toe-page")?.shadowRoot;
      if (root?.querySelector(".board .mark")) {
        clearInterval(timer);
        resolve(performance.now());
      }
      root?.querySelector(".cell")?.click();
    });
  });
}

// Runs in the page: the time from a tap until the frame with its mark has been drawn.
function tap() {
  const root = document.querySelector("tic-tac-toe-page").shadowRoot;
  const start = performance.now();
  root.querySelector(".cell.open").click();
  return new Promise((resolve) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))),
  );
}

const browser = await launch();

/** In a context of its own, so nothing is cached or stored; and as slow as a cheap phone. */
async function slowPage() {
  const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

function report(what, times) {
  times.sort((a, b) => a - b);
  const [least, median, most] = [0, times.length >> 1, -1].map((at) => times.at(at).toFixed(0));
  console.log(`${what}: median ${median} ms, from ${least} to ${most} ms`);
}

// The folders of other builds may be given, to compare with them in the same run.
const sites = [site, ...process.argv.slice(2).map((folder) => pathToFileURL(`${folder}/`))];
const times = new Map(sites.map((each) => [each, []]));
const runs = 15;
for (let run = 0; run < runs; ++run) {
  for (const each of sites) {
    const page = await slowPage();
    await page.addInitScript(clickAtOnce);
    await page.goto(`${each}index.html`);
    times.get(each).push(await page.evaluate(() => window.firstMove));
    await page.close();
  }
}
for (const [each, all] of times)
  report(`From load to first move${each === site ? "" : ` (${each.pathname})`}`, all);

for (const game of ["classic", "ultimate", "gomoku"]) {
  const page = await slowPage();
  await page.goto(`${site}index.html#game=${game}&players=2`);
  const taps = [];
  for (let move = 0; move < 7; ++move) {
    await page.waitForTimeout(1000);
    taps.push(await page.evaluate(tap));
  }
  report(`From a tap to its mark in ${game}`, taps);
  await page.close();
}

// Runs in the page, which stores a move before the click returns.
function storeMove() {
  const cell = document.querySelector("tic-tac-toe-page").shadowRoot.querySelector(".cell.open");
  const start = performance.now();
  cell.click();
  return performance.now() - start;
}

const fullShelf = execFileSync("python3", ["bench/shelf.py", "--print"], { encoding: "utf8" });
for (const [what, shelf] of Object.entries({ "no games": "", "500 games": fullShelf })) {
  const page = await browser.newPage();
  await page.goto(`${site}index.html`);
  await page.evaluate((text) => localStorage.setItem("tictactoe-shelf", text), shelf);
  await page.goto("about:blank");
  await page.goto(`${site}index.html#game=9,9,9&players=2`);
  const moves = [];
  for (let move = 0; move < 15; ++move) {
    await page.waitForTimeout(200);
    moves.push(await page.evaluate(storeMove));
  }
  report(`At full speed, a move is played and stored with ${what}`, moves);
  await page.close();
}
await browser.close();

const ask = await searches();
for (const [game, moves] of Object.entries({ ultimate: "E5", gomoku: "H8 I9 K9" })) {
  const moveTimes = Array.from({ length: 3 }, () => {
    const start = performance.now();
    ask("move", game, moves);
    return performance.now() - start;
  });
  console.log(`100,000 nodes of ${game}: best of 3 ${Math.min(...moveTimes).toFixed(0)} ms`);
}
