// The board: a drawing with a real button over each cell. It turns taps, drags and keys into picks.
import { html, nothing, type TemplateResult } from "lit";
import { button } from "./controls";
import { type Carried, classes, drawing, position } from "./drawing";
import { Geometry, type Point } from "./geometry";
import { badges, confetti, sights, sketched } from "./overlays";
import type { Table } from "./table";

/** A finger cannot be trusted to hit a cell smaller than this, so there it takes two taps. */
const smallCell = 27;

/** A press becomes a drag once it has gone this many pixels. */
const dragStart = 6;

export class Board {
  #table: Table;
  #redraw: () => void;
  #shown = "";
  #size = 0;
  #focus = -1;
  #touched = false;
  /** The cell that a finger has chosen, and not yet confirmed. */
  #aimed?: number;
  #grip?: Point & { cell: number };
  #carried?: Carried;
  #wasDrag = false;
  /** The positions that a drag led to, and that a person won. */
  #dropped = "";
  #cheered = "";

  constructor(table: Table, redraw: () => void) {
    this.#table = table;
    this.#redraw = redraw;
  }

  /** Makes a small event of the position on the board. */
  cheer(): void {
    this.#cheered = this.#table.snapshot.board;
  }

  render(name: string): TemplateResult {
    this.#forgetOldPosition();
    const { view, board, toMove, outcome, sketch } = this.#table.snapshot;
    const at = new Geometry(view);
    const won = board === this.#cheered && outcome && outcome !== "draw";
    const layers = [
      this.#aimed === undefined ? nothing : sights(toMove, at, this.#aimed),
      position(view, at, { carried: this.#carried, dropped: board === this.#dropped }),
      sketched(sketch, view, at),
      badges(this.#table.snapshot.badges, view, at),
      won && view.last ? confetti(outcome, at, view.last.to) : nothing,
    ];
    return html`
      <div class=${classes({ board: true, round: view.links.length > 0 })} role="group" aria-label=${name}
        .style=${`--ratio:${at.width / at.height}`}
        @keydown=${(event: KeyboardEvent) => this.#walk(event)}
        @pointermove=${(event: PointerEvent) => this.#carry(event, at)}
        @pointerup=${() => this.#release(at)}
        @pointercancel=${() => this.#release()}>
        ${drawing(view, at, layers)}${view.cells.map((_, cell) => this.#button(at, cell))}
      </div>`;
  }

  /** The buttons that confirm or cancel a finger's aim, while there is one. */
  aim(): TemplateResult | undefined {
    this.#forgetOldPosition();
    const cell = this.#aimed;
    if (cell === undefined) return undefined;
    const name = this.#table.snapshot.view.cells[cell]?.name;
    return html`<div class="aim">
      ${button(`Play ${name}`, () => this.#pick(cell), "primary")}${button("Cancel", () => this.#aimAt())}
    </div>`;
  }

  /** Drops the aim or the piece in hand. Returns whether there was one. */
  letGo(): boolean {
    const holds = this.#table.snapshot.picked !== null;
    const aims = this.#aimed !== undefined;
    this.#grip = undefined;
    this.#carried = undefined;
    if (holds) this.#table.call("put-down");
    if (aims) this.#aimAt();
    return holds || aims;
  }

  #forgetOldPosition(): void {
    const { view, board, open } = this.#table.snapshot;
    if (view.cells.length !== this.#size) {
      this.#focus = Math.floor(view.rows / 2) * view.columns + Math.floor(view.columns / 2);
    }
    if (board !== this.#shown || open.length === 0) {
      this.#aimed = undefined;
      this.#grip = undefined;
      this.#carried = undefined;
    }
    if (board !== this.#cheered) this.#cheered = "";
    if (board !== this.#dropped) this.#dropped = "";
    this.#shown = board;
    this.#size = view.cells.length;
  }

  #button(at: Geometry, cell: number): TemplateResult {
    const { snapshot } = this.#table;
    const { view, sketch } = snapshot;
    const open = snapshot.open.includes(cell);
    const movable = snapshot.movable.includes(cell);
    const picked = cell === snapshot.picked;
    const target = open && snapshot.picked !== null && !view.cells[cell]?.mark;
    const label = [
      view.cells[cell]?.label,
      view.last?.to === cell && "last move",
      view.lines.some((line) => line.includes(cell)) && "in the line",
      picked && "picked up",
      target && "can slide here",
      open && view.groups.length > 0 && "playable",
      sketch.better?.to === cell && "advised",
      snapshot.badges.find((badge) => badge.cell === cell)?.claim,
    ];
    return html`<button class=${classes({ cell: true, open, movable, picked, target })}
      .style=${at.place(cell)} tabindex=${cell === this.#focus ? 0 : -1}
      aria-label=${label.filter(Boolean).join(", ")}
      @pointerdown=${(event: PointerEvent) => this.#press(event, cell, movable)}
      @click=${(event: MouseEvent) => this.#click(event, cell, open)}></button>`;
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
    if (!this.#carried && Math.hypot(clientX - x, clientY - y) < dragStart) return;
    const box = (currentTarget as Element).getBoundingClientRect();
    const unit = box.width / at.width;
    this.#carried = { cell, x: (clientX - box.left) / unit, y: (clientY - box.top) / unit };
    this.#wasDrag = true;
    if (this.#table.snapshot.picked === cell) this.#redraw();
    else this.#pick(cell);
  }

  /** Without `at`, the drag was broken off. */
  #release(at?: Geometry): void {
    const carried = this.#carried;
    this.#grip = undefined;
    this.#carried = undefined;
    if (!carried) return;
    const cell = at?.cellNear(carried) ?? -1;
    if (cell === carried.cell) {
      this.#redraw(); // A tap with a shaky hand: the piece stays picked up.
    } else if (cell < 0 || this.#table.snapshot.movable.includes(cell)) {
      this.letGo();
    } else {
      this.#pick(cell);
      this.#dropped = this.#table.snapshot.board;
    }
  }

  #click(event: MouseEvent, cell: number, open: boolean): void {
    const byPointer = event.detail > 0;
    if (byPointer && this.#wasDrag) return;
    const small = (event.currentTarget as HTMLElement).offsetWidth < smallCell;
    const needsAim = byPointer && this.#touched && small && this.#table.snapshot.mode !== "setup";
    if (needsAim && open && cell !== this.#aimed) this.#aimAt(cell);
    else this.#pick(cell);
  }

  #aimAt(cell?: number): void {
    this.#aimed = cell;
    this.#redraw();
  }

  #pick(cell: number): void {
    this.#focus = cell;
    this.#aimed = undefined;
    this.#table.call("pick", cell);
  }

  #walk(event: KeyboardEvent): void {
    const { rows, columns } = this.#table.snapshot.view;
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
