"""The rating and the records, as they are stored."""

from random import Random

import pytest

from sweeper_tui.cli import main
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage.learning import Origin, PuzzleAttempt, add_attempt
from sweeper_tui.training.puzzles.rating import Rating
from tests.driver import Player
from tests.puzzles.solver_at_keys import fail, opened, solve
from tests.storage.stock import old_database


def rating(player):
    return Progress(player.player_context).rating


def test_progress_belongs_to_a_player_and_survives_a_kill(launch):
    ann = solve(opened(launch(name="Ann"), "puzzles"))
    points = rating(ann).points
    ann.kill()
    assert rating(launch(name="Bob")).points == 300
    assert rating(launch(name="Ann")).points == points > 300


def test_merging_counts_nothing_twice(launch, tmp_path, capsys):
    home, away = launch(name="Ann"), Player(tmp_path / "away", name="Ann")
    solve(opened(home, "puzzles", Pattern.H1, 1))
    fail(opened(away, "puzzles", Pattern.H1, 1), seconds=5)  # later, so this one isn't the first attempt
    solve(opened(away, "puzzles", Pattern.H1, 2))
    home.quit()
    away.quit()
    for _ in range(2):
        assert main(["import", str(tmp_path / "away" / "sweeper.db"), "--yes"]) == 0
    progress = Progress(launch(name="Ann").player_context)
    (_, first), (_, second) = progress.rating_history()
    assert 300 < first < second
    assert progress.rating.attempts == 2


def test_the_rating_and_the_best_rush_carry_over_from_version_2(tmp_path):
    old_database(tmp_path, 2)
    ann = Player(tmp_path, name="Ann")
    progress = Progress(ann.player_context)
    assert (round(progress.rating.points, 2), progress.rating.attempts, progress.best_rush) == (891.64, 4, 2)
    assert 892 < rating(solve(opened(ann.wait(10 * 365 * 86400), "puzzles"))).points < 960
    ann.quit()


def test_the_rating_carries_over_from_version_3(tmp_path):
    old_database(tmp_path, 3)
    ann = Player(tmp_path, name="Ann")
    assert rating(ann) == Rating(pytest.approx(802.5605), attempts=6, misses_to_place=0)
    ann.quit()


def test_a_long_history_gives_the_rating_that_it_had_while_it_was_played(player):
    live, rng, attempts = Rating(), Random(1), []
    for number in range(450):
        uid, puzzle, solved = str(number), max(round(live.suitable), 100), rng.random() < 0.8
        attempt = PuzzleAttempt(uid, number, uid, Origin.GENERATED, Pattern.H1, puzzle, solved, 60_000)
        attempts.append(attempt._replace(is_first=True, player_rating=live.points))
        live = live.after(puzzle, solved)
    player.player_context.submit(lambda db, who: [add_attempt(db, who, attempt) for attempt in attempts])
    assert rating(player).points == pytest.approx(live.points)
