"""Many games at once."""

from __future__ import annotations

from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import array, seed_or_fresh, whole_number
from ._game import Game

MOST_GAMES = 2**20


class VectorEnv:
    """A batch of games in which you play both sides. Every array has a row for each game."""

    def __init__(self, name: str, size: int, seed: int | None = None) -> None:
        """The games have no chance in them, so the seed is only for sample()."""
        self._size = whole_number("size", size, 1, MOST_GAMES)
        self._batch = _core.VectorEnv(Game(name)._state, self._size, seed_or_fresh(seed))

    def reset(self) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """Starts every game again. Returns the observations, and the masks of legal actions."""
        return self._batch.reset()

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.int8], NDArray[np.bool_], NDArray[np.float32], NDArray[np.bool_]]:
        """Plays one action in each game. Returns observations, masks, rewards and done.

        A reward is for the side that has just moved: 1 for a win, -1 for a loss, and else 0. A
        game that is done starts again, and its row shows the new one. If an action is illegal,
        the error names its row, and no game changes.
        """
        checked = array("The actions", actions, (self._size,), whole=True)
        return self._batch.step(checked.astype(np.int64))

    def sample(self) -> NDArray[np.int64]:
        """A legal action for each game, uniformly at random."""
        return self._batch.sample()

    def __reduce__(self) -> NoReturn:
        raise TypeError("A VectorEnv cannot be copied or pickled. Make another.")
