// Whatever is longer than a sentence is a sheet, which covers the game and scrolls within itself.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Board } from "./board";
import { itemList } from "./chooser";
import type { ControllerProxy } from "./controller-proxy";
import { iconButton } from "./controls";
import { playersSheet } from "./players";
import { recipeSheet } from "./recipe";
import { remark } from "./talk";

export type Sheet = (controller: ControllerProxy) => {
  title: string;
  body: unknown;
  foot?: unknown;
};

/** Marks each box that has more below, so that the styles can give a sign of it. */
export function markOverflow(root: ParentNode): void {
  for (const box of root.querySelectorAll(".scroller")) {
    box.parentElement?.toggleAttribute(
      "data-more",
      box.scrollHeight - box.scrollTop - box.clientHeight > 2,
    );
  }
}

/** One at a time. The core's lists and settings are sheets too. */
export class Sheets {
  /** Whether an address leads to a game, as it does in the page and not in an embed. */
  hasLinks = false;

  #controller: ControllerProxy;
  #own?: Sheet;
  #recipe: Sheet;

  constructor(controller: ControllerProxy) {
    this.#controller = controller;
    this.#recipe = recipeSheet(
      new Board(controller, () => controller.refresh()),
      () => this.hasLinks,
    );
  }

  get current(): Sheet | undefined {
    return this.#ofCore ?? this.#own;
  }

  get #ofCore(): Sheet | undefined {
    const { mode } = this.#controller.snapshot;
    if (mode === "settings") return playersSheet;
    if (mode === "recipe") return this.#recipe;
    return mode === "list" ? itemList : undefined;
  }

  open(sheet: Sheet): void {
    this.#own = sheet;
    this.#controller.say("");
  }

  /** Returns whether one was open. */
  close(): boolean {
    const sheet = this.current;
    this.#own = undefined;
    if (this.#ofCore) this.#controller.act("leave");
    else if (sheet) this.#controller.refresh();
    return sheet !== undefined;
  }

  render(sheet: Sheet): unknown {
    const controller = this.#controller;
    const { title, body, foot } = sheet(controller);
    const frame: TemplateResult = html`<div class="sheet" role="dialog" aria-label=${title}>
      <div class="top"><h2 tabindex="-1">${title}</h2>${iconButton("leave", controller.t("Close"), () => this.close())}</div>
      <div class="body"><div class="scroller" tabindex="0" role="group" aria-label=${title}>${body}</div></div>
      <div>${remark(controller.snapshot)}${foot ? html`<div class="foot">${foot}</div>` : nothing}</div>
    </div>`;
    return keyed(sheet, frame);
  }
}
