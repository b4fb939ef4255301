"""The Minesweeper solver, on grids of cell codes."""

from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native
from ._solver import Hint

LAST_CODE = 14
MAX_MINES = 2**32 - 1


def probabilities(
    grid: ArrayLike,
    mines: ArrayLike,
    *,
    budget: SupportsIndex | None = None,
    threads: SupportsIndex = 1,
) -> NDArray[np.float64]:
    """The exact chance of a mine in each hidden cell, and NaN in each revealed one.

    `grid` has the shape (height, width), or (n, height, width) for a batch. `mines` is the total
    on the board: one number, or one for each grid. Flags count as hidden cells.

    Raises `ValueError` if no layout fits, and `BudgetError` if a grid takes over `budget` steps.
    """
    codes = _arrays.integers(grid, "a cell's code", np.uint8, LAST_CODE)
    if codes.ndim not in (2, 3):
        raise ValueError(
            f"the shape must be (height, width) or (n, height, width), not {codes.shape}"
        )
    grids = codes if codes.ndim == 3 else codes[np.newaxis]
    if isinstance(mines, int):
        totals = np.array([_arrays.integer(mines, "mines", 0, MAX_MINES)] * len(grids), np.uint32)
    else:
        totals = _arrays.integers(mines, "mines", np.uint32, MAX_MINES)
        if totals.shape not in ((), codes.shape[:-2]):
            raise ValueError(f"mines must be one number, or one for each grid, not {totals.shape}")
        totals = np.full(len(grids), totals)
    out = np.empty(grids.shape)
    _native.write_probabilities(grids, totals, out, budget, _arrays.thread_count(threads))
    return out.reshape(codes.shape)


def hint(grid: ArrayLike, mines: SupportsIndex) -> Hint | None:
    """The simplest certain move, or else the best guess; `None` if no safe cell is left.

    For a game in play, `Minesweeper.hint` also knows that the first move is safe.
    """
    codes = _arrays.integers(grid, "a cell's code", np.uint8, LAST_CODE)
    if codes.ndim != 2:
        raise ValueError(f"the shape must be (height, width), not {codes.shape}")
    return _native.hint(codes, mines)
