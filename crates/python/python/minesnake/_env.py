"""The single environments."""

from typing import Any, Generic, SupportsIndex

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from . import _arrays
from ._batch import Batch, Frame, Game, minesweeper_batch, snake_batch
from ._native import Minesweeper, Snake
from ._rows import Arrays
from ._settings import RENDER_MODES


class GameEnv(gym.Env[NDArray[Any], SupportsIndex], Generic[Game]):
    """A batch of one."""

    def __init__(self, batch: Batch[Game]) -> None:
        self._batch: Batch[Game] = batch
        self.render_mode = batch.settings.render_mode
        self.observation_space = batch.observation_space
        self.action_space = gym.spaces.Discrete(batch.actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Starts an episode. With `options={"game": game}` it goes on from a copy of that game."""
        seed, chosen, games = (
            _arrays.seed(seed),
            np.ones(1, np.bool_),
            [(options or {}).get("game")],
        )
        self._batch.check_reset(chosen, games)
        super().reset(seed=seed)
        if self.np_random_seed == _arrays.UNKNOWN_SEED:
            self._batch.seed(0, _arrays.draw_seed(self.np_random))
        elif seed is not None or not self._batch.is_reset:
            self._batch.seed(0, self.np_random_seed)
        arrays = self._batch.reset(chosen, games)
        return arrays.observation[0], _info(arrays)

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Takes an action. An episode that has ended stays as it is."""
        number = _arrays.integer(action, "an action", 0, self._batch.actions - 1)
        arrays = self._batch.step(np.array([number], np.int64), autoreset=False)
        terminated, truncated = arrays.terminated.item(), arrays.truncated.item()
        return arrays.observation[0], arrays.reward.item(), terminated, truncated, _info(arrays)

    def action_masks(self) -> NDArray[np.bool_]:
        """The latest `info["action_mask"]` as booleans, as sb3-contrib asks for it."""
        return self._batch.action_masks().ravel()

    def game(self) -> Game:
        """A copy of the episode's game, to look at, to save as a replay, or to give to `reset`."""
        return self._batch.game(0)

    def render(self) -> Frame | None:
        """The game as text or as pixels, according to `render_mode`."""
        return self._batch.render(0) if self.render_mode else None


def _info(arrays: Arrays) -> dict[str, Any]:
    return {key: rows.item() if rows.ndim == 1 else rows[0] for key, rows in arrays.info.items()}


class MinesweeperEnv(GameEnv[Minesweeper]):
    """Minesweeper. The action `y * width + x` reveals a cell, for 1 for each safe cell it opens.

    It takes the keywords of `Minesweeper`, for 10x10 with 10 mines by default, or a `board`, or a
    list of `boards`: `reset(seed=i)` starts on board `i`, and each comes once before any repeats.
    Its own are `observation` ("bytes" or "planes"), `labels` ("probabilities", "expert_action"),
    `step_reward`, `win_reward`, `loss_reward`, `max_episode_steps` and `render_mode`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}

    def __init__(self, **options: Any) -> None:
        super().__init__(minesweeper_batch(1, options))


class SnakeEnv(GameEnv[Snake]):
    """Snake. The actions are up, right, down and left, and each food gives 1.

    It takes the keywords of `Snake`, for 12x12 by default. Its own are `observation` ("planes" or
    "bytes"), `window` (a radius), `labels` ("expert_action"), `step_reward`, `win_reward`,
    `loss_reward`, `max_episode_steps` and `render_mode`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}

    def __init__(self, **options: Any) -> None:
        super().__init__(snake_batch(1, options))
