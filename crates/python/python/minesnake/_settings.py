"""The options of an environment that are not those of its game."""

import math
import numbers
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from . import _arrays

RENDER_MODES = ["ansi", "rgb_array"]
MAX_WINDOW = 4096
# Gymnasium's value of `max_episode_steps` for no limit.
NO_LIMIT = -1


@dataclass(kw_only=True)
class Settings:
    observation: Literal["bytes", "planes"]
    window: int | None = None
    labels: Collection[str] = ()
    step_reward: float = 0.0
    win_reward: float = 0.0
    loss_reward: float = 0.0
    max_episode_steps: int | None = None
    render_mode: str | None = None
    threads: int = 1

    def __post_init__(self) -> None:
        choose("observation", self.observation, ["bytes", "planes"])
        choose("render_mode", self.render_mode, [None, *RENDER_MODES])
        self.labels = _arrays.words(self.labels)
        self.threads = _arrays.thread_count(self.threads)
        if self.window is not None:
            self.window = _arrays.integer(self.window, "window", 0, MAX_WINDOW)
        if self.max_episode_steps == NO_LIMIT:
            self.max_episode_steps = None
        if self.max_episode_steps is not None:
            limit = _arrays.integer(self.max_episode_steps, "max_episode_steps", 1, 2**64 - 1)
            self.max_episode_steps = limit
        for name in ("step_reward", "win_reward", "loss_reward"):
            reward = getattr(self, name)
            if not isinstance(reward, numbers.Real):
                raise TypeError(f"{name} must be a number, not {type(reward).__name__}")
            if not math.isfinite(reward):
                raise ValueError(f"{name} must be finite, not {reward}")


def choose(name: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be one of {choices}, not {value!r}")
