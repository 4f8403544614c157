"""Environments for Gymnasium and PettingZoo. Importing this registers ttt/TicTacToe-v0.

As in PettingZoo's own tic-tac-toe, an action that the mask rules out loses the game, so that an
agent which knows no masks can still train. Its info then has the cause, under "illegal".
"""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING

from ._arena import Player

if TYPE_CHECKING:
    from ._gymnasium import GymnasiumEnv
    from ._pettingzoo import PettingZooEnv

# The stronger levels repeat a few games, from which an agent learns nothing.
OPPONENT = "easy"
NODES = 20_000

with contextlib.suppress(ImportError):
    import gymnasium

    gymnasium.register(
        "ttt/TicTacToe-v0",
        "ttt._gymnasium:GymnasiumEnv",
        kwargs={"game": "classic", "opponent": OPPONENT, "first": "you", "nodes": NODES},
    )


def gymnasium_env(
    name: str = "classic",
    opponent: Player = OPPONENT,
    *,
    first: str = "you",
    nodes: int = NODES,
    render_mode: str | None = None,
) -> GymnasiumEnv:
    """One agent against a level, or against a function from a Game to a move.

    `first` is "you", "computer" or "toss". A level searches `nodes` positions at most for a move.
    The legal actions are in info["action_mask"].
    """
    from ._gymnasium import GymnasiumEnv

    return GymnasiumEnv(name, opponent, first, nodes, render_mode)


def pettingzoo_env(name: str = "classic", *, render_mode: str | None = None) -> PettingZooEnv:
    """Two agents by turns, with the names and the observations of tictactoe_v3."""
    from ._pettingzoo import PettingZooEnv

    return PettingZooEnv(name, render_mode)
