"""Games for the tests of hints, verdicts and reviews."""

import random
from collections.abc import Iterator

from sweeper_tui import Game, Minefield, analyse, generate
from sweeper_tui.engine.coordinates import parse_cell
from sweeper_tui.engine.spec import Spec
from sweeper_tui.solver.logic.position import Position


def drawn(picture: str) -> Game:
    """A game from a picture: `*` mine, `F` flagged mine, `X` flagged safe cell, `.` hidden, `o` open."""
    rows = picture.split()
    game = Game.on(Minefield.parse("\n".join(rows).translate(str.maketrans("FXo", "*.."))))
    cells = [(symbol, (r, c)) for r, row in enumerate(rows) for c, symbol in enumerate(row)]
    for symbol, cell in cells:
        if symbol in "FX":
            game.flag(cell)
    for symbol, cell in cells:
        if symbol == "o" and not game.is_open(cell):
            game.reveal(cell)
    return game


def at(name: str) -> tuple[int, int]:
    return parse_cell(name, Spec(1000, 1000, 1))


def positions_of_a_game(spec: Spec, seed: int, flagging: float) -> Iterator[Game]:
    """A game after each wave of safe moves or lucky guess. A share of its provable mines get flags."""
    chooser = random.Random(seed)
    field = generate(*spec, seed=seed)
    game = Game.on(field)
    game.reveal(spec.centre)
    while not game.over:
        analysis = analyse(Position.of(game))
        for cell in analysis.mines:
            if chooser.random() < flagging:
                game.flag(cell)
        yield game
        lucky = [
            (r, c)
            for r in range(spec.height)
            for c in range(spec.width)
            if not game.is_open((r, c)) and not field.is_mine((r, c))
        ]
        # One cell at a time near the end, where the long chains and the mine total come in.
        cells = analysis.safe[: max(1, len(analysis.safe) * 2 // 3)] or [chooser.choice(lucky)]
        for cell in cells:
            if not game.is_open(cell):
                game.unflag(cell)
                game.reveal(cell)


def too_hard_to_count() -> Game:
    """Lone numbers on every other row and column, each of them sharing cells with its neighbours."""
    chooser = random.Random(1)
    closed = [(r, c) for r in range(41) for c in range(41) if not (r % 2 and c % 2)]
    numbers = [(r, c) for r in range(1, 41, 2) for c in range(1, 41, 2)]
    spec = Spec(41, 41, 1)
    mines = set(chooser.sample(closed, len(closed) // 2))
    game = Game.on(Minefield.from_cells(41, 41, mines))
    for cell in numbers:
        if 3 <= len(mines.intersection(spec.neighbours(cell))) <= 6:
            game.reveal(cell)
    return game
