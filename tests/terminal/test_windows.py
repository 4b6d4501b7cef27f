"""The Windows branch, from the command line down, against a stand-in for windows-curses."""

import signal
import sys
from importlib import import_module
from types import SimpleNamespace

import pytest

from sweeper_tui import term
from sweeper_tui.cli import main
from sweeper_tui.term import opening
from tests.terminal.console import board_rows, cell_points
from tests.terminal.games import OPENED, UNTOUCHED, WON, saved_games
from tests.terminal.pdcurses import Named, PDCurses, Report, utf16_units

USERS_OF_CURSES = ("window", "windows", "posix")


def forget_users_of_curses():
    for name in USERS_OF_CURSES:
        sys.modules.pop(f"{term.__name__}.{name}", None)


@pytest.fixture
def curses(monkeypatch):
    stand_in = PDCurses()
    for name, module in {
        "curses": stand_in,
        "_winapi": SimpleNamespace(),
        "msvcrt": SimpleNamespace(get_osfhandle=lambda descriptor: descriptor),
        "termios": None,
        "fcntl": None,
    }.items():
        monkeypatch.setitem(sys.modules, name, module)
    for name in ("SIGHUP", "SIGTSTP", "SIGWINCH", "SIGQUIT"):
        monkeypatch.delattr(signal, name)
    monkeypatch.setattr(signal, "SIGBREAK", signal.SIGUSR1, raising=False)
    monkeypatch.setattr(opening, "sys", SimpleNamespace(platform="win32"))
    forget_users_of_curses()
    import_module(f"{term.__name__}.window")
    with monkeypatch.context() as on_windows:
        on_windows.setattr(sys, "platform", "win32")
        windows = import_module(f"{term.__name__}.windows")
    monkeypatch.setattr(windows, "_winapi", sys.modules.pop("_winapi"))
    del sys.modules["msvcrt"]  # the standard library takes it as the sign of Windows
    stand_in.winapi = windows._winapi
    yield stand_in
    forget_users_of_curses()


@pytest.fixture
def play(curses, board_file, monkeypatch):
    """Runs the game. Each time it waits for input, the script goes on to yield some. Ctrl-C follows."""

    def run(script, *arguments):
        def wait(_handle, _milliseconds):
            curses.queue.extend(next(script, "\x03"))

        curses.winapi.WaitForSingleObject = wait
        for stream in (sys.stdin, sys.stdout):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        monkeypatch.setenv("SWEEPER_DEBUG", "1")
        status = main([*arguments] or ["--ascii", "--board", str(board_file)])
        assert next(script, None) is None, "the game ended early"
        assert curses.is_raw, "otherwise PDCurses closes the screen by itself on Ctrl-C"
        assert not curses.running
        return status

    return run


def text(curses):
    return "\n".join(curses.lines)


def test_a_game_is_won_with_the_keys(play, curses):
    def script():
        yield " "
        assert board_rows(curses.lines) == OPENED
        yield [Named("KEY_SUP"), Named("KEY_HOME"), "f", Named("KEY_B3"), Named("KEY_F(40)")]
        assert board_rows(curses.lines)[0] == "F..1000"
        yield [Named("PADENTER")]
        assert board_rows(curses.lines) == WON
        assert "You won" in text(curses)
        yield "\x1b\x1b"

    assert play(script()) == 0
    assert curses.pairs
    assert max(max(pair) for pair in curses.pairs.values()) in range(16, 256)


def test_the_mouse(play, curses):
    def script():
        at = cell_points(curses.lines)
        yield [
            Report(at["A1"], "BUTTON1_PRESSED"),
            Report(at["A2"], ""),
            Report(at["A2"], "BUTTON1_RELEASED"),
        ]
        assert board_rows(curses.lines) == UNTOUCHED
        yield [Report(at["C4"], "BUTTON1_PRESSED")]
        yield [Report(at["C4"], "BUTTON1_RELEASED")]
        assert board_rows(curses.lines) == OPENED
        right_click = [Report(at["A3"], "BUTTON3_PRESSED"), Report(at["A3"], "BUTTON3_RELEASED")]
        yield [*right_click, Report(at["A3"], "BUTTON3_DOUBLE_CLICKED")]
        assert board_rows(curses.lines) == OPENED
        yield [*right_click, Report(at["B3"], "BUTTON2_PRESSED"), Report(at["B3"], "BUTTON2_RELEASED")]
        assert "You won" in text(curses)

    play(script())
    assert curses.click_ms == 0
    assert curses.masks_set == [curses.ALL_MOUSE_EVENTS, 0]


def test_both_buttons_do_not_flag_when_the_mouse_moves_meanwhile(play, curses):
    def script():
        changes = ["BUTTON3_PRESSED", "", "BUTTON1_PRESSED BUTTON3_PRESSED", ""]
        changes += ["BUTTON1_RELEASED BUTTON3_PRESSED", "BUTTON3_RELEASED"]
        for change in changes:
            yield [Report(cell_points(curses.lines)["A1"], change)]
            assert board_rows(curses.lines) == UNTOUCHED

    play(script())


def test_the_wheel(play, curses):
    def script():
        yield [Report((-1, -1), "BUTTON5_PRESSED")] * 5
        assert "Z1" in cell_points(curses.lines)
        yield [Report((-1, -1), "BUTTON4_PRESSED")] * 5
        assert "A1" in cell_points(curses.lines)

    play(script(), "--size", "9x26", "--mines", "9")


def test_resizing(play, curses):
    def script():
        yield " "
        for size, expected in (((1, 20), "too small"), ((40, 120), "q menu")):
            curses.console_size = size
            yield ["?", "?", Named("KEY_RESIZE")]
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


def test_typed_text_takes_as_many_cells_as_it_has_columns(play, curses):
    def script():
        yield ":"
        yield from [*utf16_units("王𠮷é𝐀"), "\udfb7", "\ud842", "z"]
        assert "".join(utf16_units("王\N{ZERO WIDTH SPACE}𠮷é?z ")) in text(curses)

    play(script())
