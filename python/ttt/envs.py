"""Environments for Gymnasium and PettingZoo. Each library is imported only when it is used.

As in PettingZoo's own tic-tac-toe, an action that the mask rules out loses the game, so that an
agent which knows no masks can still train. Its info then has the cause, under "illegal".
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._arena import Player

if TYPE_CHECKING:
    from ._gymnasium import GymnasiumEnv
    from ._pettingzoo import PettingZooEnv


def gymnasium_env(
    name: str = "classic",
    opponent: Player = "medium",
    *,
    first: str = "you",
    render_mode: str | None = None,
) -> GymnasiumEnv:
    """One agent against a level, or against a function from a Game to a move.

    `first` is "you", "computer" or "toss". The legal actions are in info["action_mask"].
    """
    from ._gymnasium import GymnasiumEnv

    return GymnasiumEnv(name, opponent, first, render_mode)


def pettingzoo_env(name: str = "classic", *, render_mode: str | None = None) -> PettingZooEnv:
    """Two agents by turns, with the names and the observations of tictactoe_v3."""
    from ._pettingzoo import PettingZooEnv

    return PettingZooEnv(name, render_mode)
