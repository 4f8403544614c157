// A view as SVG. The view says how it is laid out.
import { html, nothing, svg, type TemplateResult } from "lit";
import { background } from "./backgrounds";
import type { CellView, Group, HandView, Mark, View } from "./core-types";
import { Geometry, type Point } from "./geometry";
import { classes, coveredShapes, markShape, pieceShape, upTo } from "./shapes";

export function markIcon(mark: Mark): TemplateResult {
  return html`<svg class="sign" viewBox="-1.4 -1.4 2.8 2.8" role="img" aria-label=${mark}>${markShape(mark, { x: 0, y: 0 }, 1)}</svg>`;
}

/** What is written on a board: the cells' names, and the moves' numbers. */
export interface Labels {
  names: boolean;
  numbers: boolean;
}

export function cellNames(view: View, at: Geometry) {
  const text = (x: number, y: number, name: unknown) =>
    svg`<text class="name" dy="0.35em" x=${x} y=${y}>${name}</text>`;
  if (!at.named) {
    const { rows, columns } = view.shape;
    const away = (view.wraps ? 0.72 : 0.5) + at.fontSize * 0.85;
    const rowName = (cell: number) =>
      text(
        at.centre(cell).x - away - (at.pitch - 1) / 2,
        at.centre(cell).y,
        view.cells[cell]?.name.slice(0, -1),
      );
    const columnName = (cell: number) =>
      text(at.centre(cell).x + at.lean, at.centre(cell).y - away, cell + 1);
    return [upTo(rows).map((row) => rowName(row * columns)), upTo(columns).map(columnName)];
  }
  return view.cells.map(({ name }, cell) => {
    const { x, y } = at.centre(cell);
    if (view.layout !== "points") return text(x - 0.34, y - 0.37, name);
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
  place: number;
}

interface Extras {
  dragged?: Dragged;
  /** The last move was dragged, so it need not be shown sliding. */
  dropped?: boolean;
  /** The moves, to number their marks. */
  numbered?: string[];
}

function stack(
  view: View,
  at: Geometry,
  { pieces, fading, name }: CellView,
  cell: number,
  extras: Extras,
) {
  const top = pieces.at(-1);
  if (!top) return nothing;
  const home = at.centre(cell);
  const centre = extras.dragged?.place === cell ? extras.dragged : home;
  const { x, y } = centre;
  const last = view.last?.to === cell;
  const { falls, columns } = view.shape;
  const placed = last && view.last?.from === null && !falls;
  const from = at.centre(falls ? cell % columns : view.last?.from);
  const slid = last && !placed && (falls || !extras.dropped);
  const won = view.lines.some((line) => line.includes(cell));
  const number = 1 + (extras.numbered?.findIndex((move) => move.split("=")[0] === name) ?? -1);
  const half = 0.42 * Math.min(at.pitch, 1.6);
  const base =
    view.layout === "points"
      ? svg`<circle class="disc" cx=${x} cy=${y} r="0.225"/>`
      : svg`<rect class="tile" x=${x - half} y=${y - 0.42} width=${2 * half} height="0.84" rx="0.18"/>`;
  const isSized = view.shape.pieces === "sizes";
  return svg`${isSized && (last || won) ? svg`<rect class="lit of${top.side}" x=${home.x - 0.46} y=${home.y - 0.46} width="0.92" height="0.92" rx="0.12"/>` : nothing}
    ${coveredShapes(pieces, home)}
    <g class=${classes({ piece: true, [`of${top.side}`]: true, last, fading, fresh: placed, slid, falls, won, numbered: number })}
      .style=${slid ? `--dx:${from.x - x}px;--dy:${from.y - y}px` : ""}>
    ${isSized ? nothing : base}${pieceShape(top, centre, number ? 0.36 : at.radius)}
    ${number ? svg`<text dy="0.35em" x=${x} y=${y} font-size="0.56">${number}</text>` : nothing}</g>`;
}

/** Twins stand one behind the other. */
function handful(
  at: Geometry,
  { piece, count, is_movers }: HandView,
  place: number,
  dragged?: Dragged,
) {
  const { x, y } = at.centre(place);
  const shapes = upTo(count).map((index) => {
    const shift = 0.1 * (index - (count - 1) / 2);
    const isDragged = dragged?.place === place && index === count - 1;
    return pieceShape(
      piece,
      isDragged ? dragged : { x: x + shift, y: y + shift },
      0.26 * at.held,
      isDragged ? 1 : 0.8,
    );
  });
  return svg`<g class=${classes({ hand: true, idle: !is_movers })}>
    <rect class="tray" x=${x - 0.46 * at.held} y=${y - 0.46 * at.held} width=${0.92 * at.held} height=${0.92 * at.held} rx=${0.2 * at.held}/>${shapes}</g>`;
}

export function position(view: View, at: Geometry, extras: Extras = {}): unknown {
  const strike = (line: number[]) =>
    svg`<path class="strike" pathLength="1" stroke-width=${Math.max(at.width / 70, 0.04)} d=${at.path(line)}/>`;
  return [
    background(view, at),
    view.cells.map((cell, index) => stack(view, at, cell, index, extras)),
    view.hand.map((held, index) => handful(at, held, view.cells.length + index, extras.dragged)),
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
    ${position({ ...view, last: null, hand: [] }, at)}
  </svg>`;
}
