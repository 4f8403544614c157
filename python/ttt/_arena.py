"""Matches, and the exhaustive check. Results have the keys of the program's JSON as attributes."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Callable, Literal, Union

from . import _core
from ._arguments import limits, seed_or_fresh, text, whole_number, wrong
from ._game import Game, Move, snapshot
from ._notebook import AboutGame, check_html

Player = Union[str, Callable[[Game], Move]]
Openings = Union[int, Iterable[Union[str, Sequence[Move]]]]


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
class CheckResult(AboutGame):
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

    def __repr__(self) -> str:
        counts = f"{self.correct} of {self.positions} positions right"
        return f"<ttt.CheckResult {self.bot}: {self.verdict}, {self.error or counts}>"

    def _html(self, game: Game) -> str:
        return check_html(self, game)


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

    @property
    def played(self) -> list[Game]:
        """The games in order, up to 10,000. a has the starter's side in the even ones."""
        return list(vars(self).get("_played", ()))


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

    A player is a level, or a function from a Game to a move. The game has 12 cells at
    most. Each position is asked `repeat` times. An exception in the function is raised as it is.
    """
    start = snapshot(game)
    fields = _core.check(start, entrant(player), whole_number("repeat", repeat, 1, 10**6))
    fields["mistakes"] = [Mistake(**mistake) for mistake in fields["mistakes"]]
    for key in ("against_random", "best_against_random"):
        fields[key] = seat_odds(fields[key])
    return CheckResult(**fields)._about(start)


def opening_texts(start: _core.Game, openings: Openings, seed: int) -> list[str]:
    if not isinstance(openings, Iterable):
        return _core.even_openings(start, whole_number("openings", openings, 1, 10**6), seed)
    lists = list(openings)
    if isinstance(openings, str) or not lists or not all(isinstance(e, Iterable) for e in lists):
        raise wrong("openings", 'a number, or a list such as ["B2 A1", "A1"]', openings)
    texts = []
    for opening in lists:
        game = start.copy()
        for move in () if isinstance(opening, str) else opening:
            game.play(move)
        moves = " ".join(game.moves()[len(start.moves()):])
        texts.append(text("An opening", opening) if isinstance(opening, str) else moves)
    return texts


def match(
    a: Player,
    b: Player,
    games: int | None = None,
    game: Game | str = "classic",
    *,
    openings: Openings | None = None,
    seconds: float = 1,
    nodes: int = 0,
    seed: int | None = None,
) -> MatchResult:
    """Plays a against b, who take turns to start. The limits and the seed are for levels.

    `openings` is a number of even ones to find, or lists of moves. Each is played from both sides.
    There are two games for each by default, or 100 without any. An illegal move forfeits that game,
    with a warning. An exception in a function is raised as it is.
    """
    start, seed = snapshot(game), seed_or_fresh(seed)
    texts = [] if openings is None else opening_texts(start, openings, seed)
    count = whole_number("games", (2 * len(texts) or 100) if games is None else games, 1, 10**12)
    fields, played, *causes = _core.match(
        start,
        entrant(a),
        entrant(b),
        count + count % 2 if texts else count,
        texts,
        limits(seconds, nodes),
        seed,
    )
    for name, cause in zip("ab", causes):
        if cause:
            lost = fields["forfeits"][name]
            warnings.warn(f"Player {name} forfeited {lost} of the games. {cause}", stacklevel=2)
    fields["forfeits"] = Forfeits(**fields["forfeits"])
    for key in ("as_first", "as_second"):
        fields[key] = Tally(**fields[key])
    result = MatchResult(**fields)
    vars(result)["_played"] = [Game._of(state) for state in played]
    return result
