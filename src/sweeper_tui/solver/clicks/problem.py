"""Winning in few clicks, as a choice of which numbers to chord.

Once the chords are chosen, the rest follows. Each chord costs a click, and so does the flag on each mine
beside one. A chord opens its neighbours, so chords that touch form a *chain*, and only the first cell of
a chain has to be opened by hand. An opening joins the chain of every chord on its border. That leaves a
click for each *isolated* cell (a safe one that no opening reveals) which no chord opened.

    1 a 1     Eight isolated cells take eight plain clicks. Chording a makes it six: open it, flag
    b * 1     the mine, chord, and open the bottom row. The chain a, b makes it five, as b is open
    1 1 1     already, shares the flag, and opens two cells of that row.
"""

from dataclasses import dataclass
from functools import cached_property

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.grid import Grid, indices, lowest

OPEN_AND_CHORD = 2
"""The clicks of a chord that starts a chain, without its flags."""


@dataclass(frozen=True)
class ChordProblem:
    """What is left to do on a board. Every set of cells is a `Grid` integer."""

    grid: Grid
    candidates: int
    """The numbers that could be chorded."""
    mines: int
    """The mines that have no flag yet."""
    wrong_flags: int
    isolated: int
    """The isolated cells that are still hidden."""
    zeros: int
    """The zeros that are still hidden. Each group of them is an opening."""
    opened: int
    """The open cells. They act as one more opening, which has been paid for."""

    @classmethod
    def of(cls, game: GameEngine) -> "ChordProblem":
        """The problem of a game whose mines are placed."""
        assert game.field is not None
        grid = Grid(game.spec.width, game.spec.height)
        mines, opened, flags = map(grid.from_rows, (game.field.rows, game.opened, game.flags))
        hidden_safe = grid.board & ~mines & ~opened
        zeros = hidden_safe & grid.from_rows(game.field.zeros)
        return cls(
            grid=grid,
            candidates=grid.spread(hidden_safe) & ~mines & ~zeros,
            mines=mines & ~flags,
            wrong_flags=flags & ~mines,
            isolated=hidden_safe & ~grid.spread(zeros),
            zeros=zeros,
            opened=opened,
        )

    def clicks_with(self, chords: int) -> int:
        """How many clicks it takes to win with just these chords."""
        flags = self.mines & self.grid.spread(chords)
        one_click_each = (self.wrong_flags, flags, chords, self.missed_by(chords))
        return sum(map(int.bit_count, one_click_each)) + len(self.chains_to_start(chords))

    def missed_by(self, chords: int) -> int:
        """The isolated cells that none of these chords opens."""
        return self.isolated & ~self.grid.spread(chords)

    def chains_to_start(self, chords: int) -> list[int]:
        """The chains of these chords and the openings, but for those that have an open cell already."""
        return [chain for chain in _groups(self.grid, chords | self.zeros) if not chain & self.opened]

    @cached_property
    def hubs(self) -> list[int]:
        """The sets of candidates that are in one chain without touching: borders, and the open cells."""
        borders = map(self.grid.spread, _groups(self.grid, self.zeros))
        return [hub for cells in (*borders, self.opened) if (hub := cells & self.candidates)]

    @cached_property
    def blocks(self) -> dict[int, int]:
        """By the index of each candidate, the 3×3 block around it."""
        return {index: self.grid.spread(1 << index) for index in indices(self.candidates)}

    @cached_property
    def links(self) -> dict[int, int]:
        """By the index of each candidate, the cells whose chords would be in a chain with its own."""
        links = dict(self.blocks)
        for hub in self.hubs:
            for index in indices(hub):
                links[index] |= hub
        return links


def _groups(grid: Grid, cells: int) -> list[int]:
    """The connected groups of a set, by flood fill."""
    groups = []
    while cells:
        group = lowest(cells)
        while (grown := grid.spread(group) & cells) != group:
            group = grown
        groups.append(group)
        cells ^= group
    return groups
