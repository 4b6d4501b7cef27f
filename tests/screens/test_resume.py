from tests.screens.boards import COIN_FLIP, CORNER


def test_a_game_comes_back_paused_and_as_it_was(playing, launch):
    before = playing.flag("A3").wait(7.25).go("B2").text
    playing.quit()
    later = launch(glyphs="ascii").wait(1000).choose("Continue")
    assert "Paused" in later.text
    assert later.wait(50).press("p").text == before
    assert "You won in 8.250 s! Rank 1" in later.win(1).text


def test_a_game_that_is_never_closed_has_lost_at_most_a_second(playing, launch):
    playing.wait(20).flag("A3").wait(0.9)
    later = launch(glyphs="ascii").choose("Continue").press("p")
    assert later.seen("A3") == "F"
    playing.wait(30)
    assert "Time 0:50" in launch().choose("Continue").lines[0]


def test_practice_stays_practice(playing, launch):
    playing.press("i", "i").quit()
    assert "practice" in launch().choose("Continue").lines[0]


def test_undo_works_after_resuming(playing, launch):
    playing.open("B5").quit()
    assert launch(glyphs="ascii").choose("Continue").press("p", "u", "u").seen("B5") == "."


def test_starting_another_game_keeps_the_saved_one(playing):
    playing.press("q").wait(1).play(COIN_FLIP).open("C1").press("n", "c", "q")
    assert "2 saved games" in playing.text
    assert playing.choose("Continue").choose("5x5/3").press("p").seen("B4") == "3"


def test_a_saved_game_can_be_thrown_away_from_the_list(playing):
    playing.press("q").wait(1).play(CORNER).open("E1").press("q").choose("Continue").press("x", "y", "q")
    assert "1 saved game" in playing.text


def test_a_finished_game_cannot_be_resumed(playing):
    assert "Continue" not in playing.wait(2).lose().press("q").text


def test_a_retry_in_another_terminal_unranks_the_game(playing, launch):
    playing.wait(1)
    launch().choose("Continue").press("p", "r", "y").quit()
    assert "Not ranked" in playing.win().text


def test_a_look_at_a_saved_game_does_not_overwrite_later_moves(playing, launch):
    playing.wait(1)
    onlooker = launch().choose("Continue")
    playing.flag("A3").quit()
    onlooker.quit()
    assert launch(glyphs="ascii").choose("Continue").press("p").seen("A3") == "F"
