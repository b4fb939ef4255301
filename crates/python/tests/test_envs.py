import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import minesnake

MINES, SNAKE = "minesnake/Minesweeper-v0", "minesnake/Snake-v0"
BOTH_LABELS = ["probabilities", "expert_action"]
VARIANTS = [
    (MINES, {}),
    (MINES, {"width": 5, "height": 4, "mines": 3, "observation": "planes", "labels": BOTH_LABELS}),
    (MINES, {"width": 7, "height": 6, "mines": 6, "first_move": "no_guess", "loss_reward": -1}),
    (MINES, {"board": minesnake.Board([[0, 0, 1], [0, 0, 0]])}),
    (MINES, {"boards": [minesnake.Board(np.eye(3, 4, k, bool)) for k in range(-1, 4)]}),
    (SNAKE, {}),
    (SNAKE, {"width": 4, "height": 5, "observation": "bytes", "labels": ["expert_action"]}),
    (SNAKE, {"maze": "cross", "window": 3, "edges": "wrap", "step_reward": -0.25}),
    (SNAKE, {"width": 5, "height": 5, "window": 9, "observation": "bytes", "foods": 4}),
]


def legal(rng, masks):
    return (rng.random(masks.shape) * masks).argmax(-1)


def assert_same(a, b):
    """Equal in keys, dtypes and values, where NaN equals NaN."""
    if isinstance(a, dict):
        assert a.keys() == b.keys()
        a, b = list(a.values()), [b[key] for key in a]
    if isinstance(a, list | tuple) or np.asarray(a).dtype == object and a is not None:
        for left, right in zip(a, b, strict=True):
            assert_same(left, right)
    else:
        np.testing.assert_array_equal(a, b, strict=True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_gymnasiums_checker_passes(name, options):
    check_env(gym.make(name, **options).unwrapped)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_the_native_vector_equals_gymnasiums_own_on_any_number_of_threads(name, options, mode):
    options = options | {"num_envs": 19, "max_episode_steps": 9}
    reference = gym.make_vec(
        name, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options
    )
    natives = [gym.make_vec(name, autoreset_mode=mode, threads=n, **options) for n in (1, 3)]

    def on_all(call):
        expected = call(reference)
        for envs in natives:
            assert_same(call(envs), expected)
        return expected

    assert natives[0].metadata["autoreset_mode"] == mode
    assert natives[0].observation_space == reference.observation_space
    rng, endings = np.random.default_rng(0), 0
    masks = on_all(lambda envs: envs.reset(seed=7))[1]["action_mask"]
    for _ in range(25):
        actions = legal(rng, masks)
        observations, _, terminated, truncated, info = on_all(lambda envs, a=actions: envs.step(a))
        assert observations in natives[0].observation_space
        masks, ended = info["action_mask"], terminated | truncated
        endings += ended.sum()
        if mode == AutoresetMode.DISABLED and ended.any():
            expected, _ = reference.reset(options={"reset_mask": ended})
            for envs in natives:
                observations, info = envs.reset(options={"reset_mask": ended})
                assert_same(observations, expected)
            masks = info["action_mask"]
    assert endings >= 15


def test_no_observation_shows_a_mine_even_at_the_end():
    envs = gym.make_vec(MINES, 64, width=4, height=4, mines=3, autoreset_mode="disabled")
    rng, (observations, info) = np.random.default_rng(0), envs.reset(seed=0)
    for _ in range(16):
        observations, _, terminated, _, info = envs.step(legal(rng, info["action_mask"]))
        assert_same(observations, np.minimum([envs.game(i).grid() for i in range(64)], 9))
    assert terminated.all() and 0 < info["won"].sum() < 64
    for index, observation in enumerate(observations):
        assert (observation == 9).sum() == 16 - info["progress"][index]
        assert (observation[envs.game(index).board().mask()] == 9).all()


def test_observations_and_labels_are_those_of_the_game():
    env = gym.make(MINES, observation="planes", labels=BOTH_LABELS, first_move="no_guess")
    (_, info), total, ended = env.reset(seed=3), 0, False
    assert not info["probabilities"].any()
    while not ended:
        game = env.unwrapped.game()
        assert divmod(info["expert_action"], 10)[::-1] == minesnake.Bot().next_move(game)
        assert_same(info["probabilities"], np.nan_to_num(game.probabilities()))
        planes, reward, ended, _, info = env.step(info["expert_action"])
        assert (planes.argmax(0) == np.minimum(env.unwrapped.game().grid(), 9)).all()
        total += reward
    assert info["won"] and total == info["progress"] == 90

    env = gym.make(SNAKE, width=4, height=4, labels="expert_action", win_reward=100)
    (_, info), total, ended = env.reset(seed=3), 0, False
    while not ended:
        planes, reward, ended, _, info = env.step(info["expert_action"])
        assert_same(planes, env.unwrapped.game().planes())
        total += reward
    assert info["won"] and total == 113


def test_getting_nowhere_is_truncation():
    env = gym.make(MINES, width=4, height=4, mines=8)
    env.reset(seed=0)
    assert [env.step(0)[2:4] for _ in range(32)] == [(False, False)] * 31 + [(False, True)]
    env = gym.make(SNAKE, width=4, height=4)
    start = minesnake.Snake(4, 4).with_position([(0, 0)], "up", [(3, 3)])
    env.reset(options={"game": start})
    ends = [env.step(1 + 2 * (step % 2))[2:4] for step in range(64)]
    assert ends == [(False, False)] * 63 + [(False, True)]


def test_a_mask_is_never_empty():
    env = gym.make(SNAKE, width=3, height=3, tail="solid")
    trapped = minesnake.Snake(3, 3, tail="solid").with_position(
        [(0, 0), (1, 0), (1, 1), (0, 1)], "left"
    )
    assert not trapped.action_mask().any()
    assert env.reset(options={"game": trapped})[1]["action_mask"].all()
    env = gym.make(MINES, mines=0)
    env.reset()
    assert env.step(0)[4]["action_mask"].all()


def test_an_episode_goes_on_from_a_given_game_flags_and_all():
    game = minesnake.Minesweeper.from_board(minesnake.Board([[0, 1, 0, 0]]))
    game.toggle_flag(3, 0)
    envs = gym.make_vec(MINES, 2, width=4, height=1, mines=1)
    observations, _ = envs.reset(seed=0, options={"game": [game, None]})
    assert (observations == 9).all()
    assert envs.step([3, 0])[0][0].tolist() == [[9, 9, 1, 0]]
    assert (game.revealed, envs.game(0).revealed, envs.game(0).seed) == (0, 2, None)
    assert envs.step([0, 0])[2][0]
    envs.step([0, 0])
    assert envs.game(0).seed is not None


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
@pytest.mark.parametrize("name", [MINES, SNAKE])
def test_a_copy_of_an_environment_plays_on_alike(name, duplicate):
    envs, rng = gym.make_vec(name, 6, max_episode_steps=7), np.random.default_rng(0)
    envs.reset()
    for _ in range(30):
        twin = duplicate(envs)
        for _ in range(2):
            actions = legal(rng, envs.action_masks())
            assert_same(twin.step(actions), envs.step(actions))


def test_results_are_never_overwritten():
    envs = gym.make_vec(SNAKE, 4, width=4, height=4, autoreset_mode="same_step")
    envs.reset(seed=0)
    first = envs.step([1] * 4)
    kept = copy.deepcopy(first)
    for _ in range(5):
        envs.step([1] * 4)
    assert data_equivalence(first, kept, exact=True)


@pytest.mark.parametrize(("name", "program"), [(MINES, "mines"), (SNAKE, "snake")])
def test_an_episode_is_saved_as_a_replay(name, program, run, tmp_path):
    env, rng = gym.make(name, width=6, height=6), np.random.default_rng(0)
    (_, info), ended = env.reset(seed=1), False
    while not ended:
        _, _, terminated, truncated, info = env.step(legal(rng, info["action_mask"]))
        ended = terminated or truncated
    game = env.unwrapped.game()
    assert game.is_over and game.seed > 2**32
    game.replay().save(tmp_path / "episode.json")
    run(program, "replay", tmp_path / "episode.json", "--check")


@pytest.mark.parametrize("name", [MINES, SNAKE])
def test_wrappers_and_rendering(name):
    wrappers = gym.wrappers.vector
    envs = gym.make_vec(name, 3, width=6, height=5, render_mode="rgb_array")
    envs = wrappers.DictInfoToList(
        wrappers.RecordEpisodeStatistics(wrappers.FlattenObservation(envs))
    )
    envs.reset(seed=0)
    envs.action_space.seed(0)
    infos = [info for _ in range(50) for info in envs.step(envs.action_space.sample())[4]]
    episodes = [info for info in infos if "episode" in info]
    assert episodes and all(info["episode"]["r"] == info["progress"] for info in episodes)
    assert [frame.shape for frame in envs.render()] == [(80, 96, 3)] * 3
    env = gym.wrappers.FrameStackObservation(gym.make(name, render_mode="ansi"), 2)
    assert env.reset(seed=0)[0] in env.observation_space
    assert env.render() == str(env.unwrapped.game())


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([0, 0, 4], ValueError, r"from 0 to 3, not 4 at \[2\]"),
        ([0, -1, 0], ValueError, "not -1"),
        (np.array([0, 0, 2**64 - 1], np.uint64), ValueError, "not 18446744073709551615"),
        ([0, 0, 2**70], ValueError, "from 0 to 3"),
        ([0.0, 1.0, 2.0], TypeError, "float64"),
        ([0, 0], ValueError, r"shape \(3,\)"),
        (0, ValueError, "shape"),
    ],
)
def test_a_bad_action_changes_no_game(actions, error, cause):
    envs = gym.make_vec(SNAKE, 3)
    envs.reset(seed=0)
    before = [envs.game(index) for index in range(3)]
    with pytest.raises(error, match=cause):
        envs.step(actions)
    assert [envs.game(index) for index in range(3)] == before
    envs.step(np.zeros(6, np.int8)[::2])


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: gym.make_vec(SNAKE, 0), ValueError, "num_envs"),
        (lambda: gym.make_vec(SNAKE, 2**31 - 1, width=4096, height=4096), MemoryError, "allocate"),
        (lambda: gym.make_vec(SNAKE, 2, threads=0), ValueError, "threads"),
        (lambda: gym.make_vec(SNAKE, 2, autoreset_mode="never"), ValueError, "next_step"),
        (lambda: gym.make_vec(SNAKE, 2).step([0, 0]), gym.error.ResetNeeded, "reset"),
        (lambda: gym.make_vec(SNAKE, 2).reset(seed=[1]), ValueError, "2 items"),
        (lambda: gym.make_vec(SNAKE, 2).reset(seed=-1), ValueError, "negative"),
        (lambda: gym.make(SNAKE, observation="pixels"), ValueError, "observation must be"),
        (lambda: gym.make(SNAKE, labels=["probabilities"]), ValueError, "a label must be"),
        (lambda: gym.make(SNAKE, loss_reward=float("nan")), ValueError, "finite"),
        (lambda: gym.make(SNAKE, widht=4), TypeError, "widht"),
        (lambda: gym.make(SNAKE, seed=4), TypeError, "seed to reset"),
        (
            lambda: gym.make(SNAKE).reset(options={"game": minesnake.Snake(4, 4)}),
            ValueError,
            "12x12",
        ),
        (
            lambda: gym.make(MINES).reset(options={"game": minesnake.Snake(10, 10)}),
            TypeError,
            "Snake",
        ),
        (lambda: gym.make(MINES, mines=95, first_move="no_guess"), ValueError, "room for 91"),
        (lambda: gym.make(MINES, boards=[]), ValueError, "empty"),
        (lambda: gym.make(MINES, boards=[[0, 1]]), TypeError, "Board"),
        (
            lambda: gym.make(
                MINES, boards=[minesnake.Board([[0, 1]]), minesnake.Board([[0, 1, 0]])]
            ),
            ValueError,
            r"\[1\] is 3x1",
        ),
        (lambda: gym.make_vec(SNAKE, 2, max_episode_steps=-2), ValueError, "max_episode_steps"),
        (lambda: gym.make_vec(SNAKE, 2, render_mode="list"), ValueError, "rgb_array_list"),
        (lambda: gym.make(MINES, window=2), TypeError, "only Snake"),
    ],
)
def test_a_bad_option_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
