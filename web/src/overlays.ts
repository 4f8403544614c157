// What is drawn over a position: the coach's annotations, the values, a finger's aim, and a win.
import { nothing, svg, type TemplateResult } from "lit";
import type { Annotations, Badge, Mark, MoveFields, View } from "./core-types";
import { type Geometry, type Point, sourceOf } from "./geometry";
import { classes, markShape, upTo } from "./shapes";

function arrow(at: Geometry, from: number, to: number): TemplateResult {
  const [start, end] = [at.centre(from), at.centre(to)];
  const [right, down] = [end.x - start.x, end.y - start.y];
  const tip = Math.hypot(right, down) - 0.2;
  const degrees = (Math.atan2(down, right) * 180) / Math.PI;
  return svg`<path class="arrow" transform="translate(${start.x} ${start.y})rotate(${degrees})"
    d="M0.24 0H${tip}m-0.12 -0.1l0.12 0.1l-0.12 0.1"/>`;
}

function starShape({ x, y }: Point, size: number, kind = "spark"): TemplateResult {
  const corners = upTo(10).map((corner) => {
    const reach = size * (corner % 2 === 0 ? 1 : 0.5);
    const angle = (corner * Math.PI) / 5;
    return `${x + reach * Math.sin(angle)},${y - reach * Math.cos(angle)}`;
  });
  return svg`<polygon class=${kind} stroke-width=${size / 10} points=${corners.join(" ")}/>`;
}

/** A star, which is like neither a mark nor the keyboard's focus. */
function advice(view: View, at: Geometry, move: MoveFields): TemplateResult {
  const star = starShape(at.centre(move.to), at.cell * (at.named ? 0.25 : 0.4), "star");
  const source = sourceOf(view, move);
  return svg`${source === null ? nothing : arrow(at, source, move.to)}${star}`;
}

export function annotated(
  { threats, cells, better }: Annotations,
  view: View,
  at: Geometry,
): unknown {
  // A ring on an empty cell would pass for an O.
  const keyCell = (cell: number) => {
    const { x, y } = at.centre(cell);
    return view.cells[cell]?.pieces.length
      ? svg`<circle class="ring" cx=${x} cy=${y} r=${at.cell * 0.44} pathLength="48" stroke-width=${at.radius / 8}/>`
      : svg`<circle class="dot" cx=${x} cy=${y} r=${at.radius * (at.named ? 0.36 : 0.6)}/>`;
  };
  return [
    threats.map(
      ({ side, cells }) =>
        svg`<path class="threat of${side}" stroke-width=${at.radius * (at.named ? 0.8 : 1.2)} d=${at.path(cells)}/>`,
    ),
    cells.map(keyCell),
    better ? advice(view, at, better) : nothing,
  ];
}

/** A value never hides a piece, the star or a name. On a large board the star has its cell alone. */
export function badges(all: Badge[], star: number | undefined, view: View, at: Geometry): unknown {
  const size = at.cell * (view.layout === "layers" ? 0.75 : view.cells.length > 30 ? 0.52 : 0.28);
  return all.map(({ cell, text, value, best }) => {
    if (cell === star && !at.named) return nothing;
    let { x, y } = at.centre(cell);
    const isInHand = cell >= view.cells.length;
    const isTaken = cell === star || isInHand || view.cells[cell]?.pieces.length;
    if (isInHand) {
      x += 0.26 * at.held;
      y -= 0.3 * at.held;
    } else if (isTaken && view.layout === "points") {
      x -= 0.35 * at.outward(cell).x;
      y -= 0.33 * at.outward(cell).y;
    } else if (isTaken) {
      x += 0.34;
      y -= 0.33;
    }
    return svg`<text class="badge ${value} ${classes({ best })}" dy="0.35em" x=${x} y=${y}
      font-size=${isTaken ? Math.min(size, isInHand ? 0.28 * at.held : 0.19) : size} stroke-width=${size / 4}>${text}</text>`;
  });
}

export function crosshair(mark: Mark, at: Geometry, cell: number): TemplateResult {
  const { x, y } = at.centre(cell);
  const top = at.centre(0).y - 0.5;
  return svg`<path class="crosshair" d="M${x} ${top}V${at.height}M0 ${y}H${at.width}"/>
    <g class="ghost">${markShape(mark, { x, y }, at.radius)}</g>`;
}

/** Little marks and stars that fly out from the middle in two bursts, and fade. */
export function confetti(mark: Mark, at: Geometry): unknown {
  const count = 34;
  const middle = { x: at.width / 2, y: at.height / 2 };
  const size = at.width / 45;
  return upTo(count).map((index) => {
    const angle = 2.4 * index; // The golden angle spreads them evenly.
    const reach = at.width * (0.2 + (0.28 * index) / count);
    const flight = `--dx:${reach * Math.cos(angle)}px;--dy:${reach * Math.sin(angle)}px;animation-delay:${250 + 300 * (index % 2)}ms`;
    const piece = index % 3 === 0 ? markShape(mark, middle, size) : starShape(middle, size);
    return svg`<g class="confetti" .style=${flight}>${piece}</g>`;
  });
}
