// Lays out a snapshot: the board with its words and buttons, the tabs, and the sheet that is open.
import { html, nothing, type TemplateResult } from "lit";
import { Board } from "./board";
import { gameChooser, itemList } from "./chooser";
import type { ControllerProxy } from "./controller-proxy";
import { actionButton, button, paragraph, remark, score, status, words } from "./controls";
import type { Action, Button } from "./core-types";
import { classes } from "./drawing";
import { fileButtons, pasteBox } from "./files";
import { icon } from "./icons";
import { reviewPanel } from "./review-panel";
import { settingsPanel } from "./settings";

/** A panel beside the board, or over it where there is no room. */
export interface Sheet {
  /** Also its icon's name. */
  id: string;
  title: string;
  /** For its tab, if the title is too long. */
  tab?: string;
  body(): unknown;
}

/** What the page has and an embed lacks. */
export interface Additions {
  sheets: Sheet[];
  settings(): unknown;
  /** Under the coach's words. */
  notes(): unknown;
  /** Beside Download and Open. */
  buttons(): unknown;
}

/** The settings and the lists stand in for these. */
const withoutButton = ["level", "swap", "go", "reset", "name"];
const onlyInFull = ["redo", "values"];
/** These answer the coach's words, so they stand with them, and only while they can be used. */
const withWords = ["why", "rescue"];

export class Screen {
  readonly board: Board;
  additions?: Additions;

  #controller: ControllerProxy;
  #redraw: () => void;
  #sheet?: Sheet;
  /** The action of the last tab that led to the controller. */
  #asked = "";

  constructor(controller: ControllerProxy, redraw: () => void) {
    this.#controller = controller;
    this.#redraw = redraw;
    this.board = new Board(controller, redraw);
  }

  /** Returns whether a sheet was open. */
  closeSheet(): boolean {
    const listed = this.#controller.snapshot.mode === "list";
    const wasOpen = listed || this.#sheet !== undefined;
    this.#sheet = undefined;
    if (listed) this.#controller.act("leave");
    else this.#redraw();
    return wasOpen;
  }

  render(controls: string, boardName: string): TemplateResult {
    const { snapshot } = this.#controller;
    const { info, title, standings } = snapshot;
    const full = controls === "full";
    const sheet = snapshot.mode === "list" ? this.#list() : full ? this.#sheet : undefined;
    const buttons = snapshot.buttons.filter(
      ({ action }) =>
        controls !== "none" &&
        snapshot.mode !== "list" &&
        !withoutButton.includes(action) &&
        (full || !onlyInFull.includes(action)),
    );
    const row = buttons.filter(({ action }) => !withWords.includes(action));
    const aim = this.board.aim();
    const contest =
      title || standings.length === 0
        ? html`<h2>${title}</h2>`
        : score(snapshot, this.#controller.t);
    return html`<div class=${classes({ layout: true, covered: sheet, titled: title, small: snapshot.view.shape.rows <= 5 })} @keydown=${(event: KeyboardEvent) => this.#escape(event)}>
      <p class="heading"><span><b>${info.title}</b> · ${info.summary}</span></p>
      ${full ? html`<div class="contest">${contest}</div>` : nothing}
      <p class="status" role="status">${aim ? nothing : status(snapshot)}</p>
      ${aim ?? nothing}
      <div class="stage" @click=${() => sheet && this.closeSheet()}>${this.board.render(boardName)}</div>
      ${controls === "none" ? nothing : html`<div class="buttons">${row.map((shown) => actionButton(this.#controller, shown))}</div>`}
      ${this.#talk(buttons, full, !sheet)}
      ${full ? this.#tabs(sheet) : nothing}
      ${sheet ? this.#frame(sheet) : nothing}
    </div>`;
  }

  #escape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !(this.board.cancelSelection() || this.closeSheet())) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #talk(buttons: Button[], full: boolean, visible: boolean): TemplateResult {
    const controller = this.#controller;
    const { snapshot } = controller;
    const answers = buttons.filter(({ action, enabled }) => enabled && withWords.includes(action));
    const more = html`<div class="more">
      <details><summary>${controller.t("Rules")}</summary><p>${snapshot.info.rules}</p></details>
      <div class="chips">
        ${button(controller.t("Set up"), () => controller.act("setup"))}${this.additions?.buttons()}${fileButtons(controller)}
      </div>
    </div>`;
    return html`<div class="talk" tabindex="0" role="group" aria-label=${controller.t("Coach")}>
      ${visible ? remark(snapshot) : nothing}
      <div class="words" aria-live="polite">${visible ? words(snapshot) : nothing}</div>
      ${answers.length > 0 ? html`<div class="chips">${answers.map((shown) => actionButton(controller, shown))}</div>` : nothing}
      ${snapshot.legend ? html`<p class="note">${snapshot.legend}</p>` : nothing}
      ${snapshot.steps.length > 0 ? reviewPanel(controller) : nothing}
      ${snapshot.mode === "setup" ? pasteBox(controller) : nothing}
      ${this.additions?.notes()}
      ${full ? more : nothing}
    </div>`;
  }

  #list(): Sheet {
    const { title, text } = this.#controller.snapshot;
    return {
      id: this.#asked,
      title,
      body: () => [text.map(paragraph), itemList(this.#controller)],
    };
  }

  #tabs(open?: Sheet): TemplateResult {
    const controller = this.#controller;
    const tab = (id: string, label: string, enter: () => void, name?: string) => {
      const press = () => {
        this.closeSheet();
        if (id !== open?.id) enter();
      };
      return html`<button aria-current=${id === open?.id} aria-label=${name ?? nothing} @click=${press}>${icon(id)}${label}</button>`;
    };
    const sheetTab = (sheet: Sheet) => {
      const enter = () => {
        this.#sheet = sheet;
        controller.say("");
      };
      return tab(sheet.id, sheet.tab ?? sheet.title, enter, sheet.tab && sheet.title);
    };
    const actionTab = (action: Action, label: string) =>
      tab(action, label, () => {
        this.#asked = action;
        controller.act(action);
      });
    const games = () => gameChooser(controller, () => this.closeSheet());
    const settings = () => [settingsPanel(controller), this.additions?.settings()];
    return html`<div class="tabs" role="group" aria-label=${controller.t("Menu")}>
      ${sheetTab({ id: "chooser", title: controller.t("Games"), body: games })}
      ${actionTab("learn", controller.t("Learn"))}${actionTab("puzzle", controller.t("Puzzles"))}${actionTab("games", controller.t("Your games"))}
      ${this.additions?.sheets.map(sheetTab)}
      ${sheetTab({
        id: "settings",
        get title() {
          return controller.t("Settings");
        },
        body: settings,
      })}
    </div>`;
  }

  #frame({ title, body }: Sheet): TemplateResult {
    return html`<div class="sheet" role="group" aria-label=${title}>
      <div class="top"><h2 tabindex="-1">${title}</h2>${button([icon("leave"), this.#controller.t("Close")], () => this.closeSheet())}</div>
      <div class="body">${body()}</div>
      ${remark(this.#controller.snapshot)}
    </div>`;
  }
}
