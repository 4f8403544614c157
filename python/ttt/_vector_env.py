"""Many games at once."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import array, seed_or_fresh, whole_number, wrong
from ._core import InvalidInput
from ._game import Game

MOST_GAMES = 2**20


class VectorEnv:
    """A batch of games in which you play both sides. Every array has a row for each game."""

    def __init__(self, name: str, size: int, seed: int | None = None) -> None:
        """The games have no chance in them, so the seed is only for sample()."""
        one = _core.VectorEnv([Game(name)._state], True, seed_or_fresh(seed))
        self._batch = one.take(np.zeros(whole_number("size", size, 1, MOST_GAMES), np.int64))

    @classmethod
    def from_games(
        cls, games: Iterable[Game], restart: bool = False, seed: int | None = None
    ) -> VectorEnv:
        """A row for each game, as it stands. They are of one kind, and do not change.

        A game that ends stays over, unless `restart` sends it back to where its row began.
        """
        if not isinstance(games, Iterable):
            raise wrong("games", "a list of ttt.Game", games)
        states = []
        for game in games:
            if not isinstance(game, Game):
                raise wrong(f"Row {len(states)}", "a ttt.Game", game)
            states.append(game._state)
        whole_number("The number of games", len(states), 1, MOST_GAMES)
        return cls._of(_core.VectorEnv(states, bool(restart), seed_or_fresh(seed)))

    @classmethod
    def _of(cls, batch: _core.VectorEnv) -> VectorEnv:
        env = cls.__new__(cls)
        env._batch = batch
        return env

    def __len__(self) -> int:
        return self._batch.size()

    def take(self, rows: ArrayLike) -> VectorEnv:
        """A new batch of those rows: their numbers, which may repeat, or a mask."""
        try:
            chosen = np.arange(len(self))[np.asarray(rows) if np.size(rows) else slice(0)]
        except (IndexError, ValueError) as error:
            raise InvalidInput(f"Cannot take those rows of {len(self)} games: {error}") from None
        if chosen.ndim != 1:
            raise wrong("rows", "a list of numbers, or a mask", rows)
        whole_number("The number of rows", len(chosen), 1, MOST_GAMES)
        return self._of(self._batch.take(chosen))

    def copy(self) -> VectorEnv:
        """A batch that goes on apart from this one, and samples other actions."""
        return self.take(np.arange(len(self)))

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> VectorEnv:
        return self.copy()

    def observe(self) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """The observations, and the masks of legal actions."""
        return self._batch.observe()

    def reset(self) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """Puts each game back to where its row began. Returns what observe() does."""
        self._batch.reset()
        return self.observe()

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.int8], NDArray[np.bool_], NDArray[np.float32], NDArray[np.bool_]]:
        """Plays one action in each game. Returns observations, masks, rewards and done.

        A reward is for the side that has just moved: 1 for a win, -1 for a loss, and else 0. If a
        game starts again, its row shows the new one. If it stays over, it takes any action and
        stays done. If an action is illegal, the error names its row, and no game changes.
        """
        checked = array("The actions", actions, (len(self),), whole=True)
        return self._batch.step(checked.astype(np.int64))

    def sample(self) -> NDArray[np.int64]:
        """A legal action for each game, uniformly at random; -1 for one that is over."""
        return self._batch.sample()

    def __reduce__(self) -> NoReturn:
        raise TypeError("A VectorEnv cannot be pickled. Pickle games, and use from_games().")
