// The built files: their size, and their life on a static host.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { clickCells, gzippedSize, launch, marks, sees, serve, site, until } from "./support.js";

test("the two files weigh at most 440 kB gzipped", () => {
  assert.ok(gzippedSize() <= 440_000, `they weigh ${gzippedSize()} bytes`);
});

test("each language weighs at most 28 kB gzipped", () => {
  const files = readdirSync(site).filter((name) => name.startsWith("tictactoe-"));
  assert.ok(files.length >= 6);
  for (const name of files) assert.ok(gzippedSize([name]) <= 28_000, name);
});

async function installed(t, hosts, options) {
  const served = await serve(hosts, readdirSync(site));
  const browser = await launch();
  t.after(() => Promise.all([browser.close(), served.server.close()]));
  const page = await browser.newPage(options);
  await page.goto(`${served.origin}index.html`);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return { served, page };
}

test("when the host answers 503, the copy plays, in its language", async (t) => {
  const { served, page } = await installed(t, {}, { locale: "fr" });
  await until(() => page.evaluate(async () => !!(await caches.match("tictactoe-fr.js"))));
  served.status = 503;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await sees(page, "Rejouer");
});

test("a new release runs at once, though the host sends only Last-Modified", async (t) => {
  const hosts = {};
  const { served, page } = await installed(t, hosts);
  hosts["tictactoe.js"] = 'document.body.append("The new release")';
  await page.goto(`${served.origin}blank.html`);
  await page.goto(`${served.origin}index.html`);
  await sees(page, "The new release");
});

test("from a static host it can be installed, and plays offline", async (t) => {
  const { server, origin } = await serve({}, readdirSync(site));
  const browser = await launch();
  t.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(`${origin}index.html`);
  await clickCells(page, "A1");
  await sees(page, "Computer played B2");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  const devtools = await page.context().newCDPSession(page);
  const objections = async () =>
    (await devtools.send("Page.getInstallabilityErrors")).installabilityErrors
      .map(({ errorId }) => errorId)
      .filter((id) => id !== "in-incognito");
  await until(async () => (await objections()).length === 0);

  server.close();
  server.closeAllConnections();
  await page.goto(origin);
  await clickCells(page, "A2");
  await sees(page, "Computer played A3");
  assert.equal(await marks(page), "A1=X A2=X A3=O B2=O");
});
