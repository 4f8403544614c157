"""The right answers of the small games, and how far a policy is from them."""

from __future__ import annotations

import functools
from dataclasses import dataclass
from typing import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arena import Odds, SeatOdds
from ._arguments import array, wrong
from ._game import Game

Policy = Callable[[NDArray[np.int8], NDArray[np.bool_]], ArrayLike]


@dataclass(frozen=True, eq=False)
class Table:
    """A row for each running position, as its mover sees it. The empty board is row 0."""

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    values: NDArray[np.int8]  # With best play the mover wins (1), draws (0) or loses (-1).
    action_values: NDArray[np.int16]  # The same after each action; -2 for an illegal one.
    plies: NDArray[np.int16]  # The moves until the end, that action included; 0 for a draw.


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
    observations, values, action_values, plies = core.arrays(game)
    return core, Table(observations, action_values >= -1, values, action_values, plies)


def table(name: str = "classic") -> Table:
    """Every running position of a game of up to 12 cells, with its exact value."""
    _, shared = solved(Game(name).name)
    return Table(**{key: rows.copy() for key, rows in vars(shared).items()})


def evaluate(policy: Policy, name: str = "classic") -> PolicyReport:
    """Measures policy(observations, masks), which gives a row of probabilities for each position.

    It is called once, with all the rows of table(name).
    """
    if not callable(policy):
        raise wrong("A policy", "a function of observations and masks", policy)
    core, rows = solved(Game(name).name)
    answer = policy(rows.observations.copy(), rows.masks.copy())
    chances = array("The policy's probabilities", answer, rows.masks.shape, whole=False)
    accuracy, exploitability, first, second = core.evaluate(chances.astype(np.float64))
    return PolicyReport(accuracy, exploitability, SeatOdds(Odds(**first), Odds(**second)))
