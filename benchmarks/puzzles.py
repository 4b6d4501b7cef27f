"""Puzzles: how soon they come, how the rating treats players, and what real games give.

The players are simulated: they solve a puzzle by the rating's own formula, so this tests how puzzles are
chosen, and not whether their ratings suit people. `python -m benchmarks.puzzles FOLDER|ARCHIVE` measures
"From your games" instead, on Expert replays in a folder for each player.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.timing import fresh_seed, percentile, print_table, timed_ms
from scripts.fit_reference import read_players
from sweeper_tui import Game
from sweeper_tui.engine.moves import Action, Move, Recording
from sweeper_tui.session.learning.own_games import cut_at, moments_to_practise
from sweeper_tui.session.learning.reviews import LATEST_GAMES
from sweeper_tui.solver.logic.nearby import king_moves, nearest
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.learning import Origin, PuzzleAttempt, add_attempt
from sweeper_tui.training.coaching.study import study
from sweeper_tui.training.judging.judge import Mark
from sweeper_tui.training.judging.review import judgements
from sweeper_tui.training.puzzles.clicks import LEVELS, click_puzzle
from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER, PATTERNS, Puzzle
from sweeper_tui.training.puzzles.rating import Rating, chance_of_solving
from sweeper_tui.training.puzzles.supply import numbered_puzzle, puzzle_near
from tests.driver import Player

ATTEMPTS = 50_000
CAREERS = 12
PUZZLES = 80
SETTLING = 30
"""The puzzles that it takes for a new rating to find its level."""
GAMES_PER_PLAYER = 4
# A simulated player answers quickly as often as one this much weaker would answer rightly.
_QUICK_HANDICAP = 400

Skill = Callable[[Puzzle, int], float]
"""A player's true rating on a puzzle, after attempting so many."""


class Attempt(NamedTuple):
    """A simulated player's chance on a puzzle that the game picked, and the rating afterwards."""

    puzzle: Puzzle
    chance: float
    rating: Rating


def steady(points: float) -> Skill:
    return lambda _puzzle, _attempts: points


def improving(points: float) -> Skill:
    """Gains three points a puzzle."""
    return lambda _puzzle, attempts: points + 3 * attempts


def uneven(points: float, rng: Random) -> Skill:
    """Someone whom the ratings suit badly: each pattern is off by up to 400."""
    knack = {pattern: rng.uniform(-400, 400) for pattern in Pattern}
    return lambda puzzle, _attempts: points + knack[puzzle.pattern]


def career(skill: Skill, rng: Random, puzzles: int) -> Iterator[Attempt]:
    rating = Rating()
    for attempts in range(puzzles):
        puzzle, luck = puzzle_near(rating.suitable, rng.random), rng.random()
        points = skill(puzzle, attempts)
        chance = chance_of_solving(points, puzzle.rating)
        quick = luck < chance_of_solving(points - _QUICK_HANDICAP, puzzle.rating)
        rating = rating.after(puzzle.rating, luck < chance, quick=quick)
        yield Attempt(puzzle, chance, rating)


def share_solved() -> None:
    rng = Random(fresh_seed())
    players = {f"steady at {points}": steady(points) for points in (200, 500, 800, 1200, 1600, 2100)}
    players |= {"improving from 500": improving(500), "uneven, about 1200": uneven(1200, rng)}
    rows = []
    for name, skill in players.items():
        careers = [list(career(skill, rng, PUZZLES)) for _ in range(CAREERS)]
        stages = [slice(10), slice(10, SETTLING), slice(SETTLING, None)]
        shares = [mean(attempt.chance for each in careers for attempt in each[stage]) for stage in stages]
        ratings = [round(median(each[place].rating.points for each in careers)) for place in (9, -1)]
        rows.append([name, *(f"{share:.0%}" for share in shares), *ratings])
    header = ["Player", "Solved of 1-10", f"11-{SETTLING}", "The rest", "Rating after 10", f"after {PUZZLES}"]
    print_table(f"Simulated players, {CAREERS} of each", header, rows)


def long_record() -> None:
    """A fifth of the answers are from rushes."""

    def fill(db: Connection, player: str) -> None:
        for n in range(ATTEMPTS):
            uid, pattern, rush = str(n), PATTERNS[n % len(PATTERNS)], "" if n % 5 else str(n // 100)
            attempt = PuzzleAttempt(uid, n, uid, Origin.GENERATED, pattern, 900, n % 4 > 0, 3000, rush)
            add_attempt(db, player, attempt._replace(is_first=not rush))

    with TemporaryDirectory() as folder:
        player = Player(Path(folder))
        player.player_context.submit(fill)
        while player.store.writing:
            player.store.flush()
        screens = {"Learn": player.stack.learn, "Puzzles": player.stack.puzzles}
        rows = [
            [name, median(timed_ms(lambda go=go: (go(), player.send())) for _ in range(5))]
            for name, go in screens.items()
        ]
        player.quit()
    print_table(f"Opening a screen with {ATTEMPTS:,} attempts, CPU ms", ["Screen", "Median"], rows)


def next_puzzle() -> None:
    roll, seed = Random(fresh_seed()).random, fresh_seed()
    makers: dict[str, Callable[[int], object]] = {
        "One number": lambda _n: puzzle_near(300, roll),
        "Rated 1200": lambda _n: puzzle_near(1200, roll),
        "By seed, rare patterns too": lambda n: numbered_puzzle(seed + n),
        "Click trainer, first level": lambda _n: click_puzzle(LEVELS[0], roll),
        "Click trainer, last level": lambda _n: click_puzzle(LEVELS[-1], roll),
    }
    rows = []
    for name, make in makers.items():
        times = [timed_ms(partial(make, n)) for n in range(60)]
        rows.append([name, median(times), percentile(times, 95)])
    print_table("Making the next puzzle, CPU ms", ["", "Median", "p95"], rows)


def with_slip(game: Recording, rng: Random) -> Recording:
    """A real game up to a random move, and then a click on the mine beside a number nearest to that move."""
    moves = game.moves[: rng.randrange(len(game.moves) // 10, len(game.moves))]
    position = Position.of(Game.on(game.field, moves))
    grid = position.grid
    mines = grid.from_rows(game.field.rows) & grid.spread(position.opened) & ~position.flags
    if not mines:
        return game
    slip = Move(Action.OPEN, *nearest(grid, mines, moves[-1].cell), moves[-1].time_ms + 300)
    return game._replace(moves=[*moves, slip])


def puzzles_from(games: list[Recording]) -> list[object]:
    """A row of the table: what these games give, and how much of it is the real moment."""
    counts: Counter[str] = Counter()
    times = []
    for game in games:
        candidates = {trouble.move: Origin(trouble.kind) for trouble in study(game)[1]}
        times.append(timed_ms(partial(moments_to_practise, game, candidates)))
        chosen = moments_to_practise(game, candidates)
        cuttings = {move: cut_at(game, move, origin) for move, origin in chosen.items()}
        marks = [judgement.mark for judgement in judgements(game.field, game.moves)]
        counts["losses"] += Origin.DIED in candidates.values()
        counts["losses used"] += Origin.DIED in chosen.values()
        counts["repeated"] += sum(
            not set(one.answers).isdisjoint(other.answers)
            for one, other in combinations(cuttings.values(), 2)
        )
        for move, cutting in cuttings.items():
            counts["puzzles"] += 1
            counts["far"] += min(king_moves(game.moves[move].cell, cell) for cell in cutting.answers) > 3
            counts["opening"] += marks[move] is Mark.OPENING_GUESS
            counts["one number"] += cutting.puzzle.pattern in ONE_NUMBER
    shares = [
        f"{counts[name] / counts['puzzles']:.0%}" for name in ("far", "opening", "repeated", "one number")
    ]
    losses = f"{counts['losses used']} of {counts['losses']}"
    return [len(games), counts["puzzles"], *shares, losses, mean(times) * LATEST_GAMES]


def own_games(path: Path) -> None:
    rng = Random(fresh_seed())
    players = read_players(path)["expert"].values()
    games = list(chain.from_iterable(rng.sample(each, min(len(each), GAMES_PER_PLAYER)) for each in players))
    rows = [
        ["As played", *puzzles_from(games)],
        ["Ended by a simulated slip", *puzzles_from([with_slip(game, rng) for game in games])],
    ]
    header = ["", "Games", "Puzzles", "Over 3 cells away", "Opening clicks", "Repeats", "One number"]
    print_table(
        "From your games", [*header, "Avoidable losses used", f"CPU ms per {LATEST_GAMES} games"], rows
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        own_games(Path(sys.argv[1]))
    else:
        next_puzzle()
        long_record()
        share_solved()
