"""Finding the patterns among numbers that prove nothing alone.

All but the walls (1-2-1 and 1-2-2-1) are one idea: subtracting equations. Put numbers on two sides, and
the cells that both sides touch cancel out. What is left of a side is its own cells.

    a b c d     The 2 says b + c + d = 2, and the 1 says a + b + c = 1.
      1 2       So d - a = 1, which makes d a mine and a safe.

That works whenever the first side needs as many more mines than the second as it has cells of its own.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sweeper_tui.engine.grid import Grid
from sweeper_tui.solver.clues import Clues, numbers_by_cell
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.patterns.catalogue import WALLS
from sweeper_tui.solver.patterns.shapes import Match, name_of

_LONGEST_CHAIN = 8
_WORK_PER_LINK = 12
_NONE: frozenset[int] = frozenset()


class _Chain(NamedTuple):
    """Numbers that each overlap the next, taken for the two sides in turn."""

    numbers: frozenset[int]
    others: frozenset[int]
    own: frozenset[int]
    others_own: frozenset[int]
    cancelled: frozenset[int]
    slack: int
    """How many of the first side's own cells could be empty. At 0 the argument is complete."""
    end: int
    """The number that was added last."""


class PatternSearch:
    """Finds the patterns among some clues, by growing chains of numbers breadth first."""

    def __init__(self, clues: Clues, grid: Grid, budget: Budget) -> None:
        self._clues, self._grid, self._budget = clues, grid, budget
        self._numbers_at = numbers_by_cell(clues)

    def rounds(self) -> Iterator[list[Match]]:
        """The walls and pairs, then the patterns of three numbers, of four, and so on."""
        firsts, seconds = [], []
        for number, (cells, need) in self._clues.items():
            alone = frozenset([number])
            firsts.append(_Chain(alone, _NONE, cells, _NONE, _NONE, len(cells) - need, number))
            seconds.append(_Chain(_NONE, alone, _NONE, cells, _NONE, need, number))
        chains = self._grown(firsts)
        yield [*self._walls(), *self._proofs(chains)]
        chains += self._grown(seconds)
        for _ in range(_LONGEST_CHAIN - 2):
            chains = self._grown(chains)
            yield self._proofs(chains)
            # Chains that end alike go on alike, and following them all would take exponential time.
            chains = list({(chain.end, self._loose(chain), chain.slack): chain for chain in chains}.values())

    def _grown(self, chains: list[_Chain]) -> list[_Chain]:
        """Each unfinished chain, made one number longer in every way."""
        return [longer for chain in chains if chain.slack for longer in self._longer(chain)]

    def _longer(self, chain: _Chain) -> Iterator[_Chain]:
        """With one more number at its end and on the other side, wherever that adds no slack."""
        numbers, others, own, others_own, cancelled, slack, end = chain
        touching = {number for cell in self._loose(chain) for number in self._numbers_at[cell]}
        for number in sorted(touching - numbers - others):
            self._budget.spend(_WORK_PER_LINK)
            cells, need = self._clues[number]
            if end in numbers:
                if cells.isdisjoint(others_own) and (taken := len(cells & own) - need) >= 0:
                    rest = own - cells, others_own | cells - own, cancelled | cells & own
                    yield _Chain(numbers, others | {number}, *rest, slack - taken, number)
            elif cells.isdisjoint(own) and (taken := need - len(cells - others_own)) >= 0:
                rest = own | cells - others_own, others_own - cells, cancelled | cells & others_own
                yield _Chain(numbers | {number}, others, *rest, slack - taken, number)

    def _loose(self, chain: _Chain) -> frozenset[int]:
        """The cells of the last number that the next can cancel."""
        return self._clues[chain.end][0] & (chain.own if chain.end in chain.numbers else chain.others_own)

    def _proofs(self, chains: list[_Chain]) -> list[Match]:
        # A chain can be found from both of its ends.
        return list(dict.fromkeys(self._named(chain) for chain in chains if _is_proof(chain)))

    def _named(self, chain: _Chain) -> Match:
        numbers, others = tuple(sorted(chain.numbers)), tuple(sorted(chain.others))
        match = Match(None, numbers, others, chain.others_own, chain.own)
        return match._replace(pattern=name_of(match, self._clues, self._grid))

    def _walls(self) -> Iterator[Match]:
        """One or two 2s between 1s, where each 2 has just the three cells that it faces."""
        stride = self._grid.stride
        for number, (cells, need) in self._clues.items():
            if need == 2 and len(cells) == 3:
                for along, out in (1, stride), (1, -stride), (stride, 1), (stride, -1):
                    if self._faces_wall(number, along, out) and (wall := self._wall(number, along, out)):
                        yield wall

    def _wall(self, start: int, along: int, out: int) -> Match | None:
        """The 1-2-1 or 1-2-2-1 whose first 2 is at `start`. `along` and `out` are steps between cells."""
        twos = (start, start + along) if self._faces_wall(start + along, along, out) else (start,)
        ones = start - along, twos[-1] + along
        if not all(one in self._clues and self._clues[one][1] == 1 for one in ones):
            return None
        mines = frozenset(number + out for number in (twos if len(twos) == 2 else ones))
        safe = (self._clues[ones[0]][0] | self._clues[ones[1]][0]) - mines
        return Match(WALLS[len(twos) - 1], twos, ones, safe, mines)

    def _faces_wall(self, number: int, along: int, out: int) -> bool:
        """Whether the number needs 2, and has just the three cells that lie a step `out` from it."""
        facing = number + out
        return self._clues.get(number) == (frozenset([facing - along, facing, facing + along]), 2)


def _is_proof(chain: _Chain) -> bool:
    """Whether it proves some cells, and each of them is plainly one side's own."""
    proved = chain.own | chain.others_own
    return not chain.slack and bool(proved) and proved.isdisjoint(chain.cancelled)
