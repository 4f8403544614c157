// grade --review, in a real browser, by keyboard.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { launch, sees } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "review-"));
const WRITE_CLASS = `
import pathlib, sys
from assignments import in_c
folder = pathlib.Path(sys.argv[1])
(folder / "class").mkdir()
(folder / "rubric.txt").write_text("Lab 5\\nwinner: 10\\nlast-move: 5\\nstyle: 5\\n")
french = {"name": 'side == 88 ? "Croix" : "Rond"', "prompt": '"%.0sCase : "', "win": '"%s a gagné. "'}
faulty = {"has_won": "won(m) && moves < 9", "tie": '"<h1>Tie</h1>"'}
for name, parts in {"al": french, "bo": french, "<img src=x onerror=alert(1)>": faulty}.items():
    text = in_c(**parts)
    (folder / "class" / (name + ".c")).write_text("// <script>alert(2)</script>\\n" + text)
`;

let grader;
let browser;
let address;

async function startReview(words) {
  const flags = `${words} --out out --review --no-sandbox`.split(" ");
  grader = spawn(resolve(process.env.BUILD, "tictactoe"), ["grade", ...flags], { cwd: folder });
  for await (const line of createInterface(grader.stdout)) {
    address = /http\S+/.exec(line)?.[0];
    if (address) break;
  }
}

before(async () => {
  const cwd = new URL("../../tests/program", import.meta.url);
  execFileSync("python3", ["-B", "-c", WRITE_CLASS, folder], { cwd });
  await startReview("--class class --rubric rubric.txt");
  browser = await launch();
});

after(async () => {
  grader.kill();
  await browser.close();
  rmSync(folder, { recursive: true });
});

const lines = (name) =>
  readFileSync(join(folder, "out", name), "utf8")
    .trim()
    .split("\r\n")
    .slice(1);

test("only the whole address gets an answer", async () => {
  const status = async (url, headers) =>
    (await once(get(url, { headers }), "response"))[0].resume().statusCode;
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/\w{32}\/$/);
  assert.equal(await status(`${address}class`), 200);
  assert.equal(await status(new URL("/class", address)), 404);
  assert.equal(await status(`${address}class`, { host: "example.org" }), 404);
});

test("a class is decided by keyboard, and each decision is stored at once", async () => {
  const page = await browser.newPage();
  page.on("dialog", () => assert.fail("A student's HTML has run."));
  page.on("pageerror", assert.ifError);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.goto(address);
  await sees(page, "Cases left: 4.");
  await keys("j", "ArrowLeft");
  await page.getByRole("heading", { name: "winner: 2 students" }).waitFor();
  await sees(page, "Step 4 of 5.");

  await keys("f");
  await sees(page, "Cases left: 3.");
  assert.deepEqual(lines("corrections.csv"), ["al.c,winner,fail,", "bo.c,winner,fail,"]);
  await keys("u");
  await sees(page, "Cases left: 4.");
  await keys("o", "f", "p");
  await sees(page, "Cases left: 3.");
  await sees(page, "<script>alert(2)</script>");
  assert.deepEqual(lines("corrections.csv"), ["al.c,winner,fail,", "bo.c,winner,pass,"]);

  await keys("9", "Enter");
  await sees(page, "gives 9 of 5 points");
  await keys("4", "Enter");
  await page.getByRole("heading", { name: "style: al.c" }).waitFor();
  await keys("c");
  await page.locator(".comment:focus").waitFor();
  await page.keyboard.type("=Good names");
  await keys("Enter", "p", "p");
  await sees(page, "Everything is decided.");
  assert.deepEqual(
    lines("marks.csv").map((line) => line.split(",")[1]),
    ["14", "10", "20"],
  );
  assert.match(readFileSync(join(folder, "out/feedback/al.c.txt"), "utf8"), /says: =Good names/);

  await page.reload();
  await page.getByRole("button", { name: /^last-move: <img/ }).click();
  await page.locator("pre", { hasText: "<h1>Tie</h1>" }).waitFor();
  grader.kill("SIGINT");
  await once(grader, "exit");
  await keys("p");
  await sees(page, "Not stored");
});

test("a program that we cannot play gets one mark", async () => {
  mkdirSync(join(folder, "late"));
  writeFileSync(join(folder, "late/di.go"), "package main");
  writeFileSync(join(folder, "whole.txt"), "wins 10\ntie 10\nstops 10\nturns 20\nboard 10\n");
  await startReview("--class late --rubric whole.txt");
  const page = await browser.newPage();
  await page.goto(address);
  await sees(page, "Cases left: 1.");
  await page.keyboard.press("j");
  await sees(page, "In all");
  await page.keyboard.type("61\n");
  await sees(page, "Give 0 to 60 points.");
  await page.getByLabel("answers").fill("1,X");
  await page.getByLabel("Points for stops").fill("0");
  await page.getByLabel("Points in all").fill("55");
  await page.keyboard.press("Enter");
  await sees(page, "Give 0 to 50 points.");
  await page.getByLabel("Points in all").fill("40");
  await page.keyboard.press("Enter");
  await sees(page, "Everything is decided.");
  assert.equal(lines("marks.csv")[0].split(",")[1], "40");
  const own = lines("corrections.csv").filter((line) => line.startsWith("di.go"));
  assert.deepEqual(own.slice(0, 2), ['di.go,answers,"1,X",', "di.go,stops,0,"]);
  const feedback = readFileSync(join(folder, "out/feedback/di.go.txt"), "utf8");
  assert.match(feedback, /^0\/10 +Takes no move.*\n40\/50 +Your teacher has marked the rest/m);
});
