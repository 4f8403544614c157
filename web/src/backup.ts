// All that the page stores, as one file for another browser or device. docs/embedding.md has its form.
import { html, type TemplateResult } from "lit";
import type { ControllerProxy } from "./controller-proxy";
import { button } from "./controls";
import { chooseFile, download } from "./files";
import { messageOf } from "./protocol";
import { storage, stores, write } from "./storage";

const start = '{"tictactoe-backup":';
const mostBytes = 16 * 1024 * 1024;

/** The keys that the core does not merge. */
const isPlainKey = (key: string) =>
  key === "tictactoe-preferences" || key.startsWith("tictactoe-friend:");

function backup(controller: ControllerProxy): string {
  const keys = Object.entries(storage() ?? {}).filter(([key]) => isPlainKey(key));
  // What could not be stored goes along too.
  for (const store of stores) {
    const stored = storage()?.getItem(`tictactoe-${store}`) ?? "";
    keys.push([`tictactoe-${store}`, controller.ask("merge", store, stored) || stored]);
  }
  return JSON.stringify({ "tictactoe-backup": 1, keys: Object.fromEntries(keys) });
}

function keysIn(text: string, { t }: ControllerProxy): [string, string][] {
  let all: { "tictactoe-backup"?: unknown; keys?: object } = {};
  try {
    all = JSON.parse(text);
  } catch {
    // It is reported below, with the other kinds of damage.
  }
  if (Number(all["tictactoe-backup"]) > 1) throw new Error(t("It is from a newer version."));
  if (!all.keys) throw new Error(t("It is damaged."));
  return Object.entries(all.keys).map(([key, value]) => [key, String(value)]);
}

/** Adds to what is here, and replaces nothing. Returns whether the file is a backup. */
export async function restoreBackup(controller: ControllerProxy, file: File): Promise<boolean> {
  const { t } = controller;
  if (!(await file.slice(0, 100).text()).replace(/\s/g, "").startsWith(start)) return false;
  try {
    const keys = new Map(keysIn(await file.slice(0, mostBytes).text(), controller));
    for (const store of stores)
      controller.ask("absorb", store, keys.get(`tictactoe-${store}`) ?? "");
    for (const [key, value] of keys) {
      if (isPlainKey(key) && !storage()?.getItem(key)) write(key, value);
    }
    const { game, mode } = controller.snapshot;
    if (mode === "play" && game.moves.length === 0) controller.ask("go-home");
    controller.ask("say", t("Your games, progress and seats are here now."), "good");
    controller.refresh(true);
  } catch (error) {
    controller.say(`${t("Cannot open {file}.", { file: file.name })} ${messageOf(error)}`, "bad");
  }
  return true;
}

export function backupControls(
  controller: ControllerProxy,
  restore: (file: File) => Promise<boolean>,
): TemplateResult {
  const { t } = controller;
  const take = async (file: File) => {
    if (!(await restore(file))) controller.say(t("That is no file from Export all."), "bad");
  };
  return html`<h3>${t("Move to another browser or device")}</h3>
    <div class="fields">
      ${button(t("Export all"), () => download("tictactoe-backup.json", backup(controller)))}
      ${button(t("Import"), () => chooseFile(take))}
    </div>
    <p class="note">${t("The file holds your games, your progress and your seats with friends. Keep it to yourself.")}</p>`;
}
