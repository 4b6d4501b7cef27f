"""The best game's pace, races, and passing a game on."""

import random

import pytest

from sweeper_tui import Game, challenge_code, parse_challenge, parse_code
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.session.rivals import Rival, finish
from tests.screens.boards import CORNER


@pytest.fixture
def beaten(launch):
    """Ann has opened E1, B5 after 4 seconds and A5 after 10."""

    def start(*size, **settings):
        player = launch(*size, name="Ann", glyphs="ascii", **settings)
        return player.play(CORNER).open("E1").wait(4).open("B5").wait(6).open("A5").wait(1)

    return start


def test_a_ranked_game_marks_where_the_best_one_was_by_now(beaten):
    player = beaten().play(CORNER).open("E1").wait(1)
    assert player.lines[1].count("|") == 1
    early = player.lines[1].index("|")
    assert player.wait(2).lines[1].index("|") == early
    assert player.wait(2).lines[1].index("|") > early
    assert "|" not in beaten(pace=False).play(CORNER).open("E1").wait(1).lines[1]


def test_nobody_elses_best_is_marked(beaten, launch):
    beaten()
    assert "|" not in launch(name="Bo", glyphs="ascii").play(CORNER).open("E1").wait(1).lines[1]


def test_a_stored_game_is_raced_with_the_lead_shown_and_the_place_where_it_was_won(beaten):
    player = beaten().press("q").choose("History").press("b")
    assert "begins when you open E1" in player.text
    assert "race" in player.lines[0]
    assert "Level with Ann" in player.press("space").wait(1).text
    assert "3.0 s ahead of Ann" in player.open("B5").text
    assert "You won in 3.000 s! You beat Ann by 7.000 s!" in player.wait(2).open("A5").prose
    assert "It was won around A5, where you gained 7.0 s from 0.0 s to 3.0 s." in player.prose
    assert "2.0 s behind Ann" in player.wait(1).press("r", "space").wait(6).send().text
    assert "You lost to Ann by 10.000 s." in player.win(14).prose


def rivals_top_rows(player):
    beside, top = player.screen.pane.beside, player.screen.pane.viewport.top
    rows = player.canvas.cells[top : top + 3]
    return ["".join(text for text, _style in row[beside.start : beside.stop : 2]) for row in rows]


def test_the_rivals_board_shows_only_which_cells_are_open(beaten):
    player = beaten(colours=0).press("b", "space")
    assert rivals_top_rows(player) == ["  ...", "    .", "    ."]
    assert rivals_top_rows(player.wait(5)) == ["  ...", "     ", "    ."]


def test_the_mine_that_a_rival_hit_does_not_pass_for_a_safe_cell(launch):
    player = launch(glyphs="ascii", colours=0).play(CORNER).open("E1").wait(1).open("A3").wait(1)
    player.press("b", "space").wait(5).resize(82, 24)
    assert rivals_top_rows(player) == ["  ...", "    .", "    ."]


def test_one_key_copies_a_challenge_that_a_friend_can_race(beaten, launch):
    player, copied = beaten(), []
    player.canvas.copy = lambda text: not copied.append(text)
    assert "Copied" in player.press("y").text
    assert parse_challenge(copied[0])[2:4] == ("Ann", 10_000)
    assert copied[0] in "".join(player.lines)
    assert str(parse_code(player.press("down", "enter").screen.text)[0]) == CORNER.strip()
    friend = launch(name="Bo").choose("Play a code").type(f"{copied[0]}\r").press("space")
    assert "You beat Ann by 8.000 s!" in friend.win(2).prose


def test_a_daily_result_spoils_nothing(launch):
    player = launch(name="Ann").choose("Daily board").press("enter", "space").win(12.5).wait(1)
    result = "Sweeper daily 2027-01-04, Beginner: won in 12.500 s."
    assert player.press("y").screen.text == result
    assert player.press("q", "q", "y").screen.text == result


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("by_code", [False, True])
def test_a_race_is_found_to_be_won_where_the_rival_stalled(seed, by_code):
    rng, spec = random.Random(seed), LEVELS["expert"]
    field = place_mines(spec, (0, 0), seed)
    cells = [(row, column) for row in range(spec.height) for column in range(spec.width)]
    mine, theirs, stall = Game.on(field), Game.on(field), rng.randrange(20, 120)
    for cell in cells:
        if not (field.is_mine(cell) or mine.is_open(cell)):
            number = len(mine.moves)
            mine.reveal(cell, 300 * number)
            theirs.reveal(cell, 300 * number + 9000 * (number >= stall))
    recording = Recording(field, theirs.moves, "Ann")
    found = finish(mine, Rival.of(parse_challenge(challenge_code(recording)) if by_code else recording))
    assert found.margin_ms == 9000
    assert stall in found.moves
    assert found.gain_ms == pytest.approx(9000, abs=3000 * by_code)


def test_a_code_is_shown_whole_in_the_smallest_window(launch):
    player = launch((30, 10), name="Ann").choose("Difficulty").choose("Expert").win().wait(1).press("y")
    assert len(player.screen.text) > 100
    assert player.screen.text in "".join(player.lines)
