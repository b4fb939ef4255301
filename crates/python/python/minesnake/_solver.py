"""What the solver answers. Pickles name these classes by this module."""

from dataclasses import dataclass
from typing import Literal


class BudgetError(RuntimeError):
    """The solver ran out of steps before it had an exact answer."""


@dataclass(frozen=True, kw_only=True)
class Hint:
    """A move and its grounds."""

    cell: tuple[int, int]
    advice: Literal["safe", "mine", "guess"]
    risk: float | None
    """The exact chance of a mine in the cell, or `None` if the budget ran out."""
    reason: str | None
    """The kind of reasoning, such as "one_clue", or `None` for a guess."""
    clues: tuple[tuple[int, int], ...]
    """The numbers that the reasoning uses."""
    mines: tuple[tuple[int, int], ...]
    """The mines with no flag that it takes as known."""
    text: str | None
    """The hint as the game words it, with rows and columns from 1. A bare grid's has none."""


@dataclass(frozen=True, kw_only=True)
class ReviewedMove:
    """A reveal or a chord, judged by what the player could see before it."""

    cell: tuple[int, int]
    time_ms: int
    risk: float | None
    lowest_risk: float | None
    verdict: Literal["safe", "certain_mine", "needless_guess", "forced_guess", "unknown"]
    unavoidable: bool = False  # Older pickles lack it.
    """Whether it was a guess whose risk nothing elsewhere on the board could ever have changed."""


@dataclass(frozen=True, kw_only=True)
class Review:
    """Each move that opened a cell, except the first, and the chance of surviving them all."""

    moves: tuple[ReviewedMove, ...]
    survival: float | None
    text: str
    """Why the game was lost, or how much luck it took, as the game words it."""
