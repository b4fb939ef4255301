"""Minesweeper and Snake: the games, an exact solver, bots, an arena, and environments.

A cell is `(x, y)` from 0 at the top left, and an array is indexed `[y, x]`. Importing the package
registers `minesnake/Minesweeper-v0` and `minesnake/Snake-v0`.
"""

import gymnasium as _gymnasium

from . import _native
from ._arena import arena_env
from ._env import MinesweeperEnv, SnakeEnv
from ._files import read_board, read_maze, read_position, read_replay
from ._grids import hint, probabilities
from ._native import (
    Arena,
    Autopilot,
    Board,
    Bot,
    Maze,
    Minesweeper,
    MinesweeperReplay,
    Rival,
    Snake,
    SnakeReplay,
    no_guess,
    picture,
)
from ._solver import BudgetError, Hint, Review, ReviewedMove
from ._stats import stats
from ._vector import MinesweeperVectorEnv, SnakeVectorEnv

__version__ = _native.VERSION
__all__ = [
    "Arena",
    "Autopilot",
    "Board",
    "Bot",
    "BudgetError",
    "Hint",
    "Maze",
    "Minesweeper",
    "MinesweeperEnv",
    "MinesweeperReplay",
    "MinesweeperVectorEnv",
    "Review",
    "ReviewedMove",
    "Rival",
    "Snake",
    "SnakeEnv",
    "SnakeReplay",
    "SnakeVectorEnv",
    "arena_env",
    "hint",
    "no_guess",
    "picture",
    "probabilities",
    "read_board",
    "read_maze",
    "read_position",
    "read_replay",
    "stats",
]

for _game in ("Minesweeper", "Snake"):
    _gymnasium.register(
        f"minesnake/{_game}-v0",
        entry_point=f"minesnake:{_game}Env",
        vector_entry_point=f"minesnake:{_game}VectorEnv",
    )
