// Drives the built page in the Chromium on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const site = new URL("../../build/web/", import.meta.url);

export const gzippedSize = (names = ["index.html", "tictactoe.js"]) => names
    .map((name) => gzipSync(readFileSync(new URL(name, site))).length)
    .reduce((sum, size) => sum + size);

export const onPath = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

export function launch() {
  const executablePath = onPath("chromium");
  assert.ok(executablePath, "chromium is not on PATH");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

const types = { js: "text/javascript", png: "image/png", webmanifest: "application/manifest+json" };

/** Serves `files` of the site, and `hosts`: more pages by their names. */
export async function serve(hosts = {}, files = ["index.html", "tictactoe.js"]) {
  const server = createServer((request, response) => {
    const name = request.url.slice(1);
    const body = files.includes(name) ? readFileSync(new URL(name, site)) : hosts[name];
    response.statusCode = body === undefined && name !== "blank.html" ? 404 : 200;
    response.setHeader("content-type", types[name.split(".").at(-1)] ?? "text/html");
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { server, origin: `http://127.0.0.1:${server.address().port}/` };
}

export const cell = (scope, name) => scope.locator(`.cell[aria-label^="${name},"]`);
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const sees = (scope, text) => scope.getByText(text).first().waitFor();

export const score = (page) => page.locator(".score dd").allTextContents();
export const card = (page, title) => page.locator(".card", { hasText: title }).first();

/** Changes a setting, and closes the settings again. */
export async function choose(page, label, value) {
  await press(page, "Settings");
  await page.getByLabel(label).selectOption(value);
  await press(page, "Close");
}

export async function chooseGame(page, title) {
  await press(page, "Games");
  await card(page, title).click();
}

export const setAttributes = (page, attributes) =>
  page.locator("tic-tac-toe").evaluate((element, given) => {
    for (const [name, value] of Object.entries(given)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);

export async function clickCells(scope, names) {
  for (const name of names.split(/[ -]/)) await cell(scope, name).click();
}

/** The marks on the board, as "A1=X B2=O". */
export async function marks(scope) {
  await scope.locator(".cell").first().waitFor();
  const labels = await scope
    .locator(".cell")
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  const pairs = labels.map((label) => label.split(", ").slice(0, 2));
  return pairs
    .filter(([, mark]) => mark !== "empty")
    .map((pair) => pair.join("="))
    .join(" ");
}

/** Gives a test file a browser and a server. Returns a function that opens a page for one test. */
export function usePages(hosts) {
  let browser;
  let served;
  before(async () => {
    browser = await launch();
    served = await serve(hosts);
  });
  after(async () => {
    await browser.close();
    served.server.close();
  });
  return async (test, address, { script, ...options } = {}) => {
    const context = await browser.newContext({ baseURL: served.origin, ...options });
    context.setDefaultTimeout(60_000); // The machine may be busy.
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error().message));
    test.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    if (script) await context.addInitScript(script);
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };
}

/** Runs the native program, which the environment variable BUILD locates. */
export function native(flags, input = "") {
  return execFileSync(join(process.env.BUILD, "tictactoe"), flags, { input, encoding: "utf8" });
}

export async function until(condition) {
  for (let tries = 0; !(await condition()); ++tries) {
    assert.ok(tries < 3000, `waited in vain for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
