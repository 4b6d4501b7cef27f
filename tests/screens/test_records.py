"""The leaderboard, history, details and statistics."""

import random
import re
import threading

import pytest

from sweeper_tui.cli import main
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Grade, Kind, Mode, Player, Result
from sweeper_tui.screens.records import details
from sweeper_tui.session.archive import Archive
from sweeper_tui.storage import players
from sweeper_tui.storage.finished import games
from tests.driver import NOON_MS
from tests.screens.boards import COIN_FLIP, CORNER
from tests.storage.stock import BEGINNER, EXPERT, database_in, locked, switch


@pytest.fixture
def veteran(launch):
    """Ann has won in 9, 3 and 6 seconds and then lost twice, once by bad luck. Bo has won in 3."""
    player = launch(glyphs="ascii", name="Ann")
    for seconds in (9, 3, 6):
        player.play(CORNER).open("E1").win(seconds).wait(60)
    player.play(CORNER).open("E1").lose().wait(60).play(COIN_FLIP).open("C1", "A1").wait(60)
    switch(player, "Bo")
    return player.play(CORNER).open("E1").win(3).wait(1).press("q")


def entries(player):
    return [line.replace(">", "").split()[:3] for line in player.lines if re.search(r"\d\.\d{3} s ", line)]


def test_the_leaderboard_keeps_tables_apart_and_gives_a_tie_to_the_earlier_game(veteran):
    assert "No wins here yet." in veteran.choose("Leaderboard").press("left").text
    assert entries(veteran.press("right")) == [
        ["1", "Ann", "3.000"],
        ["2", "Bo", "3.000"],
        ["3", "Ann", "6.000"],
        ["4", "Ann", "9.000"],
    ]
    assert str(veteran.store.database.path) in veteran.text.replace("\n", "").replace(" ", "")


def test_a_long_leaderboard_scrolls(launch):
    player = launch((60, 12), glyphs="ascii", name="Ann")
    for seconds in range(1, 13):
        player.play(CORNER).open("E1").win(seconds).wait(1)
    assert entries(player.press("enter"))[-1] == ["12", "Ann", "12.000"]
    assert entries(player.press("home"))[0] == ["1", "Ann", "1.000"]


def test_renaming_and_deleting_from_the_history(veteran):
    assert "Bo" in veteran.choose("History").press("x", "n").selected
    assert "Bo" not in veteran.press("x", "y").prose.split()
    assert len(entries(veteran)) == 5
    switch(veteran, "Ann")
    assert "Cy" in veteran.press("e").type("Cy\r").press("y").selected


@pytest.mark.parametrize("key", "ex")
def test_another_players_game_cannot_be_renamed_or_deleted(veteran, key):
    assert "That game is Ann's." in veteran.choose("History").press("down", key).text
    assert "That game is Ann's." in veteran.press("enter", key).text


def test_details_have_zini_and_a_code_that_plays_the_same_board(veteran):
    veteran.choose("History").press("enter")
    assert "ZiNi 3" in veteran.prose
    code = veteran.lines[veteran.find("Board code")[0] + 1].strip()
    veteran.press("q", "q").choose("Play a code").type(f"{code[:5]} {code[5:].lower()}\r")
    assert str(veteran.screen.game.field) == CORNER.strip()
    assert (veteran.cursor, "practice" in veteran.lines[0]) == ("E1", True)


def test_a_mistyped_code_is_refused(player):
    player.choose("Play a code").type("109092JHAR0R1CZ8RGWNC20H\r")
    assert "mistyped" in player.prose
    assert "practice" in player.type("\bG\r").lines[0]


def test_statistics_for_everyone_and_for_one_player(veteran):
    assert "p Bo Games 1 Streak 1 Best 3.000 s" in veteran.choose("Statistics").prose
    everyone = veteran.press("down").prose
    assert "Games 5 Avoidable losses 100% Best 3.000 s Wins 4 Median 4.500 s Win rate 80%" in everyone
    ann = veteran.press("down").prose
    assert "Ann Games 4 Streak 0 Best 3.000 s Wins 3 Longest streak 3 Median 6.000 s" in ann
    assert re.search(r"Time \(s\) [\d.]+ > [\d.]+ 3BV/s .* Clicks vs par", ann)
    assert "Avoidable losses 0%" in veteran.press("left").prose


def test_practice_is_kept_apart_in_the_statistics(veteran):
    veteran.choose("History").press("r", "space").win(1).wait(1).press("q", "q")
    assert "Games 5" in veteran.choose("Statistics").press("down").prose
    assert "practice p all players Games 1" in veteran.press("tab").prose


def test_statistics_open_on_whatever_games_there_are(player):
    player.play(CORNER, ranked=False).open("E1").win().wait(1).press("q").choose("Difficulty").choose(
        "Expert"
    )
    assert "practice p all players Games 1" in player.press("q").choose("Statistics").prose


def store(folder, *groups):
    """Each group is (table, kind, name, games). Later games are faster, and every other one has no flags."""

    def insert(db):
        for group, (category, kind, name, count) in enumerate(groups):
            players.store(db, Player(name, name, guest=True))
            for n in range(count):
                at, figures = NOON_MS - (count - n) * 86_400_000, (90_000 - 50 * n, 150, 150, 160, n % 2, 0)
                games.insert(db, Result(category, f"{group} {n}", kind, name, at, True, *figures), b"", b"")

    database_in(folder).write(insert)


def names(player):
    return [name for line in player.lines if " s " in line for name in re.findall("Ann|Bo", line)]


def times(player):
    return [round(float(time)) for time in re.findall(r"([\d.]+) s ", player.text)]


def test_the_history_sorts_by_keys_and_by_headings_with_the_wins_first(veteran):
    assert times(veteran.choose("History").press("o"))[:4] == [3, 3, 6, 9]
    assert times(veteran.press("O"))[:4] == [9, 6, 3, 3]
    assert names(veteran.click("Name")) == ["Ann"] * 5 + ["Bo"]
    assert names(veteran.click("Name"))[0] == "Bo"
    assert "Bo" in veteran.press("enter").text


def test_the_history_filters_by_keys_and_by_clicks(veteran):
    assert len(names(veteran.choose("History").press("g"))) == 4
    assert names(veteran.press("p")) == ["Ann"] * 3
    assert names(veteran.click("wins only")) == ["Ann"] * 2
    assert names(veteran.click("2x3/1")) == ["Ann"]
    assert names(veteran.press("f")) == ["Ann"]
    assert "No games pass these filters." in veteran.press("f").text


def test_the_leaderboard_shows_imported_wins_apart_and_ranks_no_flag_games(launch, tmp_path):
    store(
        tmp_path,
        (EXPERT, Kind.IMPORTED, "Ann", 4),
        (EXPERT, Kind.RANKED, "Bo", 1),
        (EXPERT, Kind.PRACTICE, "Bo", 9),
    )
    player = launch(glyphs="ascii", name="Bo").choose("Leaderboard")
    assert ("imported" in player.text, names(player)) == (True, ["Ann"] * 4)
    assert entries(player.press("f")) == [["1", "Ann", "89.900"], ["2", "Ann", "90.000"]]
    assert entries(player.press("O")) == [["2", "Ann", "90.000"], ["1", "Ann", "89.900"]]
    assert names(player.press("tab")) == ["Bo"]
    assert "imported" in player.press("tab").text


def test_many_players_or_tables_are_chosen_from_a_list(launch, tmp_path):
    graded = [Category(EXPERT.spec, Mode.NO_GUESS, grade) for grade in Grade]
    categories = [*graded, *(Category(Spec(20, 20, mines), Mode.FAIR) for mines in range(50, 60))]
    store(
        tmp_path, *((category, Kind.IMPORTED, f"Guest {n}", n + 1) for n, category in enumerate(categories))
    )
    player = launch(glyphs="ascii").choose("History")
    assert "1 of 3 " in player.press("p").choose("Guest 2").prose
    assert "1 of 3 " in player.press("t", "down", "esc").prose
    assert "1 of 14 " in player.press("t").click("20x20/59").prose


@pytest.mark.parametrize("seed", range(3))
def test_statistics_never_come_to_an_empty_page_when_there_are_games(launch, tmp_path, seed):
    groups = [(EXPERT, Kind.IMPORTED, "Ann", 872), (Category(Spec(8, 8, 9)), Kind.RANKED, "Bo", 1)]
    store(tmp_path, *groups, (BEGINNER, Kind.PRACTICE, "Bo", 2), (EXPERT, Kind.PRACTICE, "Cy", 1))
    player, rng = launch(glyphs="ascii", name="Bo").choose("Statistics"), random.Random(seed)
    assert "Wins 872" in player.prose
    for _key in range(30):
        player.press(rng.choice(["left", "right", "up", "down", "tab", "shift+tab", "p", "enter"]))
        assert re.search("Wins [1-9]", player.prose)


def test_trends_cover_the_whole_history_and_can_be_enlarged(launch, tmp_path):
    store(tmp_path, (EXPERT, Kind.IMPORTED, "Ann", 1000))
    player = launch(glyphs="ascii").choose("Statistics")
    assert "Time (s) 87.5 > 42.5 3BV/s 1.71 > 3.53 Efficiency" in player.prose
    assert player.prose.count("2024-04 2027-01") == 3
    assert "3BV/s" not in player.click("Efficiency").text
    assert "Wins by time" in player.press("enter").text


@pytest.mark.parametrize("size", [(30, 10), (31, 24), (50, 19), (79, 20), (120, 30), (200, 50)])
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_screens_fit_any_window(launch, tmp_path, size, language):
    store(tmp_path, (Category(Spec(1000, 1000, 99999), Mode.NO_GUESS), Kind.IMPORTED, "欧阳" * 10, 40))
    player = launch(size, language=language)
    for screen in player.stack.history, player.stack.leaderboard, player.stack.statistics:
        screen()
        for key in ["p", "o", "o", "f", "t", "esc", *["enter"] * 5 * (screen == player.stack.statistics)]:
            assert player.press(key).canvas.overflowed == [], player.text


def test_details_answer_keys_while_a_board_is_being_measured(veteran, monkeypatch):
    done = threading.Event()
    monkeypatch.setattr(details, "zini", lambda _field: done.wait(5))
    game = veteran.choose("History").screen.games.chosen
    veteran.context.worker.grace = 0
    veteran.stack.details(game, Archive(veteran.player_context).recording(game))
    assert "ZiNi ..." in veteran.send().prose
    assert "Review" in veteran.press("down").selected
    assert "History" in veteran.press("q").text
    done.set()


@pytest.mark.parametrize("entry", ["Statistics", "History", "Leaderboard"])
def test_a_locked_database_is_not_taken_for_an_empty_one(launch, tmp_path, monkeypatch, entry):
    monkeypatch.setattr("sweeper_tui.session.store.TIMEOUT_SECONDS", 0.001)
    store(tmp_path, (EXPERT, Kind.IMPORTED, "Ann", 3))
    player = launch()
    with locked(tmp_path / "sweeper.db", "EXCLUSIVE"):
        assert "can't be read just now" in player.click(entry).text


@pytest.mark.parametrize("command", ["stats", "history"])
def test_a_command_blames_its_options_when_they_hide_every_game(tmp_path, capsys, command):
    store(tmp_path, (EXPERT, Kind.IMPORTED, "Ann", 3))
    assert main([command, "--name", "Bo", "--data-dir", str(tmp_path)]) == 0
    assert capsys.readouterr().out == "No player is called Bo. The players are: Ann\n"
