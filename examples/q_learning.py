"""Q-learning by self-play, with its exact distance from perfect as it learns.

    python3 q_learning.py [PICTURE]
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray

import ttt

GAMES, STEPS, EXPLORATION, RATE = 256, 1500, 0.9, 0.5

q = np.zeros((3**9, 9))  # For each board and cell, what the move is worth to its mover.


def rows(observations: NDArray[np.int8]) -> NDArray[np.int64]:
    """Each board as a number in base 3."""
    digits = observations[..., 0] + 2 * observations[..., 1]
    return np.asarray(digits.reshape(-1, 9) @ 3 ** np.arange(9))


def values(observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> NDArray[np.float64]:
    return np.where(masks, q[rows(observations)], -np.inf)


def greedy(observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> NDArray[np.float64]:
    return np.asarray(np.eye(9)[values(observations, masks).argmax(axis=1)])


random = np.random.default_rng(0)
env = ttt.VectorEnv("classic", GAMES, seed=0)
observations, masks = env.reset()
reports = {}

for step in range(STEPS + 1):
    if step % 10 == 0:
        reports[step * GAMES] = ttt.evaluate(greedy, "classic")

    explores = random.random(GAMES) < EXPLORATION
    actions = np.where(explores, env.sample(), values(observations, masks).argmax(axis=1))
    played = rows(observations), actions
    observations, masks, rewards, done = env.step(actions)

    # The next position is the opponent's, so its worth counts against the mover.
    targets = np.where(done, rewards, -values(observations, masks).max(axis=1))
    q[played] += RATE * (targets - q[played])

last = reports[STEPS * GAMES]
print(f"Exploitability {last.exploitability:.3f}, accuracy {last.accuracy:.1%}")

plt.figure(figsize=(7, 3.5), layout="constrained")
plt.plot(list(reports), [each.exploitability for each in reports.values()], label="Exploitability")
plt.plot(list(reports), [1 - each.accuracy for each in reports.values()], "--", label="Error rate")
plt.xlabel("Moves played")
plt.ylabel("Distance from perfect")
plt.legend()
plt.savefig(sys.argv[1] if len(sys.argv) > 1 else "q_learning.png")
