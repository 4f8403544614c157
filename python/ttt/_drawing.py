"""A game as SVG, for notebooks. A cell is one unit wide, and the top left one's centre is 0, 0."""

from __future__ import annotations

from string import ascii_uppercase

from . import _core

# They can be read on a light and on a dark notebook.
COLOURS = {"X": "#3a7bd5", "O": "#e0592a"}
SIZES = {"S": 0.5, "M": 0.9, "L": 1.35}


def path(steps: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{steps}" stroke="{colour}" stroke-width="{width:g}" opacity="{opacity:g}"/>'


def mark(side: str, x: float, y: float, size: float = 1, opacity: float = 1) -> str:
    r = 0.28 * size
    cross = f"M{x - r:g} {y - r:g}l{2 * r:g} {2 * r:g}m0 {-2 * r:g}l{-2 * r:g} {2 * r:g}"
    ring = f"M{x - r:g} {y:g}a{r:g} {r:g} 0 0 0 {2 * r:g} 0a{r:g} {r:g} 0 0 0 {-2 * r:g} 0"
    return path(cross if side == "X" else ring, COLOURS[side], 0.11 * size, opacity)


def contents(x: float, y: float, side: str | None, fades: bool, piece: str) -> str:
    if piece == "#":
        return f'<path d="M{x - .5} {y - .5}h1v1h-1z" fill="gray"/>'
    if side and piece.isdigit():
        return label(x, y, piece, f'fill="{COLOURS[side]}" font-size=".7"')
    return mark(side, x, y, SIZES.get(piece, 1), 0.35 if fades else 1) if side else ""


def grid(rows: int, columns: int, every: int, width: float, across_only: bool = False) -> str:
    across = [f"M-.5 {row - 0.5}h{columns}" for row in range(every, rows, every)]
    down = [f"M{column - 0.5} -.5v{rows}" for column in range(every, columns, every)]
    return path("".join(across if across_only else across + down), "gray", width)


def svg(game: _core.Game) -> str:
    cells, links, boards, lines, layers = game.drawing()
    rows, columns, _ = game.observation().shape
    points = [f"{x:g} {y:g}" for x, y, *_ in cells]

    parts = [] if links else [grid(rows, columns, 1, 0.03)]
    for start, end, is_curved in links:
        way = "A1 1 0 0 1 " if is_curved else "L"
        parts.append(path(f"M{points[start]}{way}{points[end]}", "gray", 0.03))
    parts += [contents(*cell) for cell in cells]
    if layers > 1:
        parts.append(grid(rows, columns, rows // layers, 0.12, across_only=True))
    if boards:
        parts.append(grid(rows, columns, 3, 0.12))
    for corner, winner, is_open in boards:
        x, y, *_ = cells[corner]
        if is_open:
            parts.append(f'<path d="M{x - .5} {y - .5}h3v3h-3z" fill="gold" opacity=".2"/>')
        if winner in COLOURS:
            parts.append(mark(winner, x + 1, y + 1, 3.6, 0.6))
    for line in lines:
        parts.append(path("M" + "L".join(points[cell] for cell in line), "gold", 0.2, 0.7))

    for row in range(rows):
        parts.append(label(-0.8, row, ["", *ascii_uppercase][row // 26] + ascii_uppercase[row % 26]))
    for column in range(columns):
        parts.append(label(column, -0.8, str(column + 1)))
    scale = max(24, 200 // (max(rows, columns) + 1))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.2 -1.2 {columns + 1} {rows + 1}" '
        f'width="{(columns + 1) * scale}" height="{(rows + 1) * scale}" fill="none" '
        f'font-size="{12 / scale:g}" font-family="sans-serif" text-anchor="middle" '
        f'stroke-linecap="round" role="img"><title>{game.board()}</title>{"".join(parts)}</svg>'
    )


def label(x: float, y: float, text: str, style: str = 'fill="gray"') -> str:
    return f'<text x="{x}" y="{y}" dy=".35em" {style}>{text}</text>'
