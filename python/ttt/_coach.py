"""The computer and the coach.

Each search ends after `seconds`, or after `nodes` positions if that is not 0. The small games are
looked up, and need neither. The results have the keys of the program's JSON as attributes.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from . import _core
from ._arguments import limits, seed_or_fresh, text
from ._game import Game, snapshot
from ._notebook import AboutGame, analysis_html, review_html

Value = Literal["win", "draw", "loss", "unknown"]


@dataclass(frozen=True)
class MoveAnalysis:
    """One legal move, judged for the side that makes it."""

    move: str
    value: Value
    plies: int | None  # The moves of both sides until the end, where that is known.
    summary: str
    reason: str
    line: list[str]  # The moves after it that the reason rests on.
    themes: list[str]
    estimate: float | None = None  # From 0 to 1, where the value is unknown.


@dataclass(frozen=True)
class Analysis(AboutGame):
    """A position, and every legal move in it, best first."""

    game: str
    to_move: Literal["X", "O"] | None
    outcome: Literal["X", "O", "draw"] | None
    value: Value | None
    plies: int | None
    moves: list[MoveAnalysis]
    estimate: float | None = None

    def _html(self, game: Game) -> str:
        return analysis_html(self, game)


@dataclass(frozen=True)
class MoveReview:
    """One move that was played, set against the best one."""

    move: str
    mark: Literal["X", "O"]
    verdict: Literal["good", "slow", "mistake", "doubtful", "unknown"]
    better: list[str]
    summary: str
    reason: str
    advice: str | None
    line: list[str]
    themes: list[str]


@dataclass(frozen=True)
class Review(AboutGame):
    """A game's moves, and the index of the one that decided it."""

    outcome: Literal["X", "O", "draw"] | None
    decisive: int | None
    moves: list[MoveReview]

    def _html(self, game: Game) -> str:
        return review_html(self, game)


@dataclass(frozen=True)
class Solution:
    """What was proven for the side to move, and a move that keeps it."""

    value: Value
    move: str | None
    nodes: int
    seconds: float


def best_move(
    game: Game, level: str = "master", seconds: float = 1, nodes: int = 0, seed: int | None = None
) -> str:
    """The computer's move at a level: random, easy, medium, hard or master.

    With a seed, a limit of nodes and seconds to spare, it is the same on every machine.
    """
    return _core.best_move(
        snapshot(game), limits(seconds, nodes), text("level", level), seed_or_fresh(seed)
    )


def analyze(game: Game, *, seconds: float = 1, nodes: int = 0, lang: str = "en") -> Analysis:
    """What each legal move is worth, and why."""
    state = snapshot(game)
    fields = _core.analyze(state, limits(seconds, nodes), text("lang", lang))
    fields["moves"] = [MoveAnalysis(**move) for move in fields["moves"]]
    return Analysis(**fields)._about(state)


def review(game: Game, *, seconds: float = 1, nodes: int = 0, lang: str = "en") -> Review:
    """Judges each move of the game. The limits are for one move."""
    state = snapshot(game)
    fields = _core.review(state, limits(seconds, nodes), text("lang", lang))
    fields["moves"] = [MoveReview(**move) for move in fields["moves"]]
    return Review(**fields)._about(state)


def solve(game: Game, *, seconds: float = 1, nodes: int = 0) -> Solution:
    """Proves who wins. The value is "unknown" if a limit comes first; seconds may be math.inf."""
    return Solution(**_core.solve(snapshot(game), limits(seconds, nodes)))
