"""How many Expert stalls have a name, how often each pattern comes up, and how long naming takes."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.timing import fresh_seed, percentile, print_table, timed_ms
from sweeper_tui import Game, analyse, generate
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.explaining.hints import Hint, hint_from
from sweeper_tui.solver.explaining.spotting import pattern_at
from sweeper_tui.solver.explaining.steps import hardest
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number

GAMES = 200


def stalls(spec: Spec, seed: int) -> Iterator[tuple[Position, Hint]]:
    """Each moment of a game at which a cell is provably safe, but not by single numbers.

    The player then opens the hint's cell. Where nothing is safe they guess, and are always lucky.
    """
    field = generate(*spec, seed=seed)
    game = Game.on(field)
    cells = [spec.centre]
    while True:
        for cell in cells:
            game.apply(Move(Action.OPEN, *cell))
        if game.over:
            return
        position, last = Position.of(game), cells[-1]
        grid = position.grid
        if cells := grid.cells(by_one_number(position).safe):
            continue
        analysis = analyse(position)
        if analysis.safe:
            hint = hint_from(analysis, last)
            yield position, hint
            cells = [hint.cell]
        else:
            lucky = (cell for cell in grid.cells(position.hidden) if not field.is_mine(cell))
            cells = [min(lucky, key=lambda cell: analysis.probabilities[cell[0]][cell[1]])]


def main() -> None:
    counts, times, reduced = Counter(), {}, 0
    for _ in range(GAMES):
        for position, hint in stalls(LEVELS["expert"], fresh_seed()):
            counts[hint.pattern] += 1
            reduced += hardest(hint.steps).reduced
            family = hint.pattern.family if hint.pattern else "no name"
            times.setdefault(family, []).append(timed_ms(partial(pattern_at, position, hint.cell)))
    total = counts.total()
    print_table(
        f"Patterns in {total:,} stalls of {GAMES} Expert games: "
        f"{1 - counts[None] / total:.1%} named (target 90%), {reduced / total:.0%} reduced",
        ["pattern", "share", "a game"],
        [[name or "no name", f"{count / total:.1%}", count / GAMES] for name, count in counts.most_common()],
    )
    print_table(
        "Naming the pattern behind a cell (CPU ms)",
        ["family", "runs", "median", "p99"],
        [[family, len(ms), median(ms), percentile(ms, 99)] for family, ms in sorted(times.items())],
    )


if __name__ == "__main__":
    main()
