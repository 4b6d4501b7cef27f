from sweeper_tui.screens.play.result import QUIET_SECONDS
from tests.screens.boards import COIN_FLIP, CORNER


def test_a_loss_shows_the_mines_the_one_that_went_off_wrong_flags_and_the_time(playing):
    playing.flag("A3", "A5").wait(1.234).open("C5")
    assert [playing.seen(cell) for cell in ("A3", "A4", "A5", "C5")] == ["F", "*", "X", "*"]
    assert "!*!" in playing.text
    assert "You hit a mine after 1.234 s." in playing.text


def test_a_win_shows_its_figures_and_rank_and_leads_to_the_leaderboard(playing):
    playing.win(4)
    assert "3BV 3   3BV/s 0.75   Clicks 3   Efficiency 100%" in playing.text
    assert "You won in 4.000 s! Rank 1 on the leaderboard. A new personal best!" in playing.prose
    playing.wait(1).type("\rAnn\r").play(CORNER).open("E1").win(5)
    assert "Rank 2" in playing.text
    assert "personal best" not in playing.text
    playing.wait(1).press("enter")
    assert playing.selected.split()[1:5] == ["2", "Ann", "5.000", "s"]


def test_the_win_is_stored_before_the_name_is_asked_for(playing, launch):
    assert "Your name:" in playing.win(4).wait(1).press("enter").text
    assert "4.000 s" in launch().choose("Leaderboard").text


def test_hammered_keys_neither_dismiss_a_win_nor_end_up_in_the_name(playing):
    playing.win()
    for key in ["space", "enter", "f", "d", "enter", "space"] * 3:
        playing.wait(QUIET_SECONDS * 0.9).press(key)
    assert "You won" in playing.text
    assert playing.wait(1).type("\rBo\r").selected.split()[2] == "Bo"


def test_hammered_keys_do_not_dismiss_a_loss_and_one_key_starts_the_next_game(playing):
    playing.lose().press("space", "enter", "f").wait(5).press("space", "enter")
    assert "You hit a mine" in playing.text
    assert "Open any cell" in playing.press("n").text


def test_the_next_game_need_not_wait_for_the_name_prompt(playing):
    assert "Open any cell" in playing.win().press("n").text


def test_a_name_is_limited_to_twenty_characters_in_any_script(playing):
    playing.win().wait(1).type("\r" + "扫雷 " * 10 + "\r")
    assert ("扫雷 " * 7).strip() + "  " in playing.selected


def test_a_given_name_skips_the_prompt(launch):
    player = launch(name="Cy").play(CORNER).open("E1").win().wait(1)
    assert "your name" not in player.text
    assert "Cy" in player.press("enter").selected


def test_a_practice_win_is_not_ranked(player):
    player.play(CORNER, ranked=False).open("E1").win().wait(1)
    assert "Practice games aren't ranked." in player.text
    assert "No wins" in player.press("q").choose("Leaderboard").text
    assert "5x5/3" in player.text


def test_an_avoidable_loss_shows_the_cell_that_was_safe(playing):
    assert "This loss was avoidable. The numbers showed that C5 was a mine." in playing.open("C5").prose
    assert playing.seen("B5") == "o"


def test_a_forced_guess_is_called_one(player):
    assert "A forced guess: no other move could ever" in player.play(COIN_FLIP).open("C1", "A1").prose


def test_a_fatal_chord_names_the_wrong_flag(playing):
    assert "flag on B5 was wrong" in playing.flag("B5").open("C4").prose


def test_an_undone_loss_goes_on_as_practice_and_still_counts_as_a_loss(playing):
    playing.wait(2).open("C5").wait(30).press("u")
    assert playing.seen("C5") == "."
    assert "practice" in playing.lines[0]
    assert "You won in 3.000 s" in playing.win(1).text
    history = playing.wait(1).press("q").choose("History").lines
    assert "won (practice)" in history[6]
    assert "lost  " in history[7]


def test_retry_plays_the_same_board_as_practice_from_the_same_cell(player):
    field = player.press("enter", "left", "space").screen.game.field
    player.lose().press("r")
    assert player.screen.game.field == field
    assert "practice" in player.lines[0]
    assert (player.cursor, player.seen("E4")) == ("E4", "o")
