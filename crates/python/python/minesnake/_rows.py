"""The arrays that the native batch fills."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Shape: TypeAlias = tuple[int, ...]


class Arrays:
    """The result of one call, with a row for each environment. It is never written again."""

    def __init__(self, count: int, shapes: dict[str, Shape], info_keys: Sequence[str]) -> None:
        self.codes = np.empty(shapes["codes"], np.uint8)
        self.planes = np.empty(shapes["planes"], np.float32)
        self.action_mask = np.empty(shapes["action_mask"], np.int8)
        self.reward = np.empty(count)
        self.terminated = np.zeros(count, np.bool_)
        self.truncated = np.zeros(count, np.bool_)
        self.progress = np.empty(count, np.int64)
        self.won = np.zeros(count, np.bool_)
        self.probabilities = np.empty(shapes["probabilities"])
        self.expert_action = np.empty(shapes["expert_action"], np.int64)
        self.observation: NDArray[Any] = self.planes if self.planes.size else self.codes
        self.info: dict[str, Any] = {key: getattr(self, key) for key in info_keys}
