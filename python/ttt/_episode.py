"""What the Gymnasium and the PettingZoo environment share."""

from __future__ import annotations

import copy
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._arguments import wrong
from ._core import IllegalMove
from ._game import Game, Move

RENDER_MODES = ["ansi", "human"]
OTHER = {"X": "O", "O": "X"}


class Episode:
    """A game that an illegal action can lose."""

    def __init__(self, name: str) -> None:
        self.game = Game(name)
        self.mover = "X"  # After the end, the side that would be next.
        self.outcome: str | None = None

    def copy(self) -> Episode:
        episode = copy.copy(self)
        episode.game = self.game.copy()
        return episode

    def observation_space(self) -> Any:
        return spaces.Box(0, 1, self.game.observation().shape, np.int8)

    def action_count(self) -> int:
        return self.game._state.action_count()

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
        return (self.outcome == side) - (self.outcome == OTHER[side])

    def observation(self, side: str) -> NDArray[np.int8]:
        return self.game._state.observation(side)

    def mask(self, side: str) -> NDArray[np.int8]:
        mask = np.zeros(self.action_count(), np.int8)
        if side == self.mover and not self.outcome:
            mask[self.game.legal_actions] = 1
        return mask

    def render(self, mode: str | None) -> str | None:
        if mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if mode == "ansi" else None


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise wrong("render_mode", '"ansi", "human" or None', mode)
    return mode
