// Lays out a snapshot. Each part has a place of its own, whose size never depends on what it holds.
import { html, nothing, type TemplateResult } from "lit";
import { Board } from "./board";
import { chooseGame } from "./chooser";
import { bar, type Command, commandButton, coreCommands, inBar, inMenu } from "./commands";
import type { ControllerProxy } from "./controller-proxy";
import { iconButton, toggle } from "./controls";
import type { Action } from "./core-types";
import type { Labels } from "./drawing";
import { chooseFile, downloadGame, openFile } from "./files";
import { icon } from "./icons";
import { seats } from "./seats";
import { setupControls } from "./setup";
import { classes } from "./shapes";
import { type Sheet, Sheets } from "./sheets";
import { steps } from "./steps";
import { namesCells, talk } from "./talk";

/** What the page has and an embed lacks. */
export interface Additions {
  /** For the bar, or else the menu. */
  commands(): Command[];
  /** For the menu alone. */
  places(): Command[];
  settings(): unknown;
  backup(): unknown;
  /** Returns whether the file is one of those. */
  restoreBackup(file: File): Promise<boolean>;
  /** Under the words, if anything. */
  question(): unknown;
  /** Returns whether it has an opponent's sheet of its own, and has opened that. */
  showOpponent(): boolean;
  keepLabels(labels: Labels): void;
}

export class Screen {
  readonly board: Board;
  readonly sheets: Sheets;
  labels: Labels = { names: false, numbers: false };
  additions?: Additions;

  #controller: ControllerProxy;
  #redraw: () => void;

  constructor(controller: ControllerProxy, redraw: () => void) {
    this.#controller = controller;
    this.#redraw = redraw;
    this.board = new Board(controller, redraw);
    this.sheets = new Sheets(controller);
  }

  render(controls: string, boardName: string): TemplateResult {
    const { snapshot, t } = this.#controller;
    const full = controls === "full";
    const sheet = this.sheets.current;
    const commands = this.#commands().filter(
      ({ id }) => controls !== "none" && (full || id !== "redo"),
    );
    const placed = inBar(commands);
    const aim = this.board.aim();
    const labels = { ...this.labels, names: this.labels.names || !!aim || namesCells(snapshot) };
    // The board comes first, so that the keyboard reaches it at once.
    return html`<div class=${classes({ layout: true, covered: sheet, drafting: snapshot.mode === "recipe" })} @keydown=${(event: KeyboardEvent) => this.#escape(event)}>
      <div class="stage">${this.board.render(boardName, labels)}</div>
      ${sheet ? this.sheets.render(sheet) : talk(snapshot, t("Coach"), this.additions?.question(), full)}
      ${bar(aim ? [placed[0], ...aim] : placed)}
      <div class="strip">${this.#strip(full)}</div>
      ${full ? this.#header() : nothing}
    </div>`;
  }

  /** Whether a sheet, a review, a lesson or the like lies over the game. */
  get isOverGame(): boolean {
    return !!this.sheets.current || !["play", "friend"].includes(this.#controller.snapshot.mode);
  }

  /** Closes the uppermost of those. Returns whether there was one. */
  close(): boolean {
    const wasOverGame = this.isOverGame;
    if (wasOverGame && !this.sheets.close()) this.#controller.act("leave");
    return wasOverGame;
  }

  #commands(): Command[] {
    return [...coreCommands(this.#controller), ...(this.additions?.commands() ?? [])];
  }

  #escape(event: KeyboardEvent): void {
    if (
      event.key !== "Escape" ||
      !(this.sheets.close() || this.board.cancelSelection() || this.close())
    )
      return;
    event.preventDefault();
    event.stopPropagation();
  }

  #header(): TemplateResult {
    const controller = this.#controller;
    const { t, snapshot } = controller;
    const games = () => chooseGame(controller, this.sheets);
    const isGuest = snapshot.is_guest && snapshot.mode === "play";
    return html`<div class=${classes({ header: true, waits: snapshot.friend_waits })}>
      ${iconButton("menu", t("Menu"), () => this.sheets.open(this.#menu))}
      <button class="plain title" aria-haspopup="dialog" @click=${games}>
        <span class="unseen">${t("Games")}</span> <span class=${isGuest ? "stack guest" : "stack"}>${snapshot.info.title}
        ${isGuest ? html`<small>${t("Guest")}</small>` : nothing}</span>${icon("more")}
      </button>
      ${iconButton("help", t("Rules"), () => controller.act("rules"))}
    </div>`;
  }

  /** Above the board. */
  #strip(full: boolean): unknown {
    const controller = this.#controller;
    const { mode, title, info } = controller.snapshot;
    if (mode === "review") return steps(controller);
    if (mode === "setup") return setupControls(controller, this.sheets);
    if (title && !["list", "settings", "recipe"].includes(mode)) return html`<h2>${title}</h2>`;
    if (!full) return html`<p class="heading"><b>${info.title}</b></p>`;
    return seats(controller, () => this.additions?.showOpponent() || controller.act("players"));
  }

  #menu: Sheet = (controller) => {
    const { t } = controller;
    const action = (id: Action, label: string) => ({ id, label, run: () => controller.act(id) });
    const open = async (file: File) => {
      if (!(await this.additions?.restoreBackup(file))) await openFile(controller, file);
    };
    const places = [
      action("learn", t("Learn")),
      action("puzzle", t("Puzzles")),
      action("games", t("Your games")),
      ...(this.additions?.places() ?? []),
      { id: "settings", label: t("Settings"), run: () => this.sheets.open(this.#settings) },
      action("setup", t("Set up")),
      { id: "save", label: t("Download"), run: () => downloadGame(controller) },
      { id: "load", label: t("Open"), run: () => chooseFile(open) },
    ];
    const tile = (command: Command) => {
      const run = () => {
        this.sheets.close();
        command.run();
      };
      return commandButton({ ...command, primary: false, run });
    };
    const rest = inMenu(this.#commands());
    return {
      title: t("Menu"),
      body: html`<div class=${classes({ tiles: true, waits: controller.snapshot.friend_waits })}>${places.map(tile)}</div><div class="tiles rest">${rest.map(tile)}</div>`,
    };
  };

  #settings: Sheet = (controller) => {
    const { t } = controller;
    const label = (name: keyof Labels, text: string) =>
      toggle(text, this.labels[name], (isOn) => {
        this.labels = { ...this.labels, [name]: isOn };
        this.additions?.keepLabels(this.labels);
        this.#redraw();
      });
    return {
      title: t("Settings"),
      body: [
        this.additions?.settings(),
        label("names", t("Show the cells' names")),
        label("numbers", t("Number the moves on large boards")),
        this.additions?.backup(),
      ],
    };
  };
}
