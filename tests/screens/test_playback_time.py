from sweeper_tui.term.events import Key


def test_time_spent_in_the_help_is_not_played_back_afterwards(player):
    player.choose("Watch the solver").press("p")
    board = player.lines[1:-1]
    player.press("?").wait(60).send(Key("esc"), Key("p")).send()
    assert "paused" not in player.text
    assert player.lines[1:-1] == board
