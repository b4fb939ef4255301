import copy
import json
import pickle
import subprocess
import sys
import time
import warnings
from pathlib import Path

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

import minesnake
from minesnake import Arena, Rival, arena_env

DUPLICATES = [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
VARIANTS = [
    {},
    {"snakes": 1, "width": 5, "height": 3},
    {"snakes": 16, "ruleset": "royale", "shrink_every": 2, "render_mode": "rgb_array"},
    {"snakes": ["red", "blue"], "ruleset": "wrapped_constrictor", "max_episode_steps": 5},
    {"snakes": 2, "maze": "rooms", "hunger": False, "render_mode": "ansi"},
]


def played(arena, turns):
    rival = Rival("normal")
    for _ in range(turns):
        arena.step({it: rival.next_move(arena, it) for it in arena.living})
    return arena


def duel():
    """Two heads with a food between them, on a field 5 wide and 3 high."""
    body = Arena(5, 3, snakes=2).request("b")
    bodies = [[(1, 0), (0, 0), (0, 1), (0, 1)], [(3, 0), (4, 0), (4, 1)]]
    for snake, cells, health in zip(body["board"]["snakes"], bodies, [100, 50], strict=True):
        snake |= {"body": [{"x": x, "y": y} for x, y in cells], "health": health}
    body["board"] |= {"food": [{"x": 2, "y": 0}], "hazards": [{"x": 2, "y": 2}]}
    return Arena.from_request(body, seed=1)


def test_a_turn():
    arena = duel()
    assert (arena.you, arena.foods, arena.hazards) == ("b", [(2, 2)], [(2, 0)])
    assert (arena.body("b"), arena.health("b"), arena.heading("b")) == (
        [(3, 2), (4, 2), (4, 1)],
        50,
        3,
    )
    assert arena.action_mask("a").tolist() == [True, True, False, False]
    assert str(arena) == ". . ~ . .\na . . . b\na A * B b"
    arena.step({"a": "right", "b": 3})
    assert (arena.eliminated, arena.living, arena.winner) == ({"b": "head-collision"}, ["a"], "a")
    assert (arena.turn, arena.is_over, arena.body("b")) == (1, True, [])
    assert repr(arena) == "<Arena 5x3, turn=1, 1 of 2 snakes alive>"
    assert minesnake.picture(arena).shape == (48, 80, 3) and arena._repr_png_()


def test_the_planes():
    def cells(plane):
        return {(x, y): round(float(plane[y, x]), 3) for y, x in np.argwhere(plane).tolist()}

    a, b = [(1, 2), (0, 2), (0, 1)], [(3, 2), (4, 2), (4, 1)]
    order = [round(place / 15, 3) for place in (4, 3, 2, 3, 2, 1)]
    assert [cells(plane) for plane in duel().planes("a")] == [
        dict.fromkeys(a + b, 1),
        dict.fromkeys(a, 1),
        {a[0]: 1},
        {b[0]: 1},
        {},
        dict(zip(a + b, order, strict=True)),
        {a[0]: 1, b[0]: 0.5},
        {(2, 2): 1},
        {(2, 0): 1},
    ]
    assert [cells(plane) for plane in duel().planes("b")[2:5]] == [{b[0]: 1}, {}, {a[0]: 1}]
    maze = Arena(maze="rooms")
    assert ((maze.planes("a")[0] == 1) == (maze.grid() >= 2)).all() and (maze.grid() == 4).any()


def test_the_official_log_is_read_and_written_alike(crates):
    lines = (crates / "snake-arena/tests/data/official.log.jsonl").read_text().splitlines()
    for line in lines[1:7]:
        body, arena = json.loads(line), Arena.from_request(line)
        written = arena.request(arena.you)
        for board in (body["board"], written["board"]):
            for cells in (board["food"], board["hazards"]):
                cells.sort(key=lambda it: (it["x"], it["y"]))
        assert written == body


def test_nothing_that_a_bot_is_shown_depends_on_the_coming_food():
    arena = played(Arena(seed=1, food_spawn_chance=100), 10)
    other = arena.reseeded(2)
    assert arena.request("a") == other.request("a")
    assert (arena.planes("a") == other.planes("a")).all()
    assert Rival("hard").next_move(arena, "a") == Rival("hard").next_move(other, "a")
    assert played(arena, 3).foods != played(other, 3).foods


@pytest.mark.parametrize("duplicate", [copy.copy, *DUPLICATES])
@pytest.mark.parametrize(
    "make",
    [
        duel,
        lambda: played(Arena(7, 7, 8, seed=2**64 - 1, ruleset="royale", shrink_every=3), 20),
        lambda: played(Arena(maze="cross", snakes=["x", "y"], hunger=False), 5).reseeded(),
    ],
)
def test_a_copy_is_equal_apart_and_plays_alike(make, duplicate):
    arena = make()
    twin, first = duplicate(arena), arena.ids[0]
    assert (twin, twin.you, twin.request(first)) == (arena, arena.you, arena.request(first))
    assert played(twin, 9) != arena and twin == played(arena, 9)


def test_the_rules_give_the_same_game_again():
    rules = {"ruleset": "wrapped", "map": "royale", "hunger": False, "minimum_food": 3}
    rules |= {"food_spawn_chance": 50, "hazard_damage": -5, "shrink_every": 7}
    arena = Arena(seed=1, **rules)
    assert arena.rules == rules == Arena.from_request(arena.request("a")).rules
    assert Arena(11, 11, 4, 1, **arena.rules) == arena != Arena(seed=1)


def test_a_game_is_saved_with_its_moves(tmp_path, run):
    arena = Arena(snakes=["left", "right"], seed=3)
    arena.step({"left": "left", "right": "right"})
    arena.save(tmp_path / "game.json")
    assert "1 turn" in run("snake", "replay", tmp_path / "game.json", "--check")
    _, (_, state) = arena.__reduce__()
    assert json.loads((tmp_path / "game.json").read_text()) == json.loads(state)["play"]["recorded"]
    with pytest.raises(ValueError, match="no replay"):
        arena.reseeded().save(tmp_path / "game.json")


def test_a_higher_level_wins():
    rivals, winners = {"a": Rival("easy"), "b": DUPLICATES[1](Rival("best", 2000))}, []
    assert repr(rivals["b"]) == "Rival('best', budget=2000)"
    for seed in range(6):
        arena = Arena(7, 7, snakes=2, seed=seed)
        while not arena.is_over:
            arena.step({it: rival.next_move(arena, it) for it, rival in rivals.items()})
        winners.append(arena.winner)
    assert winners.count("b") >= 5


def test_the_best_rival_uses_its_time():
    began, arena = time.monotonic(), Arena(seed=1)
    move = Rival("best").next_move(arena, "a", time_ms=50)
    assert move in ("up", "right", "down", "left") and time.monotonic() - began >= 0.05


@pytest.mark.parametrize("options", VARIANTS)
def test_pettingzoos_own_tests_pass(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        parallel_api_test(arena_env(**options), num_cycles=100)
        parallel_seed_test(lambda: arena_env(**options))
        # This one also warns where a name or a shape is not to its taste.
        warnings.simplefilter("ignore")
        api_test(parallel_to_aec(arena_env(**options)), num_cycles=100)


def test_an_episode_is_its_game():
    env, rival, totals = arena_env(width=7, height=7, step_reward=0.5), Rival("easy"), {}
    observations, infos = env.reset(seed=1)
    assert env.game().seed == 9441442522235856127
    while env.agents:
        game = env.game()
        for agent in env.agents:
            assert (observations[agent] == game.planes(agent)).all()
            assert infos[agent]["action_mask"].any()
        actions = {it: rival.next_move(game, it) for it in env.agents}
        observations, rewards, terminated, truncated, infos = env.step(actions)
        assert not any(truncated.values())
        totals |= {it: rewards[it] for it in actions if terminated[it]}
    winner = env.game().winner
    assert totals == {it: 1.5 if it == winner else -0.5 for it in "abcd"} and infos[winner]["won"]
    assert env.step({}) == ({}, {}, {}, {}, {})


def test_a_limit_of_steps_truncates_the_living():
    env = arena_env(snakes=3, max_episode_steps=2)
    env.reset(seed=0)
    env.step(dict.fromkeys("abc", "up"))
    safe = {it: int(env.game().action_mask(it).argmax()) for it in "ab"}
    _, rewards, terminated, truncated, _ = env.step(safe | {"c": "down"})
    assert (rewards, env.agents) == ({"a": 0, "b": 0, "c": -1}, [])
    assert [(terminated[it], truncated[it]) for it in "bc"] == [(False, True), (True, False)]


def stored():
    """What `samples/arena-v1.pickle` holds."""
    env, arena = arena_env(snakes=2, width=5, height=5), Arena(seed=7, ruleset="royale")
    env.reset(seed=7)
    arena.step(dict.fromkeys("abcd", "up"))
    return {"env": env, "arena": arena, "duel": duel(), "rival": Rival("best", 100)}


@pytest.mark.parametrize("source", ["sample", *DUPLICATES])
def test_what_was_stored_plays_on(source):
    sample = Path(__file__).parent / "samples/arena-v1.pickle"
    old, new = (
        pickle.loads(sample.read_bytes()) if source == "sample" else source(stored()),
        stored(),
    )
    assert (old["arena"], old["duel"], repr(old["rival"])) == (
        new["arena"],
        new["duel"],
        repr(new["rival"]),
    )
    for call in (lambda env: env.step({"a": 0, "b": 1}), lambda env: env.reset()):
        assert data_equivalence(call(old["env"]), call(new["env"]), exact=True)


def test_only_the_environment_needs_pettingzoo():
    program = """import sys
sys.modules["pettingzoo"] = None
import minesnake
print(minesnake.Arena().turn)
minesnake.arena_env()"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "0\n" and "pip install pettingzoo" in done.stderr


@pytest.mark.parametrize(
    ("moves", "error", "cause"),
    [
        ({"a": "up"}, ValueError, '"b" has no move'),
        ({"a": "up", "b": "north"}, ValueError, "north"),
        ({"a": 0, "b": 0, "z": 0}, ValueError, 'not "z"'),
        ({"a": 0, "b": 4}, ValueError, "from 0 to 3"),
        (["up", "up"], TypeError, "Mapping"),
    ],
)
def test_a_bad_move_changes_nothing(moves, error, cause):
    arena = duel()
    with pytest.raises(error, match=cause):
        arena.step(moves)
    assert arena == duel()


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Arena(65, 11), ValueError, "from 3 to 64"),
        (lambda: Arena(snakes=0), ValueError, "from 1 to 16"),
        (lambda: Arena(snakes=10**12), ValueError, "from 1 to 16"),
        (lambda: Arena(snakes=["a", "a"]), ValueError, "two snakes"),
        (lambda: Arena(snakes="ab"), TypeError, "a list of ids"),
        (lambda: Arena(3, 3, 5), ValueError, "too small"),
        (lambda: Arena(9, 9, maze="cross"), TypeError, "not both"),
        (lambda: Arena(ruleset="squad"), ValueError, "ruleset `squad` is not one of"),
        (lambda: Arena(food_spawn_chance=101), ValueError, "from 0 to 100"),
        (lambda: Arena(hazard_damage=-(2**20)), ValueError, "hazard_damage must be from"),
        (lambda: Arena().request("e"), ValueError, "a snake must be one of"),
        (lambda: Arena.from_request({"turn": 0}), ValueError, "missing field"),
        (lambda: Arena.from_request(b"\xff"), ValueError, "line 1"),
        (lambda: Rival("grandmaster"), ValueError, "easy, normal, hard, best"),
        (lambda: Rival("best").next_move(Arena(), "a", time_ms=-1), ValueError, "negative"),
        (lambda: arena_env(seed=1), TypeError, "seed to reset"),
        (lambda: arena_env(labels=["x"]), TypeError, "labels"),
        (lambda: arena_env().step({}), ResetNeeded, "reset"),
    ],
)
def test_bad_input_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
