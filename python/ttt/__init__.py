"""Tic-tac-toe and its family: the rules, a computer, a coach, and tools for training an agent.

    >>> import ttt
    >>> game = ttt.Game("classic")
    >>> game.play("A1")
    >>> ttt.best_move(game)
    'B2'
"""

from . import envs
from ._arena import CheckResult, MatchResult, check, match
from ._coach import Analysis, Review, Solution, analyze, best_move, review, solve
from ._core import Error, IllegalMove, InvalidInput, PlayerError, __version__
from ._game import Game
from ._table import PolicyReport, Table, evaluate, table
from ._vector_env import VectorEnv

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
    "Table",
    "VectorEnv",
    "__version__",
    "analyze",
    "best_move",
    "check",
    "envs",
    "evaluate",
    "match",
    "review",
    "solve",
    "table",
]
