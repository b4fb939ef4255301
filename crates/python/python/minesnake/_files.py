"""Reading files. A format is told by the content, never by the name."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import SupportsIndex, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _arrays, _native
from ._native import Board, Maze, MinesweeperReplay, SnakeReplay

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
Parsed = TypeVar("Parsed")


def _read(source: Source, parse: Callable[[bytes], Parsed]) -> Parsed:
    if isinstance(source, bytes | bytearray | memoryview):
        return parse(bytes(source))
    with Path(source).open("rb") as file:
        # One byte past the limit is enough for the parser to refuse an endless file.
        data = file.read(_native.MAX_FILE_BYTES + 1)
    try:
        return parse(data)
    except ValueError as error:
        raise ValueError(f"{os.fspath(source)!r}: {error}") from None


def read_board(source: Source, *, readings: Sequence[str] = ()) -> Board:
    """Reads a Minesweeper board, or the board of a replay, from a path or from bytes.

    If a text can be read in two ways, the error names the `readings` that settle it.
    """
    return _read(source, lambda data: _native.parse_board(data, _arrays.words(readings)))


def read_position(
    source: Source, mines: SupportsIndex | None = None, *, readings: Sequence[str] = ()
) -> tuple[NDArray[np.uint8], int]:
    """Reads what a player sees, as a grid and the mine total. Give `mines` if the file does not."""
    return _read(source, lambda data: _native.parse_position(data, mines, _arrays.words(readings)))


def read_maze(source: Source) -> Maze:
    """Reads a level file of nSnake's, from a path or from bytes."""
    return _read(source, _native.parse_maze)


def read_replay(source: Source) -> MinesweeperReplay | SnakeReplay:
    """Reads a replay of either game, or an AVF, RMV, EVF, MVF or RAWVF file."""
    return _read(source, _native.parse_replay)
