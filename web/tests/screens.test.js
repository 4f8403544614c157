// Walks every screen at every size. With SCREENSHOTS set to a folder, it leaves a picture of each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import axe from "axe-core";
import { readLanguage, scriptOf } from "../languages.js";
import { usePages } from "./support.js";
import { tour } from "./tour.js";

const sizes = [
  [320, 480],
  [375, 553],
  [553, 320],
  [1280, 720],
];

// Runs in the page.
function faults() {
  const root = document.querySelector("tic-tac-toe-page").shadowRoot;
  const found = [];
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen"),
    );
  const report = (fault, element) =>
    found.push(`${fault}: ${element.ariaLabel ?? element.textContent.trim().slice(0, 60)}`);
  const holds = (outer, inner) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 2 &&
    inner.bottom < outer.bottom + 2;
  const window = new DOMRect(0, 0, innerWidth, innerHeight);

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");

  // Each word is whole, on one line, and inside whatever it stands in.
  for (const element of all(".layout :not(svg *, option, textarea)")) {
    const frame = element.closest("bdi, button, .scroller > *, .strip, .sheet");
    for (const text of [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
      for (const { index, 0: word } of text.data.matchAll(
        /[\p{L}--\p{Script=Han}]+|\p{Script=Han}/gv,
      )) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
          report("broken word", element);
        else if (!holds(box(frame), box(range))) report("cut off", element);
      }
    }
  }
  for (const talk of all(".talk[data-more]")) report("too long", talk.querySelector("b"));
  for (const body of all(".body:not([data-more]) .scroller")) {
    if (body.scrollHeight > body.clientHeight + 2) report("no sign of more", body);
  }

  const parts = all(
    ".board:not(.sheet *), .talk, .sheet, .bar button, .strip :is(button, select), .header button",
  );
  for (const [index, part] of parts.entries()) {
    const { left, top, right, bottom } = box(part);
    if (!holds(window, box(part))) report("out of sight", part);
    for (const other of parts.slice(0, index).map(box)) {
      if (
        Math.min(right, other.right) - Math.max(left, other.left) > 1 &&
        Math.min(bottom, other.bottom) - Math.max(top, other.top) > 1
      )
        report("overlaps", part);
    }
  }

  for (const control of all("button:not(.cell), select, input, textarea")) {
    if (control.closest(".body")) control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = box(control);
    if (!control.contains(root.elementFromPoint(x + width / 2, y + height / 2)))
      report("out of reach", control);
    if (Math.min(width, height) < 24) report("too small", control);
  }
  return [...new Set(found)];
}

// Runs in the page.
function words() {
  const root = document.querySelector("tic-tac-toe-page").shadowRoot;
  const labels = [...root.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
  const texts = [...root.querySelectorAll(".root *:not(option[lang])")].flatMap((each) =>
    [...each.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE)
      .map((node) => node.data),
  );
  return [document.title, ...labels, ...texts].join(" ");
}

/** Spanish in Cyrillic letters, so that a Latin word is one that was not translated. */
function pseudoLanguage() {
  const { catalogue } = readLanguage(
    readFileSync(new URL("../../po/es.po", import.meta.url), "utf8"),
  );
  const disguised = (text) =>
    text.replace(/\{\w+\}|[a-z]/gi, (found) => (found.length > 1 ? found : "ж"));
  const lines = catalogue.messages.split("\n").map((line) => line.replace(/\t.*/, disguised));
  return scriptOf({ catalogue: { ...catalogue, messages: lines.join("\n") } });
}

describe("every screen", () => {
  const open = usePages();

  async function walk(t, { spanish, ...options }, check) {
    const page = await open(t, "blank.html", { reducedMotion: "reduce", ...options });
    if (spanish)
      await page.route("**/tictactoe-es.js*", (route) => route.fulfill({ body: spanish }));
    const found = [];
    await tour(page, async (name) => {
      for (const fault of await check(page, name)) found.push(`${name}: ${fault}`);
    });
    assert.deepEqual(found, []);
  }

  const cases = [
    ...["en", "fr", "ar"].flatMap((locale) => sizes.map((size) => [locale, ...size])),
    ...["es", "pt", "ru", "zh"].map((locale) => [locale, ...sizes[0]]),
  ];
  for (const [locale, width, height] of cases) {
    test(`fits ${width}x${height} in ${locale}`, (t) =>
      walk(t, { locale, viewport: { width, height } }, async (page, name) => {
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${locale}-${width}/${name}.png` });
        return page.evaluate(faults);
      }));
  }

  for (const [colorScheme, [width, height]] of [
    ["light", sizes[0]],
    ["dark", sizes[3]],
  ]) {
    test(`passes axe, ${colorScheme}`, (t) =>
      walk(t, { colorScheme, viewport: { width, height }, script: axe.source }, async (page) => {
        const { violations } = await page.evaluate(() => window.axe.run());
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      }));
  }

  test("has no English left in a pseudo-language", (t) =>
    walk(
      t,
      { locale: "es", spanish: pseudoLanguage() },
      async (page) =>
        (await page.evaluate(words)).replaceAll("Ann", "").match(/[A-Za-z][a-z]+/g) ?? [],
    ));
});
