"""The Python package's speed, in steps for each second of processor time."""

import random
import time
from collections.abc import Callable

import numpy as np

import ttt


def best_time(work: Callable[[], object], runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def batch_rate(name: str, size: int) -> float:
    """The step alone: random actions are recorded first, and then played again."""
    env = ttt.VectorEnv(name, size, seed=0)
    recorded = []
    for _ in range(max(150, 500_000 // size)):
        recorded.append(env.sample())
        env.step(recorded[-1])

    def replay() -> None:
        env.reset()
        for actions in recorded:
            env.step(actions)

    return len(recorded) * size / best_time(replay, 3)


def game_rate(name: str, steps: int = 100_000) -> float:
    """Random play from Python, with an observation at each step."""

    def play() -> None:
        game = ttt.Game(name)
        for _ in range(steps):
            game.observation()
            game.play(random.choice(game.legal_actions))
            if game.outcome:
                game = ttt.Game(name)

    return steps / best_time(play)


def rollout_rate(name: str, games: int = 20_000) -> float:
    return games / best_time(lambda: ttt.rollouts(name, games, seed=0))


def evaluate_time(name: str) -> float:
    masks = ttt.table(name).masks
    uniform = masks / np.sum(masks, axis=1, keepdims=True)
    return best_time(lambda: ttt.evaluate(lambda *_: uniform, name))


if __name__ == "__main__":
    for name in ("classic", "four-in-a-row", "ultimate", "gomoku"):
        rates = [f"{size}: {batch_rate(name, size) / 1e6:.1f}" for size in (64, 1024, 16384)]
        print(f"{name}, millions of steps by batch: {', '.join(rates)}")
        print(f"{name}, one Game: {game_rate(name):,.0f} steps")
        print(f"{name}, rollouts: {rollout_rate(name):,.0f} games")
    for name in ("classic", "morris", "vanishing"):
        print(f"{name}, evaluate: {evaluate_time(name) * 1000:.1f} ms")
