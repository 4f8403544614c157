"""The package as version 1.1 documented it. A change here needs its step in CHANGELOG.md."""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import ttt

DATA = Path(__file__).parents[2] / "tests/data/release-3"


def uniform(observations, masks):
    return masks / masks.sum(axis=1, keepdims=True)


def test_its_pickles_load_whole():
    old = pickle.loads((DATA / "objects.pickle").read_bytes())
    game = old["game"]
    assert (game.name, game.moves, game.note) == ("vanishing", ["C3"], "mine")
    game.undo()
    assert game.board == "O../.X./...:B2,A1"
    assert (old["analysis"].moves[0].move, old["review"].decisive) == ("A3", 3)
    assert (old["solution"].value, old["check"].verdict) == ("draw", "flawless")
    assert (old["match"].as_first.draws, round(old["report"].exploitability, 4)) == (1, 0.9598)
    assert all(repr(each) for each in old.values())


def test_a_game():
    game = ttt.Game("classic")
    game.play("5")
    game.play(0)
    assert (game.name, game.board, game.moves) == ("classic", "O../.X./...", ["B2", "A1"])
    assert (game.to_move, game.outcome) == ("X", None)
    assert (game.legal_moves[0], game.legal_actions[0]) == ("A2", 1)
    observation = game.observation()
    assert (observation.dtype, observation.shape) == (np.int8, (3, 3, 2))
    assert (observation[1, 1, 0], observation[0, 0, 1], observation.sum()) == (1, 1, 2)
    for twin in (game.copy(), copy.copy(game), copy.deepcopy(game)):
        twin.undo()
        assert (twin.moves, len(game.moves)) == (["B2"], 2)
    slides = ttt.Game.from_board("morris", "XOX/OXO/...")
    assert 9 + 9 * 4 + 7 in slides.legal_actions


def test_errors():
    assert issubclass(ttt.Error, ValueError) and issubclass(ttt.PlayerError, ttt.Error)
    with pytest.raises(ttt.InvalidInput):
        ttt.Game("chess")
    with pytest.raises(ttt.IllegalMove):
        ttt.Game.from_board("classic", "X../.../...").play("A1")


def test_thinking():
    game = ttt.Game.from_board("classic", "XX./OO./...")
    assert ttt.best_move(game, level="master", seconds=1, nodes=0, seed=None) == "A3"
    analysis = ttt.analyze(game, seconds=1, nodes=0, lang="fr")
    assert isinstance(analysis, ttt.Analysis) and analysis.moves[0].summary
    assert isinstance(ttt.review(game, lang="es"), ttt.Review)
    assert isinstance(ttt.solve(game, seconds=1, nodes=0), ttt.Solution)
    checked = ttt.check(lambda game: game.legal_moves[0], game="classic", repeat=1)
    assert isinstance(checked, ttt.CheckResult) and checked.verdict == "beatable"
    played = ttt.match("master", "master", games=4, game="classic", seconds=1, nodes=0, seed=1)
    assert isinstance(played, ttt.MatchResult) and played.draws == 4


def test_training():
    env = ttt.VectorEnv("classic", 4, seed=0)
    observations, masks = env.reset()
    assert (observations.shape, masks.shape, masks.dtype) == ((4, 3, 3, 2), (4, 9), bool)
    for action in (0, 3, 1, 4):
        env.step(np.full(4, action))
    observations, masks, rewards, done = env.step(np.array([2, 2, 2, 8]))
    assert (rewards.tolist(), done.tolist()) == ([1, 1, 1, 0], [True, True, True, False])
    assert masks[0].all() and masks[np.arange(4), env.sample()].all()
    table = ttt.table("classic")
    for array in (table.observations, table.masks, table.values, table.action_values, table.plies):
        assert len(array) == 4520
    report = ttt.evaluate(uniform, "classic")
    assert (round(report.accuracy, 2), round(report.exploitability, 4)) == (0.58, 0.9598)
    assert round(report.against_random.as_first.win, 3) == 0.585
