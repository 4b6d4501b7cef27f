"""A hand on a mouse, and the bytes that a terminal sends for it."""

import re
from typing import NamedTuple

from sweeper_tui import Game
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell

LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, WHEEL_DOWN = 0, 1, 2, 65
SHIFT, CTRL = 4, 16
_NO_BUTTON, _MOTION = 3, 32


class Stroke(NamedTuple):
    """A button going down or coming up over a cell, or with None beside the board."""

    button: int
    down: bool
    cell: Cell | None
    time_ms: int = 0


def press(point, button=LEFT_BUTTON):
    return f"\x1b[<{button};{point[1] + 1};{point[0] + 1}M"


def release(point, button=LEFT_BUTTON):
    return press(point, button).replace("M", "m")


def drag(point, button=LEFT_BUTTON):
    return press(point, button + _MOTION)


def hover(point):
    return drag(point, _NO_BUTTON)


def click(point, button=LEFT_BUTTON):
    return press(point, button) + release(point, button)


def hidden_cell_points(lines, spec):
    """Where each cell of an untouched ASCII board is on screen. None is the window's corner."""
    glyphs = [
        [(y, glyph.start()) for glyph in re.finditer(r"(?<![a-zA-Z])[.o](?![a-zA-Z])", line)]
        for y, line in enumerate(lines)
    ]
    rows = [row for row in glyphs if len(row) == spec.width][: spec.height]
    assert len(rows) == spec.height, "no whole board in\n" + "\n".join(lines)
    points = {(y, x): point for y, row in enumerate(rows) for x, point in enumerate(row)}
    return points | {None: (0, 0)}


def reports(strokes, points, *, hovers=True):
    """The bytes for each stroke, to which the pointer gets in a straight line.

    Without `hovers`, it is seen to move only while a button is down.
    """
    held, last = set(), (0, 0)
    for button, down, cell, _time_ms in strokes:
        at = points[cell]
        lowest = min(held, default=_NO_BUTTON)
        way = "".join(drag(point, lowest) for point in _line(last, at)) if held or hovers else ""
        yield way + (press(at, button) if down else release(at, button))
        (held.add if down else held.discard)(button & ~SHIFT)
        last = at


def _line(start, end):
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right))
    return [(start[0] + down * n // steps, start[1] + right * n // steps) for n in range(1, steps + 1)]


def fast_hands(rng, game):
    """The strokes that make a game's moves as fast players do: pressing early, and with 1.5-clicks."""
    strokes, right_is_down = [], False
    board = Game.on(game.field)
    for move, following in zip(game.moves, [*game.moves[1:], None], strict=True):
        cell = move.cell
        near = rng.choice([cell, *game.spec.neighbours(cell)])
        if move.action is Action.OPEN:
            strokes += [Stroke(LEFT_BUTTON, True, near), Stroke(LEFT_BUTTON, False, cell)]
        elif move.action is Action.FLAG:
            strokes.append(Stroke(RIGHT_BUTTON, True, cell))
            right_is_down = following.action is Action.CHORD and rng.random() < 0.7
            if not right_is_down:
                strokes.append(Stroke(RIGHT_BUTTON, False, near))
        else:
            if right_is_down:
                strokes.append(Stroke(LEFT_BUTTON, True, near))
            else:
                # The right button may go first only where it would put no flag.
                order = [RIGHT_BUTTON, LEFT_BUTTON] if board.is_open(near) else [LEFT_BUTTON, RIGHT_BUTTON]
                strokes += [Stroke(button, True, near) for button in order]
            first, second = rng.sample([LEFT_BUTTON, RIGHT_BUTTON], 2)
            strokes += [Stroke(first, False, cell), Stroke(second, False, near)]
            right_is_down = False
        board.apply(move)
    return strokes
