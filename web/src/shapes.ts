// The marks and the pieces as SVG, and what all the drawings share.
import { svg, type TemplateResult } from "lit";
import type { Mark, Piece } from "./core-types";
import type { Point } from "./geometry";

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

/** Half the width of a piece of each size, in cells. */
const sizes: Record<string, number> = { S: 0.17, M: 0.27, L: 0.38 };

/** A number, a mark, or a piece with a size: square for X and round for O. `scale` is 1 in a cell. */
export function pieceShape(
  { side, name }: Piece,
  at: Point,
  radius: number,
  scale = 1,
): TemplateResult {
  const { x, y } = at;
  if (!name) return markShape(side, at, radius);
  const half = scale * (sizes[name] ?? 0);
  if (!half)
    return svg`<text class="number of${side}" dy="0.35em" x=${x} y=${y} font-size=${0.66 * scale}>${name}</text>`;
  return svg`<g class="sized of${side}"><rect x=${x - half} y=${y - half} width=${2 * half} height=${2 * half}
    rx=${side === "O" ? half : 0.45 * half}/>${markShape(side, at, 0.4 * half)}</g>`;
}

/** The pieces under the top one, each of which peeps out at a corner. */
export function coveredShapes(pieces: Piece[], { x, y }: Point): TemplateResult[] {
  const top = sizes[pieces.at(-1)?.name ?? ""] ?? 0;
  return pieces.slice(0, -1).map((piece, index) => {
    const shift = top - (sizes[piece.name] ?? 0) + 0.11;
    return pieceShape(
      piece,
      { x: x + (index === pieces.length - 2 ? shift : -shift), y: y + shift },
      0,
    );
  });
}
