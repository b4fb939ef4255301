"""Runs minesnake beside Jumanji and ms_toollib on one core, and prints each ratio with its target.

    pip install ./crates/python jumanji dm-tree ms_toollib pettingzoo
    python crates/python/benchmark.py

Both sides of an environment replay legal random actions that an untimed pass has chosen, so only
the steps are timed: a call from Python for each batch, which returns observations and masks. A
time is CPU time, and the least of several runs, in which the two sides take turns.
"""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

# This comes before the imports, as JAX and NumPy size their pools of threads as they load.
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
os.environ["JAX_PLATFORMS"] = "cpu"

import gymnasium as gym
import jax
import ms_toollib
import numpy as np
from jumanji.environments import Minesweeper, Snake
from jumanji.wrappers import AutoResetWrapper
from numpy.typing import NDArray

import minesnake

BATCH = 1024
ROUNDS = 10
POSITIONS = Path(__file__).resolve().parents[2] / "benches/data/expert-positions.txt"
THEIR_HIDDEN = 10


# Runs some work, and gives the CPU time of one unit of it.
Run: TypeAlias = Callable[[], float]


def timed(
    work: Callable[[], object], units: int, prepare: Callable[[], object] = lambda: None
) -> Run:
    def run() -> float:
        prepare()
        start = time.process_time()
        work()
        return (time.process_time() - start) / units

    return run


def least_times(*runs: Run) -> list[float]:
    """The runs take turns, so that a spell in which the machine is slow favours none of them."""
    rounds = [[run() for run in runs] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def legal_actions(masks: Any, rng: np.random.Generator) -> NDArray[np.intp]:
    flat = np.asarray(masks).reshape(BATCH, -1)
    return np.asarray((rng.random(flat.shape) * flat).argmax(1))


def our_step(game: str, **options: Any) -> Run:
    """Its unit is one step of one environment."""
    envs, rng = gym.make_vec(f"minesnake/{game}-v0", BATCH, **options), np.random.default_rng(0)
    info, script = envs.reset(seed=0)[1], []
    for _ in range(500):
        script.append(legal_actions(info["action_mask"], rng))
        info = envs.step(script[-1])[4]

    def play() -> None:
        for actions in script:
            envs.step(actions)

    return timed(play, len(script) * BATCH, lambda: envs.reset(seed=0))


def their_step(env: Any, steps: int) -> Run:
    rng, step = np.random.default_rng(0), jax.jit(jax.vmap(env.step))
    start, timestep = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(0), BATCH))
    state, script = start, []
    for _ in range(steps):
        masks = timestep.observation.action_mask
        actions = legal_actions(masks, rng)
        if masks.ndim == 3:
            actions = np.stack(np.divmod(actions, masks.shape[2]), axis=1)
        script.append(jax.numpy.asarray(actions))
        state, timestep = step(state, script[-1])

    def play() -> None:
        state = start
        for actions in script:
            state, timestep = step(state, actions)
        jax.block_until_ready(timestep)

    return timed(play, steps * BATCH)


def report(work: str, ours: float, theirs: float, target: int | None = None) -> None:
    ratio = theirs / ours
    verdict = "" if target is None else f"target {target}x {'met' if ratio >= target else 'MISSED'}"
    print(f"{work:50} {ours * 1e6:9.3f} {theirs * 1e6:9.3f} {ratio:7.1f}x  {verdict}", flush=True)


def environments() -> None:
    as_bytes, as_planes, theirs = least_times(
        our_step("Snake", observation="bytes"),
        our_step("Snake"),
        their_step(AutoResetWrapper(Snake(12, 12)), 100),
    )
    report("Snake 12x12, bytes", as_bytes, theirs, 35)
    report("Snake 12x12, five float planes", as_planes, theirs, 20)
    ours, same_step, theirs, without_reset = least_times(
        our_step("Minesweeper"),
        our_step("Minesweeper", autoreset_mode="same_step"),
        their_step(AutoResetWrapper(Minesweeper()), 30),
        their_step(Minesweeper(), 80),
    )
    report("Minesweeper 10x10/10", ours, theirs, 50)
    report("the same, against Jumanji without autoreset", ours, without_reset)
    # The step after an episode's end only resets, so the figures above count some idle steps.
    report("the same, with same-step autoreset on both sides", same_step, theirs)


def arena() -> None:
    """Four snakes on 11x11 replay the normal rival's moves, with a reset after each game."""
    env, rival, games = minesnake.arena_env(), minesnake.Rival("normal"), []
    for seed in range(20):
        env.reset(seed=seed)
        turns = []
        while env.agents:
            game = env.game()
            turns.append({snake: rival.next_move(game, snake) for snake in env.agents})
            env.step(turns[-1])
        games.append((env.game().seed, turns))

    def in_env() -> None:
        for seed, (_, turns) in enumerate(games):
            env.reset(seed=seed)
            for moves in turns:
                env.step(moves)

    def bare() -> None:
        for seed, turns in games:
            game = minesnake.Arena(seed=seed)
            for moves in turns:
                game.step(moves)

    count = sum(len(turns) for _, turns in games)
    times = least_times(timed(in_env, count), timed(bare, count))
    for work, ours in zip(["a turn of arena_env", "a turn of Arena"], times, strict=True):
        print(f"{work:50} {ours * 1e6:9.3f}")


def solver() -> None:
    lines = [line.split() for line in POSITIONS.read_text().splitlines()]
    texts = [(rows.replace("/", "\n").encode(), int(mines)) for mines, rows in lines]
    grids = [minesnake.read_position(text, mines)[0] for text, mines in texts]
    boards = [np.where(grid > 8, THEIR_HIDDEN, grid).tolist() for grid in grids]

    def ours() -> list[NDArray[np.float64]]:
        return [minesnake.probabilities(grid, 99) for grid in grids]

    def theirs() -> list[Any]:
        return [ms_toollib.cal_probability_onboard(board, 99)[0] for board in boards]

    hidden = np.stack(grids) > 8
    np.testing.assert_allclose(np.stack(ours())[hidden], np.array(theirs())[hidden], atol=1e-9)
    our_time, their_time = least_times(timed(ours, len(grids)), timed(theirs, len(grids)))
    report("expert probabilities", our_time, their_time, 50)

    # Their boards cannot be seeded, so these are means over many boards and not least times.
    start = time.process_time()
    for seed in range(3000):
        minesnake.no_guess(30, 16, 99, (15, 8), seed=seed)
    middle = time.process_time()
    for _ in range(600):
        ms_toollib.laymine_solvable(16, 30, 99, 8, 15)
    report(
        "a no-guess expert board", (middle - start) / 3000, (time.process_time() - middle) / 600, 25
    )


if __name__ == "__main__":
    print(f"{'work':50} {'ours, µs':>9} {'peer, µs':>9} {'ratio':>8}")
    environments()
    arena()
    solver()
