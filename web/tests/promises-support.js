// How the tests of the promises know the page: by its cells' names, so that its layout may change.
import assert from "node:assert/strict";
import { until } from "./support.js";

export const cells = (page) => page.getByRole("button", { name: /^[A-S]\d+, / });
export const click = (page, name) =>
  page.getByRole("button", { name: new RegExp(`^${name}, `) }).click();
export const heard = (page) => page.evaluate(() => window.heard);

export async function marks(page) {
  const names = await cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  const pairs = names.map((name) => name.split(", ").slice(0, 2).join("="));
  return pairs.filter((pair) => /=[XO]$/.test(pair)).join(" ");
}

export async function shows(page, wanted) {
  await cells(page).first().waitFor();
  await until(async () => (await marks(page)) === wanted).catch(() => {});
  assert.equal(await marks(page), wanted);
}
