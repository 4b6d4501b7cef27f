"""Following the buttons through reports that are lost or stray."""

import pytest

from sweeper_tui.term.events import Button, Drag, HeldKey, Hover, Press, Release, TmuxVersion
from sweeper_tui.term.mouse import Mouse

HERE, THERE = (1, 2), (3, 4)
LEFT, RIGHT = Button.LEFT, Button.RIGHT
OLD_TMUX, NEW_TMUX = TmuxVersion(3, 3), TmuxVersion(3, 5)
CLICK = Press(LEFT, HERE), Release(LEFT, HERE)


def completed(*events, tmux=None):
    """What the last event becomes. A number among them is a pause in seconds."""
    mouse, now = Mouse(), 0
    mouse.tmux = tmux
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


def test_a_stray_release_is_nothing_and_a_stray_drag_is_a_plain_move():
    assert completed(*CLICK, Release(RIGHT, HERE)) == []
    assert completed(*CLICK, Drag(RIGHT, THERE)) == [Hover(THERE)]
    assert completed(Drag(LEFT, THERE), Release(LEFT, THERE)) == []


def test_a_plain_move_says_that_a_release_was_lost():
    assert completed(Press(RIGHT, HERE), Hover(THERE), Press(LEFT, THERE)) == [Press(LEFT, THERE)]


@pytest.mark.parametrize("again", [HERE, THERE])
def test_so_does_a_pointer_that_has_moved_with_no_drag_after_one_click(again):
    assert completed(Press(RIGHT, THERE), *CLICK, 1, Press(LEFT, again)) == [Press(LEFT, again)]


def test_a_button_can_be_held_through_a_long_think_and_many_clicks():
    holding = Press(RIGHT, THERE), Drag(RIGHT, HERE), 60, *CLICK, *CLICK, Drag(RIGHT, THERE)
    assert completed(*holding, Press(LEFT, THERE)) == [Press(LEFT, THERE, with_other=True)]


def test_buttons_that_take_turns_can_chord_for_any_length_of_time():
    turns = Press(LEFT, HERE), Release(RIGHT, HERE), 1, Press(RIGHT, HERE), Release(LEFT, HERE), 1
    assert completed(Press(RIGHT, HERE), *turns * 10, Press(LEFT, HERE))[0].with_other


@pytest.mark.parametrize(("before", "then"), [((), (2, 3)), ((Hover(HERE),), THERE)])
def test_it_stays_held_though_tmux_drops_the_first_drag_after_a_release(before, then):
    chords = Press(RIGHT, HERE), *CLICK, Press(LEFT, then), Release(LEFT, then)
    assert completed(*before, *chords, Press(LEFT, then), tmux=NEW_TMUX)[0].with_other


@pytest.mark.parametrize("lost", [LEFT, RIGHT])
def test_elsewhere_one_step_with_no_drag_ends_a_chord_whose_second_release_was_lost(lost):
    other, below = RIGHT if lost is LEFT else LEFT, (2, 2)
    chord = Press(lost, HERE), Press(other, HERE), Release(other, HERE)
    assert completed(*chord, Press(other, below)) == [Press(other, below)]


def test_in_old_tmux_a_dropped_press_is_made_up_from_its_release_or_its_drag():
    assert completed(*CLICK, Release(RIGHT, HERE), tmux=OLD_TMUX) == [
        Press(RIGHT, HERE),
        Release(RIGHT, HERE, pressed_at=HERE),
    ]
    assert completed(Press(RIGHT, HERE), Drag(LEFT, THERE), tmux=OLD_TMUX) == [
        Press(LEFT, THERE, with_other=True),
        Drag(LEFT, THERE),
    ]


def test_a_press_that_is_made_up_is_where_the_pointer_was_and_keeps_its_key():
    dragged = Drag(LEFT, THERE, HeldKey.CTRL)
    assert completed(*CLICK, Hover((3, 3)), dragged, tmux=OLD_TMUX)[0] == Press(LEFT, (3, 3), HeldKey.CTRL)


@pytest.mark.parametrize(
    "before",
    [
        (),
        (Drag(RIGHT, HERE), *CLICK),
        (*CLICK, 5),
        (Press(RIGHT, HERE), Release(RIGHT, HERE)),
        (*CLICK, Release(RIGHT, HERE)),
    ],
    ids=[
        "no press",
        "a button that was stray before",
        "an old press",
        "the same button",
        "one has been dropped already",
    ],
)
def test_old_tmux_gets_no_press_that_it_cannot_have_dropped(before):
    assert completed(*before, Release(RIGHT, HERE), tmux=OLD_TMUX) == []


def test_a_double_click_is_quick_and_has_one_button_and_one_place():
    assert completed(*CLICK, 0.2, Press(LEFT, HERE))[0].is_double
    assert completed(*CLICK, Hover(HERE), Press(LEFT, HERE))[0].is_double
    for later in ((1, Press(LEFT, HERE)), (Press(LEFT, THERE),), (Press(RIGHT, HERE),)):
        assert not completed(*CLICK, *later)[0].is_double
