"""Players whose weaknesses are known, to try the coach on. They don't use the coach's judge."""

import random
from collections.abc import Iterator
from itertools import pairwise
from math import dist, sqrt
from typing import NamedTuple

from sweeper_tui import Game, Minefield, analyse, generate
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.solver.explaining.spotting import pattern_at
from sweeper_tui.solver.logic.nearby import nearest
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import NOTHING, Proved, by_one_number, by_two_numbers
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.clicks import Habit
from sweeper_tui.training.coaching.trips import Trip

SLOWER_MS = 1500
_WASTED_SHARE = 0.1
_CARELESS_SHARE = 0.02


class Click(NamedTuple):
    action: Action
    cell: Cell
    pattern: Pattern | None = None
    """What the player had to think of."""


class Played(NamedTuple):
    field: Minefield
    clicks: tuple[Click, ...]


def played(spec: Spec, seed: int, weakness: Habit | None = None) -> Played:
    """A game in which the player takes the nearest easy cell, and thinks only when there is none."""
    game = Game.on(field := generate(*spec, seed=seed))
    clicks = []
    for click in _clicks(game, random.Random(seed), weakness):
        game.apply(Move(click.action, *click.cell))
        clicks.append(click)
    return Played(field, tuple(clicks))


def _clicks(game: Game, chooser: random.Random, weakness: Habit | None) -> Iterator[Click]:
    at, known = game.spec.centre, NOTHING
    yield Click(Action.OPEN, at)
    while not game.over:
        position = Position.of(game)
        grid, layout = position.grid, position.grid.from_rows(game.field.rows)
        known = by_one_number(position, known._replace(safe=known.safe & position.hidden))
        doubtful = position.hidden & ~(known.safe | layout)
        if weakness is Habit.STRAY_CLICKS and chooser.random() < _WASTED_SHARE:
            yield Click(Action.UNFLAG, at)
        if weakness is Habit.NEAR_GUESSES and doubtful and chooser.random() < _CARELESS_SHARE:
            click = Click(Action.OPEN, nearest(grid, doubtful, at))
        elif known.safe:
            click = Click(Action.OPEN, nearest(grid, known.safe, at))
        else:
            click, known = _thought(position, known, at, doubtful)
        at = click.cell
        yield click


def _thought(position: Position, known: Proved, at: Cell, lucky: int) -> tuple[Click, Proved]:
    """The nearest deduction, which may begin with a flag, or else a guess that comes off."""
    grid, proved = position.grid, by_two_numbers(position, known)
    if not proved.safe:
        proved = analyse(position).proved
    if not proved.safe:
        return Click(Action.OPEN, nearest(grid, lucky, at)), known
    cell = nearest(grid, proved.safe | proved.mines & ~known.mines, at)
    step = pattern_at(position, cell, known)
    if step and step.others:
        cell = cell if cell in step.safe + step.mines else (step.safe + step.mines)[0]
        known = Proved(known.safe | grid.bits(step.safe), known.mines | grid.bits(step.mines))
    is_mine = grid.bit(cell) & proved.mines
    known = known._replace(mines=known.mines | is_mine)
    return Click(Action.FLAG if is_mine else Action.OPEN, cell, step and step.pattern), known


def timed(
    game: Played, chooser: random.Random, by_mouse: bool, slow_at: Pattern | None = None, ms: int = SLOWER_MS
) -> list[Move]:
    """The moves with noise, long pauses, and travel times of a shape that the coach doesn't assume."""
    moves, now, form = [], 0.0, chooser.uniform(0.8, 1.25)
    last = game.clicks[0].cell
    for click in game.clicks:
        apart = dist(last, click.cell)
        usual = (
            120 + (170 * sqrt(apart) if by_mouse else 140 * apart**0.85) + 80 * (click.action == Action.FLAG)
        )
        if moves:
            now += form * usual * chooser.lognormvariate(0, 0.4) + 3000 * (chooser.random() < 0.005)
            now += ms if slow_at and click.pattern is slow_at else 0
        moves.append(Move(click.action, *click.cell, round(now)))
        last = click.cell
    return moves


def walked(game: Played) -> list[Trip]:
    """The movement keys of a player who uses only the arrows, and never overshoots."""
    cells = pairwise(click.cell for click in game.clicks)
    trips = [
        Trip(move, start, end, keys=abs(start[0] - end[0]) + abs(start[1] - end[1]))
        for move, (start, end) in enumerate(cells, 1)
    ]
    return [trip for trip in trips if trip.keys]
