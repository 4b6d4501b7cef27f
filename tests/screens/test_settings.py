import tomllib

import pytest

from sweeper_tui.ui.settings import Settings
from tests.screens.boards import CORNER


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.toml"


def test_a_change_shows_at_once_in_the_preview_and_lasts(launch, file):
    player = launch().choose("Settings")
    row = next(row for row, line in enumerate(player.lines) if line.split()[:2] == ["A", "1"])
    before = player.canvas.cells[row]
    assert "classic grey" in player.press("right").selected
    assert player.canvas.cells[row] != before
    assert tomllib.loads(file.read_text()) == {"theme": "classic"}
    assert "classic grey" in launch().choose("Settings").selected


def test_each_setting_is_explained_while_it_is_selected(player):
    player.choose("Settings")
    notes = [" ".join(player.press("down").lines[-3:-1]).strip() for _setting in Settings._fields]
    assert len(set(filter(None, notes))) == len(Settings._fields)
    assert "Games stay ranked." in player.choose("Dim finished numbers").prose


def test_the_mouse_can_be_turned_off(player):
    assert player.terminal.mouse
    assert not player.choose("Settings").choose("Mouse").terminal.mouse


def test_writing_keeps_comments_spelling_and_line_endings(launch, file):
    file.write_bytes(b'\xef\xbb\xbf# mine\r\nTheme = "Classic"  # grey\r\n\r\n[Keys]\r\nflag = "g"\r\n')
    launch().choose("Settings").press("right").choose("Mouse")
    text = file.read_bytes().decode()
    assert text.startswith('# mine\r\nTheme = "colour-blind"  # grey\r\n')
    assert tomllib.loads(text) == {"Theme": "colour-blind", "mouse": False, "Keys": {"flag": "g"}}


def test_a_run_s_options_are_not_written_to_the_file(player, file):
    player.choose("Settings").choose("Mouse")
    assert tomllib.loads(file.read_text()) == {"mouse": False}


@pytest.mark.parametrize(
    ("content", "named"),
    [(b"wrap = true\ntheme classic\n", "line 2"), (b"\x89PNG\r\n\x1a\n\0\0" * 30, "not valid TOML")],
)
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(launch, file, content, named):
    file.write_bytes(content)
    player = launch()
    assert named in player.prose
    assert named in player.choose("Settings").press("right").prose
    assert "classic grey" in player.selected
    assert file.read_bytes() == content


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ('theme = "pink"', "theme can't be 'pink'. Choose from: default, classic"),
        ("mouse = 3", "mouse can't be 3. Choose from: true, false"),
        ('language = "tlh"', "language can't be 'tlh'"),
        ("colour = 1", "There is no setting called colour."),
        ("Wrap = false", "Wrap is set twice."),
        ('[keys]\nfly = "z"', "There is no action called fly."),
        ('[keys]\nflag = "hyper"', "keys.flag: 'hyper' is not the name of a key."),
        ("[keys]\nflag = []", "keys.flag"),
        ('[keys]\npause = "f9"\nflag = "f9"', "f9 can't be bound to flag: it is taken by pause."),
        ("[keys]\ntimer = false", "timer belongs above the [keys] heading."),
    ],
)
def test_a_mistake_is_named_and_costs_only_its_own_part(launch, file, mistake, message):
    file.write_text(f"wrap = true\n{mistake}\n")
    player = launch(glyphs="ascii")
    assert message in player.prose
    assert player.play(CORNER).press("home", "left", "f").seen("C5") == "F"
    assert message not in player.prose


def test_keys_from_the_file_drive_play_the_footer_and_help(launch, file):
    file.write_text(
        '[keys]\nflag = ["P", "Ctrl-G"]\npause = "f"\nup = "i"\nhint = "Page Up"\npage_up = "z"\n'
    )
    player = launch(glyphs="ascii").play(CORNER)
    assert player.press("i", "ctrl+g").seen("B3") == "F"
    assert "P flag" in player.lines[-1]
    assert "P ctrl+g Flag or unflag" in player.press("?").click("Keys").prose


def test_rebinding_in_the_app(launch, file):
    player = launch(glyphs="ascii").choose("Settings").choose("Keys").choose("Flag or unflag")
    player.press("f7")
    assert tomllib.loads(file.read_text()) == {"keys": {"flag": ["f7", "m"]}}
    assert launch(glyphs="ascii").play(CORNER).press("f", "left", "f7").lines[0].count("Mines 2")
    assert "at least one key" in player.press("x", "x").text
    player.press("r")
    assert tomllib.loads(file.read_text()) == {"keys": {}}
