// The page that `tournament --html` writes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { sees, usePages } from "./support.js";

const program = resolve(process.env.BUILD ?? "../build/develop", "tictactoe");
const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
const tournament = (...words) =>
  spawnSync(program, ["tournament", "--games", "4", "--time", "30", ...words], {
    cwd: folder,
    encoding: "utf8",
  });

describe("a tournament's page", () => {
  const open = usePages({});
  after(() => rmSync(folder, { recursive: true }));

  test("works from a disk, keeps names as text, and opens a game with the coach", async (t) => {
    writeFileSync(join(folder, "<b>&.js"), "const move = (board) => board.flat().indexOf(null);");
    const broken = "exit 1 # </script><!--";
    assert.equal(tournament("master", "<b>&.js", broken, "--html", "cup.html").status, 0);
    const page = await open(t, "blank.html");
    await page.goto(pathToFileURL(join(folder, "cup.html")).href);
    const rows = await page.locator("#standings tbody tr").allTextContents();
    assert.match(
      rows.join("\n"),
      /master.*flawless\n.*<b>&\.js.*beatable\n.*<\/script><!--.*failed/,
    );
    await page.getByRole("button", { name: "<b>&.js against master" }).click();
    assert.match(await page.locator("#story").innerText(), /lost \d.*master is X.*X wins/);
    await sees(page, /decided the game/);
  });

  test("replaces an earlier page, and no other file", () => {
    writeFileSync(join(folder, "bot.py"), "mine");
    assert.match(tournament("easy", "hard", "--html", "bot.py").stderr, /left as it is/);
    assert.equal(readFileSync(join(folder, "bot.py"), "utf8"), "mine");
    assert.equal(tournament("easy", "hard", "--html", "again.html").status, 0);
    assert.equal(tournament("easy", "hard", "--html", "again.html").status, 0);
  });
});
