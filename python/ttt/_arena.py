"""Matches, and the exhaustive check. Results have the keys of the program's JSON as attributes."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from typing import Any, Callable, Literal, Union

from . import _core
from ._arguments import limits, seed_or_fresh, text, whole_number, wrong
from ._game import Game, Move, snapshot

Player = Union[str, Callable[[Game], Move]]


@dataclass(frozen=True)
class Odds:
    """The chances of each result."""

    win: float
    draw: float
    loss: float


@dataclass(frozen=True)
class SeatOdds:
    """Odds when the player starts, and when its opponent does."""

    as_first: Odds
    as_second: Odds


@dataclass(frozen=True)
class Mistake:
    """After `moves`, the player gave up value."""

    moves: list[str]
    played: str
    better: list[str]
    reason: str


@dataclass(frozen=True)
class CheckResult:
    """What a check found. If the answers vary it is `sampled`, and no proof."""

    bot: str
    verdict: Literal["flawless", "misses-wins", "beatable", "failed"]
    positions: int
    correct: int
    varies: bool
    sampled: bool
    error: str | None  # Why it failed.
    losing_game: list[str] | None
    against_random: SeatOdds | None  # None in games in which a position can repeat.
    best_against_random: SeatOdds | None
    seats: list[str]
    mistakes: list[Mistake]


@dataclass(frozen=True)
class Tally:
    """Games won, drawn and lost."""

    wins: int
    draws: int
    losses: int


@dataclass(frozen=True)
class Forfeits:
    """The games that each player lost by giving no legal move."""

    a: int
    b: int


@dataclass(frozen=True)
class MatchResult:
    """The figures of a match, from a's side."""

    games: int
    wins: int
    draws: int
    losses: int
    forfeits: Forfeits
    score: float
    interval: list[float]  # The score's 95% confidence interval.
    as_first: Tally
    as_second: Tally
    distinct: int  # How many different games were played.
    elo: float | None
    sprt: str | None


def entrant(player: Player) -> tuple[str, Callable[[_core.Game], Move] | None]:
    if isinstance(player, str):
        return text("A level", player), None
    if not callable(player):
        raise wrong("A player", "a level or a function from a Game to a move", player)
    function = player
    name = getattr(function, "__name__", type(function).__name__)
    return name, lambda state: function(Game._of(state))


def seat_odds(fields: dict[str, Any] | None) -> SeatOdds | None:
    return SeatOdds(Odds(**fields["as_first"]), Odds(**fields["as_second"])) if fields else None


def check(player: Player, game: Game | str = "classic", repeat: int = 1) -> CheckResult:
    """Leads a player into every position that an opponent could, and judges each answer.

    A player is a level, or a function from a Game to a move. The game must be one of the 3x3
    ones. Each position is asked `repeat` times. An exception in the function is raised as it is.
    """
    fields = _core.check(snapshot(game), entrant(player), whole_number("repeat", repeat, 1, 10**6))
    fields["mistakes"] = [Mistake(**mistake) for mistake in fields["mistakes"]]
    for key in ("against_random", "best_against_random"):
        fields[key] = seat_odds(fields[key])
    return CheckResult(**fields)


def match(
    a: Player,
    b: Player,
    games: int = 100,
    game: Game | str = "classic",
    *,
    seconds: float = 1,
    nodes: int = 0,
    seed: int | None = None,
) -> MatchResult:
    """Plays a against b, who take turns to start. The limits and the seed are for levels.

    An illegal move forfeits that game, with a warning. An exception in a function is raised as it
    is.
    """
    fields, *causes = _core.match(
        snapshot(game),
        entrant(a),
        entrant(b),
        whole_number("games", games, 1, 10**12),
        limits(seconds, nodes),
        seed_or_fresh(seed),
    )
    for name, cause in zip("ab", causes):
        if cause:
            count = fields["forfeits"][name]
            warnings.warn(f"Player {name} forfeited {count} of the games. {cause}", stacklevel=2)
    fields["forfeits"] = Forfeits(**fields["forfeits"])
    for key in ("as_first", "as_second"):
        fields[key] = Tally(**fields[key])
    return MatchResult(**fields)
