// Drives the built page in the Chromium on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const site = new URL("../../build/web/", import.meta.url);

export const gzippedSize = (names = ["index.html", "tictactoe.js"]) =>
  names
    .map((name) => gzipSync(readFileSync(new URL(name, site))).length)
    .reduce((sum, size) => sum + size);

export const onPath = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

export function launch() {
  const executablePath =
    onPath("google-chrome") ??
    onPath("chromium") ??
    ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"].find(existsSync);
  assert.ok(executablePath, "Neither Chrome nor Chromium is installed");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

const types = { js: "text/javascript", png: "image/png", webmanifest: "application/manifest+json" };

/** Serves `files` of the site, and `hosts`: more pages by their names. */
export async function serve(
  hosts = {},
  files = readdirSync(site).filter((name) => name !== "sw.js"),
) {
  const server = createServer((request, response) => {
    if (served.status) return response.writeHead(served.status).end("The host is down.");
    // As many static hosts do, it gives a date and says nothing of caching.
    response.setHeader("last-modified", new Date(0).toUTCString());
    const name = request.url.slice(1).replace(/\?.*/, "");
    const body =
      hosts[name] ?? (files.includes(name) ? readFileSync(new URL(name, site)) : undefined);
    response.statusCode = body === undefined && name !== "blank.html" ? 404 : 200;
    response.setHeader("content-type", types[name.split(".").at(-1)] ?? "text/html");
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const served = { server, origin: `http://127.0.0.1:${server.address().port}/`, status: 0 };
  return served;
}

export const cell = (scope, name) =>
  scope.locator(
    `.cell:is([aria-label^="${name},"], [aria-label^="${name}،"], [aria-label^="${name}、"], [aria-label^="${name}，"])`,
  );
export const named = (scope, name) => scope.getByRole("button", { name, exact: true });
export const press = (scope, name) => named(scope, name).click();
export const sees = (scope, text) => scope.getByText(text).first().waitFor();

export const score = (page) => page.locator(".score b").allTextContents();
export const card = (page, title) => page.locator(".card", { hasText: title }).first();

/** A sheet has an entry in the history, which goes a moment after it, or passes to a review. */
export const isClosed = (page) =>
  page.waitForFunction(() => {
    const root = document.querySelector("tic-tac-toe-page")?.shadowRoot;
    return (
      !history.state?.isSheet ||
      (root.querySelector(".bar .leave") && !root.querySelector(".sheet"))
    );
  });

export async function close(page) {
  await press(page.getByRole("dialog"), "Close");
  await isClosed(page);
}

/** Presses an entry of the menu. */
export async function menu(page, name) {
  await cell(page, "A1").waitFor({ state: "attached" });
  if (await page.getByRole("dialog").count()) await close(page);
  await press(page, "Menu");
  await press(page.getByRole("dialog"), name);
  if (!(await page.getByRole("dialog").count())) await isClosed(page);
}

export async function pickCard(page, title) {
  await card(page, title).click();
  await isClosed(page);
}

/** Changes who starts, or a mark. */
export async function choose(page, label, value) {
  await openOpponent(page);
  await page.getByLabel(label).selectOption(value);
  await close(page);
}

export const openGames = (page) => page.locator("button.title").click();
export const openOpponent = (page) => page.locator("button.seat").click();

export async function chooseGame(page, title) {
  await openGames(page);
  await pickCard(page, title);
}

export async function openFile(page, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), menu(page, "Open")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer });
}

export async function exportAll(page) {
  await menu(page, "Settings");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export all")]);
  await close(page);
  return readFileSync(await file.path());
}

export async function importAll(page, buffer) {
  await menu(page, "Settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await sees(page, "are here now");
}

/** The link that the open sheet shows. It closes the sheet. */
export async function shownLink(page) {
  const link = await page.locator(".sheet input").inputValue();
  await close(page);
  return link;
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
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60) * 1000); // The machine may be busy.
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
