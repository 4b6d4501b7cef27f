"""Saved games and daily attempts: each is kept, and ranked at most once."""

import random
from datetime import date, timedelta

import pytest

from sweeper_tui.records import Kind, Mode
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.unfinished import daily, saves
from tests.driver import NOON_MS
from tests.storage.stock import (
    BEGINNER,
    EXPERT,
    database_in,
    finish,
    game_on,
    save,
    saved_uids,
    snapshot,
    stored,
    tamper,
)

DAY = "2027-01-04"
DAILY, DAILY_EXPERT = (category._replace(mode=Mode.DAILY) for category in (BEGINNER, EXPERT))


def noon_of(day):
    return NOON_MS + (date.fromisoformat(day) - date.fromisoformat(DAY)).days * 86_400_000


@pytest.fixture
def database(tmp_path):
    return database_in(tmp_path)


def test_each_saved_game_comes_back_as_it_was(database):
    first = snapshot(EXPERT, cursor=(3, 29), elapsed_ms=1234, ranked=False)
    second = snapshot(DAILY, day=DAY, saved_at_ms=NOON_MS + 1)
    for game in (first, second):
        database.write(save, game)
    database.write(finish, EXPERT)
    assert [database.read(saves.load, uid) for uid in saved_uids(database)] == [second, first]


def test_a_finished_game_is_not_saved_again_by_another_terminal(database):
    game = snapshot()
    database.write(save, game)
    database.write(finish, won=False, uid=game.uid)
    database.write(save, game)
    assert saved_uids(database) == []


def test_deleting_a_loss_does_not_let_the_other_copy_rank(database):
    uid = database.write(finish, won=False).result.uid
    database.write(games.delete, uid)
    assert database.write(finish, uid=uid).result.kind is Kind.PRACTICE


def test_throwing_away_a_helped_game_does_not_let_the_other_copy_rank(database):
    game = snapshot()
    database.write(save, game._replace(ranked=False))
    database.write(saves.discard, game.uid)
    database.write(save, game)
    assert not database.read(saves.load, game.uid).ranked
    assert database.write(finish, uid=game.uid).result.kind is Kind.PRACTICE


def test_a_write_that_is_repeated_stores_one_game(database, tmp_path):
    """A commit can reach the disk and still report an error."""
    first = database.write(finish, uid="same")
    assert database.write(finish, uid="same") == first
    assert len(stored(tmp_path)) == 1


@pytest.mark.parametrize("column", ["field", "moves"])
def test_one_damaged_saved_game_does_not_hide_the_others(database, launch, column):
    database.write(save, snapshot(uid="bad", saved_at_ms=NOON_MS + 1))
    database.write(save, snapshot(EXPERT))
    tamper(database.path, f"UPDATE saved_games SET {column} = x'00' WHERE uid = 'bad'")
    player = launch().choose("Continue")
    assert "damaged" in player.choose("Beginner").prose
    assert "Paused" in player.choose("Expert").text


@pytest.mark.parametrize(
    "first_attempt",
    [
        lambda db: finish(db, DAILY, day=DAY, won=False),
        lambda db: finish(db, DAILY, day=DAY, ranked=False),
        lambda db: games.delete(db, finish(db, DAILY, day=DAY).result.uid),
        lambda db: save(db, snapshot(DAILY, day=DAY)),
        lambda db: (save(db, snapshot(DAILY, day=DAY, uid="a")), saves.discard(db, "a")),
    ],
    ids=["lost", "helped", "deleted", "saved", "thrown away"],
)
def test_only_the_first_daily_attempt_is_ranked(database, first_attempt):
    database.write(first_attempt)
    assert database.write(finish, DAILY, day=DAY, at=NOON_MS + 5000).rank == 0
    assert database.read(daily.streak, "Ada", DAY) == 0
    assert database.write(finish, DAILY_EXPERT, day=DAY).rank == 1
    assert database.write(finish, DAILY, day="2027-01-05").rank == 1
    assert database.read(games.leaderboard, BEGINNER) == []


def test_a_daily_attempt_that_is_resumed_is_still_the_first(database):
    game = snapshot(DAILY, day=DAY)
    database.write(save, game)
    assert database.read(daily.attempts, "Ada", DAY) == {DAILY: (game.uid, None, None, "ranked", True)}
    assert database.write(finish, DAILY, day=DAY, uid=game.uid, time_ms=77).rank == 1
    assert database.read(daily.attempts, "Ada", DAY) == {DAILY: (game.uid, True, 77, "ranked", False)}


@pytest.mark.parametrize("seed", range(3))
def test_the_streak_counts_days_in_a_row_with_a_win(database, seed):
    rng = random.Random(seed)

    def play_on(db):
        streak = 0
        for day in (str(date(2027, 12, 20) + timedelta(days=n)) for n in range(80)):
            assert daily.streak(db, "Ada", day) == streak
            levels = rng.sample([DAILY, DAILY_EXPERT], rng.choice([0, 1, 2, 2, 2]))
            wins = [
                finish(db, category, day=day, at=noon_of(day), won=rng.random() < 0.7).result.won
                for category in levels
            ]
            assert daily.streak(db, "Ada", day) == streak + any(wins)
            streak = streak + 1 if any(wins) else 0

    database.write(play_on)


@pytest.mark.parametrize(("hours_after_noon", "streak"), [(11, 1), (12.5, 1), (14, 0), (72, 0)])
def test_a_daily_won_long_after_its_day_fills_no_gap_in_the_streak(database, hours_after_noon, streak):
    assert database.write(finish, DAILY, day=DAY, at=NOON_MS + int(hours_after_noon * 3_600_000)).rank == 1
    assert database.read(daily.streak, "Ada", DAY) == streak


def test_a_copy_with_less_progress_never_replaces_one_with_more(database):
    far = snapshot(EXPERT, game_on(EXPERT, won=True), elapsed_ms=50)
    far = far._replace(moves=far.moves[:-1])
    database.write(save, far)
    database.write(save, far._replace(moves=far.moves[:1], elapsed_ms=900, saved_at_ms=NOON_MS + 1))
    assert database.read(saves.load, far.uid) == far._replace(elapsed_ms=900)
    undone = far._replace(moves=far.moves[:-2], undone=2, elapsed_ms=901)
    database.write(save, undone)
    assert database.read(saves.load, far.uid) == undone
