import functools

import numpy as np
import pytest
from pytest import approx
from test_game import ALL, SMALL

import ttt


def uniform(observations, masks):
    return masks / masks.sum(axis=1, keepdims=True)


def one_hot(scores):
    return np.eye(scores.shape[1])[scores.argmax(axis=1)]


@pytest.mark.parametrize("name", ALL)
def test_a_batch_plays_as_single_games_do(name):
    env = ttt.VectorEnv(name, 5, seed=1)
    games = [ttt.Game(name) for _ in range(5)]
    observations, masks = env.reset()
    endings = 0
    for _ in range(250):
        for game, observation, mask in zip(games, observations, masks):
            assert np.array_equal(observation, game.observation())
            assert np.flatnonzero(mask).tolist() == game.legal_actions
        actions = env.sample()
        observations, masks, rewards, done = env.step(actions)
        for row, game in enumerate(games):
            mover = game.to_move
            game.play(actions[row])
            assert rewards[row] == {None: 0, "draw": 0, mover: 1}.get(game.outcome, -1)
            assert done[row] == (game.outcome is not None)
            if done[row]:
                games[row] = ttt.Game(name)
                endings += 1
    assert endings >= 5


def test_a_batch_draws_by_repetition():
    env, game, ends = ttt.VectorEnv("morris", 1), ttt.Game("morris"), []
    for move in "A1 A2 B1 B3 C2 C1".split() + 2 * "C2-C3 B3-A3 C3-C2 A3-B3".split():
        *_, rewards, done = env.step([game.legal_actions[game.legal_moves.index(move)]])
        game.play(move)
        ends.append(done[0])
    assert (game.outcome, rewards[0], ends) == ("draw", 0, 13 * [False] + [True])


@pytest.mark.parametrize(
    "actions, cause",
    [
        ([0, 1, 4], "Row 2, action 4: B2 is already occupied"),
        ([0, 9, 1], "Row 1: .* 0 to 8, so not 9"),
        ([-1, 0, 0], "Row 0: .* so not -1"),
        ([0, 1], r"shape \(3,\), not \(2,\)"),
        ([[0], [1], [2]], r"not \(3, 1\)"),
        ([0.0, 1.0, 2.0], "whole numbers, not float64"),
        (None, "not None"),
    ],
)
def test_a_bad_step_names_the_row_and_changes_nothing(actions, cause):
    env = ttt.VectorEnv("classic", 3)
    before, *_ = env.step(np.full(6, 4, np.uint8)[::2])
    with pytest.raises(ttt.Error, match=cause):
        env.step(actions)
    after, *_ = env.step([8, 8, 8])
    assert (before.sum(), after.sum()) == (3, 6)


def test_the_table_of_classic_is_that_of_a_plain_minimax():
    lines = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

    @functools.cache
    def worth(own, theirs, cell):
        own |= {cell}
        if any(own.issuperset(line) for line in lines):
            return 1
        return -max((worth(theirs, own, c) for c in set(range(9)) - own - theirs), default=0)

    table = ttt.table("classic")
    assert table.observations.shape == (4520, 3, 3, 2)
    for observation, value, values in zip(table.observations, table.values, table.action_values):
        own, theirs = (frozenset(np.flatnonzero(observation[..., side])) for side in (0, 1))
        expected = [-2 if cell in own | theirs else worth(own, theirs, cell) for cell in range(9)]
        assert (values.tolist(), value) == (expected, max(expected))


@pytest.mark.parametrize("name", SMALL)
def test_each_table_tells_positions_apart_and_holds_a_perfect_policy(name):
    value, plies = {"vanishing": (1, 13), "morris": (1, 9)}.get(name, (0, 0))
    table = ttt.table(name)
    assert len({row.tobytes() for row in table.observations}) == len(table.values)
    perfect = one_hot(table.action_values * (100 - table.plies))
    assert (table.values[0], table.plies[0, perfect[0].argmax()]) == (value, plies)
    report = ttt.evaluate(lambda *_: perfect, name)
    assert (report.accuracy, report.exploitability) == (1, 0)
    good = table.action_values == table.values[:, None]
    assert ttt.evaluate(lambda *_: uniform(None, good), name).accuracy == 1
    assert ttt.evaluate(uniform, name).exploitability > 0.5


def test_published_figures():
    report = ttt.evaluate(uniform, "classic")
    assert report.accuracy == approx(0.579650, abs=1e-6)
    assert report.exploitability == approx(1.919659391534391 / 2)  # OpenSpiel's NashConv.
    first, second = report.against_random.as_first, report.against_random.as_second
    assert (first.win, first.draw, first.loss) == approx((0.5849, 0.1270, 0.2881), abs=1e-4)
    assert (second.win, second.loss) == approx((0.2881, 0.5849), abs=1e-4)
    report = ttt.evaluate(lambda _, masks: one_hot(masks), "classic")
    assert (report.accuracy, report.exploitability) == approx((0.586504, 1), abs=1e-6)


def test_a_policy_and_a_caller_cannot_spoil_the_table():
    def vandal(observations, masks):
        answer = uniform(observations, masks).astype(np.float16)
        masks[:] = False
        return answer

    ttt.table().masks[:] = False
    assert ttt.evaluate(vandal).accuracy == approx(ttt.evaluate(uniform).accuracy)


@pytest.mark.parametrize(
    "row, cause",
    [
        ([0] * 9, "Row 1 of the policy adds up to 0"),
        ([np.nan] * 9, "Row 1 .* nan, which is no probability"),
        ([0, 2, -1, 0, 0, 0, 0, 0, 0], "Row 1 .* -1.0+, which is no probability"),
        ([1 / 9] * 9, "Row 1 .* illegal actions"),
    ],
)
def test_a_bad_policy_is_refused_with_its_row(row, cause):
    answer = uniform(None, ttt.table().masks)
    answer[1] = row
    with pytest.raises(ttt.InvalidInput, match=cause):
        ttt.evaluate(lambda *_: answer)


def test_wrong_shapes_and_large_games_are_refused():
    with pytest.raises(ttt.InvalidInput, match=r"\(4520, 9\), not \(4520, 3\)"):
        ttt.evaluate(lambda _, masks: masks[:, :3])
    for name in ("gomoku", "ultimate", "4,4,4"):
        with pytest.raises(ttt.InvalidInput, match="too many positions"):
            ttt.table(name)
