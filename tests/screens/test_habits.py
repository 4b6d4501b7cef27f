"""The coach's screen."""

import pytest

from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER
from tests.coaching import import_games
from tests.storage.stock import database_in, finish, switch


def coach(player):
    player.stack.coach()
    return player.send()


def select(player, name):
    player.press("home")
    for _ in range(30):
        if name in player.selected:
            return player
        player.press("down")
    raise AssertionError(f"no finding {name!r} in\n{player.text}")


@pytest.fixture
def coached(player):
    import_games(player.folder)
    switch(player, "Sim")
    return coach(player)


def lose(player, rows, *cells):
    player.play("\n".join(rows.split())).open("A1").wait(1).open(*cells).wait(1)


def test_with_no_games_it_says_what_to_do(player):
    assert "no games to study yet" in coach(player).press("enter", "v", "down", "right", "tab").prose


def test_wins_alone_say_nothing_of_losing(coached):
    assert "These games are all wins" in coached.prose
    assert "take a pattern or a guess" in select(coached, "Hard moves").prose


def test_the_third_loss_brings_a_cause_with_its_position(player):
    for _ in range(2):
        lose(player, "... ... *** ...", "C2")
    assert "It takes 3 losses to tell." in coach(player).prose
    lose(player, "... ... *** ...", "C2")
    assert "Most often, you miscounted a number." in coach(player).prose
    assert "Miscounted number" in player.selected
    assert player.context.glyphs.exploded in player.text


def test_enter_drills_a_slow_pattern(coached):
    assert select(coached, "Pauses at 1-1").press("enter").screen.exercise.puzzle.pattern == "1-1"


def test_each_look_at_a_finding_shows_another_game(coached):
    first = select(coached, "Stray clicks").press("enter").text
    assert coached.press("q", "v").text != first
    assert "Stray clicks" in coached.press("q").selected


def test_every_finding_leads_somewhere(coached):
    coached.press("home")
    for _row in coached.screen._page.rows:
        screen = coached.screen
        assert coached.press("enter").screen is not screen
        while coached.screen is not screen:
            coached.stack.back()
        coached.send().press("down")


def test_levels_and_players_by_key_and_by_mouse(coached):
    lose(coached, "... ... *** ...", "C2")
    database_in(coached.folder).write(finish, name="Bob")
    assert "12 wins" in coach(coached).prose
    assert "1 of 1 game lost" in coached.press("right").prose
    assert "Bob" in coached.click("your games").lines[0]
    assert "1 win" in coached.prose
    assert "12 wins" in coached.press("tab").prose


def test_enter_drills_the_commonest_cause(player):
    for _ in range(3):
        lose(player, "... ... *** ...", "C2")
    assert coach(player).press("enter").screen.exercise.puzzle.pattern in ONE_NUMBER


def test_the_movement_keys_of_a_game_are_set_against_the_fewest(player):
    player.play("\n".join(["*" * 16, "." * 16, "*" * 16])).go("B1").press("space")
    for way, steps in [("right", 15), ("left", 10), ("right", 5), ("left", 1), ("left", 5), ("right", 10)]:
        player.wait(1).press(*[way] * steps, "space")
    player.lose().wait(1)
    assert "Jumping five cells" in coach(player).prose
    assert "You press 46 movement keys a game." in select(player, "Spare movement keys").prose


def test_games_imported_under_another_name_are_a_key_away(player):
    import_games(player.folder, 2)
    assert "Press tab for the games of other players." in coach(player).prose
    assert "2 wins" in player.press("tab").prose


@pytest.mark.parametrize("size", [(30, 10), (44, 15), (60, 18), (80, 24), (200, 50)])
def test_every_finding_shows_in_any_window(player, size):
    import_games(player.folder, slow=False)
    switch(player, "Sim")
    coach(player).resize(*size).press("home")
    for row in player.screen._page.rows:
        assert row.name[:8] in player.selected
        assert player.canvas.overflowed == []
        player.press("down")
