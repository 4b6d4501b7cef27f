"""Filling in what terminals leave out of their mouse reports."""

from sweeper_tui.term.events import Button, Drag, Press, Release
from sweeper_tui.term.mouse import Mouse

HERE, THERE = (1, 2), (3, 4)
LEFT, RIGHT = Button.LEFT, Button.RIGHT


def completed(*events, behind_tmux=False):
    """What the last event becomes. A number among them is a pause in seconds."""
    mouse, now = Mouse(behind_tmux=behind_tmux), 0
    for event in events:
        if isinstance(event, tuple):
            last = mouse.complete(event, now)
        else:
            now += event
    return last


def test_a_release_tells_where_its_button_went_down():
    both = Press(LEFT, HERE), Press(RIGHT, THERE)
    assert completed(*both) == [Press(RIGHT, THERE, with_other=True)]
    assert completed(*both, Release(LEFT, THERE)) == [Release(LEFT, THERE, pressed_at=HERE)]


def test_a_dropped_press_is_recovered_from_its_release_or_its_drag():
    assert completed(Release(RIGHT, HERE)) == [Press(RIGHT, HERE), Release(RIGHT, HERE, pressed_at=HERE)]
    assert completed(Press(RIGHT, HERE), Drag(LEFT, THERE)) == [
        Press(LEFT, THERE, with_other=True),
        Drag(LEFT, THERE),
    ]


def test_behind_tmux_the_second_release_of_a_chord_is_not_waited_for():
    chord = Press(RIGHT, HERE), Press(LEFT, HERE), Release(LEFT, HERE)
    assert completed(*chord, Press(LEFT, THERE)) == [Press(LEFT, THERE, with_other=True)]
    assert completed(*chord, Press(LEFT, THERE), behind_tmux=True) == [Press(LEFT, THERE)]
    assert completed(*chord, Release(RIGHT, THERE), behind_tmux=True)[0] == Press(RIGHT, THERE)


def test_a_dropped_press_gives_tmux_away():
    assert completed(Press(RIGHT, HERE), Release(LEFT, HERE), Press(LEFT, THERE)) == [Press(LEFT, THERE)]


def test_behind_tmux_a_button_that_shows_itself_held_makes_no_new_press():
    chord = Press(RIGHT, HERE), Press(LEFT, HERE), Release(LEFT, HERE)
    assert completed(*chord, Release(RIGHT, HERE), behind_tmux=True) == [Release(RIGHT, HERE, HERE)]
    assert completed(*chord, Drag(RIGHT, THERE), behind_tmux=True) == [Drag(RIGHT, THERE)]
    assert completed(*chord, Drag(RIGHT, THERE), Press(LEFT, THERE), behind_tmux=True)[0].with_other


def test_a_button_that_was_let_go_outside_is_forgotten():
    leaving = Press(RIGHT, HERE), Drag(RIGHT, THERE)
    assert completed(*leaving, 2, Press(LEFT, HERE)) == [Press(LEFT, HERE)]
    assert completed(*leaving, Drag(None, THERE), Press(LEFT, THERE)) == [Press(LEFT, THERE)]


def test_a_button_can_be_held_through_a_long_think():
    holding = Press(RIGHT, HERE), Drag(RIGHT, THERE), 60
    assert completed(*holding, Press(LEFT, THERE)) == [Press(LEFT, THERE, with_other=True)]


def test_a_double_click_is_quick_and_has_one_button_and_one_place():
    click = Press(LEFT, HERE), Release(LEFT, HERE)
    assert completed(*click, 0.2, Press(LEFT, HERE))[0].is_double
    for later in ((1, Press(LEFT, HERE)), (Press(LEFT, THERE),), (Press(RIGHT, HERE),)):
        assert not completed(*click, *later)[0].is_double
