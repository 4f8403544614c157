"""How results draw themselves in a notebook."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING, TypeVar

from . import _core
from ._drawing import svg
from ._game import Game

if TYPE_CHECKING:
    from ._arena import CheckResult
    from ._coach import Analysis, MoveAnalysis, Review

Result = TypeVar("Result", bound="AboutGame")

MOST_ROWS = 9
MOST_BOARDS = 4
COLOURS = {"win": "#2e8b57", "loss": "#c9463d"}


class AboutGame:
    """A result that keeps its game beside the keys of the JSON. Older pickles have none."""

    def _about(self: Result, state: _core.Game) -> Result:
        vars(self)["_game"] = Game._of(state)
        return self

    def _html(self, game: Game) -> str:
        raise NotImplementedError

    def _repr_html_(self) -> str | None:
        game = vars(self).get("_game")
        return self._html(game.copy()) if game else None


def paragraph(text: str) -> str:
    return f'<p dir="auto">{escape(text)}</p>'


def side_by_side(picture: str, words: str) -> str:
    style = "display:flex;flex-wrap:wrap;align-items:center;gap:1em"
    return f'<div style="{style}">{picture}<div style="flex:1 1 18em">{words}</div></div>'


def table(rows: Iterable[Iterable[str]]) -> str:
    cell = '<td dir="auto" style="text-align:start;padding:.1em .5em">{}</td>'
    lines = ("".join(cell.format(escape(text)) for text in row) for row in rows)
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def the_rest(count: int, most: int, attribute: str) -> str:
    return paragraph(f"{count - most} more are in .{attribute}.") if count > most else ""


def choice_board(game: Game, played: str, better: list[str]) -> str:
    notes = [(move, "★", COLOURS["win"]) for move in better]
    return svg(game._state, [(played, "?", COLOURS["loss"]), *notes])


def worth(move: MoveAnalysis) -> str:
    return move.value if move.estimate is None else f"{move.estimate:.0%}"


def analysis_html(analysis: Analysis, game: Game) -> str:
    moves = analysis.moves
    notes = [(move.move, worth(move), COLOURS.get(move.value, "gray")) for move in moves]
    rows = table((move.move, worth(move), move.summary) for move in moves[:MOST_ROWS])
    words = rows + the_rest(len(moves), MOST_ROWS, "moves")
    return side_by_side(svg(game._state, notes), words if moves else paragraph("The game is over."))


def review_html(review: Review, game: Game) -> str:
    rows = ((f"{n}. {m.mark}", m.move, m.verdict, m.summary) for n, m in enumerate(review.moves, 1))
    whole = side_by_side(svg(game._state), table(rows))
    mistakes = []
    for index, move in reversed(list(enumerate(review.moves))):
        game.undo()
        if move.verdict == "mistake":
            words = paragraph(f"{index + 1}. {move.reason} {move.advice or ''}")
            mistakes.append(side_by_side(choice_board(game, move.move, move.better), words))
    return whole + "".join(reversed(mistakes[:MOST_BOARDS]))


def check_html(result: CheckResult, start: Game) -> str:
    counts = f"It was right in {result.correct} of {result.positions} positions."
    sample = " Its answers vary, so this is a sample." if result.sampled else ""
    parts = [paragraph(f"{result.bot}: {result.verdict}. {result.error or counts}{sample}")]
    for mistake in result.mistakes[:MOST_BOARDS]:
        game = start.copy()
        for move in mistake.moves:
            game.play(move)
        words = f"{mistake.reason} Better: {', '.join(mistake.better)}."
        board = choice_board(game, mistake.played, mistake.better)
        parts.append(side_by_side(board, paragraph(words)))
    return "".join(parts) + the_rest(len(result.mistakes), MOST_BOARDS, "mistakes")
