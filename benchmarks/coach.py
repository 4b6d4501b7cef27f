"""The review and the coach: their speed, and whether the advice is real.

`python -m benchmarks.coach sweeper.db` instead compares two halves of the games in a database.
"""

import random
import shutil
import sys
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import history
from benchmarks.simulated_players import Played, played, timed
from benchmarks.timing import fresh_seed, percentile, print_table, timed_ms
from sweeper_tui import Game, generate
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.session import studies
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished import studies as stored
from sweeper_tui.training.coaching.findings import Findings, Habit
from sweeper_tui.training.coaching.game_review import review_game
from sweeper_tui.training.coaching.report import report
from sweeper_tui.training.coaching.study import study
from sweeper_tui.training.judging.judge import Mark
from tests.driver import Player

EXPERT = LEVELS["expert"]
GAMES = 40
STORED_GAMES = 100_000
SLOW_PATTERNS = (None, Pattern.ONE_ONE, Pattern.ONE_TWO_ONE)
BAD_HABITS = (Habit.WASTED_CLICKS, Habit.NEEDLESS_GUESSES, Habit.DETOURS)
TOP = 5


def studied(
    some: list[Played], by_mouse: bool, slow_at: Pattern | None, times: list[float]
) -> list[Findings]:
    chooser, found = random.Random(fresh_seed()), []
    for game in some:
        job = partial(study, game.field, timed(game, chooser, by_mouse, slow_at), by_mouse)
        times.append(timed_ms(lambda job=job: found.append(job())))
    return found


def advice(times: list[float]) -> list[list[object]]:
    careful = [played(EXPERT, fresh_seed()) for _ in range(GAMES)]
    trials = [
        (pattern, careful, by_mouse, pattern) for pattern in SLOW_PATTERNS for by_mouse in (True, False)
    ]
    for habit in BAD_HABITS:
        trials.append((habit, [played(EXPERT, fresh_seed(), habit) for _ in range(GAMES // 2)], True, None))
    rows = []
    for planted, some, by_mouse, slow_at in trials:
        habits = report(studied(some, by_mouse, slow_at, times)).habits
        named = ", ".join(f"{each.habit} ({each.ms_each:.0f} ms each)" for each in habits)
        rows.append([planted or "none", "mouse" if by_mouse else "keys", len(some), named or "nothing"])
    return rows


def long_game(spec: Spec, moves: int) -> list[object]:
    game = Game.on(field := generate(*spec, seed=fresh_seed()))
    for row in range(25, spec.height, 200):
        game.reveal((row, field.zeros[row].bit_length() - 1))
    for move in islice(obvious_moves(game), moves):
        game.apply(move)
    reviews = []
    ms = timed_ms(lambda: reviews.append(review_game(game)))
    unjudged = reviews[0].summary.marks[Mark.UNJUDGED]
    return ["review, {}x{}/{}, {:,} moves, {} unjudged".format(*spec, len(game.moves), unjudged), ms, "", ""]


def opening(folder: Path) -> list[object]:
    """Every game is given the study of one of the latest, as studying them all would take many minutes."""
    history.fill(folder, STORED_GAMES, one_category=True)
    database, scope = Database(folder / "sweeper.db"), studies.Scope()
    studies.coaching(database, scope, lambda *_done: None, count=GAMES)
    samples = database.read(stored.latest, scope, GAMES, studies.METHOD)
    copies = [random.choice(samples)._replace(game_id=number + 1) for number in range(STORED_GAMES)]
    database.write(stored.keep, copies, studies.METHOD)
    player = Player(folder)
    times = []
    for _ in range(7):
        times.append(timed_ms(lambda: (player.stack.coach(), player.send())))
        assert f"{studies.LATEST_GAMES:,} games" in player.text
        player.press("q")
    player.quit()
    return [f"open the coach, {STORED_GAMES:,} games stored", median(times), max(times), 100]


def halves(path: Path, folder: Path) -> None:
    database = Database(Path(shutil.copyfile(path, folder / "sweeper.db")))
    found, times = [], []
    for result in database.read(games.history)[::-1]:
        game = database.read(games.recording, result.id)
        job = partial(study, game.field, game.moves, game.by_mouse, fair=game.fair)
        ms = timed_ms(lambda job=job: found.append(job()))
        times += [ms] * (game.field.spec == EXPERT)
    half = len(found) // 2
    rows = []
    for name, parts in (
        ("odd, even", (found[::2], found[1::2])),
        ("earlier, later", (found[:half], found[half:])),
    ):
        first, second = ([each.habit for each in report(part).habits[:TOP]] for part in parts)
        rows.append([name, len(set(first) & set(second)), ", ".join(first), ", ".join(second)])
    print_table(
        f"The top {TOP} habits in halves of {len(found):,} games", ["halves", "agree", "one", "other"], rows
    )
    if times:
        print_table("Studying a game (CPU ms)", ["job", "median", "p99", "target"], [study_row(times)])


def study_row(times: list[float]) -> list[object]:
    return [f"study an Expert game ({len(times):,} runs)", median(times), percentile(times, 99), 20]


def main() -> None:
    with TemporaryDirectory() as scratch:
        if sys.argv[1:]:
            halves(Path(sys.argv[1]), Path(scratch))
            return
        times: list[float] = []
        print_table("Simulated Expert players", ["planted", "device", "games", "named"], advice(times))
        long_games = [long_game(spec, 20_000) for spec in (Spec(500, 500, 37_500), Spec(1000, 1000, 150_000))]
        rows = [study_row(times), *long_games, opening(Path(scratch))]
        print_table("The review and the coach (CPU ms)", ["job", "median", "p99", "target"], rows)


if __name__ == "__main__":
    main()
