"""A game as text, as SVG and as pixels."""

from __future__ import annotations

from collections.abc import Iterable
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._shapes import GRAY, Point, Stroke, strokes_of

Note = tuple[str, str, str]  # A move, a few letters to write where it lands, and their colour.
Floats = NDArray[np.float64]


def as_text(game: _core.Game) -> str:
    cells = game.drawing()[0]
    marks = [piece if piece.isdigit() else (side or "") + piece for _, _, side, _, piece in cells]
    width = max(map(len, marks))
    marks = [(mark or ".").ljust(width) for mark in marks]
    return "\n".join(map(" ".join, np.reshape(marks, (game.rows(), game.columns()))))


def path(stroke: Stroke) -> str:
    steps = "".join("M" + "L".join(f"{x:.4g} {y:.4g}" for x, y in line) for line in stroke.lines)
    ends = "square" if stroke.is_square else "round"
    return (
        f'<path d="{steps}" stroke="{stroke.colour}" stroke-width="{stroke.width:g}" '
        f'opacity="{stroke.opacity:g}" stroke-linecap="{ends}"/>'
    )


def label(x: float, y: float, text: str, colour: str = GRAY) -> str:
    return f'<text x="{x:g}" y="{y:g}" dy=".35em" fill="{colour}">{text}</text>'


def svg(game: _core.Game, notes: Iterable[Note] = ()) -> str:
    """Where several notes land on one cell, the first is written."""
    rows, columns = game.rows(), game.columns()
    parts = [path(stroke) for stroke in strokes_of(game)]
    for row in range(rows):
        letters = ["", *ascii_uppercase][row // 26] + ascii_uppercase[row % 26]
        parts.append(label(-0.8, row, letters))
    parts += [label(column, -0.8, str(column + 1)) for column in range(columns)]
    cells = game.drawing()[0]
    by_cell = {game.target(move): note for move, *note in reversed(list(notes))}
    parts += [label(cells[cell][0], cells[cell][1], *note) for cell, note in by_cell.items()]
    scale = max(30, 200 // (max(rows, columns) + 1))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.2 -1.2 {columns + 1} {rows + 1}" '
        f'width="{(columns + 1) * scale}" height="{(rows + 1) * scale}" fill="none" '
        f'font-size="{max(12 / scale, 0.32):g}" font-family="sans-serif" text-anchor="middle" '
        f'stroke-linejoin="round" role="img"><title>{game.board()}</title>{"".join(parts)}</svg>'
    )


def distances(places: NDArray[np.complex128], start: Point, end: Point, is_square: bool) -> Floats:
    """How far each place is from a segment. A point is the complex number x + yi."""
    away, way = places - complex(*start), complex(*end) - complex(*start)
    if way:
        away -= way * np.clip((away / way).real, 0, 1)
    return np.asarray(np.maximum(abs(away.real), abs(away.imag)) if is_square else abs(away))


def pixels(game: _core.Game) -> NDArray[np.uint8]:
    """Of shape (height, width, 3). Both are multiples of 16, as video encoders want."""
    rows, columns = game.rows(), game.columns()
    scale = 16 * max(2, 20 // max(rows, columns))
    ys, xs = ((np.arange(count * scale + 16) - 7.5) / scale - 0.5 for count in (rows, columns))
    image = np.full((len(ys), len(xs), 3), 255.0)
    for stroke in strokes_of(game):
        for line in stroke.lines:
            low, high = np.min(line, axis=0) - stroke.width, np.max(line, axis=0) + stroke.width
            across = slice(*np.searchsorted(xs, [low[0], high[0]]))
            down = slice(*np.searchsorted(ys, [low[1], high[1]]))
            places = xs[across] + 1j * ys[down, None]
            segments = (distances(places, *ends, stroke.is_square) for ends in zip(line, line[1:]))
            inside = (stroke.width / 2 - np.min(list(segments), axis=0)) * scale
            cover = np.clip(inside + 0.5, 0, 1)[..., None] * stroke.opacity
            colour = list(bytes.fromhex(stroke.colour[1:]))
            image[down, across] += cover * (colour - image[down, across])
    return image.astype(np.uint8)
