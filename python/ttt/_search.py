"""Parts for a search of your own."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arena import Tally
from ._arguments import seed_or_fresh, whole_number
from ._game import Game, snapshot


class Symmetry(NamedTuple):
    """A way to turn the board: cell i goes to cells[i], and action i becomes actions[i]."""

    cells: NDArray[np.int64]
    actions: NDArray[np.int64]


def symmetries(name: Game | str = "classic") -> list[Symmetry]:
    """The ways to turn a board that keep its rules, the identity first. There are 256 at most."""
    return [Symmetry(*map(np.array, pair)) for pair in _core.symmetries(snapshot(name))]


def rollouts(game: Game | str, count: int = 1000, seed: int | None = None) -> Tally:
    """Plays random games from here, and counts their results for the side to move."""
    games = whole_number("count", count, 0, 10**15)
    return Tally(*_core.rollouts(snapshot(game), games, seed_or_fresh(seed)))
