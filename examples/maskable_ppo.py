"""Trains MaskablePPO at classic, and measures it exactly. It needs sb3-contrib."""

import numpy as np
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from torch.nn import ReLU

import ttt

envs = make_vec_env("ttt.envs:ttt/TicTacToe-v0", 8, seed=0, env_kwargs={"first": "toss"})
model = MaskablePPO(
    "MlpPolicy",
    envs,
    n_steps=256,
    batch_size=256,
    learning_rate=0.001,
    ent_coef=0.1,  # So that it keeps trying other moves, and meets more positions.
    policy_kwargs={"activation_fn": ReLU, "net_arch": [128, 128]},
    seed=0,
)


def policy(observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> NDArray[np.int64]:
    actions, _ = model.predict(observations, action_masks=masks, deterministic=True)
    return np.asarray(actions)


print(f"Accuracy before: {ttt.evaluate(policy).accuracy:.2f}")
model.learn(300_000)
print(f"Accuracy after: {ttt.evaluate(policy).accuracy:.2f}")
print(f"Score against medium: {ttt.match(ttt.player(policy), 'medium', seed=0).score:.0%}")
