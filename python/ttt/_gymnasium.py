"""One agent against a fixed opponent."""

from __future__ import annotations

import math
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._arena import Player
from ._arguments import whole_number, wrong
from ._coach import best_move
from ._core import Error, PlayerError
from ._episode import OTHER, RENDER_MODES, Episode, Frame, checked_render_mode
from ._game import Game, Move


class GymnasiumEnv(gymnasium.Env):  # type: ignore[misc]
    """A step is the agent's move and the opponent's reply."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(
        self, game: str, opponent: Player, first: str, nodes: int, render_mode: str | None = None
    ) -> None:
        if first not in ("you", "computer", "toss"):
            raise wrong("first", '"you", "computer" or "toss"', first)
        if not callable(opponent):
            best_move(Game(), opponent)  # A wrong level is better refused now than at a step.
        self._episode = Episode(game)
        self._nodes = whole_number("nodes", nodes, 1, 2**64 - 1)
        self._opponent = opponent
        self._first = first
        self._side = "X"
        self.observation_space = self._episode.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self._episode.game.action_count)
        self.render_mode = checked_render_mode(render_mode)

    @property
    def game(self) -> Game:
        """A copy of the game as it stands."""
        return self._episode.game.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        super().reset(seed=seed)
        starts = self.np_random.random() < 0.5 if self._first == "toss" else self._first == "you"
        episode = Episode(self._episode.game.name, options)
        # From a board the opponent might end the game, before the agent has had a step.
        side = episode.mover if starts or "board" in (options or {}) else OTHER[episode.mover]
        return self._after_reply(episode, side, {})

    def step(self, action: Move) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        episode = self._episode.copy()  # If the opponent fails, nothing must have changed.
        observation, info = self._after_reply(episode, self._side, episode.play(action))
        reward = float(self._episode.reward(self._side))
        return observation, reward, self._episode.outcome is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that MaskablePPO looks for."""
        return self._episode.mask(self._side).astype(bool)

    def render(self) -> Frame:
        return self._episode.render(self.render_mode)

    def _after_reply(
        self, episode: Episode, side: str, info: dict[str, Any]
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if episode.mover != side and not episode.outcome:
            reply = self._reply(episode.game)
            try:
                episode.game.copy().play(reply)
            except Error as error:
                where = episode.game.board
                raise PlayerError(f"The opponent gave no legal move in {where}. {error}") from None
            episode.play(reply)
        self._episode, self._side = episode, side
        if self.render_mode == "human":
            self.render()
        return episode.observation(side), {**info, "action_mask": episode.mask(side)}

    def _reply(self, game: Game) -> Move:
        if callable(self._opponent):
            return self._opponent(game.copy())
        seed = int(self.np_random.integers(2**63))
        # With no clock, a seed gives the same episode on every machine.
        return best_move(game, self._opponent, math.inf, self._nodes, seed)
