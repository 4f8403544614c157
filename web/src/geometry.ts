// Where a view's places lie in the drawing: its cells, and then its hand. The unit is the distance
// between neighbouring rows.
import type { MoveFields, View } from "./core-types";

export interface Point {
  x: number;
  y: number;
}

/** The gaps between groups, and between layers. */
const [groupGap, layerGap] = [0.3, 0.55];

/** The place from which the mover takes the piece for a move, if any. */
export function sourceOf({ cells, hand }: View, { from, piece }: MoveFields): number | null {
  const held = hand.findIndex(
    (each) => each.is_movers && (each.piece.name || each.piece.side) === piece,
  );
  return held < 0 ? from : cells.length + held;
}

export class Geometry {
  readonly width: number;
  readonly height: number;
  /** The height of a cell's button. */
  readonly cell: number;
  /** The distance between columns, and how far a layer leans with each row. */
  readonly pitch: number;
  readonly lean: number;
  /** The side of a button in the hand. */
  readonly held: number;
  /** Half the width of a mark. */
  readonly radius: number;
  readonly fontSize: number;
  /** Whether the cells are few enough to show their own names, in place of headings. */
  readonly named: boolean;

  #view: View;
  #origin: Point;
  #groupSide: number;
  #layerRows: number;

  /** A `bare` drawing leaves no room for names or for the hand. */
  constructor(view: View, bare = false) {
    const { rows, columns, layers } = view.shape;
    const linked = view.layout === "points";
    const span = Math.max(rows, columns);
    this.#view = view;
    this.#groupSide = Math.sqrt(view.groups[0]?.cells.length ?? Number.POSITIVE_INFINITY);
    this.#layerRows = rows / layers;
    this.named = span === 3;
    this.cell = linked ? 0.6 : 1;
    // Layers are seen from the front and above, and spread out to fill a square.
    const spread = Math.min((0.9 * rows) / (columns + 0.4 * this.#layerRows), 2.7);
    this.pitch = layers > 1 ? Math.max(spread, 1) : 1;
    this.lean = layers > 1 ? 0.4 * this.pitch : 0;
    this.held = bare || view.hand.length === 0 ? 0 : Math.max(span / 6, 0.8);
    this.radius = linked ? 0.115 : layers > 1 ? 0.34 : span > 9 ? 0.28 : 0.24;
    this.fontSize =
      layers > 1
        ? Math.min(rows * 0.045, 0.8)
        : Math.min(
            columns * (linked ? 0.035 : 0.039) + (span > columns ? 0.2 : 0) + (this.held && 0.04),
            0.46,
          );

    const rim = view.wraps ? 0.22 : 0; // For the lines that run off the edges.
    const edge = rim + (linked ? 0.44 : span > 5 ? 0.62 : 0.54);
    const before = this.named || bare ? edge : rim + 0.5 + 1.5 * this.fontSize;
    // A large board needs all the room that it can get, so only small ones have an even margin.
    const after = span > 5 ? edge : before;
    const beside = this.held + (this.pitch - 1 + this.lean) / 2;
    const last = this.#offset({ x: columns - 1, y: rows - 1 });
    const boardHeight = before + last.y + after;
    this.width = before + last.x + this.lean * (this.#layerRows - 1) + after + 2 * beside;
    this.height = Math.max(boardHeight, this.held * Math.ceil(view.hand.length / 2));
    this.#origin = { x: before + beside, y: before + (this.height - boardHeight) / 2 };
  }

  #offset({ x, y }: Point): Point {
    const gaps = (index: number) => groupGap * Math.floor(index / this.#groupSide);
    const depth = this.#layerRows - 1 - (y % this.#layerRows);
    return {
      x: x * this.pitch + gaps(x) + depth * this.lean,
      y: y + gaps(y) + layerGap * Math.floor(y / this.#layerRows),
    };
  }

  centre(place: number | null | undefined): Point {
    const { cells, hand } = this.#view;
    const cell = cells[place ?? 0];
    if (cell) {
      const { x, y } = this.#offset(cell);
      return { x: this.#origin.x + x, y: this.#origin.y + y };
    }
    // Each side's pieces stand in a column of their own.
    const held = hand[(place ?? 0) - cells.length];
    const column = hand.filter(({ piece }) => piece.side === held?.piece.side);
    const index = held ? column.indexOf(held) : 0;
    return {
      x: held?.piece.side === "X" ? this.held / 2 : this.width - this.held / 2,
      y: this.height / 2 + (index - (column.length - 1) / 2) * this.held,
    };
  }

  /** The direction in which a point's name stands: outward, or for the middle one between spokes. */
  outward(cell: number): Point {
    const { x, y } = this.centre(cell);
    const [right, down] = [x - this.width / 2, y - this.height / 2];
    const angle = Math.hypot(right, down) < 0.1 ? -Math.PI / 8 : Math.atan2(down, right);
    return { x: Math.cos(angle), y: Math.sin(angle) };
  }

  #size(place: number): Point {
    if (place >= this.#view.cells.length) return { x: this.held, y: this.held };
    return { x: this.cell * this.pitch, y: this.cell };
  }

  get #places(): number[] {
    return [...this.#view.cells, ...this.#view.hand].map((_, place) => place);
  }

  /** The place within reach of a point, or -1. */
  placeNear({ x, y }: Point): number {
    return this.#places.findIndex((place) => {
      const [centre, size] = [this.centre(place), this.#size(place)];
      const within = (distance: number, side: number) =>
        Math.abs(distance) < Math.max(side / 2, 0.35);
      return within(centre.x - x, size.x) && within(centre.y - y, size.y);
    });
  }

  /** The nearest place in that direction, or else this one. */
  beside(place: number, right: number, down: number): number {
    const here = this.centre(place);
    const distance = (other: number) => {
      const { x, y } = this.centre(other);
      const ahead = (x - here.x) * right + (y - here.y) * down;
      return ahead < 0.1 ? 1000 : ahead + 3 * Math.abs((x - here.x) * down + (y - here.y) * right);
    };
    return this.#places.reduce(
      (best, each) => (distance(each) < distance(best) ? each : best),
      place,
    );
  }

  /** In columns and rows. On a torus, it may lead over an edge. */
  #heading(from: number, to: number): Point {
    const { cells, wraps } = this.#view;
    const along = (axis: "x" | "y") => {
      const steps = (cells[to]?.[axis] ?? 0) - (cells[from]?.[axis] ?? 0);
      return wraps && Math.abs(steps) > 1 ? -Math.sign(steps) : steps;
    };
    return { x: along("x"), y: along("y") };
  }

  /** The SVG path from one cell's centre to another's: along the rim, straight, or over an edge. */
  step(from: number, to: number): string {
    const [start, { x, y }] = [this.centre(from), this.centre(to)];
    if (this.#view.wraps && Math.hypot(x - start.x, y - start.y) > 1.5) {
      const way = this.#heading(from, to);
      const [right, down] = [0.68 * way.x, 0.68 * way.y];
      return `l${right} ${down}M${x - right} ${y - down}L${x} ${y}`;
    }
    const link = this.#view.links.find(
      (each) => (each.from === from && each.to === to) || (each.from === to && each.to === from),
    );
    return `${link?.curved ? `A1 1 0 0 ${link.from === from ? 1 : 0} ` : "L"}${x} ${y}`;
  }

  /** The SVG path through these cells. That of a 2x2 block is closed. */
  path(cells: number[]): string {
    const [first = 0, second = 0, third = 0] = cells;
    const turns = this.#heading(first, second).x !== this.#heading(second, third).x;
    const all = cells.length === 4 && turns ? [...cells, first] : cells;
    const { x, y } = this.centre(first);
    const steps = all.slice(1).map((cell, index) => this.step(all[index] ?? cell, cell));
    return `M${x} ${y}${steps.join("")}`;
  }

  /** CSS that lays a grid item over the place. A margin's percentage is always of the width. */
  cover(place: number): string {
    const [{ x, y }, size] = [this.centre(place), this.#size(place)];
    const share = (length: number) => `${(100 * length) / this.width}%`;
    return `margin:${share(y - size.y / 2)} 0 0 ${share(x - size.x / 2)};width:${share(size.x)};aspect-ratio:${size.x / size.y}`;
  }
}
