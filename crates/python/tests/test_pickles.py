"""Pickles that a release wrote must open for ever. Never write a sample again: add one."""

import pickle
from pathlib import Path

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import data_equivalence

import minesnake
from minesnake import Autopilot, Board, Bot, Maze, Minesweeper, Snake

SAMPLES = Path(__file__).parent / "samples"


def values():
    """What each sample holds. None of it depends on a bot's choices or on a no-guess search."""
    mines = Minesweeper(9, 9, 10, seed=7, marks="flags_and_questions")
    mines.reveal(4, 4)
    mines.toggle_flag(0, 8)
    fixed = Minesweeper.from_board(Board([[1, 0, 0, 0]]))
    fixed.reveal(1, 0)
    snake = Snake(6, 6, seed=7, foods=2, edges="wrap")
    for action in ["up", "left", "left", "down"]:
        snake.step(action)
    return {
        "seeded": mines,
        "no_guess": Minesweeper(9, 9, 10, seed=7, first_move="no_guess"),
        "fixed": fixed,
        "board": mines.board(),
        "mines_replay": mines.replay(),
        "snake": snake,
        "arranged": snake.reseeded(8),
        "maze": Maze([[0, 0, 0], [0, 1, 0], [0, 0, 0]], (0, 0), "ring"),
        "snake_replay": snake.replay(),
    }


def environments():
    """What each sample holds too, each with an action to take next."""
    made = {
        "mines_env": (gym.make("minesnake/Minesweeper-v0", labels=["probabilities"]), 0),
        "snake_env": (gym.make("minesnake/Snake-v0", window=2, step_reward=-0.5), 0),
        "mines_vector": (gym.make_vec("minesnake/Minesweeper-v0", 2, max_episode_steps=3), [0, 9]),
        "snake_vector": (gym.make_vec("minesnake/Snake-v0", 2, width=4, height=4), [0, 1]),
    }
    for env, action in made.values():
        env.reset(seed=7)
        env.step(action)
    return made


def load(version):
    return pickle.loads((SAMPLES / f"v{version}.pickle").read_bytes())


@pytest.fixture(params=[1, 2])
def sample(request):
    return load(request.param)


def test_stored_boards_and_plans_play_on():
    sample = load(2)
    sample["boards_env"].reset()
    assert sample["boards_env"].unwrapped.game().mines == 5
    assert sample["planning_autopilot"].play(sample["planned_snake"]) == "won"
    env, action = sample["labelled_env"]
    while not (result := env.step(action))[2]:
        action = result[4]["expert_action"]
    assert result[4]["won"]


@pytest.mark.parametrize("name", values())
def test_a_stored_value_opens(name, sample):
    assert sample[name] == values()[name]


@pytest.mark.parametrize("name", environments())
def test_a_stored_environment_plays_on(name, sample):
    stored, (fresh, action) = sample[name], environments()[name]
    for _ in range(8):
        assert data_equivalence(stored.step(action), fresh.step(action), exact=True)
    assert data_equivalence(stored.reset(), fresh.reset(), exact=True)


def test_stored_bots_and_their_answers_open(sample):
    assert isinstance(sample["bot"], Bot) and isinstance(sample["autopilot"], Autopilot)
    assert (sample["hint"].cell, sample["hint"].clues) == ((3, 0), ((2, 0),))
    assert isinstance(sample["review"], minesnake.Review)
    assert [move.verdict for move in sample["review"].moves] == ["needless_guess"]


@pytest.mark.parametrize("name", ["seeded", "board", "snake", "maze"])
def test_a_value_of_a_later_version_is_refused(name):
    restore, (version, state) = values()[name].__reduce__()
    with pytest.raises(ValueError, match=f"version {version + 1}"):
        restore(version + 1, state)


def test_an_environment_of_a_later_version_is_refused(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr("minesnake._batch.PICKLE_VERSION", 99)
        stored = pickle.dumps(minesnake.SnakeEnv())
    with pytest.raises(ValueError, match="version 99"):
        pickle.loads(stored)
