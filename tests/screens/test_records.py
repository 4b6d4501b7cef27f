"""The leaderboard, history, details and statistics."""

import pytest

from tests.screens.boards import COIN_FLIP, CORNER


@pytest.fixture
def veteran(launch):
    """Ann has won in 9, 3 and 6 seconds and then lost twice, once by bad luck. Bo has won in 3."""
    player = launch(glyphs="ascii", name="Ann")
    for seconds in (9, 3, 6):
        player.play(CORNER).open("E1").win(seconds).wait(60)
    player.play(CORNER).open("E1").lose().wait(60).play(COIN_FLIP).open("C1", "A1").wait(60)
    player.seat.switch_to("Bo")
    return player.play(CORNER).open("E1").win(3).wait(1).press("q")


def entries(player):
    return [line.replace(">", "").split()[:3] for line in player.lines if "2027-" in line]


def test_the_leaderboard_keeps_tables_apart_and_gives_a_tie_to_the_earlier_game(veteran):
    assert "No wins in this table yet." in veteran.choose("Leaderboard").press("left").text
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
    veteran.seat.switch_to("Ann")
    assert "Cy" in veteran.press("e").type("Cy\r").selected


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
    everyone = veteran.choose("Statistics").prose
    assert "Games 5 Streak 1 Best 3.000 s" in everyone
    assert "Wins 4 Longest streak 3 Median 4.500 s" in everyone
    assert "Win rate 80% Avoidable losses 100%" in everyone
    assert "Times of recent wins Wins by time" in everyone
    assert (
        "Ann Games 4 Streak 0 Best 3.000 s Wins 3 Longest streak 3 Median 6.000 s"
        in veteran.press("down").prose
    )
    assert "Avoidable losses 0%" in veteran.press("left").prose


def test_practice_is_kept_apart_in_the_statistics(veteran):
    veteran.choose("History").press("r", "space").win(1).wait(1).press("q", "q")
    assert "Games 5" in veteran.choose("Statistics").prose
    assert "practice - all players Games 1" in veteran.press("tab").prose


def test_statistics_open_on_whatever_games_there_are(player):
    player.play(CORNER, ranked=False).open("E1").win().wait(1).press("q").choose("Difficulty").choose(
        "Expert"
    )
    assert "practice - all players Games 1" in player.press("q").choose("Statistics").prose
