"""An endless supply of puzzles: a stock of patches from the solver's games, each dealt again when used.

The core of a patch stays as it came up in play. Its surroundings get new mines, single numbers are
played out, and the result is kept if the pattern is still the simplest way on.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from sweeper_tui.solver.logic.planes import Planes
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.patch import TURNS, Patch, Roll
from sweeper_tui.training.puzzles.puzzle import PATTERNS, Puzzle, puzzle_of

T = TypeVar("T")

STOCK_FILE = Path(__file__).with_name("stock.txt")
"""Written by scripts/stock_puzzles.py."""

_CHANGES = 4
_MOST_DEALS = 40
_SHARE_PER_DEAL = 0.4
_RATING_DRIFT = 150
_PATCHES_TRIED = 200
# A puzzle for a rating comes from this share of the patches on offer, the nearest to it.
_NEAREST_SHARE = 0.05
_FEWEST_ON_OFFER = 12
# Every pattern once, without a family's members coming together.
_MIXED = [pattern for start in range(7) for pattern in PATTERNS[start::7]]


class Stocked(NamedTuple):
    pattern: Pattern
    rating: int
    patch: Patch


def numbered_puzzle(number: int, pattern: Pattern | None = None) -> Puzzle:
    """The same puzzle for the same number. With no pattern, numbers in a row go through all of them."""
    roll = Random(f"puzzle {number}").random
    return draw(roll, [pattern or _MIXED[number % len(_MIXED)]])


def draw(roll: Roll, patterns: Sequence[Pattern] = PATTERNS, rating: float | None = None) -> Puzzle:
    """A new puzzle with one of the patterns, and near the rating if there is one."""
    offer = [stocked for stocked in stock() if stocked.pattern in patterns]
    if rating is not None:
        offer.sort(key=lambda stocked: abs(stocked.rating - rating))
        del offer[max(_FEWEST_ON_OFFER, int(len(offer) * _NEAREST_SHARE)) :]
    for _ in range(_PATCHES_TRIED):
        if puzzle := dealt(_one_of(offer, roll), roll):
            return puzzle
    raise LookupError(f"the stock no longer has the patterns {patterns}: run scripts/stock_puzzles.py")


def dealt(stocked: Stocked, roll: Roll) -> Puzzle | None:
    """Deal a part of the surroundings again several times, keeping each change that spares the pattern.

    Dealing them all at once would hardly ever leave the rare patterns standing.
    """
    patch = stocked.patch.turned(_one_of(range(TURNS), roll))
    seen: set[Planes] = set()
    for _ in range(_MOST_DEALS):
        changed = (patch if seen else patch.trimmed(roll)).dealt_again(roll, _SHARE_PER_DEAL)
        stall = changed.stalled()
        if stall.numbers in seen or not (puzzle := puzzle_of(stall)):
            continue
        if puzzle.pattern is stocked.pattern and abs(puzzle.rating - stocked.rating) <= _RATING_DRIFT:
            patch = changed
            seen.add(stall.numbers)
            if len(seen) == _CHANGES:
                return puzzle
    return None


def _one_of(items: Sequence[T], roll: Roll) -> T:
    return items[int(roll() * len(items))]


@cache
def stock() -> list[Stocked]:
    lines = map(str.split, STOCK_FILE.read_text("utf-8").splitlines())
    return [Stocked(Pattern(pattern), int(rating), Patch.parse(patch)) for pattern, rating, patch in lines]
