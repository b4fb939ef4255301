"""Learns Minesweeper on 6x6 with 4 mines from the solver's labels, in about a minute of CPU.

A small network learns each cell's exact chance of a mine, and plays the cell that it thinks safest.

    pip install ./crates/python torch
"""

import time
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

import minesnake

OPTIONS: dict[str, Any] = {"width": 6, "height": 6, "mines": 4, "observation": "planes"}


def safest(logits: torch.Tensor, masks: NDArray[np.int8]) -> NDArray[np.intp]:
    return np.asarray(np.where(masks, logits.detach().numpy(), np.inf).argmin(1))


def win_rate(network: torch.nn.Module | None) -> float:
    """Of 2,000 games on seeds that training never sees. With no network, the bot plays them."""
    labels = ["expert_action"] if network is None else []
    envs = minesnake.MinesweeperVectorEnv(2000, autoreset_mode="disabled", labels=labels, **OPTIONS)
    planes, info = envs.reset(seed=1_000_000)
    while True:
        if network is None:
            actions = info["expert_action"]
        else:
            with torch.no_grad():
                actions = safest(network(torch.from_numpy(planes)), info["action_mask"])
        planes, _, terminated, _, info = envs.step(actions)
        if terminated.all():
            return float(info["won"].mean())


def main() -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    layers = []
    for inputs in (10, 32, 32, 32):
        layers += [torch.nn.Conv2d(inputs, 32, 3, padding=1), torch.nn.ReLU()]
    network = torch.nn.Sequential(*layers, torch.nn.Conv2d(32, 1, 1), torch.nn.Flatten())
    optimiser = torch.optim.Adam(network.parameters(), lr=3e-3)

    envs = minesnake.MinesweeperVectorEnv(128, labels=["probabilities"], **OPTIONS)
    planes, info = envs.reset(seed=0)
    for step in range(2001):
        if step % 1000 == 0:
            print(f"{time.process_time():3.0f} s, {step:4} batches: {win_rate(network):.1%} won")
        logits = network(torch.from_numpy(planes))
        chances = torch.from_numpy(info["probabilities"]).flatten(1).float()
        hidden = torch.from_numpy(envs.action_masks())
        loss = torch.nn.functional.binary_cross_entropy_with_logits(logits[hidden], chances[hidden])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        planes, _, _, _, info = envs.step(safest(logits, info["action_mask"]))
    print(f"the bot: {win_rate(None):.1%} won")


if __name__ == "__main__":
    main()
