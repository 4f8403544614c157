"""Tic-tac-toe and its family: the rules, a computer, a coach, and tools for training an agent.

    >>> import ttt
    >>> game = ttt.Game("classic")
    >>> game.play("A1")
    >>> ttt.best_move(game)
    'B2'
"""

import importlib
from typing import TYPE_CHECKING

from ._arena import CheckResult, MatchResult, Tally, check, match
from ._coach import Analysis, Review, Solution, analyze, best_move, review, solve
from ._core import Error, IllegalMove, InvalidInput, PlayerError, __version__
from ._game import Game, games
from ._policy import player
from ._search import Symmetry, rollouts, symmetries
from ._table import PolicyReport, Table, evaluate, table
from ._vector_env import VectorEnv

if TYPE_CHECKING:
    from . import envs
else:

    def __getattr__(name):
        # It imports Gymnasium, which takes longer than all the rest.
        if name == "envs":
            return importlib.import_module(".envs", __name__)
        raise AttributeError(f"module 'ttt' has no attribute {name!r}")


__all__ = [
    "Analysis",
    "CheckResult",
    "Error",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "MatchResult",
    "PlayerError",
    "PolicyReport",
    "Review",
    "Solution",
    "Symmetry",
    "Table",
    "Tally",
    "VectorEnv",
    "__version__",
    "analyze",
    "best_move",
    "check",
    "envs",
    "evaluate",
    "games",
    "match",
    "player",
    "review",
    "rollouts",
    "solve",
    "symmetries",
    "table",
]
