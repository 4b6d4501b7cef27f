"""How presses and releases become moves."""

import random

import pytest

from sweeper_tui import Game
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.formats.replays.mouse import Input, play
from tests.engine.model import Model, random_field
from tests.formats.builders import CELL, CODES, Mouse
from tests.formats.players import script

FIELD = Minefield.parse("..*..\n.....\n..*..")
INPUTS = {**CODES, "sc": Input.SHIFT_LEFT_DOWN, "mt": Input.QUESTION_MARKS_TOGGLE}


def played(events: list[Mouse], field: Minefield = FIELD, **options) -> Game:
    return play(field, [(INPUTS[name], *rest) for name, *rest in events], **options)


@pytest.mark.parametrize(
    ("text", "left_right_double"),
    [
        ("lc lr", (1, 0, 0)),
        ("lr rr mr", (0, 0, 0)),
        ("lc lc lr lr", (1, 0, 0)),
        ("rc rc rr", (0, 1, 0)),
        ("lc lr lc @-1,0 lr", (2, 0, 0)),
        ("lc lr @0,5 rc rr", (1, 1, 0)),
        ("lc @-1,0 lr", (0, 0, 0)),
        ("@0,5 rc rr", (0, 0, 0)),
        ("@0,2 rc rr @0,5 lc lr rc rr @0,0 lc lr", (1, 1, 0)),
        ("lc lr rc rr", (1, 1, 0)),
        ("lc lr rc", (1, 1, 0)),
        ("lc lr rc lc lr rr", (1, 0, 1)),
        ("lc lr rc lc rr lr", (1, 0, 1)),
        ("lc lr rc cc lr rr", (1, 0, 1)),
        ("lc lr lc cc rr lr", (1, 0, 1)),
        ("lc lr rc lc lr lc lr rr", (1, 0, 2)),
        ("lc lr rc lc @9,9 lr rr", (1, 0, 0)),
        ("@0,2 rc @0,1 lc lr rr", (0, 1, 1)),
        ("mc mr @9,9 mc mr", (0, 0, 1)),
        ("sc lr lc lr", (1, 0, 1)),
        ("l l r r m m", (1, 1, 1)),
        ("pf @0,1 pf", (0, 2, 0)),
        ("@0,2 lc lr @0,0 lc lr rc", (1, 0, 0)),
    ],
)
def test_clicks_are_counted_as_the_competitive_programs_count_them(text, left_right_double):
    assert figures(played(script(text)))[-3:] == left_right_double


def test_time_runs_from_the_release_that_opens_a_cell():
    assert played(script("@0,2 rc rr lc lr @9,0 lc lr @0,0 lc lr @0,4 lc @1,3 lr")).moves == [
        Move(Action.FLAG, 0, 2, 0),
        Move(Action.OPEN, 0, 2, 0),
        Move(Action.OPEN, 0, 0, 0),
        Move(Action.OPEN, 1, 3, 200),
    ]


def test_time_never_runs_backwards():
    events = [
        event._replace(time_ms=ms) for event, ms in zip(script("lc lr lc lr"), [-50, -10, 30, 5], strict=True)
    ]
    assert [move.time_ms for move in played(events).moves] == [0, 40]


def test_a_game_of_months_is_refused():
    *events, last = script("lc lr lc lr")
    with pytest.raises(InputError, match="limit of 24 days"):
        played([*events, last._replace(time_ms=2**32)])


@pytest.mark.parametrize(("clicks", "off", "on"), [(1, "F", "F"), (2, ".", "?"), (3, "F", ".")])
def test_marks_cycle(clicks, off, on):
    events = script("rc rr " * clicks)
    assert played(events).visible_row(0)[0] == off
    assert played(events, question_marks=True).visible_row(0)[0] == on
    assert played(script("mt " + "rc rr " * clicks)).visible_row(0)[0] == on


def test_a_right_press_still_held_at_the_win_is_counted():
    game = played(script("lc lr @0,4 lc lr @0,2 rc rr @2,2 rc rr @1,1 rc mc mr"))
    assert figures(game) == (True, 900, 3, 3, 2, 3, 1)


def counted_slowly(field: Minefield, events: list[Mouse]) -> tuple[list[str], int, int, int]:
    """The board and the clicks, with a wasted right press counted at once and taken back by a chord."""
    model, held = Model(field), set()
    left = right = double = 0
    spent = idle = False
    for (button, change), _, x, y in events:
        cell, pressed = (y // CELL, x // CELL), change == "c"
        if model.won or model.lost or pressed == (button in held):
            continue
        both = held >= {"l", "r"}
        held ^= {button}
        chord = not pressed and (button == "m" or both)
        counts = cell in model.cells or bool(model.opened)
        if pressed and button == "l":
            spent = False
        elif pressed and button == "r":
            idle = "l" not in held and counts and cell not in model.cells - model.opened
            if "l" not in held and counts:
                right += 1
                model.apply(Move(Action.UNFLAG if cell in model.flags else Action.FLAG, *cell))
        elif chord and button != "m":
            right -= idle
            spent, idle = True, False
        elif not pressed and button == "l" and not spent and counts:
            left += 1
            model.apply(Move(Action.OPEN, *cell))
        if chord and cell in model.cells:
            double += 1
            model.apply(Move(Action.CHORD, *cell))
    return model.visible_rows(), left, right, double


def test_any_sequence_of_buttons_matches_a_plain_state_machine():
    rng = random.Random(1)
    for _ in range(400):
        field = random_field(rng, 7)
        names = rng.choices(["lc", "lr", "rc", "rr", "mc", "mr"], k=80)
        events = [
            Mouse(name, 0, rng.randint(-9, field.width * CELL + 9), rng.randint(-9, field.height * CELL + 9))
            for name in names
        ]
        game = played(events, field)
        assert (game.visible_rows(), *figures(game)[-3:]) == counted_slowly(field, events)
