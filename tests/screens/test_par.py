"""Par on screen: a win's details, the par route, the review of clicks and the chart."""

import re

import pytest

from sweeper_tui.session import stored_pars
from sweeper_tui.term.events import Button
from tests.storage.stock import tamper

# Par is 5: open A2, flag B2, chord A2, chord B1 or B3, and open the last corner.
RING = "...\n.*.\n..."
BY_HAND = ("A1", "A2", "A3", "B1", "B3", "C1", "C2", "C3")
# Opening A1 shows the top three rows, and leaves two mines in the row below.
LEDGE = "......\n......\n......\n.*..*.\n......"


@pytest.fixture
def ann(launch):
    return launch(name="Ann", glyphs="ascii")


def details(player, board, *cells):
    player.play(board).open(*cells).wait(1)
    return player.press("c")


def test_a_win_is_set_against_par(ann):
    assert "Par is 5 clicks. This game took 8: 3 over par." in details(ann, RING, *BY_HAND).text


def test_a_loss_is_not(ann):
    assert "Par is 5 clicks.\n" in details(ann, RING, "A1", "B2").text


def test_the_par_route_plays_to_a_win_and_says_that_it_is_hindsight(ann):
    details(ann, RING, *BY_HAND).choose("Watch the par route")
    assert "Click 2 of 5: flag B2 This route is hindsight" in ann.wait(1.3).prose
    assert "Par is 5 clicks." in ann.wait(10).text
    assert (ann.screen.game.safe_left, len(ann.screen.game.moves)) == (0, 5)
    assert "Par route" in ann.press("v", "c", "tab", "b").text


def test_a_board_past_the_limit_has_no_par(ann):
    details(ann, "\n".join(["*" + "." * 50] + ["." * 51] * 49), "Z40")
    assert "ZiNi" in ann.text
    assert "par" not in ann.text.lower().split()
    assert "Par is for boards of up to 2,500 cells" in ann.choose("Watch the replay").press("c").text


@pytest.fixture
def reviewing(ann):
    """A click that does nothing, a move on par, a wrong flag put on and taken off, and the rest by hand."""
    ann.play(LEDGE).open("A1", "A1").flag("D2", "D1", "D1").win().wait(1)
    return ann.press("c").choose("Review the clicks")


def test_the_review_of_clicks_opens_on_its_summary(ann):
    prose = details(ann, RING, *BY_HAND).choose("Review the clicks").prose
    assert "3 over par. Where the extra clicks went Cells opened one by one 3" in prose
    assert "It is hindsight" in prose


def test_tab_goes_to_the_dearest_run_first(reviewing):
    pages = []
    while "No more extra clicks" not in reviewing.press("tab").text:
        pages.append(reviewing.prose)
    costs = [max(map(int, re.findall(r"(\d+) (?:extra click|in a row)", page))) for page in pages]
    assert costs == sorted(costs, reverse=True)
    assert costs[0] > costs[-1]
    assert any("1 extra click. This one did nothing." in page for page in pages)
    assert reviewing.press("home", "tab").prose == pages[0]
    assert "No moment cost more" in reviewing.press("shift+tab").text


def test_a_wrong_flag_costs_two_and_taking_it_off_nothing(reviewing):
    assert "2 extra clicks" in reviewing.press("right", "right", "right").text
    assert "The flag on D1 is wrong" in reviewing.text
    assert "No extra click" in reviewing.press("right").text


def test_the_better_moves_are_marked_on_the_board(reviewing):
    cell = re.search(r"roved safe: open (\w+)", reviewing.press("right").text)[1]
    assert reviewing.seen(cell) == "o"


def test_the_two_reviews_are_a_key_apart(reviewing):
    assert "Where the time went" in reviewing.press("v").text
    assert "Where the extra clicks went" in reviewing.press("c").text


def test_one_can_step_through_the_game_while_the_clicks_are_counted(launch):
    player = launch(name="Ann", stepped=True)
    details(player, RING, *BY_HAND).finish_jobs().choose("Review the clicks").press("right", "right")
    assert "move 2 of 8" in player.text
    assert "extra click" in player.finish_jobs().text


@pytest.mark.parametrize("size", [(30, 10), (44, 15), (80, 24), (200, 50)])
def test_the_review_of_clicks_fits_any_window(reviewing, size):
    reviewing.resize(*size)
    for key in ("down", "tab", "right", "end"):
        assert reviewing.press(key).canvas.overflowed == [], reviewing.text


def test_statistics_chart_clicks_over_par_and_work_each_par_out_once(ann, monkeypatch):
    ann.play(RING).open(*BY_HAND).wait(1)
    ann.play(RING).open("A2").flag("B2").open("A2", "B1", "C3").wait(1)
    assert "Clicks vs par  3 > 0" in ann.press("q").choose("Statistics").text
    monkeypatch.delattr(stored_pars, "fewest_clicks")
    assert "Clicks vs par  3 > 0" in ann.press("q").choose("Statistics").text


def test_wins_alone_show_their_rate_and_streak_unless_they_were_imported(ann, tmp_path):
    text = ann.play(RING).open(*BY_HAND).wait(1).press("q").choose("Statistics").prose
    assert ("Win rate 100%" in text, "Streak 1" in text, "all wins" in text) == (True, True, False)
    tamper(tmp_path / "sweeper.db", "UPDATE games SET kind = 'imported'")
    text = ann.press("q").choose("Statistics").prose
    assert ("Win rate" in text, "Streak" in text, "all wins" in text) == (False, False, True)


@pytest.mark.parametrize("button", [Button.LEFT, Button.RIGHT])
def test_a_click_beside_the_board_is_reviewed_without_a_cell(launch, button):
    player = launch(name="Ann", classic_buttons=True).play(LEDGE)
    game = player.click((0, 0), button).open("A1").click((0, 0), button).screen.game
    assert [move.cell for move in game.moves] == [(0, 0), None]  # the one before the start doesn't count
    player.win().wait(1).press("c").choose("Review the clicks")
    assert "This one was beside the board. Better, and proved safe: open E5." in player.press("right").prose
    assert player.cursor is None
    assert "This click opened nothing" in player.press("v").prose
