"""Par on fresh boards: its time, and how far it is above the optimum. And the time of a review of clicks.

The optimum comes from the exact search. The first boards of each level also go to the search in
`tests/solver/plain_par.py`, which shares no code with it and takes up to minutes a board.
"""

import argparse
import statistics
from functools import partial
from unittest.mock import patch

from benchmarks.timing import fresh_seed, print_table, timed_ms
from sweeper_tui import Game, Minefield, Recording, Status, analyse, read_recording
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.clicks import pruning, replanning
from sweeper_tui.solver.clicks.par import fewest_clicks
from sweeper_tui.training.click_review import ClickCounter
from tests.solver.plain_par import plain_par

# The mean clicks above the optimum, and the median time in milliseconds.
TARGETS = {"beginner": (0, 2), "intermediate": (0.05, 15), "expert": (0.1, 50)}
REVIEW_TARGET_MS = 2000
OTHER_VALUES = {
    "BEAM_WIDTH": (32, 100),
    "MOST_RIVALS": (5, 30),
    "LINK_CREDIT": (0.2, 0.4),
    "MARK_CREDIT": (0.25, 0.45),
    "LAST_FLAG_CREDIT": (0, 0.35),
    "LAST_CELL_CREDIT": (0.35, 0.9),
}


def boards(level: str, seed: int, count: int) -> list[Minefield]:
    spec = LEVELS[level]
    return [place_mines(spec, spec.centre, seed + number) for number in range(count)]


def optima(fields: list[Minefield]) -> dict[Minefield, int]:
    """Those that the exact search can't prove are left out."""
    return {field: par.clicks for field in fields if (par := fewest_clicks(field, exact=True)).proved}


def search_figures(best: dict[Minefield, int]) -> list[object]:
    """The mean excess and its standard error, the share proved, and the median and longest times."""
    times = [timed_ms(partial(fewest_clicks, field)) for field in best]
    pars = {field: fewest_clicks(field) for field in best}
    for field, par in pars.items():
        game = Game.on(field, par.moves)
        assert (game.status, len(game.moves)) == (Status.WON, par.clicks), field
    excess = [pars[field].clicks - clicks for field, clicks in best.items()]
    error = statistics.stdev(excess) / len(excess) ** 0.5
    proved = statistics.mean(par.proved for par in pars.values())
    return [
        f"{statistics.mean(excess):.3f} ± {error:.3f}",
        f"{proved:.0%}",
        statistics.median(times),
        max(times),
    ]


def search(seed: int, count: int, checked: list[int]) -> None:
    rows = []
    for (level, (excess, ms)), to_check in zip(TARGETS.items(), checked, strict=True):
        best = optima(boards(level, seed, count))
        # The plain search goes by rows, which should be the short way across.
        agreeing = [plain_par(field.transposed()) == best[field] for field in list(best)[:to_check]]
        agreement = f"{sum(agreeing)} of {len(agreeing)}"
        rows.append([level, len(best), *search_figures(best), f"{excess}, {ms} ms", agreement])
    header = [
        "Level",
        "Boards",
        "Above optimum",
        "Proved",
        "Median ms",
        "Worst ms",
        "Target",
        "Plain search agrees",
    ]
    print_table(f"Par on {count} boards a level, from seed {seed}", header, rows)


def won_without_flags(field: Minefield) -> Recording:
    """The slowest kind of game to review, as nearly half of its moves cost a click."""
    game = Game.on(field)
    game.reveal(field.spec.centre)
    grid = analyse(game).position.grid
    safe_cells = [cell for cell in grid.cells(grid.board) if not field.is_mine(cell)]
    while not game.over:
        for cell in analyse(game).safe or [next(cell for cell in safe_cells if not game.is_open(cell))]:
            if not game.is_open(cell):
                game.reveal(cell)
    return Recording(field, game.moves)


def costs(game: Recording) -> list[int]:
    return ClickCounter(game).review(lambda _done, _total: None).costs


def review(games: list[Recording]) -> None:
    times = [timed_ms(partial(costs, game)) for game in games]
    row = [len(games), statistics.median(times), max(times), REVIEW_TARGET_MS]
    print_table("The review of clicks", ["Games", "Median ms", "Worst ms", "Target"], [row])


def tune(seed: int, count: int, games: list[Recording]) -> None:
    best = optima(boards("expert", seed, count))
    rows = [["as it is", *search_figures(best)]]
    for name, values in OTHER_VALUES.items():
        for value in values:
            with patch.object(pruning, name, value):
                rows.append([f"{name} = {value}", *search_figures(best)])
    print_table("Expert", ["Change", "Above optimum", "Proved", "Median ms", "Worst ms"], rows)

    def all_costs(reach: int) -> list[int]:
        with patch.object(replanning, "REACH", reach):
            return [cost for game in games for cost in costs(game)]

    whole_board, rows = all_costs(max(game.field.width for game in games)), []
    for reach in (replanning.REACH - 2, replanning.REACH, replanning.REACH + 2):
        same = statistics.mean(a == b for a, b in zip(all_costs(reach), whole_board, strict=True))
        rows.append([reach, f"{same:.1%}", timed_ms(partial(all_costs, reach)) / len(games)])
    print_table(
        "Costs, against a search of the whole board after each move", ["REACH", "Same", "Mean ms"], rows
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("replays", nargs="*", help="games to review, in place of made-up Expert ones")
    parser.add_argument("--boards", type=int, default=100, help="how many of each level")
    parser.add_argument(
        "--check",
        type=int,
        nargs=3,
        default=[100, 5, 0],
        help="how many of each level go to the plain search",
    )
    parser.add_argument("--tune", action="store_true", help="compare other values of the search's constants")
    args, seed = parser.parse_args(), fresh_seed()
    games = list(map(read_recording, args.replays))
    games = games or list(map(won_without_flags, boards("expert", seed, 10)))
    if args.tune:
        tune(seed, args.boards, games)
    else:
        search(seed, args.boards, args.check)
        review(games)


if __name__ == "__main__":
    main()
