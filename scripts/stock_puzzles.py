"""Write the stock of patches that puzzles are dealt from: `python -m scripts.stock_puzzles [GAMES]`.

The solver plays Expert games, and each place where single numbers stall is cut out. Rare patterns
need thousands of games, which is why this is done ahead of time. Run it when a pattern changes.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.counting.count import as_bits, count
from sweeper_tui.solver.explaining.explanation import explain
from sweeper_tui.solver.explaining.steps import Step, pattern_of
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved
from sweeper_tui.training.puzzles.cutting import cut
from sweeper_tui.training.puzzles.patch import Patch, played_to_stall
from sweeper_tui.training.puzzles.puzzle import PATTERNS
from sweeper_tui.training.puzzles.rating import puzzle_rating
from sweeper_tui.training.puzzles.supply import STOCK_FILE, Stocked, dealt

GAMES = 3500
# So many of each pattern from each band of ratings, or the hard ones would be crowded out.
# Those with no flags to subtract are counted apart, as they are rare, and a learner needs them first.
PER_BAND, BAND = 10, 300
LONGEST_SIDE = 9
MOST_SCENERY, LEAST_SCENERY, GAMES_PER_CELL = 20, 8, 60


def deductions(seed: int) -> Iterator[tuple[Position, int, tuple[Step, ...]]]:
    """The simplest proof in each part of the frontier, at each stall of a game whose guesses are lucky."""
    spec, rng = LEVELS["expert"], Random(seed)
    grid = Grid(spec.width, spec.height)
    layout = grid.from_rows(place_mines(spec, spec.centre, seed).rows)
    opened = grid.bit(spec.centre)
    while unopened := (stall := played_to_stall(grid, layout, opened)).hidden ^ layout:
        counted = count(stall, Proved(0, stall.flags))
        parts = [
            as_bits(grid, [cell for group in part.groups for cell in group]) for part in counted.components
        ]
        opened = stall.opened
        for wanted in filter(None, (part & counted.proved.safe for part in [*parts, counted.interior])):
            steps = explain(stall, counted.proved, wanted)
            yield stall, layout, steps
            opened |= grid.bits(steps[-1].safe)
        if opened == stall.opened:
            opened |= 1 << rng.choice(list(indices(unopened & grid.spread(opened) or unopened)))


def is_handy(patch: Patch, games_played: int) -> bool:
    """More scenery gives more variety. Only the patterns still short of patches get to make do with less."""
    least = max(MOST_SCENERY - games_played // GAMES_PER_CELL, LEAST_SCENERY)
    return patch.longer_side <= LONGEST_SIDE and patch.scenery >= least


def main(games: int) -> None:
    stock, filled = defaultdict(list), Counter()
    roll = Random(0).random
    for seed in range(games):
        taken = set()  # one of a pattern from each game, or the same place would be cut twice
        for stall, layout, steps in deductions(seed):
            pattern = pattern_of(steps)
            reduced = any(step.reduced for step in steps if step.pattern is pattern)
            band = pattern, reduced, puzzle_rating(steps, right_share=1) // BAND
            if pattern is None or pattern in taken or filled[band] == PER_BAND:
                continue
            cutting = cut(stall, layout, steps, roll, wanted=stall.hidden)
            if not cutting or cutting.puzzle.pattern is not pattern or not is_handy(cutting.patch, seed):
                continue
            stocked = Stocked(pattern, cutting.puzzle.rating, cutting.patch)
            if dealt(stocked, roll) and dealt(stocked, roll):  # twice running, so that dealing is quick
                stock[pattern].append(stocked)
                taken.add(pattern)
                filled[band] += 1
    for pattern in PATTERNS:
        ratings = sorted(stocked.rating for stocked in stock[pattern])
        print(f"{pattern:12}{len(ratings):3} patches, rated {ratings[:1] + ratings[-1:]}")
    lines = [" ".join(map(str, stocked)) for pattern in PATTERNS for stocked in sorted(stock[pattern])]
    STOCK_FILE.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
