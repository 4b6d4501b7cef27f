"""Presses and releases to clicks."""

import random
from itertools import permutations

import pytest

from sweeper_tui.term.events import Button, Click, Press
from sweeper_tui.term.mouse import Mouse

HERE, THERE = (1, 2), (3, 4)


@pytest.mark.parametrize("button", Button)
def test_a_click_comes_with_the_release_and_tells_both_places(button):
    mouse = Mouse()
    assert mouse.press(button, HERE) == [Press(HERE)]
    assert mouse.release(THERE) == [Click(button, HERE, THERE)]


@pytest.mark.parametrize("buttons", list(permutations(Button, 2)))
def test_two_buttons_together_are_one_middle_click(buttons):
    mouse = Mouse()
    for button in buttons:
        mouse.press(button, HERE)
    assert mouse.release(HERE) + mouse.release(HERE) == [Click(Button.MIDDLE, HERE, HERE)]


def test_a_release_without_a_press_is_nothing():
    assert Mouse().release(HERE) == []


def test_a_release_lost_outside_the_window_does_not_spoil_the_next_click():
    mouse = Mouse()
    mouse.press(Button.LEFT, THERE)
    mouse.press(Button.LEFT, HERE)
    assert mouse.release(HERE) == [Click(Button.LEFT, HERE, HERE)]


def test_nothing_before_a_release_affects_the_next_click():
    rng, mouse = random.Random(1), Mouse()
    for _ in range(1000):
        for button in rng.choices([*Button, None], k=rng.randrange(5)):
            mouse.press(button, THERE) if button else mouse.release(THERE)
        mouse.release(THERE)
        button = rng.choice(list(Button))
        assert mouse.press(button, HERE) + mouse.release(HERE) == [Press(HERE), Click(button, HERE, HERE)]
