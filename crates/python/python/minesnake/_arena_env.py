"""The arena as an environment of PettingZoo's, which the rest of the package does without."""

from collections.abc import Mapping
from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from . import _arrays, _native
from ._native import Arena
from ._settings import RENDER_MODES, Settings

Action: TypeAlias = SupportsIndex | Literal["up", "right", "down", "left"]
Observations: TypeAlias = dict[str, NDArray[np.float32]]
Infos: TypeAlias = dict[str, dict[str, Any]]

# `tests/samples` has a pickle of each version.
PICKLE_VERSION = 1
OWN_KEYWORDS = ("step_reward", "win_reward", "loss_reward", "max_episode_steps", "render_mode")


# PettingZoo is not marked as typed.
class ArenaEnv(ParallelEnv):  # type: ignore[misc]
    """See `arena_env`."""

    metadata = {"name": "minesnake_arena_v0", "render_modes": RENDER_MODES, "render_fps": 8}

    def __init__(self, **options: Any) -> None:
        if "seed" in options:
            raise TypeError("give the seed to reset, not to the environment")
        own = {name: options.pop(name) for name in OWN_KEYWORDS if name in options}
        usual: dict[str, Any] = {"win_reward": 1, "loss_reward": -1}
        self._settings = Settings(observation="planes", **usual | own)
        model = Arena(**options, seed=0)
        self._options: dict[str, Any] = options | {"snakes": model.ids}
        self._arena: Arena | None = None
        self.np_random = np.random.default_rng()
        self.render_mode = self._settings.render_mode
        self.possible_agents = model.ids
        self.agents: list[str] = []
        shape = (_native.ARENA_PLANES, model.height, model.width)
        self.observation_spaces = {it: spaces.Box(0, 1, shape, np.float32) for it in model.ids}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            it: spaces.Discrete(4) for it in model.ids
        }

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Starts a game, whose seed is the next 64 bits of `np_random`."""
        if seed is not None:
            self.np_random = np.random.Generator(np.random.PCG64(_arrays.seed(seed)))
        self._arena = Arena(**self._options, seed=self.np_random.bit_generator.random_raw())
        self.agents = self._arena.ids
        return _observe(self._arena, self.agents)

    def step(
        self, actions: Mapping[str, Action]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Plays a turn, with an action for each of `agents`. If any is bad, nothing changes."""
        arena, settings, agents = self._started(), self._settings, self.agents
        if not agents:
            return {}, {}, {}, {}, {}
        arena.step(actions)
        endings = dict.fromkeys(arena.eliminated, settings.loss_reward)
        if arena.winner is not None:
            endings[arena.winner] = settings.win_reward
        rewards = {it: float(settings.step_reward + endings.get(it, 0)) for it in agents}
        terminated = {it: it in endings for it in agents}
        # With no ending for a snake, only the arena's own limit of turns can have ended the game.
        is_cut = arena.is_over or arena.turn == settings.max_episode_steps
        truncated = {it: is_cut and it not in endings for it in agents}
        self.agents = [] if is_cut else arena.living
        observations, infos = _observe(arena, agents)
        return observations, rewards, terminated, truncated, infos

    def game(self) -> Arena:
        """A copy of the episode's game, to look at, to save, or to show to a `Rival`."""
        return self._started().copy()

    def render(self) -> str | NDArray[np.uint8] | None:
        """The game as text or as pixels, according to `render_mode`."""
        if self.render_mode is None:
            return None
        arena = self._started()
        return str(arena) if self.render_mode == "ansi" else _native.picture(arena)

    def _started(self) -> Arena:
        if self._arena is None:
            raise ResetNeeded("call reset first")
        return self._arena

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        return PICKLE_VERSION, self.__dict__

    def __setstate__(self, state: tuple[int, dict[str, Any]]) -> None:
        _arrays.check_version(state[0], PICKLE_VERSION)
        self.__dict__.update(state[1])


def _observe(arena: Arena, agents: list[str]) -> tuple[Observations, Infos]:
    infos = {}
    for agent in agents:
        mask = arena.action_mask(agent).view(np.int8)
        if not np.count_nonzero(mask):
            mask.fill(1)
        infos[agent] = {"action_mask": mask, "won": agent == arena.winner}
    return {agent: arena.planes(agent) for agent in agents}, infos
