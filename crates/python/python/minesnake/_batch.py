"""What the single and the vector environments share: their options, and the native batch."""

from collections.abc import Iterable, Sequence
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
WALL = 4
# `tests/samples` has a pickle of each version.
PICKLE_VERSION = 2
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
    boards: Iterable[Board] | None = rules.pop("boards", None)
    if board is not None and boards is not None:
        raise TypeError("give board or boards, not both")
    if board is not None:
        boards = [board]
    if boards is not None:
        return Batch(_games_on(boards, rules), count, settings)
    usual: dict[str, Any] = {"width": 10, "height": 10, "mines": 10}
    model = Minesweeper(**usual | rules, seed=0)
    if rules.get("first_move") == "no_guess":
        # A board that cannot be made should fail now, and not in the middle of a step.
        model.copy().reveal(model.width // 2, model.height // 2)
    return Batch([model], count, settings)


def _games_on(boards: Iterable[Board], rules: dict[str, Any]) -> list[Minesweeper]:
    games = [Minesweeper.from_board(board, **rules) for board in boards]
    if not games:
        raise ValueError("boards is empty")
    sizes = [f"{game.width}x{game.height}" for game in games]
    for index, size in enumerate(sizes):
        if size != sizes[0]:
            raise ValueError(
                f"boards must have one size, but [0] is {sizes[0]} and [{index}] is {size}"
            )
    return games


def snake_batch(count: SupportsIndex, options: dict[str, Any]) -> "Batch[Snake]":
    settings, rules = _split(options, observation="planes")
    size: dict[str, Any] = {"width": 12, "height": 12} if rules.get("maze") is None else {}
    return Batch([Snake(**size | rules, seed=0)], count, settings)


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


def _differences(game: Game, models: Sequence[Game]) -> list[str]:
    """How the rules of `game` differ from those of the models, in words."""
    model, theirs, found = models[0], game.rules, []
    if isinstance(game, Minesweeper):
        theirs.setdefault("difficulty", None)
        counts = sorted({each.mines for each in models})
        if game.mines not in counts:
            found.append(f"mines={game.mines}, not {' or '.join(map(str, counts))}")
        if game.seed is None or model.seed is None:
            # The mines of a given board are laid whatever the first move is.
            del theirs["first_move"], theirs["difficulty"]
    elif not np.array_equal(game.grid() == WALL, model.grid() == WALL):
        found.append("other walls")
    ours = model.rules
    return found + [
        f"{key}={it!r}, not {ours.get(key)!r}" for key, it in theirs.items() if it != ours.get(key)
    ]


class Batch(Generic[Game]):
    """Episodes with the boards and rules of some model games, which are all of one size."""

    def __init__(self, models: list[Game], count: SupportsIndex, settings: Settings) -> None:
        self.models: list[Game] = models
        self.settings: Settings = settings
        self.count: int = _arrays.integer(count, "num_envs", 1, 2**31 - 1)
        model = models[0]
        is_snake, cells = isinstance(model, Snake), model.width * model.height
        # Asking NumPy first turns an absurd size into a MemoryError.
        np.empty(self.count * (BYTES_PER_EPISODE + BYTES_PER_CELL * cells), np.uint8)
        for label in settings.labels:
            choose("a label", label, ["expert_action"] + ([] if is_snake else ["probabilities"]))
        self.info_keys: tuple[str, ...] = ("action_mask", "progress", "won", *settings.labels)
        self.observation_space: spaces.Box = _observation_space(model, settings)
        self.shapes: dict[str, Shape] = _shapes(model, self.count, settings)
        self.actions: int = self.shapes["action_mask"][1]
        self.native = _native.Batch(models, self.count, settings)
        self.is_reset: bool = False

    def check_reset(self, chosen: NDArray[np.bool_], games: Sequence[Game | None]) -> None:
        """Raises if `reset` could not take these, so that a bad call changes nothing."""
        if not chosen.all():
            self.require_reset()
        model = self.models[0]
        for game in {id(game): game for game in games if game is not None}.values():
            if not isinstance(game, type(model)):
                raise TypeError(f"game must be a {type(model).__name__}, not {type(game).__name__}")
            if (game.width, game.height) != (model.width, model.height):
                raise ValueError(f"{game!r} is not {model.width}x{model.height}")
            if game.is_over:
                raise ValueError(f"{game!r} is over")
            if differences := _differences(game, self.models):
                raise ValueError(
                    f"{game!r} has other rules than the environment: {'; '.join(differences)}"
                )

    def seed(self, index: int, seed: int) -> None:
        """Decides the episodes of one environment, from its next one on."""
        state = np.random.SeedSequence(seed).generate_state(1, np.uint64)
        _, steps, _ = self.native.counters(index)
        self.native.set_counters(index, (int(state[0]), steps, seed % len(self.models)))

    def reset(self, chosen: NDArray[np.bool_], games: Sequence[Game | None]) -> Arrays:
        """Starts new episodes in the chosen environments, or goes on from copies of `games`."""
        restart = chosen.copy()
        for index, game in enumerate(games):
            if game is not None and chosen[index]:
                self.native.set_game(index, game)
                restart[index] = False
        arrays = Arrays(self.count, self.shapes, self.info_keys)
        self.native.reset(restart, np.ones(self.count, np.bool_), arrays)
        self.is_reset = True
        return arrays

    def step(self, actions: NDArray[np.int64], *, autoreset: bool) -> Arrays:
        self.require_reset()
        arrays = Arrays(self.count, self.shapes, self.info_keys)
        self.native.step(actions, arrays, autoreset=autoreset)
        return arrays

    def require_reset(self) -> None:
        if not self.is_reset:
            raise ResetNeeded("call reset first")

    def action_masks(self) -> NDArray[np.bool_]:
        self.require_reset()
        masks = np.empty((self.count, self.actions), np.int8)
        self.native.write_masks(masks)
        return masks.view(np.bool_)

    def game(self, index: int) -> Game:
        self.require_reset()
        game: Game = self.native.game(index)
        return game

    def render(self, index: int) -> Frame:
        game = self.game(index)
        return str(game) if self.settings.render_mode == "ansi" else _native.picture(game)

    def __getstate__(self) -> dict[str, Any]:
        parts = (self.native.game, self.native.counters, self.native.autopilot)
        return {
            "version": PICKLE_VERSION,
            "models": self.models,
            "settings": asdict(self.settings),
            "episodes": [tuple(part(index) for part in parts) for index in range(self.count)],
            "is_reset": self.is_reset,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] == 1:
            state = _from_version_1(state)
        _arrays.check_version(state["version"], PICKLE_VERSION)
        Batch.__init__(self, state["models"], len(state["episodes"]), Settings(**state["settings"]))
        self.is_reset = state["is_reset"]
        for index, (game, counters, autopilot) in enumerate(state["episodes"]):
            self.native.set_game(index, game)
            self.native.set_counters(index, counters)
            if autopilot is not None:
                self.native.set_autopilot(index, autopilot)


def _from_version_1(state: dict[str, Any]) -> dict[str, Any]:
    """It had one model, and no autopilot's plan."""
    return {
        "version": 2,
        "models": [state["model"]],
        "settings": state["settings"],
        "episodes": [(game, (*counters, 0), None) for game, counters in state["episodes"]],
        "is_reset": state["action_mask"] is not None,
    }
