// A view as SVG. The kind of drawing follows from its links and groups, never from the game.
import { html, nothing, svg, type TemplateResult } from "lit";
import type { CellView, Group, Mark, View } from "./core-types";
import { Geometry, type Point } from "./geometry";

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The names whose values are true, as a class attribute. */
export const classes = (names: Record<string, unknown>) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

export function markShape(mark: Mark, { x, y }: Point, radius: number): TemplateResult {
  const side = 2 * radius;
  const width = radius * 0.42;
  return mark === "X"
    ? svg`<path class="mark X" stroke-width=${width}
        d="M${x - radius} ${y - radius}l${side} ${side}m0 ${-side}l${-side} ${side}"/>`
    : svg`<circle class="mark O" stroke-width=${width} cx=${x} cy=${y} r=${radius * 1.08}/>`;
}

/** The lines between the cells of a block, from its top left cell's centre. */
function gridLines({ x, y }: Point, rows: number, columns: number, inset: number): string {
  const across = upTo(rows - 1).map(
    (row) => `M${x - 0.5 + inset} ${y + row + 0.5}h${columns - 2 * inset}`,
  );
  const down = upTo(columns - 1).map(
    (column) => `M${x + column + 0.5} ${y - 0.5 + inset}v${rows - 2 * inset}`,
  );
  return [...across, ...down].join("");
}

function squares(view: View, at: Geometry) {
  const { x, y } = at.centre(0);
  const boxed = Math.max(view.shape.rows, view.shape.columns) > 5;
  const box = boxed
    ? `M${x - 0.5} ${y - 0.5}h${view.shape.columns}v${view.shape.rows}h${-view.shape.columns}z`
    : "";
  const lines = gridLines({ x, y }, view.shape.rows, view.shape.columns, boxed ? 0 : 0.04);
  return svg`<path class="grid" stroke-width="0.035" d=${lines + box}/>`;
}

function points(view: View, at: Geometry) {
  const steps = view.links.map(({ from, to }) => at.path([from, to]));
  const spots = view.cells.map((_, cell) => {
    const { x, y } = at.centre(cell);
    return svg`<circle class="point" cx=${x} cy=${y} r="0.06"/>`;
  });
  return svg`<path class="grid" stroke-width="0.022" d=${steps.join("")}/>${spots}`;
}

function groupPanel({ cells, playable }: Group, at: Geometry) {
  const side = Math.sqrt(cells.length);
  const { x, y } = at.centre(cells[0]);
  return svg`<rect class=${classes({ panel: true, playable })} rx="0.2"
      x=${x - 0.55} y=${y - 0.55} width=${side + 0.1} height=${side + 0.1}/>
    <path class="grid" stroke-width="0.035" d=${gridLines({ x, y }, side, side, 0.1)}/>`;
}

function background(view: View, at: Geometry) {
  if (view.links.length > 0) return points(view, at);
  if (view.groups.length > 0) return view.groups.map((group) => groupPanel(group, at));
  return squares(view, at);
}

function cellNames(view: View, at: Geometry) {
  const text = (x: number, y: number, name: unknown) =>
    svg`<text dy="0.35em" x=${x} y=${y}>${name}</text>`;
  if (!at.named) {
    const edge = at.along(0) - 0.5 - at.fontSize * 0.85;
    return [
      upTo(view.shape.rows).map((row) =>
        text(edge, at.along(row), view.cells[row * view.shape.columns]?.name[0]),
      ),
      upTo(view.shape.columns).map((column) => text(at.along(column), edge, column + 1)),
    ];
  }
  return view.cells.map(({ name }, cell) => {
    const { x, y } = at.centre(cell);
    if (view.links.length === 0) return text(x - 0.34, y - 0.37, name);
    // A name stands outside its point; the middle one's stands between two spokes.
    const [right, down] = [x - at.width / 2, y - at.height / 2];
    const angle = Math.hypot(right, down) < 0.1 ? -Math.PI / 8 : Math.atan2(down, right);
    return text(x + 0.35 * Math.cos(angle), y + 0.335 * Math.sin(angle), name);
  });
}

function groupResult({ cells, outcome }: Group, at: Geometry) {
  if (!outcome) return nothing;
  const side = Math.sqrt(cells.length);
  const { x, y } = at.centre(cells[(cells.length - 1) / 2]);
  const sign =
    outcome === "draw"
      ? svg`<path class="mark tie" stroke-width="0.24" d="M${x - 0.7} ${y - 0.3}h1.4m0 0.6h-1.4"/>`
      : markShape(outcome, { x, y }, 0.85);
  return svg`<rect class="veil" rx="0.15" x=${x - side / 2} y=${y - side / 2} width=${side} height=${side}/>
    <g class="fresh">${sign}</g>`;
}

/** A piece that is being dragged, and where it is. */
export interface Dragged extends Point {
  cell: number;
}

interface Extras {
  dragged?: Dragged;
  /** The last move was dragged, so it need not be shown sliding. */
  dropped?: boolean;
}

function piece(view: View, at: Geometry, { mark, fading }: CellView, cell: number, extras: Extras) {
  if (!mark) return nothing;
  const centre = extras.dragged?.cell === cell ? extras.dragged : at.centre(cell);
  const { x, y } = centre;
  const last = view.last?.to === cell;
  const placed = last && view.last?.from === null;
  const from = at.centre(view.last?.from);
  const slid = last && !placed && !extras.dropped;
  const won = view.lines.some((line) => line.includes(cell));
  const base =
    view.links.length > 0
      ? svg`<circle class="disc" cx=${x} cy=${y} r="0.225"/>`
      : svg`<rect class="tile" x=${x - 0.45} y=${y - 0.45} width="0.9" height="0.9" rx="0.12"/>`;
  return svg`<g class=${classes({ piece: true, [`of${mark}`]: true, last, fading, fresh: placed, slid, won })}
      .style=${slid ? `--dx:${from.x - x}px;--dy:${from.y - y}px` : ""}>
    ${base}${markShape(mark, centre, at.radius)}</g>`;
}

export function position(view: View, at: Geometry, extras: Extras = {}): unknown {
  const strike = (line: number[]) =>
    svg`<path class="strike" pathLength="1" stroke-width=${Math.max(at.width / 70, 0.04)} d=${at.path(line)}/>`;
  return [
    background(view, at),
    view.cells.map((cell, index) => piece(view, at, cell, index, extras)),
    view.groups.map((group) => groupResult(group, at)),
    view.lines.map(strike),
  ];
}

const size = (view: View) => (Math.max(view.shape.rows, view.shape.columns) > 5 ? "large" : "");

/** The frame of a board to play on, round its layers. */
export function drawing(view: View, at: Geometry, layers: unknown): TemplateResult {
  return html`<svg class=${size(view)} viewBox="0 0 ${at.width} ${at.height}" font-size=${at.fontSize} aria-hidden="true">
    ${layers}${cellNames(view, at)}
  </svg>`;
}

/** A small picture of a position. */
export function picture(view: View): TemplateResult {
  const at = new Geometry(view, true);
  return html`<svg class="picture" viewBox="0 0 ${at.width} ${at.height}" aria-hidden="true">
    ${position({ ...view, last: null }, at)}
  </svg>`;
}
