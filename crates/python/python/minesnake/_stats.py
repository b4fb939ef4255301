"""The coach's report on many games of Minesweeper."""

import datetime
import json
import os
from collections.abc import Iterable
from typing import Any, SupportsIndex

from . import _arrays, _native


def stats(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    *,
    since: datetime.date | str | None = None,
    threads: SupportsIndex | None = None,
) -> dict[str, Any]:
    """What `mines stats --json` reports on replays, folders, zips or EVFS files.

    "games" has a row for each game, "boards" the figures of each size and number of mines, and
    "advice" what would help most. A bad file is listed in "skipped" with its cause, and the rest go
    on. "passed_over" counts the files that are no replays, and "earlier" the games from before
    `since`, which is a date or a text such as "2024-03-09". Without `threads` it uses every core.
    """
    given = [paths] if isinstance(paths, str | bytes | os.PathLike) else paths
    # The reader takes "-" for standard input, where Ctrl-C could not end its wait.
    names = ["./-" if name == "-" else name for name in map(os.fsdecode, given)]
    for name in names:
        # A path that is missing raises, where the reader would only skip it.
        os.stat(name)
    date = None if since is None else str(since)
    count = None if threads is None else _arrays.thread_count(threads)
    report: dict[str, Any] = json.loads(_native.stats_json(names, date, count))
    return report
