"""One game in progress."""

from __future__ import annotations

from copy import deepcopy
from typing import Any, Literal, SupportsIndex, Union

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import text, wrong
from ._drawing import as_text, svg

Move = Union[str, SupportsIndex]


class Game:
    """A game with its history. A call that raises an error leaves it as it was.

    A name is such as "classic", "qubic" or "ultimate"; or rows, columns, line length and options,
    as in "5,5,4" or "4,4,3,torus,misere".

    Games are equal if they have the same start and moves. Like a list, a game changes, and so has
    no hash: use its `key`.
    """

    __module__ = "ttt"  # Pickles name it, and must outlive this file.

    def __init__(self, name: str = "classic") -> None:
        self._state = _core.Game(text("A game's name", name))

    @classmethod
    def from_board(cls, name: str, board: str) -> Game:
        """The game from a position, such as "X.O/.X./..."."""
        return cls._of(_core.Game.from_board(text("A game's name", name), text("A board", board)))

    @classmethod
    def _of(cls, state: _core.Game) -> Game:
        game = cls.__new__(cls)
        game._state = state
        return game

    @property
    def name(self) -> str:
        """The name that makes another such game."""
        return self._state.name()

    @property
    def board(self) -> str:
        """The position, as from_board() reads it."""
        return self._state.board()

    @property
    def key(self) -> str:
        """For a dict or a set: equal for equal positions, however they came about."""
        return self._state.key()

    @property
    def rows(self) -> int:
        """The height of the board. Layers stand one below the other."""
        return self._state.rows()

    @property
    def columns(self) -> int:
        """The width of the board."""
        return self._state.columns()

    @property
    def winning_line(self) -> list[int] | None:
        """The cells of a line that ended the game, counted by rows from 0; else None."""
        return self._state.winning_line() or None

    @property
    def to_move(self) -> Literal["X", "O"] | None:
        """Whose turn it is; None after the end."""
        return self._state.to_move()

    @property
    def outcome(self) -> Literal["X", "O", "draw"] | None:
        """The winner, or "draw"; None while the game runs."""
        return self._state.outcome()

    @property
    def moves(self) -> list[str]:
        """The moves played so far."""
        return self._state.moves()

    @property
    def actions(self) -> list[int]:
        """The moves played so far, as actions."""
        return self._state.actions()

    @property
    def action_count(self) -> int:
        """How many actions this kind of game has, legal now or not."""
        return self._state.action_count()

    @property
    def legal_moves(self) -> list[str]:
        """The moves that may be played now, such as "B2", "A1-B2" or "B2=O"."""
        return self._state.legal_moves()

    @property
    def legal_actions(self) -> list[int]:
        """The same moves as actions, in the same order. Cells are counted by rows, from 0."""
        return self._state.legal_actions()

    def action_mask(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal now."""
        return self._state.action_mask()

    def observation(self) -> NDArray[np.int8]:
        """The position as (rows, columns, planes): the mover's marks, the opponent's, and more."""
        return self._state.observation()

    def play(self, move: Move) -> None:
        """Plays a move's name, or its action. Raises IllegalMove with the rule that it breaks."""
        self._state.play(move)

    def undo(self) -> bool:
        """Takes back the last move. Returns False if there is none."""
        return self._state.undo()

    def copy(self) -> Game:
        """A game that goes on apart from this one."""
        game = self._of(self._state.copy())
        vars(game).update(vars(self), _state=game._state)
        return game

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, object]) -> Game:
        game = memo[id(self)] = self._of(self._state.copy())
        for name, value in vars(self).items():
            if name != "_state":
                vars(game)[name] = deepcopy(value, memo)
        return game

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._state.equals(other._state)

    def __getstate__(self) -> dict[str, Any]:
        state = {"version": 1, "name": self.name, "start": self._state.start(), "moves": self.moves}
        return {**vars(self), "_state": state}

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        state = attributes["_state"]
        vars(self).update(attributes, _state=_core.Game.from_board(state["name"], state["start"]))
        for move in state["moves"]:
            self._state.play(move)

    def __repr__(self) -> str:
        return f"<ttt.Game {self.name} {self.board}>"

    def __str__(self) -> str:
        return as_text(self._state)

    def _repr_svg_(self) -> str:
        return svg(self._state)


def games() -> list[str]:
    """The names of the games that the program lists. Any size and options make one too."""
    return _core.games()


def snapshot(game: Game | str) -> _core.Game:
    """A copy for the core to think about, since other threads run meanwhile."""
    if isinstance(game, str):
        return Game(game)._state
    if not isinstance(game, Game):
        raise wrong("The game", "a ttt.Game or a game's name", game)
    return game._state.copy()
