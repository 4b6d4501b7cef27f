"""Damaged, cut-off and wrong files get a message that names the file and the cause."""

import random

import pytest

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.formats.disk import MAX_BYTES
from sweeper_tui.formats.files import read_recording
from tests.formats import builders, fuzz
from tests.formats.builders import REPLAYS
from tests.formats.players import script

FIELD = Minefield.parse("..*..\n.....\n..*..")
EVENTS = script("lc lr mv @0,4 mv lc lr @1,2 lc lr")
EVF3, EVF4, RAWVF = (REPLAYS[name](FIELD, EVENTS) for name in ("v3.evf", "v4.evf", "rev6.rawvf"))


@pytest.mark.parametrize(
    "name", ["v0.evf", "v2.evf", "v3.evf", "v4.evf", "v1.rmv", "v2.rmv", "arbiter.avf", "a.mbf"]
)
def test_a_binary_file_cut_at_any_byte(read, name):
    data = builders.mbf(FIELD) if name == "a.mbf" else REPLAYS[name](FIELD, EVENTS)
    # AVF ends in a line of free text, so only that line's absence shows.
    for length in range(1, len(data.removesuffix(b"inesweeper Arbiter"))):
        with pytest.raises(InputError, match=f"{name}: The file is cut off"):
            read(name, data[:length])


def test_rawvf_cut_at_any_byte_short_of_its_stated_time(read):
    *events, press, release = EVENTS
    data = builders.rawvf(FIELD, [*events, press, release._replace(time_ms=5100)], header="Time: 5.00")
    for length in range(data.index(b"Board:") + len(b"Board:"), len(data) - 1):
        with pytest.raises(InputError, match="cut off"):
            read("a.rawvf", data[:length])


def test_an_abandoned_game_is_not_cut_off(read):
    assert len(read("a.rawvf", builders.rawvf(FIELD, EVENTS[:-2], header="Time: 1")).game.moves) == 2


BAD_FILES = [
    ("empty.avf", b"", "is empty"),
    ("text.avf", RAWVF, "not in the AVF format"),
    ("code.avf", builders.avf(FIELD, EVENTS).replace(b"\5\0\1", b"\6\0\1"), "not in the AVF format"),
    ("text.rmv", RAWVF, "not in the RMV format"),
    ("v3.rmv", b"*rmv\0\3", "version 3 of the RMV format"),
    ("code.rmv", builders.rmv(2, FIELD, EVENTS, before_events=b"\x08"), "not in the RMV format"),
    ("cell.rmv", builders.rmv(2, FIELD, EVENTS, cell=0), "not in the RMV format"),
    ("cheat.rmv", builders.rmv(1, FIELD, EVENTS, mode=2), "other rules"),
    ("v5.evf", b"\5" + EVF4[1:], "version 5 of the EVF format"),
    ("cell.evf", builders.evf3(FIELD, EVENTS, cell=0), "not in the EVF format"),
    ("end.evf", EVF3[:-33] + b"\x40", "not in the EVF format"),
    ("code.evf", builders.evf4(FIELD, EVENTS, between=b"\x40"), "not in the EVF format"),
    ("recursive.evf", builders.evf4(FIELD, EVENTS, mode=11), "other rules"),
    ("mines.evf", EVF4[:6] + b"\3" + EVF4[7:], "states 3 mines, but its board has 2"),
    ("long.mbf", builders.mbf(FIELD) + b"\0", "not in the MBF format"),
    ("outside.mbf", b"\2\2\0\1\2\0", "off the board"),
    ("twice.mbf", b"\2\2\0\2\1\1\1\1", "same cell"),
    ("narrow.mbf", b"\1\5\0\1\0\0", "Width must be"),
    ("binary.rawvf", EVF4, "no 'Board:' line"),
    ("width.rawvf", RAWVF.replace(b"Width", b"Breadth"), "no 'Width:' line"),
    ("five.rawvf", RAWVF.replace(b"Width: 5", b"Width: five"), "can't be read: Width: five"),
    ("huge.rawvf", RAWVF.replace(b"Width: 5", b"Width: 999999999"), "Width must be"),
    ("mines.rawvf", RAWVF.replace(b"Mines: 2", b"Mines: 3"), "states 3 mines"),
    ("row.rawvf", RAWVF.replace(b"00000", b"00\x1b00"), "can't be read: 00 00"),
    ("event.rawvf", RAWVF.replace(b"0.100 lr", b"0.1.0 lr"), "can't be read: 0.1.0 lr"),
    ("pixels.rawvf", RAWVF.replace(b"lr 1 1 (3 3)", b"lr 1 1"), "can't be read: 0.100 lr 1 1"),
    ("cheat.rawvf", builders.rawvf(FIELD, EVENTS, header="Mode: Cheat"), "other rules"),
    ("marathon.rawvf", builders.rawvf(FIELD, EVENTS, header="Level: Marathon"), "other rules"),
    ("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text, and its extension"),
    ("renamed.bin", EVF4, "not text, and its extension"),
    ("text.mvf", RAWVF, "cut off"),
    ("v1.evfs", b"\1" + builders.evfs(EVF4)[1:], "version 1 of the EVFS format"),
    ("zeros.evfs", bytes(99), "not in the EVFS format"),
    ("two.evfs", builders.evfs(EVF4, EVF3), "several games.*two.evfs#1"),
    ("a.mine", b"3x2x1\nHHH\n111", "sweeper solve"),
    ("view.board", b"[view]\nUU\n11", "sweeper solve"),
    ("mines.board", builders.board_file(FIELD).replace("mines: 2", "mines: 3").encode(), "states 3 mines"),
    ("size.board", builders.board_file(FIELD).replace("rows: 3", "rows: 4").encode(), "5x4, but .* 5x3"),
    ("cell.board", builders.board_file(FIELD).replace("02220", "02a20").encode(), "Line 10 has 'A'"),
    ("board.txt", b"*.\n.o", "Line 2"),
]


@pytest.mark.parametrize(("name", "data", "cause"), BAD_FILES, ids=[name for name, *_ in BAD_FILES])
def test_the_cause_is_named(read, name, data, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read(name, data)


def test_an_oversized_file_gets_the_limit(read):
    with pytest.raises(InputError, match="limit of 16 MB"):
        read("a.evf", bytes(MAX_BYTES + 1))


@pytest.mark.parametrize("name", ["missing.avf", "."])
def test_what_cannot_be_opened(tmp_path, name):
    with pytest.raises(InputError, match=tmp_path.name):
        read_recording(tmp_path / name)


@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_random_damage_gives_a_message_or_a_sound_game(name):
    accepted = fuzz.run(name, random.Random(1), rounds=1500)
    assert 0 < accepted < 1500
