"""RAWVF as other programs write it: its options, and what they leave out."""

import random

import pytest

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Status
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.formats.files import read_recording, read_recordings
from tests.formats.builders import rawvf
from tests.formats.players import script, winning_game, with_mouse

FIELD = Minefield.parse("..*..\n.....\n..*..")
WIN = script("lc lr @0,4 lc lr @1,2 lc lr")
CORNER = Minefield.parse("*..\n...\n..*")


@pytest.mark.parametrize("seed", range(5))
def test_with_super_click_a_left_click_on_a_number_chords(read, seed):
    game = winning_game(random.Random(seed), place_mines(LEVELS["intermediate"], (0, 0), seed))
    words = (f"@{m.row},{m.column} {'rc rr' if m.action is Action.FLAG else 'lc lr'}" for m in game.moves)
    events = script(" ".join(words))
    played = read("a.rawvf", rawvf(game.field, events, header="SuperClick: On")).game
    assert [move[:3] for move in played.moves] == [move[:3] for move in game.moves]
    assert not read("a.rawvf", rawvf(game.field, events, header="SuperClick: Off")).game.over


def test_with_super_click_both_buttons_are_still_one_chord(read):
    events, game = with_mouse(winning_game(random.Random(1), place_mines(LEVELS["beginner"], (0, 0), 1)), 0)
    assert read("a.rawvf", rawvf(game.field, events, header="SuperClick: On")).game.moves == game.moves
    events = script("lc lr lc rc rr lr")
    assert len(read("a.rawvf", rawvf(FIELD, events, header="SuperClick: On")).game.moves) == 2


@pytest.mark.parametrize(
    ("clicks", "option", "rows"),
    [
        ("@0,2 lc lr @1,0 lc lr @0,1 rc rr", "On", "F10 121 ..."),
        ("@0,2 lc lr @1,0 lc lr @0,1 rc rr rc rr", "On", "F10 121 ..."),
        ("@0,2 lc lr @1,0 lc lr @0,1 rc rr", "Off", ".10 121 ..."),
        ("@0,2 lc lr @0,1 rc rr @-1,-1 rc rr", "On", ".10 .21 ..."),
    ],
)
def test_with_super_flag_a_right_click_flags_around_a_number_that_has_no_choice(read, clicks, option, rows):
    game = read("a.rawvf", rawvf(CORNER, script(clicks), header=f"SuperFlag: {option}")).game
    assert game.visible_rows() == rows.split()


@pytest.mark.parametrize(
    "line", ["Lives: 3", "Autoflag: On", "Lawnmower: on", "ElmarTechnique: True", "NonoMouse: 1"]
)
def test_an_option_with_other_rules_is_named(read, line):
    option = line.partition(":")[0]
    with pytest.raises(InputError, match=option):
        read("a.rawvf", rawvf(FIELD, WIN, header=line))
    assert read("a.rawvf", rawvf(FIELD, WIN, header=f"{option}: Off\nLives: 1")).game.over


def test_a_stated_win_that_the_clicks_do_not_make_is_refused(read):
    with pytest.raises(InputError, match="states a win"):
        read("a.rawvf", rawvf(FIELD, WIN[:-2], header="Status: Won"))


@pytest.mark.parametrize("change", [b"Board:\n*0000\n00000\n0000*\nEvents:\n", b"reset 3 1\n"])
def test_mines_may_not_move_during_the_game(read, change):
    data = rawvf(FIELD, WIN)
    assert read("a.rawvf", data + change).game.status is Status.WON
    with pytest.raises(InputError, match="other rules"):
        read("a.rawvf", data.replace(b"0.400 lc", change + b"0.400 lc"))


@pytest.mark.parametrize("name", ["a.rawvf", "a.txt", "a"])
@pytest.mark.parametrize("missing", ["", "Mines: 2\n", "Board:\n", "RawVF_Version: Rev6\n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_under_any_name_and_without_its_optional_lines(read, name, missing, encoding):
    text = rawvf(FIELD, WIN, "王芳".encode(), "Mode: normal, with free text\nDescription:").decode()
    text = "\ufeff" + text if encoding == "utf-16-be" else text  # Python adds no mark to this one
    replay = read(name, text.replace(missing, "").replace("\n", "\r\n").encode(encoding))
    assert (replay.game.field, replay.game.status, replay.player) == (FIELD, Status.WON, "王芳")


def test_a_match_of_several_games(tmp_path):
    path = tmp_path / "match.rawvf"
    path.write_bytes(b"Description:\n%s\nDescription:\n%s" % (rawvf(FIELD, WIN), rawvf(CORNER, WIN, b"Bo")))
    assert [(game.field, game.player) for game in read_recordings(path)] == [(FIELD, "Ada"), (CORNER, "Bo")]
    assert read_recording(f"{path}#2").player == "Bo"
