import json
import pickle
import zipfile

import pytest

import minesnake
from minesnake import Bot, Minesweeper


@pytest.fixture
def folder(tmp_path):
    """Five replays, of which one is in a zip, with a damaged one and a file that is no replay."""
    folder = tmp_path / "replays"
    folder.mkdir()
    for seed in range(4):
        game = Minesweeper(16, 16, 50, seed=seed)
        Bot().play(game)
        game.replay().save(folder / f"{seed}.json")
    with zipfile.ZipFile(folder / "cup.zip", "w") as archive:
        archive.write(folder / "0.json", "final.json")
    (folder / "cut.json").write_bytes((folder / "0.json").read_bytes()[:-20])
    (folder / "notes.txt").write_text("Practise the 1-2-1.")
    return folder


def test_the_report_is_the_programs(folder, run):
    report = minesnake.stats(folder)
    assert report == json.loads(run("mines", "stats", folder, "--json"))
    assert report == minesnake.stats([str(folder)], threads=1)
    assert (len(report["games"]), len(report["skipped"]), report["passed_over"]) == (5, 1, 1)
    assert minesnake.stats(folder, since="2999-01-01")["earlier"] == 5


def test_a_replay_has_the_reports_figures(folder):
    (row,) = minesnake.stats(folder / "1.json")["games"]
    replay = minesnake.read_replay(folder / "1.json")
    assert (replay.board().zini, replay.effective) == (row["zini"], row["effective"])


def test_a_missing_path_and_a_bad_date_are_named(folder):
    with pytest.raises(FileNotFoundError, match="gone"):
        minesnake.stats(folder / "gone")
    with pytest.raises(ValueError, match="since"):
        minesnake.stats(folder, since="last week")


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_difficulty_gives_the_programs_board(difficulty, run):
    options = "--level intermediate --first no-guess --seed 3 --start 5,5 --difficulty"
    wanted = minesnake.read_board(run("mines", "generate", *options.split(), difficulty).encode())
    game = Minesweeper(16, 16, 40, seed=3, first_move="no_guess", difficulty=difficulty)
    game = pickle.loads(pickle.dumps(game))
    game.reveal(4, 4)
    board = minesnake.no_guess(16, 16, 40, (4, 4), seed=3, difficulty=difficulty)
    assert board.mask().tolist() == game.board().mask().tolist() == wanted.mask().tolist()


def test_a_difficulty_needs_a_no_guess_game():
    with pytest.raises(ValueError, match="no_guess"):
        Minesweeper(9, 9, 10, difficulty="hard")
