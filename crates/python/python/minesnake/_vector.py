"""The native vector environments."""

from collections.abc import Sequence
from typing import Any, Generic, SupportsIndex

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _arrays
from ._batch import Batch, Frame, Game, minesweeper_batch, snake_batch
from ._env import MinesweeperEnv, SnakeEnv
from ._native import Minesweeper, Snake
from ._rows import Arrays

Flags = NDArray[np.bool_]


class GameVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]], Generic[Game]):
    """Gives the same results as a `SyncVectorEnv` of the single environments."""

    def __init__(self, batch: Batch[Game], autoreset_mode: AutoresetMode | str) -> None:
        self._batch: Batch[Game] = batch
        self.autoreset_mode: AutoresetMode = _autoreset_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.num_envs = batch.count
        self._everyone: Flags = np.ones(batch.count, np.bool_)
        self.render_mode = batch.settings.render_mode
        self.single_observation_space = batch.observation_space
        self.single_action_space = gym.spaces.Discrete(batch.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Starts episodes. Environment `i` takes `seed + i`, or the `i`th of a list of seeds.

        `options["reset_mask"]` chooses the environments to reset. `options["game"]` is a game for
        them to go on from, or a list with a game or `None` for each.
        """
        options = options or {}
        seeds = [_arrays.seed(each) for each in self._one_each(seed, "seed")]
        if not _is_list(seed) and seeds[0] is not None:
            super().reset(seed=seeds[0])
            seeds = list(range(seeds[0], seeds[0] + self.num_envs))
        chosen = np.asarray(options.get("reset_mask", self._everyone))
        if chosen.dtype != np.bool_:
            raise TypeError(f"reset_mask must have the dtype bool, not {chosen.dtype}")
        self._check_shape(chosen, "reset_mask")
        arrays = self._batch.reset(chosen, seeds, self._one_each(options.get("game"), "game"))
        return arrays.observation, self._with_masks(arrays.info)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[Any], NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Takes an action in each environment. If any action is bad, no game changes."""
        checked = np.asarray(actions)
        # The native half checks the range too, and faster.
        if checked.dtype != np.int64 or not checked.flags.carray:
            checked = _arrays.integers(checked, "an action", np.int64, self._batch.actions - 1)
        self._check_shape(checked, "actions")
        arrays = self._batch.step(checked, autoreset=self.autoreset_mode == AutoresetMode.NEXT_STEP)
        rewards, terminated, truncated = arrays.reward, arrays.terminated, arrays.truncated
        info = self._with_masks(arrays.info)
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            rewards, terminated, truncated = rewards.copy(), terminated.copy(), truncated.copy()
            info |= self._restart(terminated | truncated, arrays)
        return arrays.observation, rewards, terminated, truncated, info

    def _restart(self, ended: Flags, arrays: Arrays) -> dict[str, Any]:
        """Writes new episodes over the rows of those that ended, and gives what those held."""
        if not ended.any():
            return {}
        final_obs = np.full(self.num_envs, None, object)
        last = arrays.observation[ended]
        final_obs[ended] = np.fromiter(last, object, len(last))
        final_info = {}
        for key, rows in arrays.info.items():
            final_info[key], final_info[f"_{key}"] = np.zeros_like(rows), ended.copy()
            final_info[key][ended] = rows[ended]
        self._batch.native.reset(ended, ended, arrays)
        return {
            "final_obs": final_obs,
            "_final_obs": ended,
            "final_info": final_info,
            "_final_info": ended.copy(),
        }

    def action_masks(self) -> Flags:
        """The latest `info["action_mask"]`."""
        return self._batch.require_reset().copy()

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one environment's game, to look at, to save, or to give to `reset`."""
        return self._batch.game(range(self.num_envs)[index])

    def render(self) -> tuple[Frame, ...] | None:
        """Each game as text or as pixels, according to `render_mode`."""
        return tuple(map(self._batch.render, range(self.num_envs))) if self.render_mode else None

    def _with_masks(self, info: dict[str, Any]) -> dict[str, Any]:
        return info | {f"_{key}": self._everyone.copy() for key in info}

    def _one_each(self, value: Any, name: str) -> list[Any]:
        if not _is_list(value):
            return [value] * self.num_envs
        if len(value) != self.num_envs:
            raise ValueError(f"{name} must have {self.num_envs} items, not {len(value)}")
        return list(value)

    def _check_shape(self, array: NDArray[Any], name: str) -> None:
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name} must have the shape ({self.num_envs},), not {array.shape}")


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple | range) or (
        isinstance(value, np.ndarray) and value.ndim > 0
    )


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    for known in AutoresetMode:
        if mode in (known, known.value, known.name.lower()):
            return known
    words = [known.name.lower() for known in AutoresetMode]
    raise ValueError(f"autoreset_mode must be an AutoresetMode or one of {words}, not {mode!r}")


class MinesweeperVectorEnv(GameVectorEnv[Minesweeper]):
    """Many `MinesweeperEnv` at once. It takes the same keywords, and `threads`."""

    metadata = MinesweeperEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: SupportsIndex = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        super().__init__(minesweeper_batch(num_envs, options), autoreset_mode)


class SnakeVectorEnv(GameVectorEnv[Snake]):
    """Many `SnakeEnv` at once. It takes the same keywords, and `threads`."""

    metadata = SnakeEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: SupportsIndex = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        super().__init__(snake_batch(num_envs, options), autoreset_mode)
