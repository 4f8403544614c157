"""One agent against a fixed opponent."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._arena import Player
from ._arguments import wrong
from ._coach import best_move
from ._core import Error, PlayerError
from ._episode import RENDER_MODES, Episode, checked_render_mode
from ._game import Game, Move


class GymnasiumEnv(gymnasium.Env):  # type: ignore[misc]
    """A step is the agent's move and the opponent's reply."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, name: str, opponent: Player, first: str, render_mode: str | None) -> None:
        if first not in ("you", "computer", "toss"):
            raise wrong("first", '"you", "computer" or "toss"', first)
        if not callable(opponent):
            best_move(Game(), opponent)  # A wrong level is better refused now than at a step.
        self._episode = Episode(name)
        self._opponent = opponent
        self._first = first
        self._side = "X"
        self.observation_space = self._episode.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self._episode.action_count())
        self.render_mode = checked_render_mode(render_mode)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        super().reset(seed=seed)
        starts = self.np_random.random() < 0.5 if self._first == "toss" else self._first == "you"
        self._side = "X" if starts else "O"
        return self._after_reply(Episode(self._episode.game.name), {})

    def step(self, action: Move) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        episode = self._episode.copy()  # If the opponent fails, nothing must have changed.
        observation, info = self._after_reply(episode, episode.play(action))
        reward = float(self._episode.reward(self._side))
        return observation, reward, self._episode.outcome is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that MaskablePPO looks for."""
        return self._episode.mask(self._side).astype(bool)

    def render(self) -> str | None:
        return self._episode.render(self.render_mode)

    def _after_reply(
        self, episode: Episode, info: dict[str, Any]
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if episode.mover != self._side and not episode.outcome:
            reply = self._reply(episode.game)
            try:
                episode.game.copy().play(reply)
            except Error as error:
                where = episode.game.board
                raise PlayerError(f"The opponent gave no legal move in {where}. {error}") from None
            episode.play(reply)
        self._episode = episode
        if self.render_mode == "human":
            self.render()
        return episode.observation(self._side), {**info, "action_mask": episode.mask(self._side)}

    def _reply(self, game: Game) -> Move:
        if callable(self._opponent):
            return self._opponent(game.copy())
        return best_move(game, self._opponent, seed=int(self.np_random.integers(2**63)))
