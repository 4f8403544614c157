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

/** As a pen draws them: two strokes that bend a little, and a loop that runs past its start. */
const strokes = {
  X: ["M-.95-1Q.1-.15 1 1", "M1-.98Q-.15-.05-.98 1"],
  O: [
    "M.15-1.08C-.6-1.15-1.1-.6-1.1.05-1.1.7-.6 1.12 0 1.12.65 1.12 1.1.6 1.1-.02 1.1-.55.7-1-.15-1.02",
  ],
};

export function markShape(mark: Mark, { x, y }: Point, radius: number): TemplateResult {
  return svg`<g class="mark ${mark}" transform="translate(${x} ${y})scale(${radius})">
    ${strokes[mark].map((stroke) => svg`<path pathLength="1" d=${stroke}/>`)}</g>`;
}

export function markIcon(mark: Mark): TemplateResult {
  return html`<svg class="sign" viewBox="-1.4 -1.4 2.8 2.8" role="img" aria-label=${mark}>${markShape(mark, { x: 0, y: 0 }, 1)}</svg>`;
}

/** What is written on a board: the cells' names, and the moves' numbers. */
export interface Labels {
  names: boolean;
  numbers: boolean;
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

/** A small grid is ruled by hand, so its lines bow a little, this way and that. */
function ruledByHand({ x, y }: Point, rows: number, columns: number): string {
  const bow = (line: number) => (line % 2 === 0 ? 0.05 : -0.05);
  const [width, height] = [columns - 0.12, rows - 0.12];
  return [
    ...upTo(rows - 1).map(
      (row) => `M${x - 0.44} ${y + row + 0.5}q${width / 2} ${bow(row)} ${width} 0`,
    ),
    ...upTo(columns - 1).map(
      (column) => `M${x + column + 0.5} ${y - 0.44}q${bow(column)} ${height / 2} 0 ${height}`,
    ),
  ].join("");
}

function squares({ shape: { rows, columns } }: View, at: Geometry) {
  const first = at.centre(0);
  if (Math.max(rows, columns) <= 5)
    return svg`<path class="grid" stroke-width="0.05" d=${ruledByHand(first, rows, columns)}/>`;
  const box = `M${first.x - 0.5} ${first.y - 0.5}h${columns}v${rows}h${-columns}z`;
  return svg`<path class="grid" stroke-width="0.035" d=${gridLines(first, rows, columns, 0) + box}/>`;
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

export function cellNames(view: View, at: Geometry) {
  const text = (x: number, y: number, name: unknown) =>
    svg`<text class="name" dy="0.35em" x=${x} y=${y}>${name}</text>`;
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
    const outward = at.outward(cell);
    return text(x + 0.35 * outward.x, y + 0.335 * outward.y, name);
  });
}

function groupResult({ cells, outcome }: Group, at: Geometry) {
  if (!outcome) return nothing;
  const side = Math.sqrt(cells.length);
  const { x, y } = at.centre(cells[(cells.length - 1) / 2]);
  const sign =
    outcome === "draw"
      ? svg`<path class="grid" stroke-width="0.24" d="M${x - 0.7} ${y - 0.3}h1.4m0 0.6h-1.4"/>`
      : markShape(outcome, { x, y }, 0.85);
  return svg`<rect class="veil" rx="0.15" x=${x - side / 2} y=${y - side / 2} width=${side} height=${side}/>
    ${sign}`;
}

/** A piece that is being dragged, and where it is. */
export interface Dragged extends Point {
  cell: number;
}

interface Extras {
  dragged?: Dragged;
  /** The last move was dragged, so it need not be shown sliding. */
  dropped?: boolean;
  /** The moves, to number their marks. */
  numbered?: string[];
}

function piece(
  view: View,
  at: Geometry,
  { mark, fading, name }: CellView,
  cell: number,
  extras: Extras,
) {
  if (!mark) return nothing;
  const centre = extras.dragged?.cell === cell ? extras.dragged : at.centre(cell);
  const { x, y } = centre;
  const last = view.last?.to === cell;
  const placed = last && view.last?.from === null;
  const from = at.centre(view.last?.from);
  const slid = last && !placed && !extras.dropped;
  const won = view.lines.some((line) => line.includes(cell));
  const number = 1 + (extras.numbered?.indexOf(name) ?? -1);
  const base =
    view.links.length > 0
      ? svg`<circle class="disc" cx=${x} cy=${y} r="0.225"/>`
      : svg`<rect class="tile" x=${x - 0.42} y=${y - 0.42} width="0.84" height="0.84" rx="0.18"/>`;
  return svg`<g class=${classes({ piece: true, [`of${mark}`]: true, last, fading, fresh: placed, slid, won, numbered: number })}
      .style=${slid ? `--dx:${from.x - x}px;--dy:${from.y - y}px` : ""}>
    ${base}${markShape(mark, centre, number ? 0.36 : at.radius)}
    ${number ? svg`<text dy="0.35em" x=${x} y=${y} font-size="0.56">${number}</text>` : nothing}</g>`;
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
    ${layers}
  </svg>`;
}

/** A small picture of a position. */
export function picture(view: View): TemplateResult {
  const at = new Geometry(view, true);
  return html`<svg class="picture" viewBox="0 0 ${at.width} ${at.height}" aria-hidden="true">
    ${position({ ...view, last: null }, at)}
  </svg>`;
}
