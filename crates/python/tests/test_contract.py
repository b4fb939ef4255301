"""Gymnasium's contract, for single and vector environments of both games."""

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

from minesnake import Board, Maze, Minesweeper, Snake, no_guess

MINES, SNAKE = "minesnake/Minesweeper-v0", "minesnake/Snake-v0"
DUPLICATES = [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]


@pytest.fixture(params=[MINES, SNAKE])
def name(request):
    return request.param


@pytest.fixture(params=["single", "vector"])
def make(request):
    if request.param == "single":
        return gym.make
    return lambda name, **options: gym.make_vec(name, 3, **options)


def is_vector(env):
    return isinstance(env, gym.vector.VectorEnv)


def games(env):
    return [env.game(i) for i in range(env.num_envs)] if is_vector(env) else [env.unwrapped.game()]


def episodes(env, **first):
    """The seeds of the games of three resets."""
    seeds = []
    for arguments in (first, {}, {}):
        env.reset(**arguments)
        seeds += [game.seed for game in games(env)]
    assert len(set(seeds)) == len(seeds)
    return seeds


def test_a_space_samples_with_the_mask(make, name):
    env = make(name)
    mask = env.reset(seed=0)[1]["action_mask"]
    for _ in range(2):
        action = env.action_space.sample(mask=tuple(mask) if is_vector(env) else mask)
        assert np.take_along_axis(mask, np.asarray(action)[..., None], -1).all()
        mask = env.step(action)[4]["action_mask"]


def test_what_a_step_gives_is_the_callers(make, name):
    env, twin = make(name), make(name)
    zeros = np.zeros(3, int) if is_vector(env) else 0
    for call in (lambda it: it.reset(seed=0), *[lambda it: it.step(zeros)] * 12):
        *values, info = result = call(env)
        assert data_equivalence(result, call(twin), exact=True)
        mask = info["action_mask"].copy()
        for array in [*values, *info.values(), env.unwrapped.action_masks()]:
            if isinstance(array, np.ndarray):
                array[...] = array == 0
        np.testing.assert_array_equal(env.unwrapped.action_masks(), mask == 1, strict=True)
        if not is_vector(env) and any(values[2:]):
            break


def test_a_seed_gives_the_episodes_that_it_always_has(make, name):
    env = make(name)
    assert episodes(env, seed=7)[:: len(games(env))] == [
        14888882505985672754,
        4037976193916497258,
        9449152478677682935,
    ]


def test_np_random_seed_repeats_a_run(make, name):
    env = make(name)
    seeds = episodes(env)
    assert episodes(make(name), seed=env.np_random_seed) == seeds != episodes(make(name))


def test_np_random_seed_repeats_a_run_from_a_list_of_seeds(name):
    envs = gym.make_vec(name, 3)
    seeds = episodes(envs, seed=[5, None, 1])
    assert episodes(gym.make_vec(name, 3), seed=envs.np_random_seed) == seeds


def test_an_assigned_np_random_decides_the_episodes(make, name):
    def run(generator_seed, **before):
        env = make(name)
        if before:
            env.reset(**before)
        env.np_random = np.random.default_rng(generator_seed)
        return env, episodes(env)

    env, seeds = run(1)
    assert seeds == run(1, seed=8)[1] == run(1, seed=None)[1] != run(2)[1]
    saved = copy.deepcopy(env.np_random)
    later = episodes(env)
    env.np_random = saved
    assert episodes(env) == later != seeds
    assert episodes(env, seed=3) == episodes(make(name), seed=3)


@pytest.mark.parametrize("mode", ["next_step", "same_step"])
def test_an_assigned_np_random_decides_what_autoreset_begins(name, mode):
    def run(seed, generator_seed):
        envs = gym.make_vec(name, 3, max_episode_steps=1, autoreset_mode=mode)
        envs.reset(seed=seed)
        envs.np_random = np.random.default_rng(generator_seed)
        for _ in range(2):
            envs.step([0, 0, 0])
        return games(envs)

    assert run(1, 5) == run(2, 5) != run(1, 6)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("render_mode", ["rgb_array_list", "ansi_list"])
def test_make_vec_takes_the_keywords_of_make(name, render_mode, mode):
    options = {"width": 5, "height": 4, "max_episode_steps": -1, "disable_env_checker": True}
    options |= {"num_envs": 3, "render_mode": render_mode}
    native = gym.make_vec(name, autoreset_mode=mode, **options)
    reference = gym.make_vec(
        name, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options
    )
    assert native.render_mode == render_mode
    native.reset(seed=0), reference.reset(seed=0)
    native.action_space.seed(0)
    endings = 0
    for step in range(40):
        actions = native.action_space.sample()
        native.step(actions)
        ended = np.logical_or(*reference.step(actions)[2:4])
        endings += ended.sum()
        if step % 3 == 0:
            assert data_equivalence(native.render(), reference.render(), exact=True)
        if mode == AutoresetMode.DISABLED and ended.any():
            for envs in (native, reference):
                envs.reset(options={"reset_mask": ended})
    assert endings > 3


@pytest.mark.parametrize("duplicate", DUPLICATES)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (SNAKE, {"width": 6, "height": 6}),
        (SNAKE, {"width": 12, "height": 12}),
        (SNAKE, {"width": 20, "height": 20}),
        (SNAKE, {"maze": "diamond", "length": 100, "foods": 20}),
        (MINES, {"width": 16, "height": 16, "mines": 40}),
        (MINES, {"width": 70, "height": 60, "mines": 600, "first_move": "opening"}),
    ],
)
def test_a_copy_gives_the_same_expert_actions(make, name, options, duplicate):
    env = make(name, labels=["expert_action"], observation="bytes", **options)
    action = env.reset(seed=1)[1]["expert_action"]
    twin = duplicate(env)
    for step in range(60):
        if step % 7 == 0:
            twin = duplicate(twin)
        result = env.step(action)
        assert data_equivalence(twin.step(action), result, exact=True)
        action = result[4]["expert_action"]


@pytest.mark.parametrize(
    ("name", "game", "cause"),
    [
        (MINES, Minesweeper(10, 10, 11), "mines=11, not 10"),
        (MINES, Minesweeper(10, 10, 10, first_move="no_guess"), "'no_guess', not 'safe'"),
        (MINES, Minesweeper(10, 10, 10, flood="clears_flags"), "flood="),
        (SNAKE, Snake(12, 12, edges="wrap", foods=2), "foods=2, not 1; edges='wrap'"),
        (SNAKE, Snake(12, 12, tail="solid").reseeded(), "tail='solid'"),
        (SNAKE, Snake(maze=Maze(np.eye(12, k=11, dtype=bool), (5, 5))), "other walls"),
    ],
)
def test_a_game_under_other_rules_is_refused(make, name, game, cause):
    env = make(name)
    env.reset(seed=1)
    with pytest.raises(ValueError, match=cause):
        env.reset(seed=2, options={"game": game})
    assert env.np_random_seed == 1


def test_a_game_on_a_given_board_suits_any_first_move(make):
    env, game = make(MINES, first_move="no_guess"), Minesweeper.from_board(no_guess(10, 10, 10))
    env.reset(options={"game": game})
    assert games(env)[0] == game


@pytest.mark.parametrize("count", [1, 2, 6, 10, 11])
def test_each_of_the_boards_comes_once_before_any_repeats(count):
    boards = [Board([np.arange(12) <= index]) for index in range(count)]
    env, played = gym.make(MINES, boards=boards), []
    for episode in range(2 * count):
        env.reset(seed=None if episode else 13)
        played.append(boards.index(env.unwrapped.game().board()))
        env = DUPLICATES[1](env)
    assert played[0] == 13 % count and sorted(played[:count]) == list(range(count))
    assert played[count:] == played[:count]
    envs = gym.make_vec(MINES, count, boards=boards)
    envs.reset(seed=0)
    assert [game.board() for game in games(envs)] == boards
