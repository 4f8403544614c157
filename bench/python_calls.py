"""Each call of the Python package in microseconds, early and late in a small and a large game."""

from __future__ import annotations

import copy
import functools
import pickle
import timeit
from collections.abc import Callable
from pathlib import Path

import ttt


def position(line: str) -> ttt.Game:
    name, *moves = line.split()
    game = ttt.Game(name)
    for move in moves:
        game.play(move)
    return game


def microseconds(call: Callable[[], object]) -> float:
    count = max(1, int(0.01 / timeit.timeit(call, number=3) * 3))
    return min(timeit.repeat(call, number=count, repeat=5)) / count * 1e6


def calls(game: ttt.Game) -> dict[str, Callable[[], object]]:
    action, move, board, twin = game.legal_actions[0], game.legal_moves[0], game.board, game.copy()

    def there_and_back(move: int | str) -> None:
        game.play(move)
        game.undo()

    attributes = "outcome key board legal_actions legal_moves moves actions winning_line".split()
    return {
        "play an action, and undo": lambda: there_and_back(action),
        "play a name, and undo": lambda: there_and_back(move),
        **{name: functools.partial(getattr, game, name) for name in attributes},
        "action_mask": game.action_mask,
        "observation": game.observation,
        "copy": game.copy,
        "deepcopy": lambda: copy.deepcopy(game),
        "==": lambda: game == twin,
        "new": lambda: ttt.Game(game.name),
        "from_board": lambda: ttt.Game.from_board(game.name, board),
        "store and load": lambda: pickle.loads(pickle.dumps(game)),
        "str": lambda: str(game),
        "one rollout": lambda: ttt.rollouts(game, 1, seed=0),
        "best_move, easy": lambda: ttt.best_move(game, "easy", seed=0),
        "solve, 1,000 nodes": lambda: ttt.solve(game, nodes=1000),
        "analyze, 1,000 nodes": lambda: ttt.analyze(game, nodes=1000),
    }


if __name__ == "__main__":
    lines = Path(__file__).with_name("positions.txt").read_text().splitlines()
    columns = [calls(position(line)) for line in lines]
    for name in columns[0]:
        print(f"{name:26}", *(f"{microseconds(column[name]):10.2f}" for column in columns))
