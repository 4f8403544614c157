"""Two agents by turns."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._episode import RENDER_MODES, Episode, Frame, checked_render_mode
from ._game import Game, Move

SIDES = {"player_1": "X", "player_2": "O"}


class PettingZooEnv(AECEnv):  # type: ignore[misc]
    """player_1 is X, and starts from an empty board."""

    def __init__(self, name: str, render_mode: str | None) -> None:
        super().__init__()
        self._episode = Episode(name)
        self.metadata = {
            "name": f"ttt_{self._episode.game.name}",
            "render_modes": RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.render_mode = checked_render_mode(render_mode)
        self.possible_agents = list(SIDES)
        actions = self._episode.game.action_count
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in SIDES}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._episode.observation_space(),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in SIDES
        }
        self.reset()

    @property
    def game(self) -> Game:
        """A copy of the game as it stands."""
        return self._episode.game.copy()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episode = Episode(self._episode.game.name, options)
        self.agents = list(SIDES)
        self.agent_selection = "player_1" if self._episode.mover == "X" else "player_2"
        self.rewards = dict.fromkeys(SIDES, 0)
        self._cumulative_rewards = dict.fromkeys(SIDES, 0)
        self.terminations = dict.fromkeys(SIDES, False)
        self.truncations = dict.fromkeys(SIDES, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in SIDES}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        episode, side = self._episode, SIDES[agent]
        return {"observation": episode.observation(side), "action_mask": episode.mask(side)}

    def step(self, action: Move) -> None:
        agent = self.agent_selection
        if self.terminations.get(agent):
            self._was_dead_step(action)
            return
        self.infos[agent] = self._episode.play(action)
        self.agent_selection = "player_2" if agent == "player_1" else "player_1"
        if self._episode.outcome:
            self.rewards = {each: self._episode.reward(side) for each, side in SIDES.items()}
            self.terminations = dict.fromkeys(SIDES, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Frame:
        return self._episode.render(self.render_mode)

    def close(self) -> None:
        """It holds nothing to release."""
