"""Turns a window's picture, and what its toolkit says of it, into a look such as page.js gives."""

from __future__ import annotations

import base64
import io
import re
import zlib
from dataclasses import dataclass
from typing import Any

from PIL import Image

from pixels import Marks, find_grid, inside
from xserver import Box

KEY = re.compile(r"""\bpress (?:the )?['"<\[(]?(space|enter|any|\w)(?:bar)?\b""", re.I)
KEY_NAMES = {"space": "space", "enter": "Return", "any": "space"}


@dataclass
class Widget:
    kind: str  # button, label, field, panel, canvas, menu, or painted for words on a canvas.
    text: str
    box: Box
    group: str = ""  # Its class. Nine of one group may be a board.
    image: str = ""  # "picture", or "icon" and a hash if we have its pixels.
    style: str = ""

    def is_in(self, cell: Box) -> bool:
        """A large letter may reach beyond its cell."""
        is_letter = self.kind == "painted" and len(self.text.strip()) < 3
        return holds(cell, 2 * centre_of(self.box) if is_letter else self.box)

    def key(self) -> str | None:
        """The one that it asks for, as "Press R to restart" does."""
        found = KEY.search(self.text) if self.kind != "button" else None
        return KEY_NAMES.get(found[1].lower(), found[1].lower()) if found else None


def sentences_in(text: str) -> list[str]:
    """A window has little room, and so says "X wins! Press R to restart" on one line."""
    parts = re.split(r"\n|(?<=[!.])\s", text)
    return [" ".join(part.split()) for part in parts if part.strip()]


def centre_of(box: Box) -> tuple[int, int]:
    return (box[0] + box[2]) // 2, (box[1] + box[3]) // 2


def area_of(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def holds(outer: Box, inner: Box) -> bool:
    return all(outer[i] <= inner[i] and inner[i + 2] <= outer[i + 2] for i in (0, 1))


def overlap(a: Box, b: Box) -> bool:
    return all(a[i] < b[i + 2] and b[i] < a[i + 2] for i in (0, 1))


def widget_grid(widgets: list[Widget]) -> list[Widget] | None:
    """Nine of one group that stand three by three, whatever other buttons there are."""
    for group in dict.fromkeys(each.group for each in widgets if each.group):
        alike = [each for each in widgets if each.group == group]
        rows: dict[int, list[Widget]] = {}
        for each in sorted(alike, key=lambda each: centre_of(each.box)):
            y = centre_of(each.box)[1]
            rows.setdefault(next((top for top in rows if abs(top - y) < 10), y), []).append(each)
        threes = [rows[y] for y in sorted(rows) if len(rows[y]) >= 3]
        grids = [
            [each for row in threes[at:at + 3] for each in row[:3]]
            for at in range(len(threes) - 2)
        ]
        for nine in sorted(grids, key=lambda nine: sum(len(each.text) > 2 for each in nine)):
            xs = [centre_of(each.box)[0] for each in nine]
            if all(abs(xs[at] - xs[at % 3]) < 15 for at in range(9)) and xs[1] - xs[0] > 10:
                return nine
    return None


def png_of(picture: Image.Image) -> str:
    """Small enough for a line, and for hundreds to be kept."""
    small = picture.reduce(1 + max(picture.size) // 450).quantize(32, Image.FASTOCTREE)
    data = io.BytesIO()
    small.save(data, "PNG", compress_level=3)
    return base64.b64encode(data.getvalue()).decode() if data.tell() < 30_000 else ""


class Looker:
    def __init__(self) -> None:
        self.marks = Marks()
        self.painted_grid: list[Box] | None = None
        self.cells: list[Box] | None = None  # Where they were last seen.
        self.controls: dict[str, Widget] = {}
        self.seen: dict[tuple[int, str], dict[str, Any]] = {}

    def look(self, picture: Image.Image | None, widgets: list[Widget]) -> dict[str, Any]:
        if picture is None:
            self.controls = {}
            return {"cells": None, "text": [], "styles": [], "controls": []}
        key = zlib.crc32(picture.tobytes()), repr(widgets)
        if key not in self.seen:
            self.seen[key] = self.read(picture, widgets)
        look = dict(self.seen[key])
        self.cells = look.pop("boxes") or self.cells
        self.controls = look["controls"]
        return {**look, "controls": list(self.controls)}

    def read(self, picture: Image.Image, widgets: list[Widget]) -> dict[str, Any]:
        nine = widget_grid(widgets)
        boxes = [each.box for each in nine] if nine else self.find_painted(picture, widgets)
        others = [w for w in widgets if not any(w.is_in(box) for box in boxes or [])]
        cells = [self.features(picture, box, widgets, bool(nine)) for box in boxes or []] or None
        # A message across the board hides marks.
        covers = [w.box for w in others if w.kind in ("painted", "label", "button") and w.text]
        is_covered = any(overlap(inside(box), cover) for box in boxes or [] for cover in covers)
        styles = [f"{w.group} {w.style} {w.image}" for w in widgets]
        styles += [f"cell {cell}" for cell in cells or []]
        if not nine:
            # Words that are painted cannot be read, but they differ.
            rest = picture.copy()
            for box in [*(boxes or []), *covers]:
                rest.paste(0, box)
            styles.append(f"painted {zlib.crc32(rest.tobytes())}")
        # A mark has a letter or two. Anything longer in a cell is a message.
        said = [w.text for w in widgets if w in others or len(w.text.strip()) > 2]
        return {
            "cells": None if is_covered and not nine else cells,
            "boxes": boxes,
            "text": [sentence[:300] for text in said for sentence in sentences_in(text)],
            "styles": list(dict.fromkeys(styles))[:100],
            "controls": controls_among(others),
            "picture": png_of(picture),
        }

    def find_painted(self, picture: Image.Image, widgets: list[Widget]) -> list[Box] | None:
        canvases = [each.box for each in widgets if each.kind == "canvas"]
        whole = (0, 0, picture.width, picture.height)
        for area in [*sorted(canvases, key=area_of)[-1:], whole]:
            if grid := find_grid(picture, area, self.painted_grid):
                self.painted_grid = grid
                return grid
        return None

    def features(
        self, picture: Image.Image, box: Box, widgets: list[Widget], is_widget: bool
    ) -> list[str]:
        within = [each for each in widgets if each.is_in(box)]
        found = [f"text {each.text.strip()}" for each in within if each.text.strip()]
        if found or (is_widget and not any(w.image or w.kind == "canvas" for w in within)):
            return found + [f"colour {each.style}" for each in within]
        icons = [f"image {each.image}" for each in within if each.image.startswith("icon")]
        return self.marks.features(picture, box) + icons


def controls_among(widgets: list[Widget]) -> dict[str, Widget]:
    """By their labels. Two that read alike are told apart by a number."""
    controls: dict[str, Widget] = {}
    for each in widgets:
        if each.kind in ("button", "menu", "painted") or each.key():
            label = " ".join(each.text.split())[:60] or "button"
            controls[f"{label} {len(controls)}" if label in controls else label] = each
    return controls
