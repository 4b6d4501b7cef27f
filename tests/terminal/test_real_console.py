"""On Windows only: the real windows-curses, on a console of its own."""

import subprocess
import sys
import textwrap

import pytest

from tests.terminal.console import GAME

# The console's own screen and input, for a scenario to read and to fill.
PROGRAM = """
import ctypes, msvcrt, os, struct, threading, time
from sweeper_tui.term.canvas import Style
from sweeper_tui.term.events import *
from sweeper_tui.term.opening import open_terminal

kernel, count = ctypes.WinDLL("kernel32"), ctypes.c_ulong()

def handle(name):
    return ctypes.c_void_p(msvcrt.get_osfhandle(os.open(name, os.O_RDWR)))

for descriptor, name in enumerate(("CONIN$", "CONOUT$")):
    os.dup2(os.open(name, os.O_RDWR), descriptor)

def arrive(*records):
    kernel.WriteConsoleInputW(handle("CONIN$"), b"".join(records), len(records), ctypes.byref(count))

def key(virtual_key, unit, down=True):
    return struct.pack("<H2xiHHHHI", 1, down, 1, virtual_key, 0, unit, 0)

def mouse(row, column, buttons, motion=0):
    return struct.pack("<H2xhhIII", 2, column, row, buttons, 0, motion)

def first_row(call, length):
    found = ctypes.create_unicode_buffer(length + 1)
    call(handle("CONOUT$"), found, length, 0, ctypes.byref(count))
    return found.value

with open_terminal() as terminal:
    canvas = terminal.canvas
    terminal.use_mouse(True)
    terminal.wait(0)
"""
SCENARIOS = {
    "keys and mouse": """
        arrive(key(0x25, 0), key(0x25, 0, down=False), key(0x12, ord("é"), down=False))
        arrive(mouse(3, 7, 2, motion=2), mouse(3, 7, 0xFF88_0002, motion=4), mouse(4, 7, 0))
        events = terminal.wait(1)
        assert events[:3] == [Key("left"), Key("é"), Press(Button.RIGHT, (3, 7))], events
        assert events[3:] == [Wheel(1, 0, (3, 7)), Release(Button.RIGHT, (4, 7))], events
    """,
    "paste": """
        arrive(*(key(0, ord(letter), down) for letter in "f 雷" * 1000 for down in (True, False)))
        assert terminal.wait(1) == [Paste("f 雷" * 1000)]
    """,
    "red and blue": """
        canvas.put(0, 0, "x", Style(ink=1, paper=4))
        terminal.show()
        assert first_row(kernel.ReadConsoleOutputAttribute, 1) == chr(0x14)
    """,
    "wide characters without the filler": """
        canvas._can_fill = False
        canvas.put(0, 0, "a雷b")
        terminal.show()
        assert first_row(kernel.ReadConsoleOutputCharacterW, 4).replace("\\xa0", "") == "a雷b"
    """,
    "caret": """
        canvas.place_caret((5, 7))
        terminal.show()
        info = ctypes.create_string_buffer(22)
        kernel.GetConsoleScreenBufferInfo(handle("CONOUT$"), info)
        assert struct.unpack_from("<hh", info, 4) == (7, 5)
    """,
    "clipboard": """
        assert canvas.copy("扫雷 😀")
        user = ctypes.WinDLL("user32")
        user.GetClipboardData.restype = kernel.GlobalLock.restype = ctypes.c_void_p
        assert user.OpenClipboard(None)
        memory = ctypes.c_void_p(user.GetClipboardData(13))
        assert ctypes.wstring_at(kernel.GlobalLock(memory)) == "扫雷 😀"
    """,
    "waking": """
        from sweeper_tui.term.windows import terminal as module
        module._LONGEST_WAIT_MS = 600_000
        threading.Timer(0.05, terminal.wake).start()
        assert terminal.wait(None) == []
    """,
}


def run_on_a_new_console(*command, **options):
    hidden = subprocess.CREATE_NO_WINDOW
    return subprocess.run(command, creationflags=hidden, stderr=subprocess.PIPE, timeout=120, **options)


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(name):
    steps = textwrap.indent(textwrap.dedent(SCENARIOS[name]), "    ")
    ended = run_on_a_new_console(sys.executable, "-c", PROGRAM + steps, stdin=subprocess.DEVNULL)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_nul_is_no_terminal():
    ended = run_on_a_new_console(*GAME, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    assert ended.returncode == 2
    assert b"needs a terminal" in ended.stderr
