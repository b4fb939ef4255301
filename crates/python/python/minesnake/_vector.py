"""The native vector environments."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, SupportsIndex, cast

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
from ._settings import RENDER_MODES, choose

Flags = NDArray[np.bool_]

# `make` collects these frames with a wrapper, which `make_vec` leaves to a native vector.
LIST_MODES: dict[str | None, str] = {f"{mode}_list": mode for mode in RENDER_MODES}


class GameVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]], Generic[Game]):
    """Gives the same results as a `SyncVectorEnv` of the single environments."""

    # In a list mode, the frames of each episode that `render` has yet to give.
    _frames: list[list[Frame]] | None = None
    # The assigned `np_random` that the episodes' seeds were last drawn from.
    _drawn_from: np.random.Generator | None = None

    def __init__(
        self,
        make_batch: Callable[[SupportsIndex, dict[str, Any]], Batch[Game]],
        num_envs: SupportsIndex,
        autoreset_mode: AutoresetMode | str,
        options: dict[str, Any],
    ) -> None:
        # Gymnasium has no checker for a vector, but `make_vec` hands on this keyword of `make`'s.
        options.pop("disable_env_checker", None)
        self.render_mode = options.get("render_mode")
        choose("render_mode", self.render_mode, [None, *RENDER_MODES, *LIST_MODES])
        batch = make_batch(
            num_envs, options | {"render_mode": LIST_MODES.get(self.render_mode, self.render_mode)}
        )
        self._batch: Batch[Game] = batch
        if self.render_mode in LIST_MODES:
            self._frames = [[] for _ in range(batch.count)]
            self._has_ended: Flags = np.zeros(batch.count, np.bool_)
        self.autoreset_mode: AutoresetMode = _autoreset_mode(autoreset_mode)
        modes = [*RENDER_MODES, *LIST_MODES]
        self.metadata = self.metadata | {
            "autoreset_mode": self.autoreset_mode,
            "render_modes": modes,
        }
        self.num_envs = batch.count
        self._everyone: Flags = np.ones(batch.count, np.bool_)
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
        chosen = np.asarray(options.get("reset_mask", self._everyone))
        if chosen.dtype != np.bool_:
            raise TypeError(f"reset_mask must have the dtype bool, not {chosen.dtype}")
        self._check_shape(chosen, "reset_mask")
        games = self._one_each(options.get("game"), "game")
        self._batch.check_reset(chosen, games)
        self._seed(seed, chosen)
        arrays = self._batch.reset(chosen, games)
        if self._frames is not None:
            self._has_ended[chosen] = False
            self._collect(self._frames, chosen, chosen)
        return arrays.observation, self._with_masks(arrays.info)

    def _seed(self, seed: Any, chosen: Flags) -> None:
        """Seeds the chosen environments, and keeps in `np_random_seed` what repeats the run."""
        given = [_arrays.seed(each) for each in self._one_each(seed, "seed")]
        if not _is_list(seed) and given[0] is not None:
            if chosen.all():
                super().reset(seed=given[0])
            given = self._spread(given[0])
        known = self._spread(self.np_random_seed)
        seeds = known.copy()
        if self._is_newly_assigned():
            self._draw_seeds(~chosen)
        for index in np.flatnonzero(chosen).tolist():
            if given[index] is not None:
                seeds[index] = given[index]
            if seeds[index] == _arrays.UNKNOWN_SEED:
                self._batch.seed(index, _arrays.draw_seed(self.np_random))
            elif given[index] is not None or not self._batch.is_reset:
                self._batch.seed(index, seeds[index])
        if seeds != known:
            # No one number stands for these. `SyncVectorEnv` gives a tuple too.
            self._np_random_seed = cast(int, tuple(seeds))

    def _spread(self, seed: Any) -> list[Any]:
        """The seed of each environment, from that of them all."""
        if _is_list(seed) or seed == _arrays.UNKNOWN_SEED:
            return self._one_each(seed, "seed")
        return list(range(seed, seed + self.num_envs))

    def _is_newly_assigned(self) -> bool:
        is_assigned = self._np_random_seed == _arrays.UNKNOWN_SEED
        return is_assigned and self._np_random is not self._drawn_from

    def _draw_seeds(self, chosen: Flags) -> None:
        """Lets an assigned `np_random` decide the episodes that autoreset begins."""
        self._drawn_from = self.np_random
        for index in np.flatnonzero(chosen).tolist():
            self._batch.seed(index, _arrays.draw_seed(self.np_random))

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[Any], NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Takes an action in each environment. If any action is bad, no game changes."""
        checked = np.asarray(actions)
        # The native half checks the range too, and faster.
        if checked.dtype != np.int64 or not checked.flags.carray:
            checked = _arrays.integers(checked, "an action", np.int64, self._batch.actions - 1)
        self._check_shape(checked, "actions")
        if self._is_newly_assigned():
            self._draw_seeds(self._everyone)
        arrays = self._batch.step(checked, autoreset=self.autoreset_mode == AutoresetMode.NEXT_STEP)
        rewards, terminated, truncated = arrays.reward, arrays.terminated, arrays.truncated
        info = self._with_masks(arrays.info)
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            rewards, terminated, truncated = rewards.copy(), terminated.copy(), truncated.copy()
            info |= self._restart(terminated | truncated, arrays)
        if self._frames is not None:
            ended = terminated | truncated
            restarted = {AutoresetMode.NEXT_STEP: self._has_ended, AutoresetMode.SAME_STEP: ended}
            self._collect(
                self._frames, self._everyone, restarted.get(self.autoreset_mode, ~self._everyone)
            )
            self._has_ended = ended
        return arrays.observation, rewards, terminated, truncated, info

    def _collect(self, frames: list[list[Frame]], changed: Flags, restarted: Flags) -> None:
        for index in np.flatnonzero(changed).tolist():
            if restarted[index]:
                frames[index] = []
            frames[index].append(self._batch.render(index))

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
        """The latest `info["action_mask"]`, as booleans."""
        return self._batch.action_masks()

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one environment's game, to look at, to save, or to give to `reset`."""
        return self._batch.game(range(self.num_envs)[index])

    def render(self) -> tuple[Any, ...] | None:
        """Each game as text or as pixels, or its episode's frames since the last call."""
        if self._frames is not None:
            frames, self._frames = self._frames, [[] for _ in self._frames]
            return tuple(frames)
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
        super().__init__(minesweeper_batch, num_envs, autoreset_mode, options)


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
        super().__init__(snake_batch, num_envs, autoreset_mode, options)
