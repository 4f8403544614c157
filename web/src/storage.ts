// What the page keeps over a reload. Storage may be denied, full, damaged, or shared with other
// tabs. docs/embedding.md lists the keys.

import type { ControllerProxy } from "./controller-proxy";
import type { Store } from "./core-types";
import type { Translate } from "./language";
import { messageOf } from "./protocol";

const firstReleaseKey = "tictactoe";
const bookmarkKey = "tictactoe-game";
const practiceKey = "tictactoe-practice";
export const stores: Store[] = ["shelf", "progress"];

/** Pages in frames are embeds, which store nothing. */
export function storage(kind: "localStorage" | "sessionStorage" = "localStorage") {
  try {
    return (window.top === window && window[kind]) || undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. */
export function write(key: string, text: string, to = storage()): boolean {
  try {
    to?.setItem(key, text);
    return to !== undefined;
  } catch {
    return false;
  }
}

/** The saved game in the first release's store. */
function savedGameIn(text: string, t: Translate): string {
  let stored: { version?: unknown; saved?: unknown } | null = null;
  try {
    stored = JSON.parse(text);
  } catch {
    // It is reported below, with the other kinds of damage.
  }
  if (Number(stored?.version) > 1) throw new Error(t("It is from a newer version."));
  if (stored?.version !== 1 || typeof stored.saved !== "string")
    throw new Error(t("It is damaged."));
  return stored.saved;
}

export const isStoreKey = (key: string | null) =>
  key === null || stores.some((store) => key === `tictactoe-${store}`);

export class PageStorage {
  /** What has gone wrong, until somebody takes it to show. */
  warning = "";

  #controller: ControllerProxy;
  #unsaved = new Set<Store>();
  #seen = new Map<Store, string>();
  #bookmark = "";
  #practice = storage("sessionStorage")?.getItem(practiceKey);
  #hasAsked = false;
  #newer = new Set<Store>();

  constructor(controller: ControllerProxy) {
    this.#controller = controller;
  }

  /** Takes up this tab's own game, or else the one that was last played in any. */
  load(): void {
    this.merge();
    const from = [storage("sessionStorage"), storage()].find((each) => each?.getItem(bookmarkKey));
    this.#controller.ask("go-home");
    this.#open(bookmarkKey, from, (text) => this.#controller.ask("restore", text));
    this.#open(firstReleaseKey, storage(), (text) => {
      this.#controller.ask("open-saved", savedGameIn(text, this.#controller.t));
      if (this.save()) storage()?.removeItem(firstReleaseKey);
    });

    this.#bookmark = this.#controller.ask("bookmark");
    write(bookmarkKey, this.#bookmark, storage("sessionStorage"));
  }

  /** After a reload, the lesson, the puzzle or the set-up goes on, also on top of a link's game. */
  resumePractice(): void {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (this.#practice && load?.type !== "navigate") {
      try {
        this.#controller.ask("restore-practice", this.#practice);
      } catch {
        /* It is only a place in a lesson, whose progress is stored apart. */
      }
      this.#controller.refresh();
    }
  }

  /** Also takes in what other tabs have stored. Returns whether all is safe. */
  save(): boolean {
    this.merge();
    write(practiceKey, this.#controller.ask("practice-bookmark"), storage("sessionStorage"));
    const bookmark = this.#controller.ask("bookmark");
    if (bookmark && bookmark !== this.#bookmark) {
      write(bookmarkKey, bookmark, storage("sessionStorage"));
      // A guest stays in its tab.
      if (this.#controller.snapshot.is_guest || write(bookmarkKey, bookmark))
        this.#bookmark = bookmark;
    }
    return bookmark === this.#bookmark && this.#unsaved.size + this.#newer.size === 0;
  }

  /** Asks the browser not to clear the storage when it is short of room. Some ask the person. */
  persist(): void {
    if (storage() && !this.#hasAsked) navigator.storage?.persist?.().catch(() => {});
    this.#hasAsked = true;
  }

  #open(key: string, from: Storage | undefined, use: (text: string) => void): void {
    const text = from?.getItem(key);
    try {
      if (text) use(text);
    } catch (error) {
      this.#setAside(
        key,
        text ?? "",
        this.#controller.t("The stored game could not be opened."),
        error,
      );
      from?.removeItem(key);
    }
  }

  /** Copies what could not be read to where the next move will not overwrite it. */
  #setAside(key: string, text: string, what: string, error: unknown): void {
    write(`${key}-unreadable`, text);
    this.warning = `${what} ${messageOf(error)}`;
  }

  merge(): void {
    for (const store of stores) {
      if (storage() && !this.#newer.has(store)) this.#mergeOne(store);
    }
  }

  #mergeOne(store: Store): void {
    const { t } = this.#controller;
    const key = `tictactoe-${store}`;
    const stored = storage()?.getItem(key) ?? "";
    if (stored === this.#seen.get(store) && !this.#controller.ask("has-changed", store)) return;
    let merged: string;
    try {
      merged = this.#controller.ask("merge", store, stored);
    } catch (error) {
      this.#setAside(
        key,
        stored,
        store === "shelf"
          ? t("The stored games could not be opened.")
          : t("The stored progress could not be opened."),
        error,
      );
      merged = this.#controller.ask("merge", store, "");
    }
    if (!merged) {
      this.#newer.add(store);
      this.warning =
        store === "shelf"
          ? t("A newer version stored your games, so this one will not add to that.")
          : t("A newer version stored your progress, so this one will not add to that.");
    } else if (merged === stored || write(key, merged)) {
      this.#controller.ask("mark-saved", store);
      this.#seen.set(store, merged);
      this.#unsaved.delete(store);
    } else {
      if (this.#unsaved.size === 0)
        this.warning = t("The browser's storage is full, so games are not kept just now.");
      this.#unsaved.add(store);
    }
  }
}
