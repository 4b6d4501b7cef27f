"""Saved games and daily attempts: each is kept, and ranked at most once."""

import random
from datetime import date, timedelta

import pytest

from sweeper_tui.records import Kind, Mode
from sweeper_tui.storage import daily, games, saves
from tests.driver import NOON_MS
from tests.storage.stock import BEGINNER, BOARD, EXPERT, database_in, finish, snapshot, stored, tamper

DAY = "2027-01-04"
DAILY, DAILY_EXPERT = (table._replace(mode=Mode.DAILY) for table in (BEGINNER, EXPERT))


@pytest.fixture
def database(tmp_path):
    return database_in(tmp_path)


def test_each_saved_game_comes_back_as_it_was(database):
    first = snapshot(EXPERT, cursor=(3, 29), elapsed_ms=1234, ranked=False)
    second = snapshot(DAILY, day=DAY, saved_at_ms=NOON_MS + 1)
    for game in (first, second):
        database.write(saves.save, game)
    database.write(finish, EXPERT)
    assert [database.read(saves.load, uid) for uid in database.read(saves.uids)] == [second, first]


def test_a_finished_game_is_not_saved_again_by_another_terminal(database):
    game = snapshot()
    database.write(saves.save, game)
    database.write(finish, won=False, uid=game.uid)
    database.write(saves.save, game)
    assert database.read(saves.uids) == []


def test_a_game_resumed_in_two_terminals_is_ranked_once(launch, tmp_path):
    launch().play(BOARD).open("B2").quit()
    terminals = [launch(name=name).choose("Continue").press("p") for name in ("One", "Two")]
    assert "Rank 1" in terminals[0].win(5).prose
    assert "Not ranked" in terminals[1].win(6).prose
    assert [(game.name, game.kind) for game in stored(tmp_path)] == [("One", "ranked"), ("Two", "practice")]


def test_deleting_a_loss_does_not_let_the_other_copy_rank(database):
    uid = database.write(finish, won=False).result.uid
    database.write(games.delete, uid)
    assert database.write(finish, uid=uid).result.kind is Kind.PRACTICE


def test_throwing_away_a_helped_game_does_not_let_the_other_copy_rank(database):
    game = snapshot()
    database.write(saves.save, game._replace(ranked=False))
    database.write(saves.discard, game.uid)
    database.write(saves.save, game)
    assert not database.read(saves.load, game.uid).ranked
    assert database.write(finish, uid=game.uid).result.kind is Kind.PRACTICE


def test_a_write_that_is_repeated_stores_one_game(database, tmp_path):
    """A commit can reach the disk and still report an error."""
    first = database.write(finish, uid="same")
    assert database.write(finish, uid="same") == first
    assert len(stored(tmp_path)) == 1


@pytest.mark.parametrize("column", ["field", "moves"])
def test_one_damaged_saved_game_does_not_hide_the_others(database, launch, column):
    database.write(saves.save, snapshot(uid="bad", saved_at_ms=NOON_MS + 1))
    database.write(saves.save, snapshot(EXPERT))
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
        lambda db: saves.save(db, snapshot(DAILY, day=DAY)),
        lambda db: (saves.save(db, snapshot(DAILY, day=DAY, uid="a")), saves.discard(db, "a")),
    ],
    ids=["lost", "helped", "deleted", "saved", "thrown away"],
)
def test_only_the_first_daily_attempt_is_ranked(database, first_attempt):
    database.write(first_attempt)
    assert database.write(finish, DAILY, day=DAY).rank == 0
    assert database.read(daily.streak, DAY) == 0
    assert database.write(finish, DAILY_EXPERT, day=DAY).rank == 1
    assert database.write(finish, DAILY, day="2027-01-05").rank == 1
    assert database.read(games.leaderboard, BEGINNER) == []


def test_a_daily_attempt_that_is_resumed_is_still_the_first(database):
    game = snapshot(DAILY, day=DAY)
    database.write(saves.save, game)
    assert database.read(daily.attempts, DAY) == {DAILY: (game.uid, None, None, "ranked")}
    assert database.write(finish, DAILY, day=DAY, uid=game.uid, time_ms=77).rank == 1
    assert database.read(daily.attempts, DAY) == {DAILY: (game.uid, True, 77, "ranked")}


@pytest.mark.parametrize("seed", range(3))
def test_the_streak_counts_days_in_a_row_with_a_win(database, seed):
    rng = random.Random(seed)

    def play_on(db):
        streak = 0
        for day in (str(date(2027, 12, 20) + timedelta(days=n)) for n in range(80)):
            assert daily.streak(db, day) == streak
            levels = rng.sample([DAILY, DAILY_EXPERT], rng.choice([0, 1, 2, 2, 2]))
            wins = [finish(db, table, day=day, won=rng.random() < 0.7).result.won for table in levels]
            assert daily.streak(db, day) == streak + any(wins)
            streak = streak + 1 if any(wins) else 0

    database.write(play_on)
