import dataclasses
import json
import os
import signal
import subprocess
import sys
import threading

import pytest

import ttt

PROGRAM = os.path.join(os.environ["BUILD"], "tictactoe")


def from_program(*arguments):
    return json.loads(subprocess.run([PROGRAM, *arguments, "--json"], capture_output=True).stdout)


def as_json(result):
    """The JSON has no estimate for what is proven."""
    return dataclasses.asdict(
        result, dict_factory=lambda pairs: {k: v for k, v in pairs if (k, v) != ("estimate", None)}
    )


def first_free(game):
    return game.legal_moves[0]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("function", [ttt.analyze, ttt.review])
def test_the_coach_says_what_the_program_says(function, lang):
    game = ttt.Game()
    for move in ("A1", "B2", "C3", "A3"):
        game.play(move)
    expected = from_program(function.__name__, *game.moves, "--lang", lang)
    assert as_json(function(game, lang=lang)) == expected


def test_a_large_game_is_estimated_within_its_nodes_and_in_its_language():
    game = ttt.Game("ultimate")
    game.play("E5")
    limits = {"seconds": float("inf"), "nodes": 200}
    analysis = ttt.analyze(game, **limits, lang="ru")
    assert analysis.value == "unknown" and 0 < analysis.estimate < 1
    assert not analysis.moves[0].summary.isascii()
    assert ttt.review(game, **limits) == ttt.review(game, **limits)


def test_solve_proves_published_values():
    assert ttt.solve(ttt.Game("morris")).move == "B2"
    assert ttt.solve(ttt.Game("4,4,4"), seconds=1000).value == "draw"
    assert ttt.solve(ttt.Game("gomoku"), nodes=100).value == "unknown"


def test_levels_are_checked_and_matched_as_by_the_program():
    expected = from_program("check", "medium")
    del expected["kind"], expected["checked"]
    assert as_json(ttt.check("medium")) == expected
    expected = from_program("match", "hard", "easy", "--games", "50", "--seed", "3")
    assert as_json(ttt.match("hard", "easy", 50, seed=3)) == expected


def test_a_function_is_beaten_by_the_game_that_check_gives():
    result = ttt.check(first_free)
    assert (result.bot, result.verdict) == ("first_free", "beatable")
    game, losers_turns = ttt.Game(), range(len(result.losing_game) - 2, -1, -2)
    for turn, move in enumerate(result.losing_game):
        assert turn not in losers_turns or move == first_free(game)
        game.play(move)
    assert game.outcome in ("X", "O")
    assert ttt.check(lambda game: ttt.best_move(game, seed=0)).verdict == "flawless"


def test_a_function_may_do_as_it_likes_with_its_game():
    def meddler(game):
        assert threading.current_thread() is threading.main_thread()
        action = game.legal_actions[0]
        while game.undo():
            pass
        return action

    assert ttt.match(meddler, "master", 20, seed=1) == ttt.match(first_free, "master", 20, seed=1)
    assert ttt.match(meddler, "medium", 2, game="gomoku", seed=1).losses == 2


@pytest.mark.parametrize("run", [ttt.check, lambda player: ttt.match("easy", player)])
@pytest.mark.parametrize("error", [KeyError("mine"), KeyboardInterrupt()])
def test_an_exception_comes_back_whole(run, error):
    def broken(game):
        raise error

    with pytest.raises(type(error)) as raised:
        run(broken)
    assert raised.value is error and raised.traceback[-1].name == "broken"


def test_illegal_answers_are_told():
    assert "B2 is already occupied" in ttt.check(lambda game: "B2").error
    with pytest.warns(UserWarning, match="Player a forfeited 4 .* already occupied"):
        assert ttt.match(lambda game: 4, "easy", 4, seed=1).forfeits.a == 4
    with pytest.raises(ttt.PlayerError, match="not None"):
        ttt.match(lambda game: None, "easy")


@pytest.mark.parametrize(
    "endless",
    [
        "ttt.solve(game, seconds=1e9)",
        "ttt.best_move(game, seconds=1e9)",
        "ttt.review(game, seconds=1e9)",
        "ttt.match('easy', 'easy', 10**12)",
        "ttt.match('master', lambda game: game.legal_moves[0], game=game, seconds=1e9)",
    ],
)
def test_other_threads_run_while_it_thinks_and_ctrl_c_stops_it(endless):
    script = f"""
import os, signal, threading, ttt
signal.signal(signal.SIGINT, signal.default_int_handler)
game = ttt.Game("gomoku")
for move in ("H8", "H9", "K12"):
    game.play(move)
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
{endless}"""
    run = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, timeout=120)
    assert run.returncode == -signal.SIGINT and b"KeyboardInterrupt" in run.stderr


@pytest.mark.parametrize("name", ["gomoku", "ultimate"])
def test_python_exits_cleanly_while_daemon_threads_think(name):
    script = f"""
import atexit, threading, time
atexit.register(lambda: print(ttt.best_move(ttt.Game("{name}"), "hard")))
import ttt
for _ in range(2):
    threading.Thread(target=ttt.match, args=("master", "master", 99, "{name}"), daemon=True).start()
time.sleep(0.3)"""
    run = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, timeout=120)
    assert (run.returncode, run.stderr) == (0, b"") and run.stdout
