"""Times `mines stats` on one thread beside ms_toollib with its measure of luck.

Usage: python stats.py MINES FOLDER, where MINES is a release build and FOLDER holds AVF files.
It fails if the two differ on any game's ZiNi or effective clicks.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import ms_toollib

RUNS = 3

# For each file, its ZiNi and its effective clicks.
Figures = dict[Path, tuple[int, int]]


def ours(program: str, folder: Path) -> bytes:
    command = [program, "stats", str(folder), "--threads", "1", "--json"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def theirs(files: list[Path]) -> Figures:
    figures = {}
    for file in files:
        video = ms_toollib.AvfVideo(str(file))
        video.parse()
        video.analyse()
        video.analyse_for_features(["pluck"])
        video.current_time = 1e8
        figures[file] = (video.zini, video.ce)
    return figures


def fastest(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times)


def main(program: str, folder: Path) -> None:
    games = json.loads(ours(program, folder))["games"]
    figures = {Path(game["source"]): (game["zini"], game["effective"]) for game in games}
    files = sorted(folder.rglob("*.avf"))
    if figures != theirs(files):
        sys.exit("the figures differ")
    our_time, their_time = fastest(lambda: ours(program, folder)), fastest(lambda: theirs(files))
    print(f"ours: {1000 * our_time / len(files):.2f} ms a game")
    print(f"ms_toollib: {1000 * their_time / len(files):.2f} ms a game")
    print(f"{their_time / our_time:.1f} times as fast, on {len(files)} games")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
