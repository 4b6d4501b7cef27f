"""Sorting and filtering in SQL agree with doing it plainly."""

import random
from collections import Counter

import pytest

from sweeper_tui.engine.measures import metrics
from sweeper_tui.listings import Listing, Order
from sweeper_tui.records import Kind, Player, Result
from sweeper_tui.storage import players
from sweeper_tui.storage.finished import games, listing, statistics
from tests.storage.stock import BEGINNER, EXPERT, database_in

NAMES = ["ann", "Bo", "", "O'Neil %", "小明"]
BEST_FIRST = {
    Order.TIME: lambda game: game.time_ms,
    Order.SPEED: lambda game: -metrics.bbbv_per_second(game.bbbv_solved, game.time_ms),
    Order.EFFICIENCY: lambda game: -metrics.efficiency(game.bbbv_solved, game.clicks),
    Order.CLICKS: lambda game: game.clicks,
    Order.BBBV: lambda game: -game.bbbv,
    Order.NAME: lambda game: game.name.lower(),
}


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    rng, database = random.Random(7), database_in(tmp_path_factory.mktemp("listing"))

    def store(db, uid):
        who = rng.choice([BEGINNER, EXPERT]), str(uid), rng.choice(list(Kind)), rng.choice(NAMES)
        counts = [rng.choice([0, 1, 2, 4]) for _count in range(6)]  # few values, for many ties
        result = Result(*who, rng.randrange(20), rng.random() < 0.6, *counts, name=who[-1][::-1])
        players.store(db, Player(result.player, result.name))
        return games.insert(db, result, b"", b"")

    return database, database.write(lambda db: [store(db, uid) for uid in range(300)])


def plainly(everything, wanted):
    found = [
        game
        for game in everything
        if all(
            getattr(wanted, key) in (None, getattr(game, key))
            for key in ("category", "kind", "won", "player")
        )
        and wanted.flagged in (None, game.right_clicks > 0)
    ]
    found.sort(key=lambda game: (game.played_at_ms, game.id), reverse=wanted.order is Order.DATE)
    if wanted.order in BEST_FIRST:
        found.sort(key=BEST_FIRST[wanted.order])
    if wanted.reverse:
        found.reverse()
    if wanted.order in (Order.TIME, Order.SPEED, Order.EFFICIENCY, Order.CLICKS):
        found.sort(key=lambda game: not game.won)
    return found


def test_any_page_of_any_listing(stock):
    rng, (database, everything) = random.Random(8), stock
    for _trial in range(300):
        filters = [[BEGINNER, EXPERT], list(Kind), [True, False], NAMES, [True, False]]
        chosen = (rng.choice(values) if rng.random() < 0.4 else None for values in filters)
        wanted = Listing(*chosen, rng.choice(list(Order)), rng.random() < 0.5)
        expected = plainly(everything, wanted)
        assert database.read(listing.count, wanted) == len(expected)
        first = rng.randrange(len(expected) + 3)
        page = database.read(listing.page, wanted, range(first, first + 9), len(expected))
        assert page == expected[first : first + 9], wanted


def test_the_census(stock):
    database, everything = stock
    wins = Counter((game.category, game.kind) for game in everything if game.won)
    assert database.read(listing.census, wins_only=True) == wins


def test_a_sample_of_wins_runs_from_the_first_to_the_last(stock):
    database, everything = stock
    wins = plainly(everything, Listing(EXPERT, Kind.RANKED, won=True, reverse=True))
    assert database.read(statistics.sample_of_wins, EXPERT, Kind.RANKED, None, 1000) == wins
    sample = database.read(statistics.sample_of_wins, EXPERT, Kind.RANKED, None, 3)
    assert sample == [wins[0], wins[(len(wins) - 1) // 2], wins[-1]]
