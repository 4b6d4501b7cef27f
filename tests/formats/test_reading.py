"""Reading sound files of every format and version."""

import io
import random
import struct
import sys
from datetime import datetime

import pytest

from sweeper_tui.cli.inspect import report
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Recording
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import Spec
from sweeper_tui.formats.files import read_recording, read_recordings
from sweeper_tui.formats.text import read_text
from tests.formats import builders, toollib
from tests.formats.builders import REPLAYS, STARTED_AT_S
from tests.formats.players import script, winning_game, with_mouse

FIELD = Minefield.parse("..*..\n.....\n..*..")
CLICKS = "lc lr mv @0,4 mv lc lr @1,2 lc lr"
WIN = [Move(Action.OPEN, 0, 0, 0), Move(Action.OPEN, 0, 4, 400), Move(Action.OPEN, 1, 2, 600)]
SPECS = [Spec(8, 8, 10), Spec(16, 16, 40), Spec(30, 16, 99), Spec(7, 41, 30)]

every_replay_format = pytest.mark.parametrize("name", REPLAYS)


def mouse_game(spec: Spec):
    return with_mouse(winning_game(random.Random(1), place_mines(spec, (0, 0), 1)), pointer_moves=6)


@every_replay_format
@pytest.mark.parametrize("spec", SPECS)
def test_a_whole_game_comes_back_move_for_move(read, name, spec):
    events, game = mouse_game(spec)
    replay = read(name.upper(), REPLAYS[name](game.field, events))
    assert replay.recording[:3] == (game.field, game.moves, "Ada")


def test_ms_toollib_finds_the_same_figures(read, tmp_path):
    ours = {}
    for number, spec in enumerate(SPECS):
        events, game = mouse_game(spec)
        for name, build in REPLAYS.items():
            if not name.endswith(".rawvf"):
                ours[tmp_path / f"{number}{name}"] = report(
                    read(f"{number}{name}", build(game.field, events))
                )
    assert toollib.reports(ours) == list(ours.values())


@every_replay_format
def test_long_waits_and_clicks_beside_the_board(read, name):
    *events, press, release = script("lc lr @-1,-2 rc rr @0,5 lc lr")
    events += [press._replace(time_ms=700_000), release._replace(time_ms=700_110)]
    game = read(name, REPLAYS[name](FIELD, events)).game
    assert game.moves[1:] == [Move(Action.FLAG, -1, -1, 200), Move(Action.OPEN, -1, -1, 700_010)]


@every_replay_format
@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("李雷".encode(), "李雷"),
        ("李雷".encode("gbk"), "李雷"),
        ("René".encode("cp1252"), "René"),
        ("Jürgen\x07Müller".encode("cp1252"), "Jürgen Müller"),
        (" A\x1b[2J\x07\x9b\u202eB ".encode(), "A [2J B"),
        (b"x" * 250, "x" * 100),
    ],
)
def test_names_become_safe_text(read, name, written, shown):
    assert read(name, REPLAYS[name](FIELD, script(CLICKS), written)).player == shown


@pytest.mark.parametrize("name", ["v3.evf", "v4.evf", "v1.rmv", "v2.rmv"])
def test_the_start_time(read, name):
    assert read(name, REPLAYS[name](FIELD, script(CLICKS))).played_at_ms == STARTED_AT_S * 1000


@pytest.mark.parametrize("spec", [SPECS[0], SPECS[-1]])
def test_arbiters_date_is_local(read, spec):
    events, game = mouse_game(spec)
    played_at_ms = read("a.avf", builders.avf(game.field, events)).played_at_ms
    assert datetime.fromtimestamp(played_at_ms / 1000) == datetime(2023, 11, 14, 22, 13, 20)


@pytest.mark.parametrize(
    ("written", "unix_s"),
    [
        ("4.6.2021.12:39:02:3390", datetime(2021, 6, 4, 12, 39, 2).timestamp()),
        ("2021-10-16T16:06:24", datetime(2021, 10, 16, 16, 6, 24).timestamp()),
        ("2023-11-14T23:13:20+01:00", STARTED_AT_S),
        (str(STARTED_AT_S), STARTED_AT_S),
        (f"{STARTED_AT_S}000", STARTED_AT_S),
        *(
            (unusable, None)
            for unusable in ["", "0", "Tuesday", "31.2.2021.12:39:02", "0001-01-01", "9" * 11]
        ),
    ],
)
def test_rawvf_dates(read, written, unix_s):
    replay = read("a.rawvf", builders.rawvf(FIELD, script(CLICKS), header=f"Timestamp: {written}"))
    assert replay.played_at_ms == (unix_s and unix_s * 1000)


@pytest.mark.parametrize(
    ("name", "option"),
    [
        ("v3.evf", {"cell": 24}),
        ("v4.evf", {"cell": 24}),
        ("v2.rmv", {"cell": 24}),
        ("rev6.rawvf", {"header": "SquareSize: 24"}),
    ],
)
def test_larger_cells(read, name, option):
    assert read(name, REPLAYS[name](FIELD, script(CLICKS, cell=24), **option)).game.moves == WIN


@pytest.mark.parametrize(
    ("name", "option"),
    [
        ("arbiter.avf", {"marks": True}),
        ("v1.rmv", {"marks": True}),
        ("v2.rmv", {"marks": True}),
        ("rev6.rawvf", {"header": "Marks: On"}),
        ("rev6.rawvf", {"header": "questionmarks:ON"}),
    ],
)
def test_question_marks(read, name, option):
    events = script("lc lr @0,4 rc rr rc rr")
    assert read(name, REPLAYS[name](FIELD, events)).game.visible_row(0) == "01..."
    assert read(name, REPLAYS[name](FIELD, events, **option)).game.visible_row(0) == "01..?"


@pytest.mark.parametrize("name", ["arbiter.avf", "rev6.rawvf"])
def test_a_click_with_shift_chords(read, name):
    assert read(name, REPLAYS[name](FIELD, script("lc lr sc lr"))).game.moves[-1].action is Action.CHORD


def test_avf_from_before_arbiter_named_its_skin(read):
    data = builders.avf(FIELD, script(CLICKS)).replace(b"\rRealTime: 9.00\rSkin: 3.1", b"")
    assert read("a.avf", data).recording[1:3] == (WIN, "Ada")


def test_avf_that_starts_far_to_the_right(read):
    field = Minefield.from_cells(100, 30, [(0, 0), (0, 2)])
    assert read("a.avf", builders.avf(field, script("@20,90 lc lr"))).game.moves == [
        Move(Action.OPEN, 20, 90)
    ]


@pytest.mark.parametrize("version", [1, 2])
def test_rmv_early_flags_come_first(read, version):
    data = builders.rmv(version, FIELD, script(CLICKS), b"", early_flags=[(0, 2), (2, 2)])
    replay = read("a.rmv", data)
    assert replay.game.moves == [Move(Action.FLAG, 0, 2), Move(Action.FLAG, 2, 2), *WIN]
    assert replay.player == "nick"


def test_rmv_clock_changes_are_skipped(read):
    assert (
        read("a.rmv", builders.rmv(1, FIELD, script(CLICKS), before_events=b"\0\3\3\3\3")).game.moves == WIN
    )


@pytest.mark.parametrize(
    "record",
    [b"\x52\7", b"\x6f\7\3\3", b"\xc8\7\0\0" + struct.pack(">d", 1.5), b"\xc9\7\0\0text\0", b"\xff\0\7"],
    ids=["game state", "cell", "number", "text", "pause"],
)
def test_other_evf_records_only_add_their_time(read, record):
    replay = read("a.evf", builders.evf4(FIELD, script(CLICKS), transcoded=True, between=record))
    assert [move.time_ms for move in replay.game.moves] == [0, 400 + 4 * 7, 600 + 6 * 7]
    assert replay.player == "Ada"


def test_evf_3_without_a_checksum(read):
    assert read("a.evf", builders.evf3(FIELD, script(CLICKS))[:-33] + b"\xff").game.moves == WIN


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: data.replace(b"\n", b" \n\n  "),
        lambda data: data.replace(b" ", b"\t"),
        lambda data: data.replace(b")", b") (r) lc"),
        lambda data: data.replace(b"00 ", b"0 "),
        lambda data: data.replace(b".", b","),
        lambda data: data.replace(b"Events:", b"Events:\n-0.044 mt\n-0.040 mt (1 1)\ncursor left"),
        lambda data: b"\xef\xbb\xbf" + data[data.index(b"Width") :].rstrip(),
        bytes.upper,
    ],
)
def test_rawvf_as_different_programs_write_it(read, change):
    assert read("a.rawvf", change(builders.rawvf(FIELD, script(CLICKS)))).game.moves == WIN


@pytest.mark.parametrize("name", ["a.MBF", "a.abf", "a.txt", "a.board", "no-extension"])
def test_a_bare_board(tmp_path, name):
    (tmp_path / name).write_bytes(
        builders.mbf(FIELD) if name in ("a.MBF", "a.abf") else str(FIELD).encode("utf-8-sig")
    )
    assert read_recording(str(tmp_path / name)) == Recording(FIELD, [], "", None)


def test_text_from_a_file_or_standard_input(tmp_path, monkeypatch):
    (tmp_path / "a").write_text("1.\n", "utf-8-sig", newline="")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"2.\n")))
    assert (read_text(tmp_path / "a"), read_text("-")) == ("1.\n", "2.\n")


def test_text_as_powershell_saves_it(tmp_path):
    (tmp_path / "a").write_text("1.\r\n", "utf-16", newline="")
    assert read_text(tmp_path / "a") == "1.\r\n"


def test_what_is_not_text_is_told_so(tmp_path):
    (tmp_path / "a").write_bytes(builders.evf4(FIELD, script(CLICKS)))
    with pytest.raises(InputError, match="a: This is not a text file"):
        read_text(tmp_path / "a")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Jürgen Müller,Müller,Björn,Gonçalves,Muñoz,Søren,Hélène,O’Brien,Günther Weiß"),
        ("gbk", "张伟,王芳,刘洋,扫雷小王子,Wang Wei 王伟,[雷神]小张"),
        ("gbk", "Zhao Lei（China）G100,Li Na（CHN）,（Anonymous）"),
        ("utf-8", "é,Müller,张伟,陳大文,Иванов,김민준,Ada 😀"),
    ],
)
def test_names_in_any_encoding(read, encoding, names):
    for name in names.split(","):
        assert read("a.avf", builders.avf(FIELD, script(CLICKS), name.encode(encoding))).player == name


@pytest.mark.parametrize("device", [b"0a" * 16, b"my laptop", b"", None])
def test_evf_2_that_ms_toollib_marks_as_version_0(read, device):
    """With no device ID at all it is a true version 0. Many of these mine maps start with a zero byte."""
    for seed in range(40):
        field = place_mines(Spec(8, 8, 10), (0, seed % 8), seed)
        events, game = with_mouse(winning_game(random.Random(seed), field), pointer_moves=1)
        data = builders.early_evf(0, field, events)
        if device is not None:
            data = data.replace(b"XX\0", b"XX\0" + device + b"\0", 1)
        assert read("a.evf", data).recording[:2] == (field, game.moves)


def test_a_set_of_games(tmp_path):
    path = tmp_path / "set.evfs"
    games = [builders.evf4(FIELD, script(CLICKS), name) for name in (b"Ada", b"Bo")]
    path.write_bytes(builders.evfs(*games))
    assert [game[1:3] for game in read_recordings(path)] == [(WIN, "Ada"), (WIN, "Bo")]
    assert read_recording(f"{path}#2").player == "Bo"
    with pytest.raises(InputError, match="no game number 3"):
        read_recording(f"{path}#3")
    path.write_bytes(builders.evfs(games[0]))
    assert read_recording(path).player == "Ada"
