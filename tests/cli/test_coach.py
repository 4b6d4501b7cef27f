"""`sweeper coach` and `sweeper review`, and the studies that are stored for the coach."""

import sqlite3
from contextlib import closing
from statistics import fmean

import pytest

from sweeper_tui import Game, Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.files import write_recording
from sweeper_tui.session import studies
from sweeper_tui.storage.finished import games
from sweeper_tui.training.coaching.findings import TroubleKind
from sweeper_tui.training.coaching.turns import Part
from tests.coaching import import_games
from tests.storage.stock import EXPERT, database_in, finish, stored


@pytest.fixture
def studied(monkeypatch):
    """The games that have been studied."""
    recordings, study = [], studies.study
    monkeypatch.setattr(studies, "study", lambda game, *rest: recordings.append(game) or study(game, *rest))
    return recordings


def sims(folder):
    return studies.Scope(studies.studied_players(database_in(folder))[0].id)


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "sweeper.db")) as db, db:
        return db.execute(statement).fetchall()


def test_the_entries_add_up_to_the_time_and_each_game_is_studied_once(sweeper, tmp_path, studied):
    import_games(tmp_path)
    entries = {entry.pop("habit"): entry for entry in sweeper("coach", "--json", "--data-dir", tmp_path).json}
    assert {*Part, "1-1", "stray-clicks"} <= set(entries)
    assert {tuple(entry) for entry in entries.values()} == {
        ("times_per_game", "ms_per_game", "trend", "against_peers_ms")
    }
    times = [entry["ms_per_game"] for entry in entries.values()]
    assert times == sorted(times, reverse=True)
    assert sum(times) == round(fmean(game.time_ms for game in stored(tmp_path)))
    text = sweeper("coach", "--data-dir", tmp_path, "--level", "expert", "--name", "Sim").out
    assert "Pauses at 1-1" in text
    assert "all wins" in text
    assert len(studied) == 12


def test_parts_are_set_against_peers_only_where_there_are_some(sweeper, tmp_path):
    import_games(tmp_path, slow=False)

    def against_peers(*options):
        entries = sweeper("coach", "--json", "--data-dir", tmp_path, *options).json
        return [entry["against_peers_ms"] for entry in entries if entry["habit"] in set(Part)]

    assert abs(sum(against_peers())) <= 2 < max(against_peers())
    assert against_peers("--games", 9) == [None] * 5


@pytest.mark.parametrize("only", ["--level beginner", "--mode daily"])
def test_with_no_games_it_says_so(sweeper, tmp_path, only):
    assert "no games to study" in sweeper("coach").out
    import_games(tmp_path, 1)
    assert "--level expert" in sweeper("coach", "--data-dir", tmp_path, *only.split()).out
    ran = sweeper("coach", "--json", "--data-dir", tmp_path, *only.split())
    assert (ran.status, ran.out, "--level expert" in ran.err) == (0, "[]\n", True)


def test_it_takes_the_level_played_most_and_leaves_practice_out(sweeper, tmp_path):
    database_in(tmp_path).write(finish, EXPERT)
    for ranked in True, True, True, False:
        database_in(tmp_path).write(finish, won=False, ranked=ranked)
    text = sweeper("coach", "--data-dir", tmp_path).out
    assert text.startswith("Beginner. There are also games of: Expert.")
    assert "3 of 3 games lost" in text
    assert "Most often, " in text


def test_a_study_goes_with_its_game_and_damage_is_no_obstacle(sweeper, tmp_path, studied):
    import_games(tmp_path, 4)
    sweeper("coach", "--data-dir", tmp_path)
    database_in(tmp_path).write(games.delete, stored(tmp_path)[0].uid)
    assert sql(tmp_path, "SELECT game_id FROM studies") == [(2,), (3,), (4,)]
    sql(tmp_path, "UPDATE studies SET findings = x'ff5b' WHERE game_id = 2")
    sql(tmp_path, "UPDATE studies SET method = 1 WHERE game_id > 2")
    sql(tmp_path, "UPDATE replays SET moves = x'00' WHERE game_id = 4")
    assert "(2 wins)" in sweeper("coach", "--data-dir", tmp_path).out
    assert len(studied) == 4 + 2


def test_stopping_keeps_what_was_studied(tmp_path):
    def stop(done, _total):
        if done == 3:
            raise KeyboardInterrupt

    import_games(tmp_path, 5)
    with pytest.raises(KeyboardInterrupt):
        studies.coaching(database_in(tmp_path), sims(tmp_path), EXPERT, stop)
    assert sql(tmp_path, "SELECT count(*) FROM studies") == [(3,)]


def test_older_wins_tell_of_time_but_not_of_losses(tmp_path, monkeypatch):
    monkeypatch.setattr(studies, "LATEST_GAMES", 3)
    import_games(tmp_path, 5)
    for _ in range(2):
        database_in(tmp_path).write(finish, EXPERT, won=False, name="Sim")
    sql(tmp_path, "UPDATE games SET by_mouse = 1")
    report = studies.coaching(database_in(tmp_path), sims(tmp_path), EXPERT, lambda *_done: None)
    assert (report.losses.games, report.losses.lost, report.time.games) == (3, 2, 5)


def test_moments_come_newest_game_first(tmp_path):
    import_games(tmp_path, 6)
    moments = studies.moments(database_in(tmp_path), sims(tmp_path), lambda *_done: None, count=5)
    with_stalls = list(dict.fromkeys((moment.game_id, moment.uid) for moment in moments))
    assert len(with_stalls) > 2
    assert with_stalls == [
        (game.id, game.uid) for game in stored(tmp_path)[:0:-1] if (game.id, game.uid) in with_stalls
    ]
    game = database_in(tmp_path).read(games.recording, moments[0].game_id)
    trouble = moments[0].trouble
    assert (trouble.kind, trouble.cell) == (TroubleKind.STALLED, game.moves[trouble.move].cell)


def test_review_of_a_file(sweeper, tmp_path):
    game = Game.on(Minefield.parse("....\n....\n*..*\n...."))
    for cell, ms in ((0, 0), 0), ((2, 0), 1500):
        game.reveal(cell, ms)
    write_recording(str(path := tmp_path / "game.rawvf"), Recording(game.field, game.moves))
    review = sweeper("review", path, "--json").json
    assert review["moves"][1] == {
        "action": "open",
        "cell": [2, 0],
        "time_ms": 1500,
        "thinking_ms": 1500,
        "mark": "blunder",
        "risk": 1.0,
        "pattern": "1-1",
        "safe": [2, 1],
    }
    assert (review["summary"]["marks"]["blunder"], review["summary"]["time_ms"]) == (1, 1500)
    assert "1.500 s  C1  A blunder." in sweeper("review", path).out


def test_review_of_a_stored_game(sweeper, tmp_path):
    import_games(tmp_path, 1)
    summary = sweeper("review", 1, "--json", "--data-dir", tmp_path).json["summary"]
    assert sum(summary["spent_ms"].values()) == summary["time_ms"] == stored(tmp_path)[0].time_ms
    assert "There is no game number 2" in sweeper("review", 2, "--data-dir", tmp_path).err
