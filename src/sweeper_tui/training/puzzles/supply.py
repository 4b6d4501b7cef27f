"""An endless supply of puzzles: a stock of patches from the solver's games, each dealt again when used.

The core of a patch stays as it came up in play. Its surroundings get new mines, single numbers are
played out, and the result is kept if the pattern is still the simplest way on.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from sweeper_tui.solver.logic.planes import Planes
from sweeper_tui.solver.patterns.catalogue import Family, Pattern
from sweeper_tui.training.puzzles.one_number import one_number_puzzle
from sweeper_tui.training.puzzles.patch import TURNS, Patch, Roll, one_of
from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER, PATTERNS, Puzzle, puzzle_of
from sweeper_tui.training.puzzles.rating import EASIEST

STOCK_FILE = Path(__file__).with_name("stock.txt")
"""Written by scripts/stock_puzzles.py."""

_EASIEST_PATTERN = 520
# A little chance in the rating mixes the first patterns in among the last one-number puzzles.
_SPREAD = 60
# Some rare shapes have short proofs, and so low ratings. A new player meets the common ones first.
_FAMILY_MET_AT = {Family.HOLES: 700, Family.TRIANGLES: 850}
_CHANGES = 4
_MOST_DEALS = 40
_SHARE_PER_DEAL = 0.4
_RATING_DRIFT = 150
_PATCHES_TRIED = 200
_TRIES_FOR_REDUCED = 12  # some patterns are hardly ever seen with flags, or without
# A puzzle for a rating comes from this share of the patches on offer, the nearest to it.
_NEAREST_SHARE = 0.05
_FEWEST_ON_OFFER = 12
_WIDEST_OFFER = 150  # in rating points, for where the stock is thin
# Every pattern once, without a family's members coming together.
_MIXED = [pattern for start in range(7) for pattern in PATTERNS[start::7]]


class Stocked(NamedTuple):
    """A line of the stock: a patch, and the puzzle that it gave when it was cut."""

    pattern: Pattern
    rating: int
    patch: Patch


def numbered_puzzle(number: int, pattern: Pattern | None = None) -> Puzzle:
    """The same puzzle for the same number. With no pattern, numbers in a row go through all of `PATTERNS`."""
    roll = Random(f"puzzle {number}").random
    return puzzle_on(pattern or _MIXED[number % len(_MIXED)], roll)


def puzzle_near(rating: float, roll: Roll) -> Puzzle:
    """A new puzzle of about this rating, on any pattern."""
    rating += _SPREAD * (2 * roll() - 1)
    if rating < _EASIEST_PATTERN:
        return one_number_puzzle(ONE_NUMBER, roll, rating)
    met = [pattern for pattern in PATTERNS if rating >= _FAMILY_MET_AT.get(pattern.family, 0)]
    return _from_stock(met, roll, rating)


def puzzle_on(
    pattern: Pattern, roll: Roll, rating: float | None = None, *, reduced: bool | None = None
) -> Puzzle:
    """A new puzzle on this pattern, and as near the rating as the pattern allows.

    `reduced` asks for a proof that subtracts a flag from a number, or for one that doesn't, if there is any.
    """
    if pattern in ONE_NUMBER:
        return one_number_puzzle(
            [pattern], roll, one_of(range(EASIEST, _EASIEST_PATTERN), roll) if rating is None else rating
        )
    return _from_stock([pattern], roll, rating, reduced)


def _from_stock(
    patterns: Sequence[Pattern], roll: Roll, rating: float | None, reduced: bool | None = None
) -> Puzzle:
    offer = [stocked for stocked in stock() if stocked.pattern in patterns]
    if reduced is not None:
        offer = [stocked for stocked in offer if _is_reduced(stocked.patch) == reduced] or offer
    if rating is not None:
        offer.sort(key=lambda stocked: abs(stocked.rating - rating))
        del offer[max(_FEWEST_ON_OFFER, int(len(offer) * _NEAREST_SHARE)) :]
        offer = [stocked for stocked in offer if abs(stocked.rating - offer[0].rating) <= _WIDEST_OFFER]
    for tried in range(_PATCHES_TRIED):
        puzzle = dealt(one_of(offer, roll), roll)
        if puzzle and (reduced in (None, puzzle.reduced) or tried >= _TRIES_FOR_REDUCED):
            return puzzle
    raise LookupError(f"the stock no longer has the patterns {patterns}: run scripts/stock_puzzles.py")


@cache
def _is_reduced(patch: Patch) -> bool:
    puzzle = puzzle_of(patch.stalled())
    return puzzle is not None and puzzle.reduced


def dealt(stocked: Stocked, roll: Roll) -> Puzzle | None:
    """Deal a part of the surroundings again several times, keeping each change that spares the pattern.

    Dealing them all at once would hardly ever leave the rare patterns standing.
    """
    patch = stocked.patch.turned(one_of(range(TURNS), roll))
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


@cache
def stock() -> list[Stocked]:
    lines = map(str.split, STOCK_FILE.read_text("utf-8").splitlines())
    return [Stocked(Pattern(pattern), int(rating), Patch.parse(patch)) for pattern, rating, patch in lines]
