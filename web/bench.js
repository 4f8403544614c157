// The page's size, and the time from the start of a local load until a move is on the board.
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

// The folders of other builds may be given, to compare with them in the same run.
const sites = [site, ...process.argv.slice(2).map((folder) => pathToFileURL(`${folder}/`))];
const times = new Map(sites.map((each) => [each, []]));
const runs = 15;
const browser = await launch();
for (let run = 0; run < runs; ++run) {
  for (const each of sites) {
    const page = await browser.newPage(); // In a context of its own, so nothing is cached or stored.
    await page.addInitScript(clickAtOnce);
    await page.goto(`${each}index.html`);
    times.get(each).push(await page.evaluate(() => window.firstMove));
    await page.close();
  }
}
await browser.close();
for (const [each, all] of times) {
  all.sort((a, b) => a - b);
  const [least, median, most] = [0, (runs - 1) / 2, runs - 1].map((at) => all[at].toFixed(0));
  const where = each === site ? "" : ` (${each.pathname})`;
  console.log(`From load to first move${where}: median ${median} ms, from ${least} to ${most} ms`);
}

const ask = await searches();
for (const [game, moves] of Object.entries({ ultimate: "E5", gomoku: "H8 I9 K9" })) {
  const moveTimes = Array.from({ length: 3 }, () => {
    const start = performance.now();
    ask("move", game, moves);
    return performance.now() - start;
  });
  console.log(`100,000 nodes of ${game}: best of 3 ${Math.min(...moveTimes).toFixed(0)} ms`);
}
