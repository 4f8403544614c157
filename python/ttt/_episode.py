"""What the Gymnasium and the PettingZoo environment share."""

from __future__ import annotations

import copy
import warnings
from typing import Any, Union

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._arguments import wrong
from ._core import IllegalMove, InvalidInput
from ._drawing import pixels
from ._game import Game, Move

RENDER_MODES = ["ansi", "human", "rgb_array"]
OTHER = {"X": "O", "O": "X"}

Frame = Union[str, NDArray[np.uint8], None]


class Episode:
    """A game that an illegal action can lose."""

    def __init__(self, name: str, options: dict[str, Any] | None = None) -> None:
        rest = dict(options or {})
        self.game = Game.from_board(name, rest.pop("board")) if "board" in rest else Game(name)
        if rest:  # It is no error, since PettingZoo's own test passes an option of its own.
            warnings.warn(f'The only option is "board", so {list(rest)} is ignored.', stacklevel=3)
        if not self.game.to_move:
            raise InvalidInput(f"An episode cannot start from {self.game.board}: it is over.")
        self.mover: str = self.game.to_move  # After the end, the side that would be next.
        self.outcome: str | None = None

    def copy(self) -> Episode:
        episode = copy.copy(self)
        episode.game = self.game.copy()
        return episode

    def observation_space(self) -> Any:
        return spaces.Box(0, 1, self.game.observation().shape, np.int8)

    def play(self, action: Move) -> dict[str, Any]:
        """Returns the mover's info."""
        if self.outcome:
            raise IllegalMove("The game is over. Call reset() first.")
        try:
            self.game.play(action)
        except IllegalMove as error:
            self.outcome = OTHER[self.mover]
            return {"illegal": str(error)}
        self.mover, self.outcome = OTHER[self.mover], self.game.outcome
        return {}

    def reward(self, side: str) -> int:
        """As in tictactoe_v3, an opponent's illegal action earns nothing."""
        return (self.game.outcome == side) - (self.outcome == OTHER[side])

    def observation(self, side: str) -> NDArray[np.int8]:
        return self.game._state.observation(side)

    def mask(self, side: str) -> NDArray[np.int8]:
        is_open = side == self.mover and not self.outcome
        return (self.game.action_mask() & is_open).astype(np.int8)

    def render(self, mode: str | None) -> Frame:
        if mode == "rgb_array":
            return pixels(self.game._state)
        if mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if mode == "ansi" else None


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise wrong("render_mode", '"ansi", "human", "rgb_array" or None', mode)
    return mode
