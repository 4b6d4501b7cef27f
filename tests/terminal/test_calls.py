"""What screens and background work can ask of a real terminal: the caret, the clipboard and waking."""

import base64
import os
import re
import sys

import pytest

from sweeper_tui.term.environment import selection_key
from sweeper_tui.text import text_width

# `step` shows the frame, and waits for the test to have looked at it.
PROGRAM = """
import threading
from sweeper_tui.term.opening import open_terminal

def step(label):
    canvas.put(0, 0, label)
    terminal.show()
    while not terminal.wait(None):
        pass

with open_terminal() as terminal:
    canvas = terminal.canvas
    {}
"""


@pytest.fixture
def program(console):
    return lambda *lines, **options: console(
        sys.executable, "-c", PROGRAM.format("\n    ".join(lines)), **options
    )


def test_the_caret_stays_where_it_is_placed_until_the_canvas_is_cleared(program):
    run = program(
        "canvas.place_caret((5, 7)); step('first')",
        "canvas.put(9, 9, 'elsewhere'); step('SECOND')",
        "canvas.place_caret((99, -1), visible=True); step('third.')",
        "canvas.clear(); step('FOURTH')",
    )
    caret = run.screen.cursor
    for label, expected in (("first", (5, 7, True)), ("SECOND", (5, 7, True)), ("third", (23, 0, False))):
        run.shows(label).until(lambda expected=expected: (caret.y, caret.x, caret.hidden) == expected)
        run.send(" ")
    assert run.shows("FOURTH").screen.cursor.hidden
    assert run.send(" ").exit_status() == 0
    assert run.restored


@pytest.mark.parametrize(
    ("term", "times", "sent"),
    [("xterm", 1, True), ("xterm", 7000, True), ("xterm", 8000, False), ("linux", 1, False)],
)
def test_copying(program, term, times, sent):
    copy = f"step(str(canvas.copy('扫雷\\x1b\\x07\\n.' * {times})))"
    run = program(copy, TERM=term, SSH_TTY="any").shows(str(sent))  # or macOS would use pbcopy
    copied = [base64.b64decode(data).decode() for data in re.findall(rb"\x1b]52;c;(.*?)\x07", run.output)]
    assert copied == ["扫雷\x1b\x07\n." * times] * sent


@pytest.mark.parametrize("remote", [None, "any"])
def test_macos_copies_with_pbcopy_unless_the_terminal_is_elsewhere(program, tmp_path, remote):
    pbcopy, clipboard = tmp_path / "pbcopy", tmp_path / "clipboard"
    pbcopy.write_text(f"#!/bin/sh\ncat > '{clipboard}'")
    pbcopy.chmod(0o755)
    variables = {"SSH_TTY": remote, "SSH_CLIENT": None, "SSH_CONNECTION": None}
    run = program(
        "import subprocess, sys; sys.platform = 'darwin'; step(str(canvas.copy('扫雷')))",
        PATH=f"{tmp_path}:{os.environ['PATH']}",
        **variables,
    ).shows("True")
    if remote:
        assert b"\x1b]52;" in run.output
        assert not clipboard.exists()
    else:
        assert clipboard.read_text(encoding="utf-8") == "扫雷"


@pytest.mark.parametrize(
    ("variables", "key"),
    [
        ({"TERM_PROGRAM": "iTerm.app"}, "Option"),
        ({"TERM_PROGRAM": "tmux", "LC_TERMINAL": "iTerm2"}, "Option"),
        ({"TERM_PROGRAM": "Apple_Terminal"}, "Fn"),
        ({"TERM_PROGRAM": "ghostty"}, "Shift"),
    ],
)
def test_the_key_for_selecting_text_is_the_terminals_own(variables, key):
    assert selection_key(variables) == key


@pytest.mark.parametrize(("version", "repeats"), [((6, 0, 20150808), False), ((6, 1, 20180127), True)])
def test_an_ncurses_that_garbles_repeated_symbols_is_given_no_way_to_repeat(console, version, repeats):
    report = "step(f\"{bool(curses.tigetstr('rep'))} {canvas.colours}.\")"
    run = console(
        sys.executable, "-c", f"import curses; curses.ncurses_version = {version}" + PROGRAM.format(report)
    )
    assert f"{repeats} 256." in run.shows(".").text


def test_another_thread_ends_a_wait_and_no_wake_is_lost_or_harmful(program):
    run = program(
        "threading.Timer(0.05, terminal.wake).start()",
        "assert terminal.wait(None) == []",
        "for _ in range(70_000): terminal.wake()",  # more than a pipe holds
        "assert terminal.wait(None) == []\nterminal.wake()",
    )
    assert run.exit_status() == 0


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("علی\u200cرضا", "علی\u200cرضا"), ("👩\u200d💻", "👩💻"), ("👍🏽", "👍"), ("❤\ufe0f\u200d🔥", "❤🔥")],
    ids=["Persian", "joined emoji", "skin tone", "wide form"],
)
def test_a_name_with_joiners_takes_the_columns_that_it_is_measured_at(program, name, drawn):
    run = program(
        f"canvas.put(2, 0, {name + '|'!a}); column = canvas.window.getyx()[1]", "step(f'ends at {column}.')"
    ).shows("ends at", ".")
    assert f"ends at {text_width(name) + 1}." in run.text
    run.until(lambda: drawn.encode() in run.output)
