from tests.driver import Player

DAY = 86_400


def start(player, level="Beginner"):
    return player.choose("Daily board").choose(level)


def test_everyone_gets_the_same_board_until_the_utc_date_changes(player, tmp_path):
    other = Player(tmp_path / "elsewhere")
    field = start(player, "Expert").screen.game.field
    assert start(other.wait(DAY / 2 - 1), "Expert").screen.game.field == field
    assert other.press("q").wait(2).press("enter").screen.game.field != field
    other.quit()


def test_it_starts_at_the_marked_cell(player):
    marked = start(player).cursor
    assert player.seen(marked) == "o"
    player.go("A1" if marked != "A1" else "A2").press("space")
    assert f"Everyone starts the daily board at {marked}." in player.text
    assert player.press("space").seen(marked) == " "


def test_only_the_first_attempt_is_ranked_in_its_own_table(launch):
    player = start(launch(name="Ann")).press("space").win(5).wait(1).press("enter")
    assert "Beginner daily" in player.text
    assert "5.000 s" in player.selected
    assert "practice" in start(player.press("q")).lines[0]


def test_giving_up_spends_the_attempt_but_leaving_does_not(player):
    start(player).press("space", "q")
    assert "in progress" in player.selected
    assert "practice" not in player.press("enter").lines[0]
    player.press("n", "y", "q")
    assert "given up" in player.selected
    assert "practice" in player.press("enter").lines[0]


def test_the_streak_counts_days_in_a_row(launch):
    player = launch(name="Ann").choose("Daily board")
    for _day in range(2):
        player.press("enter", "space").win().wait(1).press("q").wait(DAY)
    assert "Streak: 2 days" in player.press("q", "enter").text
    assert "Streak: 0 days" in player.wait(DAY).press("q", "enter").text


def test_a_second_terminal_cannot_scout_the_board(launch):
    first, second = start(launch()), start(launch())
    first.press("space")
    assert "already in progress" in second.press("space").text
    assert not second.screen.session.started
    first.lose()
    assert "practice" in second.press("space").lines[0]


def test_a_helped_win_is_shown_as_practice(player):
    start(player).press("space", "i", "i").win().wait(1).press("q")
    assert "(practice)" in player.selected
