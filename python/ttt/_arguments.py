"""Checks of what a caller passes, with errors that name the cause."""

from __future__ import annotations

import numbers
import random
import reprlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._core import InvalidInput, Limits


def wrong(name: str, wanted: str, value: object) -> InvalidInput:
    return InvalidInput(f"{name} must be {wanted}, not {reprlib.repr(value)}.")


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong(name, "a string", value)
    return value.encode(errors="replace").decode()


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise wrong(name, "a whole number", value)
    if not least <= int(value) <= most:
        raise wrong(name, f"from {least:,} to {most:,}", value)
    return int(value)


def seed_or_fresh(seed: object) -> int:
    if seed is None:
        return random.SystemRandom().getrandbits(64)
    return whole_number("seed", seed, 0, 2**64 - 1)


def limits(seconds: object, nodes: object) -> Limits:
    if not isinstance(seconds, numbers.Real) or not float(seconds) > 0:
        raise wrong("seconds", "a number above 0", seconds)
    return Limits(float(seconds), whole_number("nodes", nodes, 0, 2**64 - 1))


def array(name: str, value: object, shape: tuple[int, ...], whole: bool) -> NDArray[Any]:
    """An array of that shape, of whole numbers or of any real ones."""
    try:
        found = np.asarray(value)
    except ValueError as error:
        raise InvalidInput(f"{name} must be an array of shape {shape}: {error}") from None
    if found.dtype.kind not in ("iu" if whole else "biuf"):
        what = found.dtype if found.shape else reprlib.repr(value)
        raise InvalidInput(f"{name} must be {'whole ' if whole else ''}numbers, not {what}.")
    if found.shape != shape:
        raise InvalidInput(f"{name} must have the shape {shape}, not {found.shape}.")
    return found
