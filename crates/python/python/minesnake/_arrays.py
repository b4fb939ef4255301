"""Checks on what a caller gives, so that no cast wraps or rounds."""

import operator
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

# Gymnasium's `np_random_seed` of an environment whose `np_random` was assigned.
UNKNOWN_SEED = -1

Integer = TypeVar("Integer", bound=np.integer[Any])


def integer(value: SupportsIndex, name: str, low: int, high: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def words(value: Iterable[str] | None) -> tuple[str, ...]:
    """Some words, or one, or none."""
    return (value,) if isinstance(value, str) else tuple(value or ())


def thread_count(value: SupportsIndex) -> int:
    return integer(value, "threads", 1, 1024)


def integers(values: ArrayLike, name: str, dtype: type[Integer], high: int) -> NDArray[Integer]:
    """The values, which must be from 0 to `high`, as a contiguous array of `dtype`."""
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        # NumPy keeps an integer of over 64 bits as an object.
        for value in array.flat if array.dtype == object else ():
            integer(value, name, 0, high)
        raise TypeError(f"{name} must have an integer dtype, not {array.dtype}")
    if array.size and ((array.dtype.kind == "i" and array.min() < 0) or array.max() > high):
        place = np.argwhere((array < 0) | (array > high))[0].tolist()
        where = f" at {place}" if place else ""
        raise ValueError(f"{name} must be from 0 to {high}, not {array[tuple(place)]}{where}")
    return np.asarray(array if array.flags.aligned else array.copy(), dtype, order="C")


def mask(values: ArrayLike, name: str) -> NDArray[np.bool_]:
    """Booleans, or zeros and ones, of shape (height, width)."""
    array = np.asarray(values)
    if array.ndim != 2:
        raise ValueError(f"{name} must have the shape (height, width), not {array.shape}")
    if array.dtype != np.bool_:
        array = integers(array, name, np.uint8, 1)
    return np.ascontiguousarray(array != 0)


def seed(value: SupportsIndex | None) -> int | None:
    """An environment's seed, which may be as long as NumPy's entropy is."""
    if value is None:
        return None
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"seed must be an integer, not {type(value).__name__}")
    if operator.index(value) < 0:
        raise ValueError(f"seed cannot be negative: {value}")
    return operator.index(value)


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))


def check_version(found: int, known: int) -> None:
    if found != known:
        raise ValueError(
            f"the pickle has version {found}, but this minesnake reads only up to version {known}"
        )
