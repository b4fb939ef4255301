"""Writing files."""

import os
from pathlib import Path


def write(path: str | os.PathLike[str], data: bytes) -> None:
    Path(path).write_bytes(data)
