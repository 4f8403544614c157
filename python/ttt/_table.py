"""The right answers of the small games, and how far a policy is from them."""

from __future__ import annotations

import functools
from copy import copy
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arena import Odds, SeatOdds
from ._game import Game
from ._policy import Policy, probabilities, require_policy


@dataclass(frozen=True, eq=False)
class Table:
    """A row for each running position, as its mover sees it. The empty board is row 0."""

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    values: NDArray[np.int8]  # With best play the mover wins (1), draws (0) or loses (-1).
    action_values: NDArray[np.int16]  # The same after each action; -2 for an illegal one.
    plies: NDArray[np.int16]  # The moves until the end, that action included; 0 for a draw.
    boards: tuple[str, ...] = field(default=(), repr=False)  # For Game.from_board().


@dataclass(frozen=True)
class PolicyReport:
    """How far a policy is from perfect. All of it is computed, and none sampled."""

    accuracy: float  # The probability of keeping the value, as a mean over the table's rows.
    exploitability: float  # What the best response gains, as a mean over the two seats.
    against_random: SeatOdds


@functools.cache
def solved(name: str) -> tuple[_core.Table, Table]:
    game = _core.Game(name)
    core = _core.Table(game)
    observations, values, action_values, plies, boards = core.arrays(game)
    masks = action_values >= -1
    return core, Table(observations, masks, values, action_values, plies, tuple(boards))


def table(name: str = "classic") -> Table:
    """Every running position of a game of up to 12 cells, with its exact value."""
    _, shared = solved(Game(name).name)
    return Table(**{key: copy(rows) for key, rows in vars(shared).items()})


def evaluate(policy: Policy, name: str = "classic") -> PolicyReport:
    """Measures policy(observations, masks), which gives each row its probabilities or an action.

    It is called once, with all the rows of table(name).
    """
    require_policy(policy)
    core, rows = solved(Game(name).name)
    answer = policy(rows.observations.copy(), rows.masks.copy())
    accuracy, exploitability, first, second = core.evaluate(probabilities(answer, rows.masks))
    return PolicyReport(accuracy, exploitability, SeatOdds(Odds(**first), Odds(**second)))
