"""What the single and the vector environments share: their options, and the native batch."""

import math
import numbers
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Generic, Literal, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from . import _arrays, _native, _pictures
from ._native import Board, Minesweeper, Snake

Game = TypeVar("Game", Minesweeper, Snake)
Shape: TypeAlias = tuple[int, ...]
Frame: TypeAlias = str | NDArray[np.uint8]

RENDER_MODES = ["ansi", "rgb_array"]
MINES_CODES = 10
SNAKE_CODES = 5
SNAKE_PLANES = 5
MAX_WINDOW = 4096
# `tests/samples` has a pickle of each version.
PICKLE_VERSION = 1
# Generous, as the allocator of the native half ends the process when it fails.
BYTES_PER_EPISODE, BYTES_PER_CELL = 2048, 6


@dataclass(kw_only=True)
class Settings:
    """The options of an environment that are not those of its game."""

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
        _choose("observation", self.observation, ["bytes", "planes"])
        _choose("render_mode", self.render_mode, [None, *RENDER_MODES])
        self.labels = _arrays.words(self.labels)
        self.threads = _arrays.thread_count(self.threads)
        if self.window is not None:
            self.window = _arrays.integer(self.window, "window", 0, MAX_WINDOW)
        if self.max_episode_steps is not None:
            limit = _arrays.integer(self.max_episode_steps, "max_episode_steps", 1, 2**64 - 1)
            self.max_episode_steps = limit
        for name in ("step_reward", "win_reward", "loss_reward"):
            reward = getattr(self, name)
            if not isinstance(reward, numbers.Real):
                raise TypeError(f"{name} must be a number, not {type(reward).__name__}")
            if not math.isfinite(reward):
                raise ValueError(f"{name} must be finite, not {reward}")


def _choose(name: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be one of {choices}, not {value!r}")


def _split(options: dict[str, Any], **defaults: Any) -> tuple[Settings, dict[str, Any]]:
    """An environment's keywords, as its settings and the keywords of its game."""
    if "seed" in options:
        raise TypeError("give the seed to reset, not to the environment")
    ours = {name: value for name, value in options.items() if name in Settings.__annotations__}
    theirs = {name: value for name, value in options.items() if name not in ours}
    return Settings(**defaults | ours), theirs


def minesweeper_batch(count: SupportsIndex, options: dict[str, Any]) -> "Batch[Minesweeper]":
    settings, rules = _split(options, observation="bytes")
    if settings.window is not None:
        raise TypeError("only Snake has a window")
    board: Board | None = rules.pop("board", None)
    if board is None:
        usual: dict[str, Any] = {"width": 10, "height": 10, "mines": 10}
        model = Minesweeper(**usual | rules, seed=0)
        if rules.get("first_move") == "no_guess":
            # A board that cannot be made should fail now, and not in the middle of a step.
            model.copy().reveal(model.width // 2, model.height // 2)
    else:
        model = Minesweeper.from_board(board, **rules)
    return Batch(model, count, settings)


def snake_batch(count: SupportsIndex, options: dict[str, Any]) -> "Batch[Snake]":
    settings, rules = _split(options, observation="planes")
    size: dict[str, Any] = {"width": 12, "height": 12} if rules.get("maze") is None else {}
    return Batch(Snake(**size | rules, seed=0), count, settings)


def _grid_shape(model: Minesweeper | Snake, settings: Settings) -> Shape:
    if settings.window is None:
        return (model.height, model.width)
    return (2 * settings.window + 1,) * 2


def _observation_space(model: Minesweeper | Snake, settings: Settings) -> spaces.Box:
    grid = _grid_shape(model, settings)
    codes = SNAKE_CODES if isinstance(model, Snake) else MINES_CODES
    if settings.observation == "bytes":
        return spaces.Box(0, codes - 1, grid, np.uint8)
    planes = SNAKE_PLANES if _is_full_state(model, settings) else codes
    return spaces.Box(0, 1, (planes, *grid), np.float32)


def _is_full_state(model: Minesweeper | Snake, settings: Settings) -> bool:
    """Whether the planes are Snake's own five, and not one for each code."""
    return isinstance(model, Snake) and settings.observation == "planes" and settings.window is None


def _shapes(model: Minesweeper | Snake, count: int, settings: Settings) -> dict[str, Shape]:
    grid, unused = _grid_shape(model, settings), (0,)
    has_planes = settings.observation == "planes"
    rows: dict[str, Shape] = {
        "codes": unused if _is_full_state(model, settings) else grid,
        "planes": _observation_space(model, settings).shape if has_planes else unused,
        "probabilities": grid if "probabilities" in settings.labels else unused,
        "expert_action": () if "expert_action" in settings.labels else unused,
    }
    return {name: (count, *row) for name, row in rows.items()}


class Arrays:
    """The result of one call, with a row for each environment. It is never written again."""

    def __init__(self, batch: "Batch[Any]") -> None:
        count, shapes = batch.count, batch.shapes
        self.codes = np.empty(shapes["codes"], np.uint8)
        self.planes = np.empty(shapes["planes"], np.float32)
        self.action_mask = np.zeros((count, batch.actions), np.bool_)
        self.reward = np.empty(count)
        self.terminated = np.zeros(count, np.bool_)
        self.truncated = np.zeros(count, np.bool_)
        self.progress = np.empty(count, np.int64)
        self.won = np.zeros(count, np.bool_)
        self.probabilities = np.empty(shapes["probabilities"])
        self.expert_action = np.empty(shapes["expert_action"], np.int64)
        self.observation: NDArray[Any] = self.planes if self.planes.size else self.codes
        self.info: dict[str, Any] = {key: getattr(self, key) for key in batch.info_keys}


class Batch(Generic[Game]):
    """Episodes with the board and rules of one model game."""

    def __init__(self, model: Game, count: SupportsIndex, settings: Settings) -> None:
        self.model: Game = model
        self.settings: Settings = settings
        self.count: int = _arrays.integer(count, "num_envs", 1, 2**31 - 1)
        is_snake, cells = isinstance(model, Snake), model.width * model.height
        # Asking NumPy first turns an absurd size into a MemoryError.
        np.empty(self.count * (BYTES_PER_EPISODE + BYTES_PER_CELL * cells), np.uint8)
        for label in settings.labels:
            _choose("a label", label, ["expert_action"] + ([] if is_snake else ["probabilities"]))
        self.info_keys: tuple[str, ...] = ("action_mask", "progress", "won", *settings.labels)
        self.actions: int = 4 if is_snake else cells

        self.observation_space: spaces.Box = _observation_space(model, settings)
        self.shapes: dict[str, Shape] = _shapes(model, self.count, settings)
        self.native = _native.Batch(model, self.count, settings)
        self.is_seeded = np.zeros(self.count, np.bool_)
        self.action_mask: NDArray[np.bool_] | None = None

    def reset(
        self, chosen: NDArray[np.bool_], seeds: Sequence[int | None], games: Sequence[Game | None]
    ) -> Arrays:
        """Starts new episodes in the chosen environments, or goes on from copies of `games`."""
        if not chosen.all():
            self.require_reset()
        for game in games:
            self._check_game(game)
        restart = chosen.copy()
        for index in np.flatnonzero(chosen).tolist():
            seed, game = seeds[index], games[index]
            if seed is not None or not self.is_seeded[index]:
                state = np.random.SeedSequence(seed).generate_state(1, np.uint64)
                self.native.set_counters(index, (int(state[0]), 0))
                self.is_seeded[index] = True
            if game is not None:
                self.native.set_game(index, game)
                restart[index] = False
        arrays = Arrays(self)
        self.native.reset(restart, np.ones(self.count, np.bool_), arrays)
        self.action_mask = arrays.action_mask
        return arrays

    def _check_game(self, game: Game | None) -> None:
        if game is None:
            return
        if not isinstance(game, type(self.model)):
            expected = type(self.model).__name__
            raise TypeError(f"game must be a {expected}, not {type(game).__name__}")
        if (game.width, game.height) != (self.model.width, self.model.height):
            raise ValueError(f"{game!r} is not {self.model.width}x{self.model.height}")
        if game.is_over:
            raise ValueError(f"{game!r} is over")

    def step(self, actions: NDArray[np.int64], *, autoreset: bool) -> Arrays:
        self.require_reset()
        arrays = Arrays(self)
        self.native.step(actions, arrays, autoreset=autoreset)
        self.action_mask = arrays.action_mask
        return arrays

    def require_reset(self) -> NDArray[np.bool_]:
        """The latest action masks, which exist only after a reset."""
        if self.action_mask is None:
            raise ResetNeeded("call reset first")
        return self.action_mask

    def game(self, index: int) -> Game:
        self.require_reset()
        game: Game = self.native.game(index)
        return game

    def render(self, index: int) -> Frame:
        draw = _pictures.text if self.settings.render_mode == "ansi" else _pictures.picture
        return draw(self.game(index))

    def __getstate__(self) -> dict[str, Any]:
        episodes = [(self.native.game(i), self.native.counters(i)) for i in range(self.count)]
        return {
            "version": PICKLE_VERSION,
            "model": self.model,
            "settings": asdict(self.settings),
            "episodes": episodes,
            "is_seeded": self.is_seeded.copy(),
            "action_mask": self.action_mask,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] != PICKLE_VERSION:
            raise ValueError(
                f"the pickle has version {state['version']}, "
                f"but this minesnake reads only version {PICKLE_VERSION}"
            )
        Batch.__init__(self, state["model"], len(state["episodes"]), Settings(**state["settings"]))
        self.is_seeded, self.action_mask = state["is_seeded"], state["action_mask"]
        for index, (game, counters) in enumerate(state["episodes"]):
            self.native.set_game(index, game)
            self.native.set_counters(index, counters)
