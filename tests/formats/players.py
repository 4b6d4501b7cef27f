"""Made-up players: one with a mouse, one with a keyboard, and one that follows a script."""

import random
from itertools import pairwise

from sweeper_tui import Game, Status
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action
from tests.engine.model import random_move
from tests.formats.builders import CELL, Mouse

_BUTTONS = {Action.OPEN: ["lc", "lr"], Action.CHORD: ["rc", "lc", "lr", "rr"], Action.FLAG: ["rc", "rr"]}
_TICK_MS = 10


def script(text: str, cell: int = CELL) -> list[Mouse]:
    """Events 100 ms apart from words such as `lc lr @1,2 rc`, where `@row,column` moves the pointer."""
    events: list[Mouse] = []
    row = column = 0
    for word in text.split():
        if word.startswith("@"):
            row, column = map(int, word[1:].split(","))
        else:
            events.append(Mouse(word, 100 * len(events), column * cell + 3, row * cell + 3))
    return events


def winning_game(rng: random.Random, field: Minefield) -> Game:
    """A win by opening, flagging and chording, with a wasted chord now and then."""
    game = Game.on(field)
    cells = [(row, column) for row in range(field.height) for column in range(field.width)]
    safe = [cell for cell in cells if not field.is_mine(cell)]
    # It starts at the top left, as ms-toollib aborts on an AVF that starts far to the right.
    for cell in [safe[0], *rng.sample(safe, len(safe))]:
        if game.is_open(cell):
            continue
        game.reveal(cell)
        if game.visible_row(cell[0])[cell[1]] != "0" and rng.random() < 0.6:
            for row, column in field.spec.neighbours(cell):
                if (
                    field.is_mine((row, column))
                    and game.visible_row(row)[column] != "F"
                    and rng.random() < 0.9
                ):
                    game.flag((row, column))
            game.reveal(cell)
    return game


def with_mouse(game: Game, pointer_moves: int) -> tuple[list[Mouse], Game]:
    """The events that make a game's moves, and the same game at the times of those events."""
    events: list[Mouse] = []
    timed = Game.on(game.field)
    now = 0
    for last, move in pairwise([game.moves[0], *game.moves]):
        (from_y, from_x), (y, x) = ([CELL * n + CELL // 2 for n in step.cell] for step in (last, move))
        if events:
            for step in range(pointer_moves):
                now += _TICK_MS
                across, down = (x - from_x) * step // pointer_moves, (y - from_y) * step // pointer_moves
                events.append(Mouse("mv", now, from_x + across, from_y + down))
        events += [Mouse(name, now, x, y) for name in _BUTTONS[move.action]]
        timed.apply(move._replace(time_ms=now))
    return events, timed


def keyboard_game(rng: random.Random, field: Minefield) -> Game:
    """Any moves, useful or not, with gaps from nothing to minutes. The game may be left unfinished."""
    game = Game.on(field)
    now = 0
    for _ in range(rng.choice([3, 30, 400, 400])):
        if game.status is not Status.READY:
            now += rng.choice([0, 0, 1, 77, 255, 256, 900, 65_535, 65_536, 200_000])
        game.apply(random_move(rng, field, now))
    return game
