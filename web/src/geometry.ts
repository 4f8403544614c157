// Where a view's cells lie in the drawing. The unit is the distance between neighbouring cells.
import type { View } from "./core-types";

export interface Point {
  x: number;
  y: number;
}

export class Geometry {
  readonly width: number;
  readonly height: number;
  /** The side of a cell's button. */
  readonly cell: number;
  /** Half the width of a mark. */
  readonly radius: number;
  readonly fontSize: number;
  /** Whether the cells are few enough to show their own names, in place of headings. */
  readonly named: boolean;

  #view: View;
  #margin: number;
  #groupSide: number;

  /** A `bare` drawing leaves no room for names. */
  constructor(view: View, bare = false) {
    const linked = view.links.length > 0;
    const span = Math.max(view.shape.rows, view.shape.columns);
    this.#view = view;
    this.#groupSide = Math.sqrt(view.groups[0]?.cells.length ?? Number.POSITIVE_INFINITY);
    this.named = span === 3;
    this.cell = linked ? 0.6 : 1;
    this.radius = linked ? 0.115 : span > 9 ? 0.28 : 0.24;
    this.fontSize = Math.min(
      view.shape.columns * (linked ? 0.035 : 0.039) + (span > view.shape.columns ? 0.2 : 0),
      0.46,
    );
    const edge = linked ? 0.44 : span > 5 ? 0.62 : 0.54;
    this.#margin = this.named || bare ? edge : 0.5 + 1.5 * this.fontSize;
    // A large board needs all the room that it can get, so only small ones have an even margin.
    const after = span > 5 ? edge : this.#margin;
    this.width = this.along(view.shape.columns - 1) + after;
    this.height = this.along(view.shape.rows - 1) + after;
  }

  /** The place of a row or a column, with a gap between groups. */
  along(index: number): number {
    return this.#margin + index + 0.3 * Math.floor(index / this.#groupSide);
  }

  centre(cell: number | null | undefined): Point {
    const { x = 0, y = 0 } = this.#view.cells[cell ?? 0] ?? {};
    return { x: this.along(x), y: this.along(y) };
  }

  /** The direction in which a point's name stands: outward, or for the middle one between spokes. */
  outward(cell: number): Point {
    const { x, y } = this.centre(cell);
    const [right, down] = [x - this.width / 2, y - this.height / 2];
    const angle = Math.hypot(right, down) < 0.1 ? -Math.PI / 8 : Math.atan2(down, right);
    return { x: Math.cos(angle), y: Math.sin(angle) };
  }

  /** The cell within reach of a point, or -1. */
  cellNear({ x, y }: Point): number {
    return this.#view.cells.findIndex((_, cell) => {
      const centre = this.centre(cell);
      return Math.hypot(centre.x - x, centre.y - y) < 0.38;
    });
  }

  /** The SVG path from one cell's centre to another's, along the rim where a link is curved. */
  step(from: number, to: number): string {
    const { x, y } = this.centre(to);
    const link = this.#view.links.find(
      (each) => (each.from === from && each.to === to) || (each.from === to && each.to === from),
    );
    return `${link?.curved ? `A1 1 0 0 ${link.from === from ? 1 : 0} ` : "L"}${x} ${y}`;
  }

  /** The SVG path through these cells. */
  path(cells: number[]): string {
    const { x, y } = this.centre(cells[0]);
    const steps = cells.slice(1).map((cell, index) => this.step(cells[index] ?? cell, cell));
    return `M${x} ${y}${steps.join("")}`;
  }

  /** CSS that lays a grid item over the cell. A margin's percentage is always of the width. */
  place(cell: number): string {
    const { x, y } = this.centre(cell);
    const share = (length: number) => `${(100 * length) / this.width}%`;
    const half = this.cell / 2;
    return `margin:${share(y - half)} 0 0 ${share(x - half)};width:${share(this.cell)}`;
  }
}
