"""Learns Snake on 6x6 with PPO in about a minute of CPU, and saves a game for `snake replay`.

pip install ./crates/python sb3-contrib
"""

import time
from typing import Any

import gymnasium as gym
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import minesnake

# A window of this radius shows the whole field, always with the head in the middle.
OPTIONS: dict[str, Any] = {"width": 6, "height": 6, "window": 5, "loss_reward": -1}


def evaluate(model: MaskablePPO) -> minesnake.Snake:
    """Plays 500 games on seeds that training never sees, and gives the best."""
    envs = minesnake.SnakeVectorEnv(500, autoreset_mode="disabled", **OPTIONS)
    observations, _ = envs.reset(seed=1_000_000)
    while True:
        actions, _ = model.predict(
            observations, action_masks=envs.action_masks(), deterministic=True
        )
        observations, _, terminated, truncated, info = envs.step(actions)
        if (terminated | truncated).all():
            break
    print(
        f"{time.process_time():3.0f} s, {model.num_timesteps:7} steps: "
        f"{info['progress'].mean():4.1f} of 33 foods, {info['won'].mean():.0%} won"
    )
    return envs.game(info["progress"].argmax())


def main() -> None:
    torch.set_num_threads(1)
    envs = make_vec_env(lambda: gym.make("minesnake/Snake-v0", **OPTIONS), n_envs=64, seed=0)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        n_steps=32,
        batch_size=512,
        n_epochs=3,
        learning_rate=2e-3,
        gamma=0.95,
        seed=0,
    )
    best = evaluate(model)
    for _ in range(3):
        model.learn(131_072, reset_num_timesteps=False)
        best = evaluate(model)
    best.replay().save("snake.json")


if __name__ == "__main__":
    main()
