"""Reports from a Windows console to events."""

import random

import pytest

from sweeper_tui.term.events import NAMED_KEYS, Button, Drag, HeldKey, Hover, Key, Press, Release, Wheel
from sweeper_tui.term.mouse import Mouse
from sweeper_tui.term.windows.reports import KeyReport, Modifier, Motion, MouseReport, ReportDecoder

HERE, THERE = (1, 2), (3, 4)
LEFT, RIGHT = 1, 2
ENHANCED = 0x100  # marks the keys beside the keypad, on the consoles that do so


def decode(*reports):
    decoder = ReportDecoder()
    return [event for report in reports for event in decoder.events(report)]


@pytest.mark.parametrize(
    ("report", "names"),
    [
        (KeyReport(0x25, ""), ["left"]),
        (KeyReport(0x25, "", ENHANCED), ["left"]),
        (KeyReport(0x21, ""), ["pgup"]),
        (KeyReport(0x64, "4"), ["4"]),  # the keypad, with Num Lock on
        (KeyReport(0x0C, ""), ["5"]),
        (KeyReport(0x28, "", repeats=3), ["down"] * 3),
        (KeyReport(0x26, "", Modifier.RIGHT_CTRL), ["ctrl+up"]),
        (KeyReport(0x09, "\t", Modifier.SHIFT), ["shift+tab"]),
        (KeyReport(0x70, ""), ["f1"]),
        (KeyReport(0x7B, ""), ["f12"]),
        (KeyReport(0x70, "", Modifier.SHIFT), []),
        (KeyReport(0x10, "", Modifier.SHIFT), []),
        (KeyReport(0x55, "\x15", Modifier.LEFT_CTRL), ["ctrl+u"]),
        (KeyReport(0x46, "f", Modifier.LEFT_ALT), []),
        (KeyReport(0x51, "@", Modifier.RIGHT_ALT | Modifier.LEFT_CTRL), ["@"]),
    ],
)
def test_keys(report, names):
    assert decode(report) == [*map(Key, names)]


def test_the_halves_of_a_character_are_joined_and_lone_ones_dropped():
    high, low, shift = KeyReport(0, "\ud842"), KeyReport(0, "\udfb7"), KeyReport(0x10, "")
    assert decode(high, shift, low, low, high, KeyReport(0, "z")) == [Key("𠮷"), Key("z")]


def test_any_key_gives_only_names_that_the_game_knows():
    rng = random.Random(1)
    units = ["", *map(chr, range(160)), "\ud842", "\udfb7"]
    reports = [KeyReport(rng.randrange(256), rng.choice(units), rng.randrange(32)) for _ in range(5000)]
    for key in (event for event in decode(*reports) if isinstance(event, Key)):
        assert key.name in NAMED_KEYS or (len(key.name) == 1 and key.name.isprintable())


def test_a_wheel_turn_leaves_a_held_button_alone():
    turning = MouseReport(HERE, LEFT), MouseReport(HERE, LEFT, Motion.WHEEL, 120), MouseReport(THERE, 0)
    assert decode(*turning) == [Press(Button.LEFT, HERE), Wheel(-1, 0, HERE), Release(Button.LEFT, THERE)]


def test_a_release_outside_the_window_is_no_click():
    lost = MouseReport(HERE, LEFT), MouseReport(THERE, 0, Motion.MOVED), MouseReport(HERE, 0, Motion.MOVED)
    assert decode(*lost) == [Press(Button.LEFT, HERE), Hover(THERE), Hover(HERE)]


def test_a_press_outside_the_window_is_no_click():
    events, mouse = decode(MouseReport(HERE, RIGHT, Motion.MOVED), MouseReport(HERE, 0)), Mouse()
    assert [each for event in events for each in mouse.complete(event, 0)] == [Hover(HERE)]


def test_either_ctrl_key_is_reported_with_a_press():
    for ctrl in (Modifier.LEFT_CTRL, Modifier.RIGHT_CTRL | Modifier.SHIFT):
        assert decode(MouseReport(HERE, LEFT, modifiers=ctrl)) == [Press(Button.LEFT, HERE, HeldKey.CTRL)]


def test_each_button_is_followed_while_the_mouse_moves():
    assert decode(
        MouseReport(HERE, RIGHT, Motion.DOUBLE_CLICK),
        MouseReport(THERE, RIGHT, Motion.MOVED),
        MouseReport(THERE, LEFT | RIGHT, modifiers=Modifier.SHIFT),
        MouseReport(THERE, RIGHT),
        MouseReport(THERE, 0),
    ) == [
        Press(Button.RIGHT, HERE),
        Drag(Button.RIGHT, THERE),
        Press(Button.LEFT, THERE, HeldKey.SHIFT),
        Release(Button.LEFT, THERE),
        Release(Button.RIGHT, THERE),
    ]


def test_the_wheel_counts_whole_notches_in_each_direction():
    assert decode(*[MouseReport(HERE, 0, Motion.WHEEL, -30)] * 9) == [Wheel(1, 0, HERE)] * 2
    assert decode(MouseReport(HERE, 0, Motion.WHEEL, 240, Modifier.SHIFT)) == [Wheel(0, -1, HERE)] * 2
    assert decode(MouseReport(HERE, 0, Motion.SIDEWAYS_WHEEL, 120)) == [Wheel(0, 1, HERE)]
