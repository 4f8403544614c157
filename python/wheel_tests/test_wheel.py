"""What needs the installed wheel, or packages that Debian 12 lacks. scripts/test-wheel runs it."""

import importlib.resources
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import ttt

ROOT = Path(__file__).parents[2]


def test_it_is_installed_with_its_types_and_without_the_terminals_libraries():
    assert ROOT not in Path(ttt.__file__).parents and np.__version__ >= "2"
    assert {"py.typed", "_core.pyi"} <= {f.name for f in importlib.resources.files(ttt).iterdir()}
    assert "curses" not in subprocess.check_output(["ldd", ttt._core.__file__], text=True)


@pytest.mark.filterwarnings("error", "ignore:.*not having a spec")
@pytest.mark.parametrize("first", ["you", "computer", "toss"])
@pytest.mark.parametrize("name", ["classic", "vanishing", "morris", "ultimate", "gomoku"])
def test_gymnasiums_checker(name, first):
    check_env(ttt.envs.gymnasium_env(name, first=first, render_mode="ansi"))


def test_the_agent_sees_its_own_side_to_the_end():
    env = ttt.envs.gymnasium_env(opponent=lambda game: game.legal_actions[0], first="computer")
    _, info = env.reset()
    assert info["action_mask"].tolist() == [0] + 8 * [1]
    assert [env.step(action)[1:3] for action in (4, 2)] == 2 * [(0, False)]
    observation, reward, terminated, _, info = env.step(6)
    assert (reward, terminated, info["action_mask"].any()) == (1, True, False)
    assert np.flatnonzero(observation[..., 0]).tolist() == [2, 4, 6]
    with pytest.raises(ttt.IllegalMove, match="reset"):
        env.step(8)


def test_a_masked_action_loses_and_one_outside_the_space_is_refused():
    env = ttt.envs.gymnasium_env()
    env.reset(seed=0)
    env.step(4)
    with pytest.raises(ttt.InvalidInput):
        env.step(9)
    _, reward, terminated, _, info = env.step(4)
    assert (reward, terminated, info["illegal"]) == (-1, True, "B2 is already occupied.")


@pytest.mark.parametrize("bad", [None, 4])
def test_a_failing_opponent_is_named_and_changes_nothing(bad):
    replies = iter([bad, 0])
    env = ttt.envs.gymnasium_env(opponent=lambda game: next(replies))
    env.reset()
    with pytest.raises(ttt.PlayerError, match="The opponent gave no legal move"):
        env.step(4)
    observation, reward, terminated, *_ = env.step(4)
    assert (observation.sum(), reward, terminated) == (2, 0, False)


def test_the_registered_id_works_whatever_was_imported_first():
    make = 'import ttt, gymnasium; gymnasium.make("ttt.envs:ttt/TicTacToe-v0").reset()'
    subprocess.check_call([sys.executable, "-W", "error", "-c", make])
    envs = gymnasium.make_vec("ttt.envs:ttt/TicTacToe-v0", 3, game="four-in-a-row")
    assert envs.reset(seed=0)[0].shape == (3, 6, 7, 2)


@pytest.mark.parametrize("name", ttt.games())
def test_a_frame_shows_the_move(name):
    env = gymnasium.make("ttt.envs:ttt/TicTacToe-v0", game=name, render_mode="rgb_array")
    env.reset(seed=0)
    before = env.render()
    env.step(env.unwrapped.game.legal_actions[0])
    frame = env.render()
    assert (frame.dtype, frame.shape) == (np.uint8, before.shape)
    is_blue = frame[..., 2].astype(int) - frame[..., 0] > 100
    assert is_blue.any() and not (before[..., 2] > before[..., 0]).any()


def test_an_episode_starts_from_a_board():
    env = ttt.envs.gymnasium_env(first="computer")
    env.reset(options={"board": "XX./OO./X.."})
    assert (env.game.to_move, env.step(5)[1]) == ("O", 1)
    with pytest.raises(ttt.InvalidInput, match="over"):
        env.reset(options={"board": "XXX/OO./..."})
    with pytest.warns(UserWarning, match="bord"):
        env.reset(options={"bord": "X../.../..."})


def test_master_repeats_from_a_seed():
    def episode():
        env = ttt.envs.gymnasium_env("ultimate", "master", nodes=500)
        env.reset(seed=1)
        while not env.step(env.game.legal_actions[0])[2]:
            pass
        return env.game

    assert episode() == episode()


def test_the_tree_search_beats_medium():
    said = subprocess.check_output([sys.executable, ROOT / "examples/tree_search.py"], text=True)
    assert int(said.split()[1].strip(",")) >= 15


def test_the_q_learner_becomes_perfect(tmp_path):
    said = subprocess.check_output([sys.executable, ROOT / "examples/q_learning.py"], cwd=tmp_path)
    assert said == b"Exploitability 0.000, accuracy 100.0%\n"
    assert (tmp_path / "q_learning.png").read_bytes().startswith(b"\x89PNG")
