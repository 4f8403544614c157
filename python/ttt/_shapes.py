"""A game as strokes. A cell is one unit wide, and the top left one's centre is 0, 0."""

from __future__ import annotations

import math
from typing import NamedTuple

from . import _core

# They can be read on a light and on a dark notebook.
COLOURS = {"X": "#3a7bd5", "O": "#e0592a"}
GRAY, GOLD = "#808080", "#ffd700"
SIZES = {"S": 0.5, "M": 0.9, "L": 1.35}
# The digits 1 to 9, each a line through points of a keypad with 1 at the top left.
DIGITS = ("28", "136479", "1364697", "14639", "314697", "317964", "138", "4139746", "641397")

Point = tuple[float, float]


class Stroke(NamedTuple):
    """Lines through points, all drawn with one pen."""

    lines: list[list[Point]]
    colour: str
    width: float
    opacity: float = 1
    is_square: bool = False  # Its ends, which are otherwise round.


def arc(x: float, y: float, radius: float, start: float, angle: float) -> list[Point]:
    turns = [start + angle * step / 24 for step in range(25)]
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def mark(side: str, x: float, y: float, size: float = 1, opacity: float = 1) -> Stroke:
    r = 0.28 * size
    cross = [[(x - r, y - r), (x + r, y + r)], [(x + r, y - r), (x - r, y + r)]]
    lines = cross if side == "X" else [arc(x, y, r, 0, math.tau)]
    return Stroke(lines, COLOURS[side], 0.11 * size, opacity)


def block(x: float, y: float, size: float, colour: str, opacity: float = 1) -> Stroke:
    return Stroke([[(x, y), (x, y)]], colour, size, opacity, is_square=True)


def contents(x: float, y: float, side: str | None, fades: bool, piece: str) -> Stroke | None:
    if piece == "#":
        return block(x, y, 1, GRAY)
    if side and piece.isdigit():
        keys = (divmod(int(key) - 1, 3) for key in DIGITS[int(piece) - 1])
        line = [(x + 0.14 * (column - 1), y + 0.26 * (row - 1)) for row, column in keys]
        return Stroke([line], COLOURS[side], 0.09)
    return mark(side, x, y, SIZES.get(piece, 1), 0.35 if fades else 1) if side else None


def grid(rows: int, columns: int, height: int, width: int, pen: float) -> Stroke:
    """The lines between blocks of that height and width."""
    across = [[(-0.5, y - 0.5), (columns - 0.5, y - 0.5)] for y in range(height, rows, height)]
    down = [[(x - 0.5, -0.5), (x - 0.5, rows - 0.5)] for x in range(width, columns, width)]
    return Stroke(across + down, GRAY, pen)


def link(start: Point, end: Point, is_curved: bool) -> Stroke:
    """A curved one is a part of the wheel's rim."""
    if not is_curved:
        return Stroke([[start, end]], GRAY, 0.03)
    first, last = (math.atan2(y - 1, x - 1) for x, y in (start, end))
    return Stroke([arc(1, 1, 1, first, math.remainder(last - first, math.tau))], GRAY, 0.03)


def strokes_of(game: _core.Game) -> list[Stroke]:
    cells, links, boards, lines, layers = game.drawing()
    rows, columns = game.rows(), game.columns()
    points = [(x, y) for x, y, *_ in cells]

    strokes = [link(points[start], points[end], is_curved) for start, end, is_curved in links]
    if not links:
        strokes.append(grid(rows, columns, 1, 1, 0.03))
    strokes += [Stroke([[points[cell] for cell in line]], GOLD, 0.2, 0.7) for line in lines]
    strokes += filter(None, (contents(*cell) for cell in cells))
    if layers > 1:
        strokes.append(grid(rows, columns, rows // layers, columns, 0.12))
    if boards:
        strokes.append(grid(rows, columns, 3, 3, 0.12))
    for corner, winner, is_open in boards:
        x, y = points[corner]
        if is_open:
            strokes.append(block(x + 1, y + 1, 3, GOLD, 0.2))
        if winner in COLOURS:
            strokes.append(mark(winner, x + 1, y + 1, 3.6, 0.6))
    return strokes
