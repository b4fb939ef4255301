import _thread
import itertools
import signal
import threading
import time

import numpy as np
import pytest

import minesnake
from minesnake import Autopilot, Board, Bot, Minesweeper, Snake


def midgame(seed, width=30, height=16, mines=99, moves=10):
    game, bot = Minesweeper(width, height, mines, seed), Bot()
    for _ in range(moves):
        game.reveal(*(bot.next_move(game) or (0, 0)))
    return game


def by_enumeration(grid, mines):
    hidden = np.argwhere(grid > 8)
    total, layouts = np.zeros(grid.shape), 0
    for cells in itertools.combinations(hidden, mines):
        layout = np.zeros(grid.shape, int)
        layout[tuple(np.transpose(cells))] = 1
        padded = np.pad(layout, 1)
        if all(padded[y : y + 3, x : x + 3].sum() == grid[y, x] for y, x in np.argwhere(grid < 9)):
            total, layouts = total + layout, layouts + 1
    return np.where(grid < 9, np.nan, total / layouts)


def tangle(side):
    """A grid with a clue in every third cell, which no budget can count."""
    mines = np.random.default_rng(0).random((side, side)) < 0.3
    padded = np.pad(mines, 1).astype(int)
    around = sum(padded[y : y + side, x : x + side] for y in range(3) for x in range(3))
    is_clue = ~mines & (np.random.default_rng(1).random(mines.shape) < 0.35)
    return np.where(is_clue, around, 9), int(mines.sum())


@pytest.mark.parametrize("seed", range(8))
def test_probabilities_are_those_of_counting_every_layout(seed):
    grid = midgame(seed, 5, 3, 3, moves=2).grid()
    np.testing.assert_allclose(minesnake.probabilities(grid, 3), by_enumeration(grid, 3))


def test_a_batch_any_dtype_and_any_memory_order_give_the_same():
    games = [midgame(seed, mines=90 + seed % 9) for seed in range(50)]
    grids, mines = np.stack([game.grid() for game in games]), [game.mines for game in games]
    one_by_one = np.stack([game.probabilities() for game in games])
    for threads in (1, 3, 64):
        np.testing.assert_array_equal(
            minesnake.probabilities(grids, mines, threads=threads), one_by_one
        )
    for grid in (grids[0].tolist(), grids[0].astype(">i8"), np.asfortranarray(grids[0])):
        np.testing.assert_array_equal(minesnake.probabilities(grid, np.int16(90)), one_by_one[0])
    np.testing.assert_allclose(minesnake.probabilities(grids[0, ::-1].T, 90), one_by_one[0, ::-1].T)
    assert minesnake.probabilities(grids[:0], 99).shape == (0, 16, 30)


def test_hints():
    hint = minesnake.hint([[1, 10, 1, 9]], 1)
    assert (hint.cell, hint.advice, hint.reason, hint.clues) == (
        (3, 0),
        "safe",
        "one_clue",
        ((2, 0),),
    )
    assert minesnake.hint([[9, 1, 9]], 1).risk == 0.5
    game = Minesweeper(16, 16, 40, seed=1, first_move="no_guess")
    while hint := game.hint():
        assert hint.advice == "safe" and hint.text
        game.reveal(*hint.cell)
    assert game.status == "won"


def test_review():
    game = Minesweeper.from_board(Board([[1, 0, 0, 0]]))
    game.reveal(1, 0)
    game.reveal(0, 0)
    move = minesnake.ReviewedMove(
        cell=(0, 0), time_ms=250, risk=0.5, lowest_risk=0.0, verdict="needless_guess"
    )
    review = game.replay().review()
    assert (review.moves, review.survival) == ((move,), 0.5) and "safe" in review.text


@pytest.mark.parametrize(
    ("grid", "mines", "error", "cause"),
    [
        (np.zeros((2, 2)), 1, TypeError, "integer dtype, not float64"),
        ([[9, 265]], 1, ValueError, r"from 0 to 14, not 265 at \[0, 1\]"),
        ([[9, -247]], 1, ValueError, "not -247"),
        ([9, 9], 1, ValueError, "shape"),
        (np.zeros((0, 3), int), 0, ValueError, "height"),
        (np.full((1, 65537), 9), 1, ValueError, "width is too large"),
        ([[9, 9]], 2**32 + 1, ValueError, "mines must be from"),
        ([[9, 9]], -1, ValueError, "mines must be from"),
        ([[9, 9]], 1.0, TypeError, "mines"),
        ([[9, 9]], [1, 1], ValueError, "one for each grid"),
        ([[9, 9]], 2, ValueError, "at most 1"),
        ([[[9, 1]], [[9, 2]]], 1, ValueError, "grid 1: no layout"),
    ],
)
def test_a_bad_grid_is_named(grid, mines, error, cause):
    with pytest.raises(error, match=cause):
        minesnake.probabilities(grid, mines)


def test_a_spent_budget_is_an_error_and_never_an_estimate():
    with pytest.raises(minesnake.BudgetError, match="1000 steps"):
        minesnake.probabilities(*tangle(40), budget=1000)
    with pytest.raises(minesnake.BudgetError):
        minesnake.no_guess(30, 2, 21, (0, 0), budget=10**6)


def long_step():
    envs = minesnake.MinesweeperVectorEnv(
        2000, width=30, height=30, mines=190, first_move="no_guess"
    )
    envs.reset(seed=0)
    try:
        envs.step(np.zeros(2000, int))
    finally:
        with pytest.raises(RuntimeError, match="call reset"):
            envs.step(np.zeros(2000, int))


@pytest.mark.parametrize(
    "call",
    [
        lambda: minesnake.no_guess(30, 2, 21, (0, 0), budget=2**63),
        lambda: minesnake.probabilities(
            np.stack([tangle(22)[0]] * 20_000), tangle(22)[1], threads=2
        ),
        lambda: minesnake.hint(*tangle(2000)),
        lambda: Autopilot().play(Snake(300, 300)),
        lambda: minesnake.Rival("best").next_move(minesnake.Arena(), "a", time_ms=10**9),
        long_step,
    ],
)
def test_another_thread_runs_during_a_long_call_and_ctrl_c_ends_it(call):
    # A job in the background inherits Ctrl-C as ignored, and the call would then never end.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread needs the GIL, so it fires only if the call has released it.
    timer = threading.Timer(0.3, _thread.interrupt_main)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)
    idle = time.process_time()
    time.sleep(0.1)
    assert time.process_time() - idle < 0.05, "the work went on"
