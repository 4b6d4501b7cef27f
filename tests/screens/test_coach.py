import pytest

from tests.screens.boards import COIN_FLIP


@pytest.mark.parametrize("key", ["i", "o", "u"])
def test_help_warns_once_before_it_makes_the_game_practice(playing, key):
    playing.flag("A3")
    board = playing.lines[:-3]
    assert "unranked practice" in playing.press(key).text
    assert playing.lines[:-3] == board
    assert "practice" in playing.press(key).lines[0]
    assert "unranked" not in playing.press("i").text


def test_a_warning_that_is_not_followed_up_leaves_the_game_ranked(playing):
    playing.press("i", "up", "i", "o")
    assert "practice" not in playing.lines[0]
    assert "Rank 1" in playing.win().text


def test_a_hint_gives_away_a_little_more_with_each_press(playing):
    plain = playing.style("C4")
    assert "there is a cell that can be proved safe" in playing.press("i", "i").text
    assert (playing.style("C4"), playing.seen("B5")) == (plain, ".")
    assert "Look at the 1 at C4 and the 1 at D4." in playing.press("i").text
    assert playing.style("C4") != plain
    assert "So C5 is a mine." in playing.press("i").text
    assert "The 1 at C4 already has its mine. So B5 is safe." in playing.press("i").text
    assert playing.go("B5").seen("B5") == "o"
    assert "is safe" not in playing.press("space").text


@pytest.mark.parametrize("keys", ["ii", "oo", "fuu"])
def test_help_before_the_first_reveal_costs_nothing(player, keys):
    assert "practice" not in player.press("enter", *keys).text
    assert "%" not in "".join(player.lines[2:])


def test_practice_is_on_disk_as_soon_as_the_help_is_on_screen(playing, launch):
    playing.wait(1).press("o", "o")
    assert "practice" in launch().choose("Continue").lines[0]


def test_the_overlay_shows_each_cell_s_odds_and_follows_the_game(playing):
    playing.press("o", "o")
    assert [playing.seen(cell) for cell in ("A3", "A4", "C5", "A5", "B5")] == list("***oo")
    assert "A3: 100%, certainly a mine." in playing.go("A3").text
    assert playing.open("B5").seen("B5") == "2"
    assert playing.press("o").seen("A3") == "."


def test_the_overlay_reads_without_colour_on_a_crowded_board(launch):
    player = launch((30, 10), colours=0, glyphs="ascii").play(COIN_FLIP).open("C1").press("o", "o")
    assert "50 50" in player.text
    assert "A2: 50% chance of a mine." in player.go("A2").prose
