"""Minesweeper Clone's replays."""

import random
from datetime import datetime

import pytest

from sweeper_tui.cli.inspect import report
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from tests.formats import toollib
from tests.formats.mvf_builders import CLONES, clone, plain
from tests.formats.players import script, winning_game, with_mouse

FIELD = Minefield.parse("..*..\n.....\n..*..")
EVENTS = script("lc lr mv @0,4 mv lc lr @1,2 lc mv lr")
EVENTS[-1] = EVENTS[-1]._replace(time_ms=EVENTS[-2].time_ms)
WIN = [Move(Action.OPEN, 0, 0, 0), Move(Action.OPEN, 0, 4, 400), Move(Action.OPEN, 1, 2, 600)]


def game_at(level):
    return with_mouse(winning_game(random.Random(1), place_mines(LEVELS[level], (0, 0), 1)), pointer_moves=1)


@pytest.mark.parametrize("name", CLONES)
def test_a_whole_game_comes_back_move_for_move(read, name):
    events, game = game_at("expert")
    replay = read(name, CLONES[name](game.field, events, "李雷".encode("gbk")))
    assert replay.recording[:3] == (game.field, game.moves, "李雷")


def test_ms_toollib_finds_the_same_figures(read, tmp_path):
    events, game = game_at("intermediate")
    replay = read("a.mvf", clone(2005, game.field, events))
    assert toollib.reports([tmp_path / "a.mvf"]) == [report(replay)]


@pytest.mark.parametrize("year", [2005, 2006])
def test_any_key(read, year):
    for key in [0, 65535, *random.Random(year).sample(range(65536), 40)]:
        assert read("a.mvf", clone(year, FIELD, EVENTS, key=key)).game.moves == WIN


@pytest.mark.parametrize(
    "data",
    [plain("0.75", FIELD, EVENTS), clone(2008, FIELD, EVENTS), bytes(7) + clone(2005, FIELD, EVENTS)[74:]],
    ids=["no name", "2008 banner", "no banner"],
)
def test_rarer_versions(read, data):
    assert read("a.mvf", data).game.moves == WIN


@pytest.mark.parametrize("name", CLONES)
def test_question_marks_and_the_middle_button(read, name):
    events = script("lc lr @0,4 rc rr rc rr @0,1 mc mr")
    game = read(name, CLONES[name](FIELD, events, marks=True)).game
    assert (game.visible_row(0), game.moves[-1].action) == ("01..?", Action.CHORD)


@pytest.mark.parametrize("name", CLONES)
def test_a_game_of_many_minutes(read, name):
    events = [event._replace(time_ms=event.time_ms * 1000) for event in EVENTS]
    assert [move.time_ms for move in read(name, CLONES[name](FIELD, events)).game.moves] == [
        0,
        400_000,
        600_000,
    ]


def test_other_data_after_the_plain_records_is_no_click(read):
    data = plain("0.96", FIELD, EVENTS, after_events=b"\0\5\0\1\xba\0\0\0" * 2 + b"\1\2\3")
    assert read("a.mvf", data).game.moves == WIN


def test_the_date_is_local_and_a_day_of_0_is_unknown(read):
    data = clone(2007, FIELD, EVENTS)
    assert datetime.fromtimestamp(read("a.mvf", data).played_at_ms / 1000) == datetime(
        2023, 11, 14, 22, 13, 20
    )
    assert read("a.mvf", data[:72] + b"\0" + data[73:]).played_at_ms is None


@pytest.mark.parametrize("name", ["0.96.mvf", "0.97.mvf", "2007.mvf"])
def test_a_file_cut_at_any_byte_is_refused(read, name):
    data = CLONES[name](FIELD, EVENTS)
    for length in range(1, len(data)):
        with pytest.raises(InputError, match=r"cut off|damaged"):
            read(name, data[:length])


def test_cheat_mode_is_refused(read):
    with pytest.raises(InputError, match="other rules"):
        read("a.mvf", clone(2006, FIELD, EVENTS, mode=4))
