"""What the single and the vector environments share: their options, and the native batch."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, Generic, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from . import _arrays, _native
from ._native import Board, Minesweeper, Snake
from ._rows import Arrays, Shape
from ._settings import Settings, choose

Game = TypeVar("Game", Minesweeper, Snake)
Frame: TypeAlias = str | NDArray[np.uint8]

MINES_CODES = 10
SNAKE_CODES = 5
SNAKE_PLANES = 5
# `tests/samples` has a pickle of each version.
PICKLE_VERSION = 1
# Generous, as the allocator of the native half ends the process when it fails.
BYTES_PER_EPISODE, BYTES_PER_CELL = 2048, 6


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
        "action_mask": (4 if isinstance(model, Snake) else model.width * model.height,),
        "probabilities": grid if "probabilities" in settings.labels else unused,
        "expert_action": () if "expert_action" in settings.labels else unused,
    }
    return {name: (count, *row) for name, row in rows.items()}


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
            choose("a label", label, ["expert_action"] + ([] if is_snake else ["probabilities"]))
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
        arrays = Arrays(self.count, self.shapes, self.info_keys)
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
        arrays = Arrays(self.count, self.shapes, self.info_keys)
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
        game = self.game(index)
        return str(game) if self.settings.render_mode == "ansi" else _native.picture(game)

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
