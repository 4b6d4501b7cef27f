"""The lessons, a unit's own puzzles and its board, as a learner meets them."""

import re
from random import Random

import pytest

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.screens.learn.unit import open_part
from sweeper_tui.session.learning import course
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.term.events import Button
from sweeper_tui.training.course.assignment import Assignment, Task
from sweeper_tui.training.course.guessing import risks
from sweeper_tui.training.course.stock import stock
from sweeper_tui.training.course.units import GUESSING, UNITS, Part
from sweeper_tui.wording.learning.lessons import LESSONS
from tests.course.learner import answer_stage, begin, finish_part, read_lead, steer


def test_first_steps_by_mouse(player, launch):
    def click(name, button=Button.LEFT):
        return player.wait(1).click(player.point(name), button)

    player.click("New here?")
    assert "please open the marked cell" in click("A5").prose
    assert player.seen("B2") == "o"
    assert "its neighbours opened too" in click("B2").prose
    assert "A number counts the mines" in click("A1").prose
    assert "must be the mine" in click("A1").prose
    assert "must be the mine" in click("B3").prose  # and no complaint about a chord, which is still to come
    assert "C4 is a mine. The 1 at" in click("C4").prose
    assert "Right!" in click("C4", Button.RIGHT).text
    click("A1")
    assert "That is right too" in click("C5").prose
    assert player.seen("C5") == "."  # so it isn't seen to close again
    assert click("D4").seen("D4") == "2"
    click("A1")
    click("E4", Button.RIGHT)
    assert "That is a chord" in click("A1").prose
    assert "open it with a chord" in click("C5").prose
    assert "Right!" in click("B5").text
    assert "have to guess" in click("A1").prose
    assert "This loss was avoidable. The " in click("A3").prose
    assert "have to guess" in click("A1").prose
    for move in list(obvious_moves(player.screen.game)):
        if move.action is Action.OPEN:
            click(move.cell)
    assert "You won, and you know how to play." in player.prose
    assert "First steps: done!" in click("A1").text
    assert "Beginner" in player.click("Play a game").lines[0]
    player.kill()
    assert "New here?" not in launch().text


@pytest.mark.parametrize("language", ["en", "zh_TW"])  # the longer of the two Chinese wordings
def test_every_lesson_can_be_played_through_and_no_words_cover_its_board(launch, language):
    def check():
        assert not player.canvas.overflowed, player.text
        port = player.screen.pane.viewport
        assert player.screen.body_rows.stop - player.screen.margin >= port.outline_bottom, player.text

    player = launch(language=language)
    for unit in UNITS:
        player.stack.menu()
        open_part(player.context, unit, Part.LESSON)
        for _stage in LESSONS[unit.key]:
            player.send()
            check()
            read_lead(player)
            check()
            answer_stage(player.press("r"))
            assert not player.screen.assignment.is_over_limit
            for _page in range(3):
                check()
                player.press("i")
            player.press("enter")
    player.stack.learn()
    assert player.send().text.count(player.context.glyphs.safe) == len(UNITS) + 1  # and one in the legend


def test_a_lesson_asks_in_two_colours_before_it_shows(player):
    begin(player, "The 1-1")
    assert "call those the shared cells" in player.prose
    assert "The board's edge is the trick" in player.press("enter").prose
    assert "a mine, or safe?" in player.press("enter").prose
    assert "1-1 pattern" not in player.prose
    row, column = player.find("1 at B3")
    assert player.canvas.cells[row][column][1].paper == player.style("B3").paper
    assert len({player.style(cell).paper for cell in ("A3", "B3", "A4", "D4")}) == 4
    assert "That is the 1-1 pattern" in player.open("C4").prose


def test_space_where_the_cursor_starts_keeps_the_question(player):
    read_lead(begin(player, "The 1-1")).press("space")
    assert "Move to a hidden one" in player.text
    assert "a mine, or safe?" in player.prose


def test_a_lucky_click_is_held_back_and_refuted(player):
    read_lead(begin(player, "The 1-1")).open("A4")
    assert "A4 can't be proved safe" in player.prose
    assert not player.screen.game.is_open((0, 3))
    assert player.seen("A4") == player.context.glyphs.mine
    assert "Nothing proves a mine on B4" in player.flag("B4").prose
    assert "1 cell to go" in player.text


def test_the_hint_key_gives_the_reason_step_by_step_and_then_the_question(player):
    read_lead(begin(player, "The 1-1"))
    assert "Pattern: 1-1." in player.press("i").prose
    assert "So C4 is safe." in player.press("i").prose
    assert "a mine, or safe?" in player.press("i").prose


def test_the_cursor_that_a_hint_hid_comes_back_as_it_follows_the_pointer(player):
    read_lead(begin(player, "The 1-1")).click(player.point("A1"))
    assert player.press("i").cursor is None
    assert player.hover(player.point("B2")).cursor == "B2"


def test_a_double_click_does_not_skip_the_praise(player):
    point = read_lead(begin(player, "The 1-1")).point("C4")
    assert "Right!" in player.click(point).click(point).text


def test_a_poor_guess_is_held_back_and_the_rule_is_given(player):
    assignment = begin(player, "Guessing", "Five puzzles").screen.assignment
    risk = risks(assignment.analysis())
    poor = next(cell for cell in risk if 0.2 < risk[cell] != 0.5 and risk[cell] > min(risk.values()) + 0.05)
    assert "%" in player.text
    assert "There is a better guess than" in player.open(cell_name(poor)).prose
    assert "?" in "".join(player.press("i").lines[2:-3])
    answer_stage(player).press("enter")
    finish_part(player).press("q")
    assert "1 mastered" in player.text  # by the other four


def test_too_many_keys_mean_another_try_and_the_mouse_does_not_count(player):
    read_lead(begin(player, "Keyboard speed"))
    assert "This one is for the keyboard" in player.click(player.point("B11")).prose
    assert "Right!" not in player.press("space").text
    player.press("r", "enter", *["right"] * 10, "space")
    assert "That took 11 keys, and it can be done in 3" in player.prose
    assert "Lesson 1/3" in player.press("enter").text
    assert "Right!" in steer(read_lead(player), (1, 10)).press("space").text


def test_the_board_for_clicks_cannot_be_passed_cell_by_cell(player):
    assignment = begin(player, "Fewest clicks", "Small board").screen.assignment
    while not assignment.is_answered:
        player.open(cell_name(assignment.analysis().safe[0]))
    assert "try again" in player.text
    assert "Right!" in answer_stage(player.press("enter")).text


def test_on_the_board_for_guessing_no_move_that_is_let_through_hits_a_mine():
    for seed, (picture, _limit) in enumerate(stock(GUESSING, Part.BOARD) * 3):
        assignment, random = Assignment(picture, Task.PROVE), Random(seed)
        while not assignment.game.over:
            hidden = list(risks(assignment.analysis()))
            moves = (Move(Action.OPEN, *cell) for cell in random.sample(hidden, len(hidden)))
            assignment.game.apply(next(move for move in moves if not assignment.slip(move)))
        assert assignment.is_answered


@pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.key)
def test_wrong_keys_and_clicks_break_no_lesson_or_board(launch, unit):
    player, random = launch(question_marks=True), Random(unit.key)
    keys = ["up", "down", "left", "right", "tab", "space", "space", "f", "x", "i"]
    for part in unit.parts[::2]:
        open_part(player.context, unit, part)
        screen = player.send().screen
        for _event in range(30):
            if player.screen is screen and random.random() < 0.8:
                player.press(random.choice(keys))
            elif player.screen is screen:
                player.click((random.randrange(6, 16), random.randrange(25, 55)), random.choice(list(Button)))
            assert not player.canvas.overflowed, player.text


@pytest.mark.parametrize("title", ["Flag and chord", "Guessing", "Keyboard speed"])
def test_a_unit_with_puzzles_of_its_own_leads_from_part_to_part(player, title):
    begin(player, title)
    for part in ("Lesson 1/3", "Five puzzles 1/5", "Small board"):
        assert part in player.lines[0]
        finish_part(player)
    assert f"{title}: mastered!" in player.text


def test_a_lesson_goes_on_from_where_it_was_left_and_starts_over_once_finished(launch):
    player = launch(glyphs="ascii")
    answer_stage(read_lead(begin(player, "One number"))).press("enter").quit()
    player = begin(launch(glyphs="ascii"), "One number")
    assert "Lesson 2/3" in player.lines[0]
    finish_part(player).quit()
    assert "Lesson 1/3" in begin(launch(glyphs="ascii"), "One number").lines[0]


def test_no_mine_in_the_first_lesson_is_explained_by_a_pattern(player):
    for row, column in (0, 2), (0, 3), (2, 4), (3, 4), (3, 5), (5, 2):
        course.remember_stage(player.player_context, UNITS[0], len(LESSONS["first-steps"]) - 1)
        open_part(player.context, UNITS[0], Part.LESSON)
        pages = [player.send().open(cell_name((row, column))).prose]
        assert "take it back" in pages[0]
        pages += [player.press("i").prose for _page in range(4)]
        assert not any(re.search(r"\d-\d|shared", page) for page in pages), pages
