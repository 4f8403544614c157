// The board: a drawing with a real button over each cell. It turns taps, drags and keys into picks.
import { html, nothing, type TemplateResult } from "lit";
import type { Command } from "./commands";
import type { ControllerProxy } from "./controller-proxy";

import type { Snapshot } from "./core-types";
import { cellNames, classes, type Dragged, drawing, type Labels, position } from "./drawing";
import { Geometry, type Point } from "./geometry";
import { annotated, badges, confetti, crosshair } from "./overlays";

/** A finger cannot be trusted to hit a cell smaller than this, so there it takes two taps. */
const smallCell = 27;

/** A press becomes a drag once it has gone this many pixels. */
const dragStart = 6;

const canSlide = ({ open, view }: Snapshot, cell: number) =>
  open.length > 0 && view.moves.some(({ from }) => from === cell);

export class Board {
  #controller: ControllerProxy;
  #redraw: () => void;
  #shown = "";
  #size = 0;
  #focus = -1;
  #touched = false;
  /** The cell that a finger has chosen, and not yet confirmed. */
  #aimed?: number;
  #grip?: Point & { cell: number };
  #dragged?: Dragged;
  #wasDrag = false;
  /** The positions that a drag led to, and that a person won. */
  #dropped = "";
  #cheered = "";

  constructor(controller: ControllerProxy, redraw: () => void) {
    this.#controller = controller;
    this.#redraw = redraw;
  }

  /** Makes a small event of the position on the board. */
  celebrate(): void {
    this.#cheered = this.#controller.snapshot.game.board;
  }

  render(name: string, labels: Labels): TemplateResult {
    this.#forgetOldPosition();
    const { view, game, annotations } = this.#controller.snapshot;
    const { board, to_move, outcome } = game;
    const at = new Geometry(view);
    const won = board === this.#cheered && outcome && outcome !== "draw";
    const numbered = labels.numbers && !at.named ? game.moves : undefined;
    const layers = [
      position(view, at, { dragged: this.#dragged, dropped: board === this.#dropped, numbered }),
      this.#aimed === undefined ? nothing : crosshair(to_move, at, this.#aimed),
      annotated(annotations, view, at),
      badges(this.#controller.snapshot.badges, annotations.better?.to, view, at),
      labels.names ? cellNames(view, at) : nothing,
      won ? confetti(outcome, at) : nothing,
    ];
    return html`
      <div class=${classes({ board: true, round: view.links.length > 0, decided: view.lines.length > 0 && view.groups.length === 0 })} dir="ltr" role="group" aria-label=${name}
        .style=${`--ratio:${at.width / at.height}`}
        @keydown=${(event: KeyboardEvent) => this.#walk(event)}
        @pointermove=${(event: PointerEvent) => this.#carry(event, at)}
        @pointerup=${() => this.#release(at)}
        @pointercancel=${() => this.#release()}>
        ${drawing(view, at, layers)}${view.cells.map((_, cell) => this.#button(at, cell))}
      </div>`;
  }

  /** The buttons that confirm or cancel a finger's aim, while there is one. */
  aim(): Command[] | undefined {
    this.#forgetOldPosition();
    const cell = this.#aimed;
    if (cell === undefined) return undefined;
    const { t } = this.#controller;
    const name = this.#controller.snapshot.view.cells[cell]?.name;
    return [
      {
        id: "play",
        label: t("Play {cell}", { cell: name ?? "" }),
        run: () => this.#pick(cell),
        primary: true,
      },
      { id: "cancel", label: t("Cancel"), run: () => this.#aimAt() },
    ];
  }

  /** Cancels an unconfirmed tap or a picked-up piece. Returns whether there was one. */
  cancelSelection(): boolean {
    const holds = this.#controller.snapshot.picked !== null;
    const aims = this.#aimed !== undefined;
    this.#grip = undefined;
    this.#dragged = undefined;
    if (holds) this.#controller.call("put-down");
    if (aims) this.#aimAt();
    return holds || aims;
  }

  #forgetOldPosition(): void {
    const {
      view,
      game: { board },
      open,
    } = this.#controller.snapshot;
    if (view.cells.length !== this.#size) {
      this.#focus =
        Math.floor(view.shape.rows / 2) * view.shape.columns + Math.floor(view.shape.columns / 2);
    }
    if (board !== this.#shown || open.length === 0) {
      this.#aimed = undefined;
      this.#grip = undefined;
      this.#dragged = undefined;
    }
    if (board !== this.#cheered) this.#cheered = "";
    if (board !== this.#dropped) this.#dropped = "";
    this.#shown = board;
    this.#size = view.cells.length;
  }

  #button(at: Geometry, cell: number): TemplateResult {
    const { snapshot, t } = this.#controller;
    const { view, annotations } = snapshot;
    const open = snapshot.open.includes(cell);
    // A piece that cannot move can be gripped too, so that a drag is told why.
    const movable =
      snapshot.open.length > 0 &&
      !!view.cells[cell]?.mark &&
      view.moves.some(({ from }) => from !== null);
    const picked = cell === snapshot.picked;
    const target = open && snapshot.picked !== null && !view.cells[cell]?.mark;
    const label = [
      view.cells[cell]?.label,
      view.last?.to === cell && t("last move"),
      view.lines.some((line) => line.includes(cell)) && t("in the line"),
      picked && t("picked up"),
      target && t("can slide here"),
      open && view.groups.length > 0 && t("playable"),
      annotations.better?.to === cell && t("advised"),
      snapshot.badges.find((badge) => badge.cell === cell)?.claim,
    ];
    return html`<button class=${classes({ cell: true, open, movable, picked, target })}
      .style=${at.place(cell)} tabindex=${cell === this.#focus ? 0 : -1}
      aria-label=${label.filter(Boolean).join(", ")}
      @pointerdown=${(event: PointerEvent) => this.#press(event, cell, movable)}
      @click=${(event: MouseEvent) => this.#click(event, cell)}></button>`;
  }

  #press(event: PointerEvent, cell: number, movable: boolean): void {
    this.#touched = event.pointerType === "touch";
    this.#wasDrag = false;
    if (!movable || !event.isPrimary || event.button !== 0) return;
    this.#grip = { cell, x: event.clientX, y: event.clientY };
    (event.target as Element).setPointerCapture(event.pointerId);
  }

  #carry({ clientX, clientY, currentTarget }: PointerEvent, at: Geometry): void {
    if (!this.#grip) return;
    const { cell, x, y } = this.#grip;
    if (!this.#dragged && Math.hypot(clientX - x, clientY - y) < dragStart) return;
    const box = (currentTarget as Element).getBoundingClientRect();
    const unit = box.width / at.width;
    this.#dragged = { cell, x: (clientX - box.left) / unit, y: (clientY - box.top) / unit };
    this.#wasDrag = true;
    if (this.#controller.snapshot.picked === cell) return void this.#redraw();
    this.#pick(cell);
    if (this.#controller.snapshot.picked === cell) return;
    this.#grip = undefined;
    this.#dragged = undefined;
  }

  /** Without `at`, the drag was broken off. */
  #release(at?: Geometry): void {
    const dragged = this.#dragged;
    this.#grip = undefined;
    this.#dragged = undefined;
    if (!dragged) return;
    const cell = at?.cellNear(dragged) ?? -1;
    if (cell === dragged.cell) {
      this.#redraw(); // A tap with a shaky hand: the piece stays picked up.
    } else if (cell < 0 || canSlide(this.#controller.snapshot, cell)) {
      this.cancelSelection();
    } else {
      this.#pick(cell);
      this.#dropped = this.#controller.snapshot.game.board;
    }
  }

  #click(event: MouseEvent, cell: number): void {
    const byPointer = event.detail > 0;
    if (byPointer && this.#wasDrag) return;
    const small = (event.currentTarget as HTMLElement).offsetWidth < smallCell;
    const needsAim =
      byPointer && this.#touched && small && this.#controller.snapshot.mode !== "setup";
    // In a review, the first tap begins the second try.
    const { buttons } = this.#controller.snapshot;
    if (needsAim && buttons.some(({ action, enabled }) => action === "try" && enabled))
      this.#controller.act("try");
    if (needsAim && this.#controller.snapshot.open.includes(cell) && cell !== this.#aimed)
      this.#aimAt(cell);
    else this.#pick(cell);
  }

  #aimAt(cell?: number): void {
    this.#forgetOldPosition();
    this.#aimed = cell;
    // A refusal was about the last tap.
    if (this.#controller.snapshot.remark.tone === "bad") this.#controller.say("");
    this.#redraw();
  }

  #pick(cell: number): void {
    this.#focus = cell;
    this.#aimed = undefined;
    this.#controller.call("pick", cell);
  }

  #walk(event: KeyboardEvent): void {
    const { rows, columns } = this.#controller.snapshot.view.shape;
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const here = buttons.indexOf(event.target as HTMLButtonElement);
    const [row, column] = [Math.floor(here / columns), here % columns];
    const places: Record<string, [number, number]> = {
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, rows - 1), column],
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, columns - 1)],
      Home: [row, 0],
      End: [row, columns - 1],
    };
    const place = places[event.key];
    if (!place || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#focus = place[0] * columns + place[1];
    buttons[this.#focus]?.focus();
    this.#redraw();
  }
}
