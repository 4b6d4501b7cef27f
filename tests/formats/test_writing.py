"""Writing files: what comes back, and what is left on the disk when writing fails."""

import errno
import os
import random
from itertools import pairwise

import pytest

from sweeper_tui import Game, Status
from sweeper_tui.cli.inspect import report
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Recording
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.formats import disk
from sweeper_tui.formats.files import play_file, read_recording, write_recording
from sweeper_tui.formats.replay import Replay
from tests.engine.model import random_field
from tests.formats import builders, toollib
from tests.formats.players import keyboard_game, winning_game, with_mouse

FIELD = Minefield.parse("..*..\n.....\n..*..")
BOARD = Recording(FIELD)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def keyboard_games(count: int) -> list[Game]:
    rng = random.Random(1)
    return [keyboard_game(rng, random_field(rng)) for _ in range(count)]


@pytest.mark.parametrize("name", ["a.evf", "a.RAWVF"])
def test_a_game_comes_back_move_for_move(tmp_path, name):
    _, game = with_mouse(winning_game(random.Random(1), place_mines(LEVELS["expert"], (0, 0), 1)), 30)
    recording = Recording(game.field, game.moves, "李雷 Ng", 1_700_000_000_123)
    write_recording(tmp_path / name, recording)
    assert read_recording(tmp_path / name) == recording


@pytest.mark.parametrize("name", ["a.evf", "a.rawvf"])
def test_any_keyboard_game_keeps_its_figures_and_its_last_position(tmp_path, name):
    for game in keyboard_games(200):
        write_recording(tmp_path / name, Replay(game).recording, overwrite=True)
        replay = play_file(tmp_path / name)
        expected = report(Replay(game))
        if stops_at_first_cell(game):
            expected |= clicks_on_the_board(game)
        assert report(replay) == expected
        assert (replay.game.opened, replay.game.flags) == (game.opened, game.flags)


def stops_at_first_cell(game):
    before = Game.on(game.field, game.moves[:-1])
    return before.status is Status.READY and game.status is not Status.PLAYING


def clicks_on_the_board(game):
    """Before the start a file counts no others, and a right click there always sets or lifts a flag."""
    flags = [Game.on(game.field, game.moves[:made]).mines_left for made in range(len(game.moves) + 1)]
    return {
        "left": sum(move.action is Action.OPEN and game.spec.contains(move.cell) for move in game.moves),
        "right": sum(before != after for before, after in pairwise(flags)),
    }


def test_ms_toollib_reads_our_evf_with_the_same_figures(tmp_path):
    expected = {}
    for number, game in enumerate(keyboard_games(200)):
        # It drops clicks from before the start, and such a game has no later moment to put them in.
        if (game.over or game.status is Status.READY) and not game.moves[-1].time_ms:
            continue
        write_recording(tmp_path / f"{number}.evf", Recording(game.field, game.moves, "李雷"))
        expected[tmp_path / f"{number}.evf"] = game
    assert len(expected) > 150
    for game, theirs in zip(expected.values(), toollib.reports(expected), strict=True):
        ours = report(Replay(game))
        if any(move.action is Action.FLAG and is_zero(game.field, move) for move in game.moves):
            # It can count an opening twice when a flag has split it, even past the board's 3BV.
            assert theirs.pop("bbbv_solved") >= ours.pop("bbbv_solved")
        assert theirs == ours


def is_zero(field: Minefield, move: Move) -> bool:
    return field.spec.contains(move.cell) and bool(field.zeros[move.row] >> move.column & 1)


@pytest.mark.parametrize("name", ["a.evf", "a.rawvf"])
def test_a_name_cannot_break_the_file(tmp_path, name):
    write_recording(tmp_path / name, Recording(FIELD, [Move(Action.OPEN, 0, 0)], "A\nWidth: 9\0\udc80B"))
    assert read_recording(tmp_path / name) == Recording(FIELD, [Move(Action.OPEN, 0, 0)], "A Width: 9 B")


@pytest.mark.parametrize(
    ("name", "data"), [("a.mbf", builders.mbf(FIELD)), ("a.txt", b"..*..\n.....\n..*..\n")]
)
def test_board_formats_keep_only_the_board(tmp_path, name, data):
    write_recording(tmp_path / name, Recording(FIELD, [Move(Action.OPEN, 0, 0)], "Ada"))
    assert (tmp_path / name).read_bytes() == data


@pytest.mark.parametrize(
    ("name", "side"), [("a.evf", 255), ("a.mbf", 255), ("a.rawvf", 1000), ("a.txt", 1000)]
)
def test_the_largest_board_of_each_format(tmp_path, name, side):
    field = Minefield.from_cells(side, side, [(0, 1), (side - 1, side - 1)])
    moves = [Move(Action.OPEN, side - 1, side - 2)] if name in ("a.evf", "a.rawvf") else []
    write_recording(tmp_path / name, Recording(field, moves))
    assert read_recording(tmp_path / name)[:2] == (field, moves)


@pytest.mark.parametrize(
    ("name", "recording", "cause"),
    [
        ("a.avf", BOARD, "must end in one of: .evf .rawvf .mbf .txt"),
        ("a", BOARD, "must end in"),
        ("a.evf", Recording(Minefield.from_cells(256, 2, [(0, 0)])), "EVF .* up to 255 by 255"),
        ("a.mbf", Recording(Minefield.from_cells(2, 256, [(0, 0)])), "MBF .* up to 255 by 255"),
        ("a.evf", Recording(FIELD, [Move(Action.OPEN, 0, 0), Move(Action.OPEN, 0, 4, 2**32)]), "24 days"),
        ("no-folder/a.txt", BOARD, "a.txt: "),
    ],
)
def test_what_cannot_be_written_leaves_nothing(tmp_path, name, recording, cause):
    with pytest.raises(InputError, match=cause):
        write_recording(tmp_path / name, recording)
    assert not list(tmp_path.iterdir())


def test_a_file_too_large_to_read_back_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "MAX_BYTES", 10)
    with pytest.raises(InputError, match="larger than the limit"):
        write_recording(tmp_path / "a.txt", BOARD)


@pytest.mark.parametrize("name", ["a.evf", "a.rawvf"])
@pytest.mark.parametrize("fair", [True, False])
def test_a_game_keeps_its_rules(tmp_path, name, fair):
    write_recording(tmp_path / name, Recording(FIELD, [Move(Action.OPEN, 0, 0)], fair=fair))
    assert read_recording(tmp_path / name).fair is fair


def failing(number: int):
    def fail(*_arguments):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize("hard_links", [True, False])
def test_a_file_is_overwritten_only_when_asked(tmp_path, monkeypatch, hard_links):
    if not hard_links:
        monkeypatch.setattr(os, "link", failing(errno.EPERM))
    path, other = tmp_path / "a.txt", Recording(Minefield.parse("*.\n.."))
    write_recording(path, BOARD)
    with pytest.raises(InputError, match="already exists"):
        write_recording(path, other)
    assert read_recording(path).field == FIELD
    write_recording(path, other, overwrite=True)
    assert read_recording(path).field == other.field
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes, and links need a privilege")
def test_an_overwritten_file_keeps_its_mode_and_its_links(tmp_path):
    path, link = tmp_path / "a.txt", tmp_path / "link.txt"
    path.write_text("old")
    path.chmod(0o640)
    link.symlink_to(path)
    write_recording(link, BOARD, overwrite=True)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, read_recording(path).field) == (
        True,
        0o640,
        FIELD,
    )


def test_a_read_only_file_or_a_folder_is_not_replaced(tmp_path, monkeypatch):
    (tmp_path / "folder.txt").mkdir()
    with pytest.raises(InputError, match="is a folder"):
        write_recording(tmp_path / "folder.txt", BOARD, overwrite=True)
    path = tmp_path / "a.txt"
    path.write_text("precious")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Nothing is read-only to root.
    with pytest.raises(InputError, match="read-only"):
        write_recording(path, BOARD, overwrite=True)
    assert path.read_text() == "precious"


def test_a_full_disk_harms_no_file_and_leaves_none(tmp_path, monkeypatch):
    old = tmp_path / "old.txt"
    old.write_text("precious")
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    for path in (old, tmp_path / "new.txt"):
        with pytest.raises(InputError, match="No space left"):
            write_recording(path, BOARD, overwrite=True)
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "precious")
