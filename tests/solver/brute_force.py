"""Slow and obviously right answers for tiny positions, and positions to ask them about."""

import random
from collections import defaultdict
from functools import cache
from itertools import combinations

from sweeper_tui import Game, Minefield
from sweeper_tui.engine.spec import Cell, Spec

Layout = frozenset[Cell]

TOO_HARD = ["." * 61, ".4" * 30 + "."] * 30 + ["." * 61], 1400
"""Rows and a mine total: a lattice of numbers that are all linked, and that prove nothing."""


def hidden_cells(rows: list[str]) -> list[Cell]:
    return [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if not symbol.isdigit()]


def all_layouts(rows: list[str], mines: int) -> list[Layout]:
    spec = Spec(len(rows[0]), len(rows), mines)
    numbers = [
        (frozenset(spec.neighbours((r, c))), int(symbol))
        for r, row in enumerate(rows)
        for c, symbol in enumerate(row)
        if symbol.isdigit()
    ]
    layouts = map(frozenset, combinations(hidden_cells(rows), mines))
    return [layout for layout in layouts if all(len(near & layout) == shown for near, shown in numbers)]


def wins_by_first_move(rows: list[str], mines: int) -> dict[Cell, int]:
    """For each cell, the layouts won by opening it and then playing perfectly."""
    spec = Spec(len(rows[0]), len(rows), mines)

    def wins_after(cell: Cell, layouts: frozenset[Layout], hidden: frozenset[Cell]) -> int:
        by_number = defaultdict(set)
        for layout in layouts:
            if cell not in layout:
                by_number[len(layout.intersection(spec.neighbours(cell)))].add(layout)
        return sum(wins(frozenset(alike), hidden - {cell}) for alike in by_number.values())

    @cache
    def wins(layouts: frozenset[Layout], hidden: frozenset[Cell]) -> int:
        return 1 if len(layouts) == 1 else max(wins_after(cell, layouts, hidden) for cell in hidden)

    everything, hidden = frozenset(all_layouts(rows, mines)), frozenset(hidden_cells(rows))
    return {cell: wins_after(cell, everything, hidden) for cell in hidden}


def scattered_game(rng: random.Random, spec: Spec, clicks: int) -> Game:
    """A random board on which up to `clicks` random safe cells have been opened."""
    cells = [(r, c) for r in range(spec.height) for c in range(spec.width)]
    rng.shuffle(cells)
    game = Game.on(Minefield.from_cells(spec.width, spec.height, cells[: spec.mines]))
    for cell in cells[spec.mines :][:clicks]:
        if not game.is_open(cell):
            game.reveal(cell)
    return game


def small_position(rng: random.Random, most_hidden: int = 13) -> tuple[list[str], int]:
    """The rows and mine total of a position small enough for brute force."""
    while True:
        width, height = rng.randint(2, 6), rng.randint(2, 5)
        spec = Spec(width, height, rng.randint(1, max(1, width * height * 2 // 5)))
        rows = scattered_game(rng, spec, rng.randint(0, 14)).visible_rows()
        if len(hidden_cells(rows)) <= most_hidden:
            return rows, spec.mines
