"""The Windows branch, from the command line down, against a stand-in for windows-curses and the console."""

import signal
import sys
from importlib import import_module
from types import SimpleNamespace

import pytest

from sweeper_tui.cli import main
from sweeper_tui.term import opening, windows
from sweeper_tui.term.canvas import Style
from sweeper_tui.term.events import Key, Paste
from sweeper_tui.term.windows.reports import KeyReport, Modifier, Motion, MouseReport, SizeReport
from tests.terminal.console import board_rows, cell_points
from tests.terminal.games import OPENED, UNTOUCHED, WON, saved_games
from tests.terminal.pdcurses import ZERO_WIDTH_SPACE, PDCurses, WindowsConsole, utf16_units

USERS_OF_CURSES = ("window", "posix", "windows.canvas", "windows.terminal")
HOME, UP, RIGHT = 0x24, 0x26, 0x27
LEFT_BUTTON, RIGHT_BUTTON, MIDDLE_BUTTON = 1, 2, 4


def forget_users_of_curses():
    for name in USERS_OF_CURSES:
        sys.modules.pop(f"sweeper_tui.term.{name}", None)
    vars(windows).pop("canvas", None)


@pytest.fixture
def curses():
    return PDCurses()


@pytest.fixture
def console(curses, monkeypatch):
    stand_in = WindowsConsole(curses)
    modules = {"curses": curses, f"{windows.__name__}.console": stand_in, "termios": None, "fcntl": None}
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(windows, "console", stand_in, raising=False)
    if sys.platform != "win32":
        for name in ("SIGHUP", "SIGTSTP", "SIGWINCH", "SIGQUIT"):
            monkeypatch.delattr(signal, name)
        monkeypatch.setattr(signal, "SIGBREAK", signal.SIGUSR1, raising=False)
    device = SimpleNamespace(isatty=lambda: True)  # as NUL says too
    monkeypatch.setattr(opening, "sys", SimpleNamespace(platform="win32", stdin=device, stdout=device))
    forget_users_of_curses()
    import_module("sweeper_tui.term.window")
    with monkeypatch.context() as on_windows:
        on_windows.setattr(sys, "platform", "win32")
        terminal = import_module(f"{windows.__name__}.terminal")
    stand_in.now = 0.0
    monkeypatch.setattr(terminal, "time", SimpleNamespace(perf_counter=lambda: stand_in.now))
    yield stand_in
    forget_users_of_curses()


@pytest.fixture
def terminal(console):
    with opening.open_terminal() as opened:
        yield opened


@pytest.fixture
def play(curses, console, board_file, monkeypatch):
    """Runs the game. Each time it waits for input, the script goes on to yield some. Ctrl-C follows."""

    def run(script, *arguments):
        console.arrivals = script
        monkeypatch.setenv("SWEEPER_DEBUG", "1")
        status = main([*arguments] or ["--ascii", "--board", str(board_file)])
        assert next(script, None) is None, "the game ended early"
        assert curses.is_raw, "otherwise PDCurses closes the screen by itself on Ctrl-C"
        assert not curses.running
        return status

    return run


def text(curses):
    return "\n".join(curses.lines)


def click(at, button):
    return [MouseReport(at, button), MouseReport(at, 0)]


def test_a_game_is_won_with_the_keys(play, curses):
    def script():
        yield " "
        assert board_rows(curses.lines) == OPENED
        yield [KeyReport(UP, "", Modifier.SHIFT), KeyReport(HOME, ""), "f", KeyReport(RIGHT, "")]
        assert board_rows(curses.lines)[0] == "F..1000"
        yield "\r"
        assert board_rows(curses.lines) == WON
        assert "You won" in text(curses)

    play(script())
    assert max(max(pair) for pair in curses.pairs.values()) in range(16, 256)


def test_a_game_is_won_with_the_mouse(play, curses):
    def script():
        at = cell_points(curses.lines)
        yield [MouseReport(at["A1"], LEFT_BUTTON), MouseReport((0, 0), 0)]
        assert board_rows(curses.lines) == UNTOUCHED
        yield click(at["C4"], LEFT_BUTTON)
        assert board_rows(curses.lines) == OPENED
        yield click(at["A3"], RIGHT_BUTTON) + click(at["B3"], MIDDLE_BUTTON)
        assert "You won" in text(curses)

    play(script())
    assert curses.masks_set == [curses.ALL_MOUSE_EVENTS, 0]


def test_the_wheel(play, curses):
    def script():
        yield [MouseReport((0, 0), 0, Motion.WHEEL, -120)] * 9
        assert "Z1" in cell_points(curses.lines)
        yield [MouseReport((0, 0), 0, Motion.WHEEL, 120)] * 9
        assert "A1" in cell_points(curses.lines)

    play(script(), "--ascii", "--size", "9x26", "--mines", "9")


def test_resizing(play, curses):
    def script():
        yield " "
        for size, expected in (((1, 20), "too small"), ((40, 120), "q menu")):
            curses.console_size = size
            yield ["??", SizeReport(*size)]
            assert expected in text(curses)
        assert "q menu" in curses.lines[39]
        assert board_rows(curses.lines) == OPENED

    play(script())


def test_ctrl_z_pauses_and_ctrl_c_saves(play, curses, tmp_path):
    def script():
        yield " \x1a"
        assert "Paused" in text(curses)

    assert play(script()) == 130
    assert [game.visible_rows() for game in saved_games(tmp_path)] == [OPENED]


def test_ctrl_break_saves(play, tmp_path):
    def script():
        yield " "
        signal.raise_signal(signal.SIGBREAK)
        yield ""

    assert play(script()) == 128 + signal.SIGBREAK
    assert [game.visible_rows() for game in saved_games(tmp_path)] == [OPENED]


def test_input_from_nul_is_refused(console, capsys):
    console.input_is_nul = True
    assert main([]) == 2
    assert "needs a terminal" in capsys.readouterr().err


def test_a_paste_plays_no_moves_and_goes_into_a_prompt(play, curses):
    def script():
        yield from ["f f\r", " ", ""]  # its last piece is short
        assert board_rows(curses.lines) == UNTOUCHED
        yield from [":", " a2\r", "", "\r", "f"]
        assert board_rows(curses.lines)[0] == ".F....."

    play(script())


def test_keys_that_piled_up_or_are_held_are_no_paste(terminal, console):
    console.arrivals = iter(["hjkl", "llllllll", "hjkl", ""])
    console.now += 0.2
    assert terminal.wait(None) == [*map(Key, "hjkl")]
    assert terminal.wait(None) == [Key("l")] * 8
    assert [type(event) for event in terminal.wait(None)] == [Paste]


def test_colours_are_the_ones_asked_for(terminal, curses):
    names = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]
    for ink in range(20):
        terminal.canvas.put(0, ink, "x", Style(ink, paper=ink))
    assert [*curses.inks.values()] == [*names, *names, 16, 17, 18, 19]
    assert all(ink == paper for ink, paper in curses.pairs.values())


def test_text_takes_as_many_cells_as_it_has_columns(terminal, curses):
    terminal.canvas.put(0, 0, "王𠮷é𝐀\u200cz")
    terminal.show()
    assert curses.lines[0].rstrip() == "".join(utf16_units(f"王{ZERO_WIDTH_SPACE}𠮷é?z"))


def test_no_half_of_a_wide_character_is_left_beside_a_dialog(terminal, curses):
    terminal.canvas.put(0, 0, "扫雷王|")
    terminal.canvas.put(0, 1, "[]")
    terminal.show()
    assert curses.lines[0].rstrip() == f" [] 王{ZERO_WIDTH_SPACE}|"


def test_an_old_console_gets_wide_characters_with_no_filler_and_loses_them_again(terminal, console, curses):
    console.is_old = True
    for column, drawn, expected in ((0, "扫雷𠮷|", "扫雷𠮷|"), (2, "王", "扫王𠮷|"), (0, "  ", "  王𠮷|")):
        terminal.canvas.put(0, column, drawn)
        terminal.show()
        assert curses.lines[0].rstrip() == expected
    terminal.canvas.clear()
    terminal.canvas.put(0, 0, "a")
    terminal.show()
    assert curses.lines[0].rstrip() == "a"


@pytest.mark.parametrize("is_old", [False, True])
def test_an_old_console_gets_no_glyphs_that_its_fonts_lack(play, console, curses, board_file, is_old):
    def script():
        yield "f"
        assert text(curses).isascii() == is_old

    console.is_old = is_old
    play(script(), "--board", str(board_file))
