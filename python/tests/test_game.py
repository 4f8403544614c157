import copy
import doctest
import pickle
import random
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import ttt

SMALL = ["classic", "misere", "vanishing", "morris", "terni-lapilli", "picaria"]
ALL = [*SMALL, "gomoku", "ultimate", "ultimate-majority", "4,7,4"]


def played(name, moves):
    game = ttt.Game(name)
    for move in moves.split():
        game.play(move)
    return game


def random_positions(name, games=3):
    chance = random.Random(1)
    for _ in range(games):
        game = ttt.Game(name)
        while not game.outcome:
            yield game
            game.play(chance.choice(game.legal_actions))
        yield game


def test_a_game_by_names_and_actions():
    game = ttt.Game()
    for move in ("b2", 0, np.int8(1), "B1", 7):
        game.play(move)
    assert (game.moves, game.board) == (["B2", "A1", "A2", "B1", "C2"], "OX./OX./.X.")
    assert (game.outcome, game.to_move, game.legal_moves) == ("X", None, [])
    assert str(game) == "O X .\nO X .\n. X ."
    assert game.undo()
    assert (game.outcome, game.to_move, game.legal_actions) == (None, "X", [2, 5, 6, 7, 8])


def test_a_slide_has_the_documented_action():
    game = played("morris", "A1 A2 B1 B3 C2 C1")
    assert dict(zip(game.legal_moves, game.legal_actions))["C2-C3"] == 9 + 9 * 7 + 8


@pytest.mark.parametrize("name", ALL)
def test_an_observation_is_the_board_as_the_mover_sees_it(name):
    for game in random_positions(name):
        cells = np.array([list(row) for row in re.split("[: ]", game.board)[0].split("/")])
        mover, other = ("X", "O") if len(game.moves) % 2 == 0 else ("O", "X")
        observation = game.observation()
        assert observation.dtype == np.int8
        assert np.array_equal(observation[..., :2], np.dstack([cells == mover, cells == other]))


def test_ultimate_shows_its_open_boards():
    for game in random_positions("ultimate"):
        own, theirs, open_cells = np.moveaxis(game.observation(), 2, 0)
        assert np.flatnonzero(open_cells > own + theirs).tolist() == game.legal_actions


def test_vanishing_shows_its_ages():
    game = played("vanishing", "A1 B2 C3 A3 C1 B1 A2")
    cells = [np.flatnonzero(plane).tolist() for plane in np.moveaxis(game.observation(), 2, 0)]
    assert cells[2:] == [[3], [1], [2], [6], [4], [8]]


@pytest.mark.parametrize("name", ALL)
def test_copies_and_pickles_go_their_own_way(name):
    for position in random_positions(name, games=1):
        if position.outcome or len(position.moves) > 9:
            continue
        game = ttt.Game.from_board(name, position.board)
        game.play(game.legal_moves[0])
        pickled = pickle.loads(pickle.dumps(game))
        for twin in (game.copy(), copy.copy(game), copy.deepcopy(game), pickled):
            assert (twin.name, twin.board, twin.moves) == (name, game.board, game.moves)
            assert twin.undo() and twin.board == position.board != game.board


def test_a_pickle_of_version_1_opens():
    stored = (
        b"ccopy_reg\n_reconstructor\n(cttt\nGame\nc__builtin__\nobject\nNtR(dV_state\n"
        b"(dVversion\nI1\nsVname\nVclassic\nsVstart\nVX../.../...\nsVmoves\n(lVB2\nassb."
    )
    assert pickle.loads(stored).board == "X../.O./..."
    assert b"_game" not in pickle.dumps(ttt.Game())


@pytest.mark.parametrize("name", ALL)
def test_a_notebook_gets_a_picture_with_every_mark(name):
    game = next(each for each in random_positions(name) if len(each.moves) == 4)
    strokes = [part.get("stroke") for part in ElementTree.fromstring(game._repr_svg_())]
    colours = set(strokes) - {None, "#808080", "#ffd700"}  # Those are the grid and its highlights.
    assert sorted(strokes.count(each) for each in colours) == [2, 2]


@pytest.mark.parametrize(
    "move, error, cause",
    [
        ("B2", ttt.IllegalMove, "B2 is already occupied"),
        (4, ttt.IllegalMove, "B2 is already occupied"),
        (9, ttt.InvalidInput, "0 to 8, so not 9"),
        (-1, ttt.InvalidInput, "0 to 8, so not -1"),
        ("", ttt.Error, "Type a move"),
        ("\ud800\0", ttt.InvalidInput, "not a move"),
        *((junk, ttt.InvalidInput, "A move must be") for junk in (None, 1.0, True, 2**70, (1, 1))),
    ],
    ids=repr,
)
def test_a_bad_move_names_its_cause_and_changes_nothing(move, error, cause):
    game = played("classic", "B2")
    with pytest.raises(error, match=cause) as raised:
        game.play(move)
    assert isinstance(raised.value, ValueError) and game.moves == ["B2"]


def test_junk_in_any_argument_is_an_error_of_ours():
    game = ttt.Game()
    calls = [
        (ttt.Game, ["classic"]),
        (ttt.Game.from_board, ["classic", "X../.../..."]),
        (ttt.best_move, [game, "easy", 1, 0, 0]),
        (ttt.analyze, [game]),
        (ttt.review, [game]),
        (ttt.solve, [game]),
        (ttt.check, ["master", "classic"]),
        (ttt.match, ["easy", "easy", 2]),
        (ttt.VectorEnv, ["classic", 2, 0]),
        (ttt.VectorEnv("classic", 2).step, [[0, 0]]),
        (ttt.table, ["classic"]),
        (ttt.evaluate, [lambda _, masks: masks / masks.sum(1, keepdims=True), "classic"]),
    ]
    for function, good in calls:
        function(*good)
        for place in range(len(good)):
            for junk in (-1, float("nan"), "\ud800", "é" * 10**5, b"x", [[1], []], {}, np.zeros(3)):
                with pytest.raises(ttt.Error):
                    function(*good[:place], junk, *good[place + 1:])


def test_the_examples_in_the_docs_run():
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    script = "".join(re.findall(r"```python\n(.*?)```", manual, re.S))
    script += "import sys; assert not {'gymnasium', 'pettingzoo'} & set(sys.modules)"
    assert "0.9598" in subprocess.check_output([sys.executable, "-B", "-c", script], text=True)
    assert doctest.testmod(ttt) == (0, 4)
