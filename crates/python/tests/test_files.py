import json
import pickle
import re

import pytest

import minesnake
from minesnake import Autopilot, Bot, Minesweeper, Snake


@pytest.mark.parametrize("format", ["text", "mbf", "tatham", "discord"])
def test_a_board_survives_each_format(format, tmp_path):
    board = minesnake.no_guess(9, 8, 10, seed=1)
    path = tmp_path / "board"
    path.write_bytes(board.to_bytes(format))
    for source in (path, str(path), bytearray(path.read_bytes())):
        assert (minesnake.read_board(source).mask() == board.mask()).all()


def test_a_position_and_the_ways_to_read_it():
    grid, mines = minesnake.read_position(b"4x1x1\nH1FH\n")
    assert (grid.tolist(), mines) == ([[9, 1, 10, 9]], 1)
    text = b". . 1 ?\n. . 1 ?\n"
    with pytest.raises(ValueError, match=r'readings=\["dot-zero"\]'):
        minesnake.read_position(text, 1)
    assert minesnake.read_position(text, 1, readings=["dot-zero"])[0][0].tolist() == [0, 0, 1, 9]


def test_saved_games_pass_the_programs_checks_and_read_back(run, tmp_path):
    mines, snake = Minesweeper(16, 16, 40, seed=3), Snake(maze="pillars", foods=300, seed=3)
    Bot().play(mines)
    Autopilot().play(snake)
    for program, game in [("mines", mines), ("snake", snake)]:
        path = tmp_path / f"{program}.json"
        game.replay().save(path)
        run(program, "replay", path, "--check")
        replay = minesnake.read_replay(path)
        replay.check()
        assert replay == game.replay() and replay.game() == game
        assert replay.game(0) != game and len(replay.game(5).replay()) == 5
    assert minesnake.read_board(tmp_path / "mines.json") == mines.board()


def test_a_replay_from_before_the_first_reveal_keeps_its_seed():
    game = Minesweeper(9, 9, 10, seed=8)
    game.toggle_flag(1, 1)
    resumed = minesnake.read_replay(game.replay().to_bytes()).game()
    assert resumed == game and resumed.seed == 8


def test_the_released_replays_open(crates):
    paths = list(crates.glob("*/tests/samples/v1/*/replays/*.json"))
    assert {path.parts[-3] for path in paths} == {"mines", "snake"}
    for path in paths:
        minesnake.read_replay(path).check()


RAWVF = b"""RawVF_Version: Rev5
Program: Example
Player: Ann
Timestamp: 2020-01-02
Mode: Classic
Width: 4
Height: 1
Mines: 1
Board:
0*00
Events:
0.00 lc 1 1 (8 8)
0.00 lr 1 1 (8 8)
1.40 lc 4 1 (56 8)
1.50 lr 4 1 (56 8)
"""


def test_a_replay_of_another_program():
    replay = pickle.loads(pickle.dumps(minesnake.read_replay(RAWVF)))
    assert (replay.player, replay.status, replay.time_ms) == ("Ann", "won", 1500)
    assert (replay.format, replay.mode, replay.timestamp) == ("rawvf", "Classic", "2020-01-02")
    assert (replay.bbbv_per_second, replay.efficiency) == (2 / 1.5, 100)
    assert replay.moves() == [(0, "reveal", (0, 0)), (1500, "reveal", (3, 0))]
    path = replay.mouse_path()
    assert path["time_ms"].tolist() == [0, 0, 1400, 1500]
    assert path[2].tolist() == (1400, 3.5, 0.5, True, False, False)
    assert minesnake.read_board(RAWVF).mask().tolist() == [[False, True, False, False]]


def test_a_replay_has_the_figures_of_mines_info(run, tmp_path):
    game = Minesweeper(30, 16, 99, seed=2)
    game.toggle_flag(9, 9)
    Bot().play(game)
    assert game.replay().mouse_path() is None
    for replay in (game.replay(), minesnake.read_replay(RAWVF)):
        path = tmp_path / f"game.{replay.format}"
        replay.save(path)
        info = json.loads(run("mines", "info", path, "--json"))
        for name in ("time_ms", "bbbv", "solved_bbbv", "player", "program"):
            assert getattr(replay, name) == info.get(name)
        assert replay.clicks == {name: info[name] for name in ("left", "right", "double")}


def test_the_suffix_picks_the_format(tmp_path):
    game = Minesweeper(9, 9, 10, seed=1)
    Bot().play(game)
    for name, format in [
        ("a.rawvf", "rawvf"),
        ("a.RAWVF", "rawvf"),
        ("a.json", "json"),
        ("a", "json"),
    ]:
        game.replay().save(str(tmp_path / name))
        replay = minesnake.read_replay(tmp_path / name)
        assert (replay.format, replay.moves()) == (format, game.replay().moves())
    minesnake.read_replay(RAWVF).save(tmp_path / "b.rawvf")
    assert minesnake.read_replay(tmp_path / "b.rawvf").player == "Ann"
    for replay, name in [(game.replay(), "c.avf"), (Snake(4, 4).replay(), "c.rawvf")]:
        with pytest.raises(ValueError, match=f'not "{name[2:]}"'):
            replay.save(tmp_path / name)
        assert not (tmp_path / name).exists()


@pytest.mark.parametrize("game", [Minesweeper(9, 9, 10), Snake(4, 4)])
def test_a_save_that_fails_leaves_the_old_file(game, tmp_path):
    resource, path = pytest.importorskip("resource"), tmp_path / "game.json"
    path.write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
    try:
        with pytest.raises(OSError, match="game.json"):
            game.replay().save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]
    with pytest.raises(FileNotFoundError, match="game.json"):
        game.replay().save(tmp_path / "missing" / "game.json")


def test_a_save_keeps_a_link_and_the_permissions(tmp_path):
    path, link, replay = tmp_path / "game.json", tmp_path / "link", Snake(4, 4).replay()
    path.touch(0o600)
    link.symlink_to(path)
    replay.save(link)
    assert link.is_symlink() and path.stat().st_mode & 0o777 == 0o600
    assert minesnake.read_replay(path) == replay


def test_a_false_result_is_found():
    file = json.loads(Snake(6, 6).replay().to_bytes())
    file["data"]["score"] = 990
    with pytest.raises(ValueError, match="states a score of 990"):
        minesnake.read_replay(json.dumps(file).encode()).check()
    file["data"]["moves"] = "R999" * 300_000
    with pytest.raises(ValueError, match="at most 250000000 moves"):
        minesnake.read_replay(json.dumps(file).encode())


@pytest.mark.parametrize(
    "read",
    [minesnake.read_board, minesnake.read_position, minesnake.read_maze, minesnake.read_replay],
)
def test_a_bad_file_is_named(read, tmp_path):
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "missing")
    with pytest.raises(TypeError):
        read(0)
    for content in (b"", b"{", b"\xff\x00\x1b[2J" * 9):
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(ValueError, match="bad': ") as caught:
            read(tmp_path / "bad")
        assert "\x1b" not in str(caught.value)


def test_the_samples_of_the_manual_run(crates, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for page in (crates.parent / "docs/python.md", crates / "python/README.md"):
        samples = re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        assert samples
        exec("\n".join(samples), {})
