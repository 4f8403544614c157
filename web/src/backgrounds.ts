// An empty board, for each layout.
import { svg } from "lit";
import type { Group, View } from "./core-types";
import type { Geometry, Point } from "./geometry";
import { classes, upTo } from "./shapes";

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

/** Columns that are open at the top, and stand on a floor. */
function shafts({ x, y }: Point, rows: number, columns: number) {
  const walls = upTo(columns + 1).map((column) => `M${x + column - 0.5} ${y - 0.4}v${rows - 0.1}`);
  return svg`<path class="grid faint" stroke-width="0.02" d=${gridLines({ x, y }, rows, columns, 0)}/>
    <path class="grid" stroke-width="0.045" d=${walls.join("")}/>
    <path class="grid" stroke-width="0.13" d="M${x - 0.5} ${y + rows - 0.47}h${columns}"/>`;
}

/** The grid has no end: an arrow leads out of each row and column, and in at the other side. */
function torus({ x, y }: Point, rows: number, columns: number) {
  const arrows = [
    ...upTo(rows).flatMap((row) =>
      [-0.66, columns - 0.42].map((at) => `M${x + at} ${y + row - 0.09}l.09 .09-.09 .09`),
    ),
    ...upTo(columns).flatMap((column) =>
      [-0.66, rows - 0.42].map((at) => `M${x + column - 0.09} ${y + at}l.09 .09.09-.09`),
    ),
  ];
  return svg`<path class="grid" stroke-width="0.04" d=${gridLines({ x, y }, rows, columns, -0.18) + arrows.join("")}/>
    <rect class="grid faint seam" stroke-width="0.03" x=${x - 0.5} y=${y - 0.5} width=${columns} height=${rows}/>`;
}

/** The outline of so many cells, from the top left one's centre. In a layer it leans. */
function outline({ x, y }: Point, { pitch, lean }: Geometry, rows = 1, columns = 1): string {
  return `M${x + (lean - pitch) / 2} ${y - 0.5}h${columns * pitch}l${-rows * lean} ${rows}h${-columns * pitch}z`;
}

/** Panes of glass, joined at their corners. */
function layers({ shape, cells }: View, at: Geometry) {
  const [rows, size] = [shape.rows / shape.layers, cells.length / shape.layers];
  const panes = upTo(shape.layers).map((layer) =>
    outline(at.centre(layer * size), at, rows, shape.columns),
  );
  const { x, y } = at.centre(0);
  const drop = at.centre(cells.length - size).y - y;
  const posts = [0, rows].flatMap((row) =>
    [0, shape.columns].map(
      (column) =>
        `M${x + (at.lean - at.pitch) / 2 + column * at.pitch - row * at.lean} ${y - 0.5 + row}v${drop}`,
    ),
  );
  return svg`<path class="grid faint" stroke-width="0.05" d=${posts.join("")}/>
    <path class="pane" d=${panes.join("")}/>
    <path class="grid" stroke-width="0.035" d=${cells.map((_, cell) => outline(at.centre(cell), at)).join("")}/>
    <path class="grid" stroke-width="0.09" d=${panes.join("")}/>`;
}

function squares({ shape: { rows, columns, falls }, wraps }: View, at: Geometry) {
  const first = at.centre(0);
  if (wraps) return torus(first, rows, columns);
  if (falls) return shafts(first, rows, columns);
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

const boards = (view: View, at: Geometry) => view.groups.map((group) => groupPanel(group, at));

export function background(view: View, at: Geometry): unknown {
  const holes = view.cells.map(({ is_hole }, cell) =>
    is_hole ? outline(at.centre(cell), at) : "",
  );
  return [
    { squares, points, boards, layers }[view.layout](view, at),
    svg`<path class="hole" d=${holes.join("")}/>`,
  ];
}
