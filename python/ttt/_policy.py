"""A policy: a function from rows of observations and masks to probabilities, or to actions."""

from __future__ import annotations

from typing import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import array, seed_or_fresh, wrong
from ._core import InvalidInput
from ._game import Game

Policy = Callable[[NDArray[np.int8], NDArray[np.bool_]], ArrayLike]

TOLERANCE = 1e-2  # Room for the rounding of a network's output.


def require_policy(policy: object) -> None:
    if not callable(policy):
        raise wrong("A policy", "a function of observations and masks", policy)


def refuse_first(is_wrong: NDArray[np.bool_], cause: Callable[[int], str]) -> None:
    if is_wrong.any():
        row = int(is_wrong.argmax())
        raise InvalidInput(f"Row {row} of the policy {cause(row)}")


def probabilities(answer: ArrayLike, masks: NDArray[np.bool_]) -> NDArray[np.float64]:
    """A policy's answer as chances that add up to 1 over the legal actions of each row."""
    shape = np.shape(np.asarray(answer, object) if isinstance(answer, list) else answer)
    if shape == masks.shape[:1]:
        actions = array("The policy's actions", answer, masks.shape[:1], whole=True)
        chosen = (actions[:, None] == np.arange(masks.shape[1])) & masks
        refuse_first(~chosen.any(axis=1), lambda row: f"is {actions[row]}, an illegal action.")
        return np.asarray(chosen, np.float64)
    given = array("The policy's probabilities", answer, masks.shape, whole=False).astype(float)
    refuse_first(
        ~(given.min(axis=1) >= 0),
        lambda row: f"has {given[row].min():f}, which is no probability. Logits need a softmax.",
    )
    totals, legal = given.sum(axis=1), np.where(masks, given, 0)
    refuse_first(abs(totals - 1) > TOLERANCE, lambda row: f"adds up to {totals[row]:f}, not 1.")
    stray = totals - legal.sum(axis=1)
    refuse_first(
        stray > TOLERANCE,
        lambda row: f"gives illegal actions a probability of {stray[row]:f}. Apply the masks.",
    )
    return np.asarray(legal / legal.sum(axis=1, keepdims=True))


def player(policy: Policy, seed: int | None = None) -> Callable[[Game], int]:
    """The policy as a player for match() and check(). It draws each move from the probabilities."""
    require_policy(policy)
    random = np.random.default_rng(seed_or_fresh(seed))

    def choose(game: Game) -> int:
        answer = policy(game.observation()[None], game.action_mask()[None])
        chances = probabilities(answer, game.action_mask()[None])[0]
        return int(random.choice(len(chances), p=chances))

    choose.__name__ = getattr(policy, "__name__", type(policy).__name__)
    return choose
