"""The leaderboard, the history and the statistics, beside plain lists."""

import random
import statistics as plain
from itertools import groupby, pairwise

import pytest

from sweeper_tui.engine.spec import Spec
from sweeper_tui.listings import Statistics
from sweeper_tui.records import Category, Kind, Mode, clean_name
from sweeper_tui.storage import categories
from sweeper_tui.storage.finished import games, statistics
from tests.driver import NOON_MS
from tests.storage.stock import BEGINNER, database_in, finish

CATEGORIES = [
    BEGINNER,
    BEGINNER._replace(mode=Mode.NO_GUESS),
    Category(Spec(9, 9, 11)),
    Category(Spec(8, 9, 10)),
    Category(Spec(9, 8, 10)),
]
NAMES = ["Ada", "ada", "小明", "O'Neil"]


@pytest.fixture
def database(tmp_path):
    return database_in(tmp_path)


def random_history(db, seed):
    """Each game's standing when it was stored. Times and dates often tie, and dates are out of order."""
    rng = random.Random(seed)
    slowest_ms, win_rate = rng.choice([4, 3000, 10**8]), rng.choice([0.1, 0.5, 0.95])
    return [
        finish(
            db,
            rng.choice(CATEGORIES),
            won=(won := rng.random() < win_rate),
            time_ms=rng.randrange(slowest_ms),
            name=rng.choice(NAMES),
            at=NOON_MS + rng.randrange(40),
            avoidable=None if won else rng.choice([True, False, None]),
            ranked=rng.random() < 0.8,
        )
        for _ in range(200)
    ]


def ranking(results, category):
    wins = [r for r in results if r.category == category and r.won and r.kind is Kind.RANKED]
    return sorted(wins, key=lambda r: (r.time_ms, r.played_at_ms))


@pytest.mark.parametrize("seed", range(8))
def test_ranks_and_pages_match_a_sorted_list(database, seed):
    standings = database.write(random_history, seed)
    results = [standing.result for standing in standings]
    for count, (result, rank, personal_best, best_before_ms) in enumerate(standings, 1):
        then = ranking(results[:count], result.category)
        assert rank == (then.index(result) + 1 if result in then else 0)
        assert personal_best == ([r for r in then if r.name == result.name][:1] == [result])
        own_others = [r.time_ms for r in then if r.name == result.name and r != result]
        assert best_before_ms == (min(own_others, default=None) if rank else None)
    for category in CATEGORIES:
        expected = ranking(results, category)
        assert database.read(games.leaderboard, category) == expected
        assert database.read(games.leaderboard, category, 7) == expected[:7]
        assert database.read(games.best_times, [category]).get(category) == next(iter(expected), None)
    with_wins = {category for category in CATEGORIES if ranking(results, category)}
    assert set(database.read(categories.with_games, Kind.RANKED, wins_only=True)) == with_wins
    newest_first = sorted(results, key=lambda r: r.played_at_ms)[::-1]
    assert database.read(games.history) == newest_first


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("kind", [Kind.RANKED, Kind.PRACTICE])
def test_statistics_match_a_naive_count(database, seed, kind):
    results = sorted((s.result for s in database.write(random_history, seed)), key=lambda r: r.played_at_ms)
    for category in CATEGORIES:
        of_category = [r for r in results if (r.category, r.kind) == (category, kind)]
        assert database.read(statistics.players, category, kind) == sorted({r.name for r in of_category})
        for player in [None, *NAMES, "nobody"]:
            played = [r for r in of_category if player in (None, r.name)]
            times = [r.time_ms for r in played if r.won]
            runs = [won * len(list(run)) for won, run in groupby(r.won for r in played)] or [0]
            found = database.read(statistics.statistics, category, kind, player)
            assert found._replace(histogram=None) == Statistics(
                games=len(played),
                wins=len(times),
                current_streak=runs[-1],
                longest_streak=max(runs),
                best_ms=min(times, default=None),
                median_ms=round(plain.median(times)) if times else None,
                judged_losses=sum(r.avoidable is not None for r in played),
                avoidable_losses=sum(r.avoidable is True for r in played),
                recent_ms=times,
                histogram=None,
            )
            edges = [*(bar.from_ms for bar in found.histogram), float("inf")]
            counts = [sum(start <= time < end for time in times) for start, end in pairwise(edges)]
            assert [bar.wins for bar in found.histogram] == counts
            assert sum(counts) == len(times)
            assert len(counts) <= 12


def test_the_chart_has_only_the_latest_wins(database):
    database.write(lambda db: [finish(db, time_ms=n, at=NOON_MS + n) for n in range(230)])
    assert database.read(statistics.statistics, BEGINNER, Kind.RANKED).recent_ms == list(range(30, 230))


def test_the_earlier_game_wins_a_tie_even_if_it_is_stored_later(database):
    assert database.write(finish, name="Later", at=NOON_MS + 1).rank == 1
    assert database.write(finish, name="Earlier", at=NOON_MS).rank == 1
    assert database.write(finish, name="Same moment", at=NOON_MS).rank == 2


def test_a_deleted_game_leaves_nothing_and_its_number_is_not_reused(database):
    first = database.write(finish).result
    database.write(games.delete, first.uid)
    assert database.read(categories.with_games, Kind.RANKED) == []
    assert database.read(lambda db: db.execute("SELECT * FROM replays").fetchall()) == []
    assert database.write(finish).result.id != first.id


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\x1b[2JAda\x07", "[2JAda"),
        ("a\x9b\r\n\tb\x00", "a b"),
        ("\u202eAda\udc80", "Ada"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("👩\u200d💻\u3000Ann", "👩\u200d💻 Ann"),
        ("王" * 30, "王" * 20),
        ("x" * 19 + " y", "x" * 19),
    ],
)
def test_names_are_one_short_line_of_text(typed, kept):
    assert clean_name(typed) == kept
