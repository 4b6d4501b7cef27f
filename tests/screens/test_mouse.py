from sweeper_tui.term.events import Button, Press, Release, Wheel


def test_left_opens_and_chords_and_right_flags(playing):
    assert playing.click(playing.point("C5"), Button.RIGHT).seen("C5") == "F"
    assert playing.click(playing.point("C4")).seen("B5") == "2"
    assert "You won" in playing.click(playing.point("A5")).text


def test_the_middle_button_chords_and_never_opens(playing):
    assert "isn't open yet" in playing.click(playing.point("A3"), Button.MIDDLE).text
    assert playing.flag("C5").click(playing.point("C4"), Button.MIDDLE).seen("B5") == "2"


def test_a_cell_opens_where_the_button_is_released(playing):
    playing.mouse_down(playing.point("A3")).drag(playing.point("B5")).mouse_up(playing.point("B5"))
    assert (playing.seen("A3"), playing.seen("B5"), playing.cursor) == (".", "2", "B5")


def test_a_click_in_a_burst_lands_on_the_screen_that_the_one_before_opened(player):
    difficulty = player.find("Difficulty")
    expert = player.click(difficulty).find("Expert")
    player.press("q").send(
        *(kind(Button.LEFT, at) for at in (difficulty, expert) for kind in (Press, Release))
    )
    assert "Expert" in player.lines[0]


def test_the_wheel_scrolls_and_keeps_the_cursor_in_sight(player):
    player.choose("Difficulty").choose("Custom").type("20\t100\t300\r")
    first = player.screen.pane.viewport.first_row
    player.send(*[Wheel(1, 0)] * 10)
    assert player.screen.pane.viewport.first_row == first + 30
    assert player.cursor is not None


def test_a_click_at_the_edge_does_not_move_the_board_from_under_the_pointer(player):
    player.choose("Difficulty").choose("Custom").type("200\t100\t3000\r")
    port = player.screen.pane.viewport
    corner = port.first_row, port.first_column
    player.click(player.point(corner), Button.RIGHT)
    assert (port.first_row, port.first_column) == corner
    assert player.seen(corner) == "F"


def test_a_question_can_be_answered_by_clicking(playing):
    assert playing.wait(10).click("n new").click("y throw it away").seen("B4") == "."
