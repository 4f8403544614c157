// The board: a drawing with a real button over each cell. It turns taps, drags and keys into picks.
import { html, nothing, type TemplateResult } from "lit";
import type { Command } from "./commands";
import type { ControllerProxy } from "./controller-proxy";

import type { Snapshot } from "./core-types";
import { cellNames, type Dragged, drawing, type Labels, position } from "./drawing";
import { Geometry, sourceOf } from "./geometry";
import { annotated, badges, confetti, crosshair } from "./overlays";
import { classes, upTo } from "./shapes";

/** A finger cannot be trusted to hit a cell smaller than this, so there it takes two taps. */
const smallCell = 27;

/** A press becomes a drag once it has gone this many pixels. */
const dragStart = 6;

const canLift = ({ open, view }: Snapshot, place: number) =>
  open.length > 0 && view.moves.some((move) => sourceOf(view, move) === place);

/** The open place that a tap here means, if any. Where marks fall, it is the column that counts. */
function openAt(
  { open, view: { cells, shape }, mode }: Snapshot,
  place: number,
): number | undefined {
  const isColumn = shape.falls && mode !== "setup" && place < cells.length;
  return open.find((each) =>
    isColumn
      ? each < cells.length && each % shape.columns === place % shape.columns
      : each === place,
  );
}

export class Board {
  #controller: ControllerProxy;
  #redraw: () => void;
  #shown = "";
  #size = 0;
  #focus = -1;
  #touched = false;
  /** The cell that a finger has chosen, and not yet confirmed. */
  #aimed?: number;
  #grip?: Dragged;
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
    const { view, game, annotations, picked } = this.#controller.snapshot;
    const { board, to_move, outcome } = game;
    const at = new Geometry(view);
    const won = board === this.#cheered && outcome && outcome !== "draw";
    const numbered = labels.numbers && !at.named ? game.moves : undefined;
    const layers = [
      position(view, at, { dragged: this.#dragged, dropped: board === this.#dropped, numbered }),
      this.#aimed === undefined
        ? nothing
        : crosshair(
            view.hand[(picked ?? -1) - view.cells.length]?.piece.side ??
              (view.shape.pieces === "same" ? "X" : to_move),
            at,
            this.#aimed,
          ),
      annotated(annotations, view, at),
      badges(this.#controller.snapshot.badges, annotations.better?.to, view, at),
      labels.names ? cellNames(view, at) : nothing,
      won ? confetti(outcome, at) : nothing,
    ];
    return html`
      <div class=${classes({ board: true, round: view.layout === "points", decided: view.lines.length > 0 && view.layout !== "boards" })} dir="ltr" role="group" aria-label=${name}
        .style=${`--ratio:${at.width / at.height}`}
        @keydown=${(event: KeyboardEvent) => this.#walk(event, at)}
        @pointermove=${(event: PointerEvent) => this.#carry(event, at)}
        @pointerup=${() => this.#release(at)}
        @pointercancel=${() => this.#release()}>
        ${drawing(view, at, layers)}${upTo(view.cells.length + view.hand.length).map((place) => this.#button(at, place))}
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
    const size = view.cells.length + view.hand.length;
    if (size !== this.#size) {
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
    this.#size = size;
  }

  #button(at: Geometry, place: number): TemplateResult {
    const { snapshot, t } = this.#controller;
    const { view, annotations } = snapshot;
    const open = openAt(snapshot, place) !== undefined;
    const isEmpty = view.cells[place]?.pieces.length === 0;
    // A piece that cannot move can be gripped too, so that a drag is told why.
    const slides = snapshot.mode !== "setup" && view.moves.some(({ from }) => from !== null);
    const movable = snapshot.open.length > 0 && !isEmpty && (slides || place >= view.cells.length);
    const picked = place === snapshot.picked;
    const target =
      snapshot.picked !== null && snapshot.mode !== "setup" && snapshot.open.includes(place);
    const advised =
      annotations.better &&
      [
        annotations.better.to,
        annotations.better.piece && sourceOf(view, annotations.better),
      ].includes(place);
    const label = [
      snapshot.labels[place],
      view.last?.to === place && t("last move"),
      view.lines.some((line) => line.includes(place)) && t("in the line"),
      picked && t("picked up"),
      target && (view.hand.length > 0 ? t("playable") : t("can slide here")),
      open && view.layout === "boards" && t("playable"),
      advised && t("advised"),
      snapshot.badges.find((badge) => badge.cell === place)?.claim,
    ];
    return html`<button class=${classes({ cell: true, open, movable, picked, target, many: view.hand.length > 0 })}
      .style=${at.cover(place)} tabindex=${place === this.#focus ? 0 : -1}
      aria-label=${label.filter(Boolean).join(", ")}
      @pointerdown=${(event: PointerEvent) => this.#press(event, place, movable)}
      @click=${(event: MouseEvent) => this.#click(event, place)}></button>`;
  }

  #press(event: PointerEvent, place: number, movable: boolean): void {
    this.#touched = event.pointerType === "touch";
    this.#wasDrag = false;
    if (!movable || !event.isPrimary || event.button !== 0) return;
    this.#grip = { place, x: event.clientX, y: event.clientY };
    (event.target as Element).setPointerCapture(event.pointerId);
  }

  #carry({ clientX, clientY, currentTarget }: PointerEvent, at: Geometry): void {
    if (!this.#grip) return;
    const { place, x, y } = this.#grip;
    if (!this.#dragged && Math.hypot(clientX - x, clientY - y) < dragStart) return;
    const box = (currentTarget as Element).getBoundingClientRect();
    const unit = box.width / at.width;
    this.#dragged = { place, x: (clientX - box.left) / unit, y: (clientY - box.top) / unit };
    this.#wasDrag = true;
    const { picked } = this.#controller.snapshot;
    if (picked === place) return void this.#redraw();
    // Or the piece that was picked up before would cover this one.
    if (picked !== null) this.#controller.ask("put-down");
    this.#pick(place);
    if (this.#controller.snapshot.picked === place) return;
    this.#grip = undefined;
    this.#dragged = undefined;
  }

  /** Without `at`, the drag was broken off. */
  #release(at?: Geometry): void {
    const dragged = this.#dragged;
    this.#grip = undefined;
    this.#dragged = undefined;
    if (!dragged) return;
    const { snapshot } = this.#controller;
    const place = at?.placeNear(dragged) ?? -1;
    const isOffBoard = place < 0 || place >= snapshot.view.cells.length;
    if (place === dragged.place) {
      this.#redraw(); // A tap with a shaky hand: the piece stays picked up.
    } else if (isOffBoard || (canLift(snapshot, place) && !snapshot.open.includes(place))) {
      this.cancelSelection();
    } else {
      this.#pick(place);
      this.#dropped = this.#controller.snapshot.game.board;
    }
  }

  #click(event: MouseEvent, place: number): void {
    const byPointer = event.detail > 0;
    if (byPointer && this.#wasDrag) return;
    const small = (event.currentTarget as HTMLElement).offsetHeight < smallCell;
    const needsAim =
      byPointer && this.#touched && small && this.#controller.snapshot.mode !== "setup";
    // In a review, the first tap begins the second try.
    const { buttons } = this.#controller.snapshot;
    if (needsAim && buttons.some(({ action, enabled }) => action === "try" && enabled))
      this.#controller.act("try");
    const meant = openAt(this.#controller.snapshot, place);
    if (needsAim && meant !== undefined && meant !== this.#aimed) this.#aimAt(meant);
    else this.#pick(place);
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

  #walk(event: KeyboardEvent, at: Geometry): void {
    const {
      shape: { rows, columns },
      hand,
    } = this.#controller.snapshot.view;
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const here = buttons.indexOf(event.target as HTMLButtonElement);
    const steps: Record<string, [number, number]> = {
      ArrowUp: [0, -1],
      ArrowDown: [0, 1],
      ArrowLeft: [-1, 0],
      ArrowRight: [1, 0],
      Home: [-columns, 0],
      End: [columns, 0],
    };
    const step = steps[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const [right, down] = step;
    const within = (index: number, count: number) => Math.min(Math.max(index, 0), count - 1);
    const next =
      within(Math.floor(here / columns) + down, rows) * columns +
      within((here % columns) + right, columns);
    // The hand lies beyond the ends of the rows.
    const leaves =
      here >= rows * columns || (next === here && hand.length > 0 && Math.abs(right) === 1);
    this.#focus = leaves ? at.beside(here, Math.sign(right), down) : next;
    buttons[this.#focus]?.focus();
    this.#redraw();
  }
}
