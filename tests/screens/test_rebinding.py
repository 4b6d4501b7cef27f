"""Giving an action a key that another has, on the Keys screen and in the settings file."""

import random
import tomllib

import pytest

from sweeper_tui.ui import settings
from sweeper_tui.ui.bindings import BINDINGS
from sweeper_tui.ui.keymap import Keymap
from tests.screens.boards import CORNER


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.toml"


@pytest.fixture
def flag_row(player):
    """Waiting for the key to take the place of `f`."""
    return player.choose("Settings").choose("Keys").choose("Flag or unflag")


def assert_w_flags_in_play_and_moves_in_lists(player):
    assert "Play" in player.press("down", "w").selected
    assert player.play(CORNER).press("w").seen("C3") == "F"


def test_a_taken_key_is_offered_and_keeps_its_job_on_other_screens(flag_row, launch, file):
    assert "w is taken by: Move up." in flag_row.press("w").prose
    assert not flag_row.press("n").context.settings.keys
    flag_row.press("enter", "w", "y")
    assert tomllib.loads(file.read_text()) == {"keys": {"flag": ["w", "m"]}}
    assert "w goes to: Flag or unflag" in flag_row.press("home").prose
    assert_w_flags_in_play_and_moves_in_lists(launch(glyphs="ascii"))


def test_a_key_can_be_taken_back(flag_row, file):
    assert "w is taken by: Flag" in flag_row.press("w", "y", "home", "r").prose
    flag_row.press("y")
    assert tomllib.loads(file.read_text()) == {"keys": {"flag": ["m"]}}


@pytest.mark.parametrize("key", "cv+")
def test_keys_of_other_screens_do_not_clash(flag_row, key):
    assert flag_row.press(key).context.settings.keys == {"flag": (key, "m")}


def test_an_action_that_loses_its_last_key_gets_another_first(flag_row, file):
    assert "That was the last key for: Pause" in flag_row.press("p", "y").prose
    assert not flag_row.press("esc").context.settings.keys
    flag_row.press("enter", "p", "y", "f")
    assert tomllib.loads(file.read_text()) == {"keys": {"flag": ["p", "m"], "pause": ["f", "p"]}}


@pytest.mark.parametrize("other", ["", 'up = ["up", "w", "f9"]'])
def test_in_the_file_a_key_beats_another_action_s_usual_one(launch, file, other):
    file.write_text(f'[keys]\nflag = "w"\n{other}\n')
    player = launch(glyphs="ascii")
    assert not player.notices.waiting
    assert_w_flags_in_play_and_moves_in_lists(player)


def test_the_file_may_leave_an_action_no_key_but_is_told(launch, file):
    file.write_text('[keys]\nflag = "p"\n')
    player = launch(glyphs="ascii")
    assert "pause has lost its keys" in player.prose
    assert player.play(CORNER).press("p").seen("C3") == "F"
    assert "p pause" not in player.lines[-1]


def test_an_extra_may_lose_its_key_without_a_word(file):
    file.write_text('[keys]\nflag = "z"\nup = ["t", "g"]\n')
    assert settings.load(file)[1] == []


def test_the_footer_shows_a_key_that_works(launch):
    assert "esc menu" in launch(keys={"flag": ("q",)}).play(CORNER).lines[-1]


def test_the_file_cannot_take_away_the_way_back(file):
    file.write_text('[keys]\nflag = "q"\nundo = "esc"\n')
    loaded, (problem,) = settings.load(file)
    assert loaded.keys == {"flag": ("q",)}
    assert "esc can't be bound to undo: it is taken by back." in str(problem)


def test_whatever_is_pressed_every_action_keeps_a_key_and_the_file_says_the_same(flag_row, file):
    rng, keys = random.Random(1), ["p", "w", "f", "q", "u", "i", "F", "tab", "f9"]
    player = flag_row.press("esc")
    for _change in range(60):
        player.screen.selection.index = rng.randrange(len(BINDINGS) // 2)
        player.press(rng.choice(["right", "left"]), rng.choice(["enter", "enter", "r", "x"]))
        while player.screen.dialog:
            player.press("y" if "take it over" in player.lines[-1] else rng.choice([*keys, "esc"]))
        loaded, problems = settings.load(file)
        assert (problems, Keymap(loaded.keys).keys) == ([], player.context.keymap.keys)
    assert len(loaded.keys) > 5
