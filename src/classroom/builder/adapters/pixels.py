"""Finds a board in a picture, and tells its marks apart."""

from __future__ import annotations

from itertools import combinations

from PIL import Image, ImageChops, ImageFilter

from xserver import Box

SIDE = 48  # A cell's ink is compared at this size.
CONTRAST = [0] * 12 + [255] * 244
STRONG_CONTRAST = [0] * 40 + [255] * 216


def strongest_band(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def upright_lines(grey: Image.Image) -> dict[int, float]:
    """Where they are, and how long. The two edges of a thick line are one."""
    edges = ImageChops.difference(grey, ImageChops.offset(grey, 1, 0)).point(CONTRAST)
    shares = edges.resize((grey.width, 1), Image.BOX).tobytes()
    groups: list[list[int]] = []
    for x, share in enumerate(shares):
        if x == 0 or share * grey.height / 255 < 90 or share < max(shares[1:]) / 2:
            continue
        if not groups or x - groups[-1][0] > max(grey.width / 20, 16):
            groups.append([])
        groups[-1].append(x)
    return {(g[0] + g[-1]) // 2: max(shares[x] for x in g) * grey.height / 255 for g in groups}


def thirds(lines: dict[int, float], length: int) -> list[tuple[float, list[int]]]:
    """Each way in which two of the lines may lie inside a board, and how well that fits."""
    found = []
    for first, second in combinations(lines, 2):
        step = second - first
        bounds = [first - step, first, second, second + step]
        if step < 30 or bounds[0] < -step / 4 or bounds[3] > length + step / 4:
            continue
        outer = sum(
            any(abs(x - end) < step / 6 for x in [0, length, *lines]) for end in bounds[::3]
        )
        found.append(((2 + outer) * min(lines[first], lines[second]), bounds))
    return found


def find_grid(picture: Image.Image, area: Box, known: list[Box] | None) -> list[Box] | None:
    """The nine cells. A `known` grid is kept for as long as its lines are there."""
    grey = picture.crop(area).convert("L")
    upright, level = upright_lines(grey), upright_lines(grey.transpose(Image.TRANSPOSE))
    grids = []
    for across_fit, xs in thirds(upright, grey.width):
        for down_fit, ys in thirds(level, grey.height):
            width, height = xs[3] - xs[0], ys[3] - ys[0]
            spans = [upright[x] / height for x in xs[1:3]] + [level[y] / width for y in ys[1:3]]
            if min(spans) < 0.6 or not 0.5 < width / height < 2:
                continue
            cells = [
                (area[0] + xs[c], area[1] + ys[r], area[0] + xs[c + 1], area[1] + ys[r + 1])
                for r in range(3)
                for c in range(3)
            ]
            if known and all(abs(a - b) < width / 20 for a, b in zip(known[4], cells[4])):
                return known
            grids.append((across_fit + down_fit, cells))
    return max(grids)[1] if grids else None


def inside(box: Box) -> Box:
    """Without the lines around it."""
    across, down = (box[2] - box[0]) // 10, (box[3] - box[1]) // 10
    return box[0] + across, box[1] + down, box[2] - across, box[3] - down


def paper_of(cell: Image.Image) -> tuple[int, int, int]:
    """The middle one of the colours along its edges, which a mark touches little."""
    coarse = cell.resize((12, 12), Image.NEAREST)
    edges = [(at, end) for at in range(12) for end in (0, 11)]
    colours = sorted(coarse.getpixel(place) for x, y in edges for place in ((x, y), (y, x)))
    red, green, blue = colours[len(colours) // 2]
    return red, green, blue


def bits_of(ink: Image.Image) -> int:
    return int.from_bytes(ink.convert("1").tobytes(), "big")


def shape_of(ink: Image.Image) -> str:
    """A cross has ink in its middle and none at its sides, and a ring the other way round."""
    ninths = ink.crop(ink.getbbox()).resize((5, 5), Image.BOX).tobytes()
    has_middle, has_sides = ninths[12] > 60, min(ninths[2], ninths[10], ninths[14], ninths[22]) > 60
    return "shape" if has_middle == has_sides else "cross" if has_middle else "ring"


class Marks:
    """A cell has each shape seen so far that its ink covers. So a cross that is struck out is still
    a cross, and a ring that is drawn over one is both."""

    def __init__(self) -> None:
        self.shapes: list[tuple[str, int, int]] = []  # The name, the ink, and the ink widened.

    def features(self, picture: Image.Image, box: Box) -> list[str]:
        cell = picture.crop(inside(box))
        paper = paper_of(cell)
        if all(low == high for low, high in cell.getextrema()):
            return [f"colour {paper}"]
        contrast = strongest_band(ImageChops.difference(cell, Image.new("RGB", cell.size, paper)))
        ink = contrast.point(STRONG_CONTRAST).resize((SIDE, SIDE), Image.BOX).point(STRONG_CONTRAST)
        bits = bits_of(ink)
        if size(bits) < 12:
            return [f"colour {paper}"]
        # The larger a mark is, the more its place may differ from cell to cell.
        left, _, right, _ = ink.getbbox()
        wide = bits_of(ink.filter(ImageFilter.MaxFilter(5 if right - left > SIDE / 2 else 3)))
        is_new = not any(covers(wide, s) and covers(w, bits) for _, s, w in self.shapes)
        if is_new and len(self.shapes) < 100:
            self.shapes.append((f"image {shape_of(ink)} {len(self.shapes)}", bits, wide))
        return [f"colour {paper}"] + [
            name for name, s, _ in self.shapes if covers(wide, s) and 3 * size(s) > size(bits)
        ]


def size(ink: int) -> int:
    return bin(ink).count("1")


def covers(ink: int, shape: int) -> bool:
    return size(shape & ~ink) <= size(shape) / 12
