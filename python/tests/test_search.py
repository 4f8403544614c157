"""What a search of one's own is built from."""

import copy
import functools
import pickle
import random
from html.parser import HTMLParser

import numpy as np
import pytest
from pytest import approx

import ttt

OWN = ["3,4,3", "4,4,3,torus", "4,5,3,gravity,wild", "4,3,3,gravity,hole-B1", "3,3,3,layers-3"]
GAMES = ttt.games() + OWN


def played(name, moves):
    game = ttt.Game(name)
    for move in moves.split():
        game.play(move)
    return game


def random_game(name, chance, most=60):
    game = ttt.Game(name)
    while not game.outcome and len(game.moves) < most:
        game.play(chance.choice(game.legal_actions))
    return game


def uniform(_, masks):
    return masks / masks.sum(axis=1, keepdims=True)


def test_a_minimax_by_keys_finds_the_published_positions_and_a_draw():
    known = {}

    def value(game):
        if game.key not in known:
            values = []
            for action in game.legal_actions:
                game.play(action)
                values.append(-value(game))
                game.undo()
            known[game.key] = max(values, default=-(game.outcome != "draw"))
        return known[game.key]

    assert (value(ttt.Game()), len(known)) == (0, 5478)
    with pytest.raises(TypeError, match="unhashable"):
        functools.cache(value)(ttt.Game())


def test_games_compare_by_their_moves_and_keys_by_their_position():
    one, two = played("classic", "A1 B2 C3"), played("classic", "C3 B2 A1")
    assert one == one.copy() == copy.deepcopy(one) == pickle.loads(pickle.dumps(one))
    assert one != two and one.key == two.key and one != one.key
    assert ttt.Game.from_board("classic", "X../.../...") != ttt.Game()
    assert ttt.Game("misere").key != ttt.Game().key
    one.notes = [one]
    twin = copy.deepcopy(one)
    assert twin.notes[0] is twin


def test_a_draw_by_repetition_has_a_key_of_its_own():
    game = ttt.Game.from_board("morris", "XOX/OXO/...")
    first = game.key
    for move in 2 * ["B2-C2", "B1-C1", "C2-B2", "C1-B1"]:
        game.play(move)
    assert game.outcome == "draw" and game.key != first


@pytest.mark.parametrize("name", GAMES)
def test_masks_and_actions_agree_with_the_moves(name):
    game, again = random_game(name, random.Random(1), 5), ttt.Game(name)
    for action in game.actions:
        again.play(action)
    assert again == game and game.observation().shape[:2] == (game.rows, game.columns)
    assert game.action_mask().shape == (game.action_count,)
    assert np.flatnonzero(game.action_mask()).tolist() == game.legal_actions


def test_the_winning_line():
    assert played("classic", "A3 A1 B2 A2 C1").winning_line in ([2, 4, 6], [6, 4, 2])
    assert played("classic", "A3").winning_line is None


def test_published_counts_of_symmetries():
    counts = {"classic": 8, "3,4,3": 4, "four-in-a-row": 2, "qubic": 192, "ultimate": 8}
    assert {name: len(ttt.symmetries(name)) for name in counts} == counts


@pytest.mark.parametrize("name", GAMES)
def test_a_symmetry_turns_a_game_into_a_game(name):
    chance = random.Random(2)
    symmetries = ttt.symmetries(name)
    assert symmetries[0].actions.tolist() == list(range(ttt.Game(name).action_count))
    for cells, actions in symmetries:
        game, image = random_game(name, chance), ttt.Game(name)
        for action in game.actions:
            image.play(actions[action])
        planes = game.observation().reshape(len(cells), -1)
        assert (image.observation().reshape(planes.shape)[cells] == planes).all()
        assert (image.action_mask()[actions] == game.action_mask()).all()
        assert image.outcome == game.outcome


def test_rollouts_have_the_published_odds():
    found = ttt.rollouts(ttt.Game(), 100_000, seed=0)
    assert (found.wins, found.draws, found.losses) == approx((58_490, 12_700, 28_810), abs=600)
    assert found == ttt.rollouts("classic", 100_000, seed=0) != ttt.rollouts("classic", 100_000, 1)
    assert ttt.rollouts(ttt.Game.from_board("classic", "XXO/XO./XO."), 3).losses == 3
    assert ttt.rollouts(ttt.Game.from_board("classic", "XOX/XOO/.XO"), 3).wins == 3


@pytest.mark.parametrize("name", GAMES)
def test_a_batch_from_games_goes_on_as_they_do(name):
    chance = random.Random(3)
    games = [random_game(name, chance, most) for most in (0, 3, 8, 20, 400)]
    env = ttt.VectorEnv.from_games(games, seed=0)
    first, _ = env.observe()
    for _ in range(60):
        rows = chance.choices(range(5), k=5) if chance.random() < 0.1 else list(range(5))
        env, games, first = env.take(rows), [games[row].copy() for row in rows], first[rows]
        actions = env.sample()
        observations, masks, rewards, done = env.step(actions)
        for row, game in enumerate(games):
            mover = game.to_move
            if mover:
                game.play(actions[row])
            won = mover and {mover: 1, "draw": 0, None: 0}.get(game.outcome, -1)
            assert (rewards[row], done[row]) == (won or 0, bool(game.outcome))
            assert (observations[row] == game.observation()).all()
            assert (masks[row] == game.action_mask()).all()
    assert (env.reset()[0] == first).all()


def test_a_batch_remembers_repetitions_and_restarts_where_its_row_began():
    game = ttt.Game.from_board("morris", "XOX/OXO/...")
    for move in 2 * ["B2-C2", "B1-C1", "C2-B2", "C1-B1"]:
        game.play(move)
    last = game.actions[-1]
    game.undo()
    env = ttt.VectorEnv.from_games([game], restart=True)
    for _ in range(2):
        observations, _, rewards, done = env.step([last])
        assert (rewards[0], done[0]) == (0, True) and (observations[0] == game.observation()).all()


def test_a_copy_of_a_batch_goes_its_own_way():
    env = ttt.VectorEnv("classic", 50, seed=0)
    twins = [env.copy(), copy.copy(env), copy.deepcopy(env)]
    assert len({twin.step(twin.sample())[0].tobytes() for twin in twins}) == 3
    assert not env.observe()[0].any() and len(env.take(np.arange(50) < 7)) == 7


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: ttt.VectorEnv.from_games([]), "number of games"),
        (lambda: ttt.VectorEnv.from_games(["classic"]), "Row 0 must be a ttt.Game"),
        (lambda: ttt.VectorEnv.from_games([ttt.Game(), ttt.Game("wild")]), "Row 1 is wild"),
        (lambda: ttt.VectorEnv.from_games([played("classic", "1 4 2 5 3")], True), "Row 0 is over"),
        (lambda: ttt.VectorEnv("classic", 2).take([2]), "rows of 2 games"),
        (lambda: ttt.VectorEnv("classic", 2).take([False, False]), "number of rows"),
        (lambda: ttt.evaluate(lambda _, masks: [0] * len(masks)), "Row 1 .* 0, an illegal action"),
        (lambda: ttt.match("easy", "easy", openings="B2"), "a list such as"),
        (lambda: ttt.match("easy", "easy", openings=[[4, 4]]), "occupied"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(ttt.Error, match=cause):
        call()


@pytest.mark.parametrize("name", ["classic", "vanishing", "3,3,3,gravity", "wild"])
def test_a_table_names_its_boards(name):
    table = ttt.table(name)
    for row in range(0, len(table.boards), 97):
        game = ttt.Game.from_board(name, table.boards[row])
        assert (game.observation() == table.observations[row]).all()


def test_one_policy_serves_evaluate_match_and_check():
    table = ttt.table()
    best = dict(zip(map(bytes, table.observations), table.action_values.argmax(axis=1)))

    def perfect(observations, _):
        return [best[bytes(observation)] for observation in observations]

    assert ttt.evaluate(perfect).exploitability == 0
    assert ttt.check(ttt.player(perfect)).verdict == "flawless"
    result = ttt.match(ttt.player(uniform, seed=0), "random", 1000, seed=0)
    assert result.as_first.wins / 500 == approx(0.585, abs=0.06)


def test_a_match_plays_each_opening_from_both_sides_and_returns_its_games():
    result = ttt.match("master", "easy", openings=["B2 A2", [0, "B2"]], seed=1)
    assert [game.moves[:2] for game in result.played] == 2 * [["B2", "A2"]] + 2 * [["A1", "B2"]]
    wins = [game.outcome == "XO"[index % 2] for index, game in enumerate(result.played)]
    assert wins[0] and sum(wins) == result.wins
    assert ttt.match("master", "master", openings=3, seed=1).draws == 6


class Seen(HTMLParser):
    def __init__(self, result):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(result._repr_html_())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_results_draw_themselves():
    game = played("classic", "B2 A2 A1 C3 C1")
    assert ttt.analyze(game).moves[0].summary in Seen(ttt.analyze(game)).text
    assert Seen(ttt.review(game)).tags.count("svg") == 2  # The game, and its one mistake.

    def first_cell(game):
        return game.legal_actions[0]

    first_cell.__name__ = "<b>bot"
    result = pickle.loads(pickle.dumps(ttt.check(first_cell)))
    assert "<b>bot: beatable" in Seen(result).text and Seen(result).tags.count("svg") == 4
    assert len(repr(result)) < 100
