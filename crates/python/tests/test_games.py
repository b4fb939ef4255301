import copy
import json
import pickle
import struct
import zlib

import numpy as np
import pytest

import minesnake
from minesnake import Autopilot, Board, Bot, Maze, Minesweeper, Snake


def opened(**rules):
    game = Minesweeper(30, 16, 99, seed=42, **rules)
    game.reveal(np.int8(3), np.uint64(3))
    return game


def fed(**rules):
    game, autopilot = Snake(seed=42, **rules), Autopilot()
    for _ in range(60):
        game.step(autopilot.next_move(game))
    return game


def test_numbers_count_the_mines_around_them():
    game = opened(first_move="opening")
    mines = np.pad(game.board().mask(), 1)
    around = sum(mines[y : y + 16, x : x + 30].astype(int) for y in range(3) for x in range(3))
    grid = game.grid()
    assert (grid.dtype, grid.shape, grid[3, 3]) == (np.uint8, (16, 30), 0)
    assert (grid[grid < 9] == around[grid < 9]).all()
    assert (game.status, game.revealed, game.start) == ("playing", (grid < 9).sum(), (3, 3))


def test_flags_chords_undo_and_a_loss_on_a_given_board():
    game = Minesweeper.from_board(Board([[1, 0, 0], [0, 0, 0], [0, 0, 1]]))
    assert (game.status, game.seed) == ("ready", None)
    assert game.reveal(1, 0) and not game.reveal(1, 0) and not game.chord(1, 0)
    assert game.toggle_flag(0, 1) and game.mines_left == 1
    assert game.chord(1, 0) and game.status == "lost"
    assert game.grid().tolist() == [[13, 1, 0], [14, 2, 1], [9, 9, 12]]
    assert game.undo() and game.status == "playing"


def test_a_snakes_rules_give_the_same_game_again():
    game = Snake(9, 7, seed=1, length=5, foods=2, edges="wrap", tail="solid")
    assert Snake(9, 7, seed=1, **game.rules) == game


def test_rules_are_kept_and_obeyed():
    rules = {
        "first_move": "no_guess",
        "marks": "flags_and_questions",
        "flood": "clears_flags",
        "win": "by_revealing_or_flagging",
    }
    game = opened(**rules)
    assert game.rules == rules
    assert game.board() == minesnake.no_guess(30, 16, 99, (3, 3), seed=42)
    for y, x in np.argwhere(game.board().mask()):
        game.toggle_flag(x, y)
    assert game.status == "won"


def test_snake_moves_eats_and_dies():
    game = Snake(5, 4).with_position([(1, 1), (0, 1)], "right", [(2, 1)], seed=0)
    assert (game.step(1), game.score, game.steps_since_meal) == ("ate", 10, 0)
    assert game.order()[1].tolist() == [1, 2, 3, 0, 0]
    assert game.window(1)[1, :2].tolist() == [3, 2]
    assert game.action_mask().tolist() == [True, True, True, False]
    game.step("up")
    assert (game.head, game.heading) == ((2, 0), 0)
    assert (game.step(0), game.collision, game.step(1)) == ("died", "edge", "ignored")


def test_actions_are_up_right_down_left():
    for action, head in enumerate([(4, 3), (5, 4), (4, 5), (3, 4)]):
        game = Snake(8, 8, length=1)
        game.step(action)
        assert game.head == head


def test_mazes():
    maze = Maze([[0, 0, 0, 0], [0, 0, 1, 0]], (2, 0), "Post")
    assert minesnake.read_maze(str(maze).encode()) == maze
    assert (Snake(maze=maze).grid() == 4).tolist() == maze.walls().tolist()
    for name in Maze.built_in_names():
        assert Snake(maze=name).maze == Maze.built_in(name)


def test_a_reseeded_copy_stands_alike_and_has_other_food_to_come():
    game = fed(width=8, height=8)
    other = game.reseeded(1)
    assert (other.body, other.foods) == (game.body, game.foods) and other != game
    with pytest.raises(ValueError, match="no replay"):
        other.replay()


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
@pytest.mark.parametrize(
    "make",
    [
        opened,
        lambda: Minesweeper(9, 9, 10, seed=2**64 - 1),
        lambda: Minesweeper(9, 9, 10, seed=3, first_move="no_guess"),
        lambda: Minesweeper.from_board(minesnake.no_guess(9, 9, 10, seed=1)),
        lambda: fed(width=6, height=6, edges="wrap", tail="solid", foods=2),
        lambda: fed(maze="pillars", foods=200).reseeded(5),
    ],
)
def test_a_copy_is_equal_apart_and_plays_alike(make, duplicate):
    game = make()
    twin = duplicate(game)
    assert twin == game and (twin.seed, twin.rules) == (game.seed, game.rules)
    player = Bot if isinstance(game, Minesweeper) else Autopilot
    player().play(twin)
    assert twin != game
    player().play(game)
    assert twin == game


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_of_an_autopilot_keeps_its_plan(duplicate):
    game, autopilot, twin = Snake(12, 12, seed=1), Autopilot(), Autopilot()
    for _ in range(200):
        twin, action = duplicate(twin), autopilot.next_move(game)
        assert twin.next_move(game) == action
        game.step(action)


@pytest.mark.parametrize("marks", ["flags", "flags_and_questions"])
def test_the_bots_loop_ends_whatever_is_flagged(marks):
    game, bot = Minesweeper(9, 9, 10, seed=1, first_move="no_guess", marks=marks), Bot()
    for y, x in np.ndindex(9, 9):
        game.toggle_flag(x, y)
    while cell := bot.next_move(game):
        assert game.reveal(*cell)
    assert game.status == "won"


def test_values_survive_pickling():
    values = [opened().board(), Maze.built_in("cross"), opened().replay(), opened().hint()]
    for value in [*values, fed(width=6, height=6).replay()]:
        assert pickle.loads(pickle.dumps(value)) == value
    assert pickle.loads(pickle.dumps(Bot())).play(opened(first_move="no_guess")) == "won"
    assert pickle.loads(pickle.dumps(Autopilot())).play(Snake(4, 4)) == "won"


def test_equality_sees_what_is_still_to_come():
    assert Minesweeper(9, 9, 10, seed=1) != Minesweeper(9, 9, 10, seed=2)
    assert Minesweeper(9, 9, 10, 1, first_move="opening") != Minesweeper(
        9, 9, 10, 1, first_move="no_guess"
    )
    assert Snake(6, 6).seed != Snake(6, 6).seed
    assert Snake(6, 6) != "snake"


def test_a_seed_gives_the_same_games_as_the_programs(run):
    trace = json.loads(run("snake", "bot", "--size", "8x6", "--seed", 7, "--games", 1, "--trace"))
    game = Snake(8, 6, seed=7)
    Autopilot().play(game)
    assert "".join("URDL"[action] for action in game.replay().actions()) == trace["moves"]
    for first in ["safe", "no-guess"]:
        options = ["--size", "9x9", "--mines", 20, "--first", first, "--seed", 5, "--games", 60]
        wins = json.loads(run("mines", "bot", *options, "--json"))["wins"]
        games = [
            Minesweeper(9, 9, 20, 5 + i, first_move=first.replace("-", "_")) for i in range(60)
        ]
        assert [Bot().play(game) for game in games].count("won") == wins


@pytest.mark.parametrize("first", ["safe", "opening", "no-guess"])
def test_a_link_gives_the_board_that_the_program_reads_in_it(first, run):
    link = f"https://example.org/#mines?level=expert&seed=42&start=4,6&first={first}&flags-win"
    game = Minesweeper.from_link(link)
    typed = Minesweeper(
        30, 16, 99, 42, first_move=first.replace("-", "_"), win="by_revealing_or_flagging"
    )
    typed.reveal(5, 3)
    assert (game, game.seed, game.rules) == (typed, 42, typed.rules)
    assert game.board() == minesnake.read_board(
        run("mines", "convert", link, "--format", "text").encode()
    )


def test_links_keep_their_rules():
    game = Minesweeper.from_link("#mines?board=*...%0A....&start=2,4&question-marks")
    assert (game.seed, game.revealed, game.rules["marks"]) == (None, 6, "flags_and_questions")
    assert Minesweeper.from_link("#mines?size=5x4&mines=3&seed=1") == Minesweeper(5, 4, 3, 1)
    snake = Snake.from_link("#snake?maze=cross&seed=7&foods=2&length=4&wrap&solid-tail&speed=80")
    assert snake == Snake(maze="cross", seed=7, foods=2, length=4, edges="wrap", tail="solid")
    assert Snake.from_link("#snake?size=9x9").seed != Snake.from_link("#snake?size=9x9").seed


def test_text_and_pictures():
    game = Snake(4, 2).with_position([(1, 0), (0, 0)], "right", [(3, 1)])
    assert str(game) == "o @ . .\n. . . *"
    assert repr(game) == "<Snake 4x2, playing, length=2, steps=0>"
    assert repr(Minesweeper(9, 8, 10)) == "<Minesweeper 9x8, mines=10, ready, revealed=0>"
    for drawn in [game, opened()]:
        png, pixels = drawn._repr_png_(), minesnake.picture(drawn)
        assert struct.unpack(">II", png[16:24]) == (16 * drawn.width, 16 * drawn.height)
        rows = np.frombuffer(zlib.decompress(png[41:-16]), np.uint8).reshape(len(pixels), -1)
        assert (rows[:, 1:].ravel() == pixels.ravel()).all()
    assert Snake(1000, 1000)._repr_png_() is None


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Minesweeper(0, 9, 1), ValueError, "width must be from 1"),
        (lambda: Minesweeper(65545, 9, 1), ValueError, "width is too large"),
        (lambda: Minesweeper(9, -9, 1), ValueError, "height cannot be negative"),
        (lambda: Minesweeper(9, 9, 81), ValueError, "at most 80"),
        (lambda: Minesweeper(9, 9, 2**32 + 1), ValueError, "mines is too large"),
        (lambda: Minesweeper(9.0, 9, 1), TypeError, "integer"),
        (lambda: Minesweeper(9, 9, 1, seed=2**64), ValueError, "seed is too large"),
        (lambda: Minesweeper(9, 9, 1, seed=10**99), ValueError, "out of range"),
        (lambda: Minesweeper(9, 9, 1, first_move="x"), ValueError, "first_move must be one of"),
        (
            lambda: Minesweeper(3, 3, 1, first_move="no_guess").reveal(1, 1),
            ValueError,
            "room for 0",
        ),
        (lambda: opened().reveal(30, 0), IndexError, "x=30, y=0 is off the board"),
        (lambda: opened().chord(-1, 0), IndexError, "x=-1"),
        (lambda: opened().toggle_flag(0, 65536), IndexError, "y=65536"),
        (lambda: opened().replay().game(2), IndexError, "from 0 to 1"),
        (lambda: Board([[0, 2]]), ValueError, "from 0 to 1, not 2"),
        (lambda: Board([[0.5]]), TypeError, "float64"),
        (lambda: Board([0, 1]), ValueError, "shape"),
        (lambda: Board(np.zeros((1, 65537), bool)), ValueError, "width is too large"),
        (lambda: Board([[0, 1]], start=(1, 0)), ValueError, "is a mine"),
        (lambda: Board([[0, 1]]).to_bytes("png"), ValueError, "format must be one of"),
        (lambda: Minesweeper.from_link("#mines?levle=expert"), ValueError, "levle"),
        (lambda: Minesweeper.from_link("#mines?seed=1&start=10,1"), ValueError, "start is no good"),
        (lambda: Minesweeper.from_link("#snake?wrap"), ValueError, "a link to Snake"),
        (lambda: Snake.from_link("#snake?wrap&v=99"), ValueError, "only version 1"),
        (lambda: Snake.from_link("#mines?level=expert"), ValueError, "a link to Minesweeper"),
        (lambda: minesnake.picture(3), TypeError, "not int"),
        (lambda: Snake(), TypeError, "a width and a height, or a maze"),
        (lambda: Snake(1, 9), ValueError, "width must be from 2"),
        (lambda: Snake(9, 9, maze="cross"), ValueError, "the maze is"),
        (lambda: Snake(maze="nope"), ValueError, "pillars"),
        (lambda: Snake(maze=3), TypeError, "Maze"),
        (lambda: Snake(4, 4, length=16), ValueError, "start length"),
        (lambda: Snake(4, 4).step(4), ValueError, "from 0 to 3, not 4"),
        (lambda: Snake(4, 4).step(-1), ValueError, "not -1"),
        (lambda: Snake(4, 4).step("north"), ValueError, "must be one of"),
        (lambda: Snake(4, 4).step(1.0), TypeError, "integer"),
        (lambda: Snake(4, 4).window(40000), ValueError, "too large"),
        (lambda: Snake(4, 4).with_position([(0, 0), (2, 0)], 3), ValueError, "does not touch"),
        (lambda: Maze([[1, 0], [0, 0]], (0, 0)), ValueError, "is a wall"),
        (lambda: Bot().play(Snake(4, 4)), TypeError, "Minesweeper"),
    ],
)
def test_bad_input_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
