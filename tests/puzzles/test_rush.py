import re

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.session.learning.progress import Progress
from tests.puzzles.solver_at_keys import fail, opened, right_cells, solve


def start(player):
    return opened(player, "rush_scores").press("enter")


def scores(player):
    return re.findall(r"(?m)^[ >]+\d+ +([A-Z][a-z]+) +(\d+) +(\d+)", player.text)


def test_three_mistakes_end_it_and_can_be_looked_at(player):
    start(player)
    for answer in solve, fail, solve, fail:
        answer(player)
    assert "Solved 2   Lives 1/3" in player.text
    assert "Out of lives. You solved 2 puzzles. That is your best!" in fail(player).prose
    assert "Out of lives." in player.press("enter").prose  # a key meant for the puzzle starts nothing
    player.press("v")
    for _ in range(3):
        assert "the mines could lie" in player.prose
        player.press("n")
    assert scores(player) == [("Player", "2", "3")]
    assert Progress(player.player_context).rating.attempts == 0


def test_it_ends_after_three_minutes_even_if_help_is_open(player):
    solve(start(player), seconds=100)
    assert "1:20" in player.text
    assert "0:01" in player.wait(79.5).text
    assert "Time is up. You solved 1 puzzle." in player.wait(0.6).prose
    player.wait(1).press("enter", "?").wait(181).press("esc")
    assert "Time is up. You solved 0 puzzles." in player.prose


def test_the_puzzles_get_harder(player):
    first = start(player).screen.exercise.puzzle.rating
    for _ in range(25):
        solve(player)
    assert player.screen.exercise.puzzle.rating > first + 300


def test_the_leaderboard_ranks_by_score_then_mistakes_and_keeps_a_killed_rush(launch):
    for name, answers in ("Ann", [solve, fail, solve]), ("Bob", [solve] * 3), ("Cy", [solve] * 2):
        player = start(launch(name=name, glyphs="ascii"))
        for answer in answers:
            answer(player)
        player.store.flush()
        player.kill()
    player = opened(launch(name="Ann", glyphs="ascii"), "rush_scores")
    assert scores(player) == [("Bob", "3", "0"), ("Cy", "2", "0"), ("Ann", "2", "1")]
    assert Progress(player.player_context).best_rush == 2


def test_a_key_or_click_that_comes_twice_answers_one_puzzle(player):
    rush = start(player).screen.rush
    for solved in range(1, 21, 2):
        solve(player).wait(0.1).press("space")
        point = player.wait(1).point(cell_name(right_cells(player)[0]))
        player.click(point).wait(0.4).click(point)
        assert (rush.solved, rush.lives) == (solved + 1, 3)
