"""The lessons and the pattern book, as a learner meets them."""

import pytest

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.term.events import Button
from sweeper_tui.training.course.assignment import Goal
from sweeper_tui.wording.learning.lessons import LESSONS
from tests.screens.boards import CORNER


def obvious_openings(game):
    return [move for move in obvious_moves(game) if move.action is Action.OPEN]


def in_lesson(player, title):
    return player.choose("Learn").choose("Lessons").choose(title)


def solve_stage(player):
    """By keys, from the stage's first screen to its last."""
    screen = player.screen
    if screen.stage.shown_first:
        player.press("enter")
    assignment = screen.assignment
    if assignment.goal is Goal.WIN:
        for move in obvious_openings(assignment.game):
            player.open(cell_name(move.cell))
    elif assignment.goal is Goal.CHORD:
        player.open(cell_name(assignment.pointed_out[0]))
    else:
        player.flag(*map(cell_name, assignment.mines))
        for cell in assignment.safe:
            if not assignment.game.is_open(cell):
                player.open(cell_name(cell))
    assert assignment.solved


def test_the_first_launch_offers_the_lesson_and_enter_still_plays(player):
    assert "New here?" in player.text
    assert "Beginner" in player.press("enter").lines[0]


def test_the_offer_goes_once_a_game_has_been_played(player, launch):
    player.play(CORNER).open("E1").win().quit()
    assert "New here?" not in launch().text


def test_the_first_lesson_by_mouse(player, launch):
    def click(name, button=Button.LEFT):
        return player.wait(1).click(player.point(name), button)

    player.click("New here?")
    assert "please open the marked cell" in click("A5").prose
    assert player.seen("B2") == "o"
    assert "its neighbours opened too" in click("B2").prose
    assert "A number counts the mines" in click("A1").prose
    assert "must be a mine" in click("A1").prose
    assert "must be a mine" in click("B3").prose  # not a complaint about a chord, which is still to come
    assert "C4 is certainly a mine" in click("C4").prose
    assert "Right!" in click("C4", Button.RIGHT).text
    click("A1")
    assert click("D4").seen("D4") == "2"
    click("A1")
    click("E4", Button.RIGHT)
    assert "That is a chord" in click("A1").prose
    assert "try the chord" in click("C5").prose
    assert "Right!" in click("B5").text
    assert "have to guess" in click("A1").prose
    assert "That was a mine" in click("A3").prose
    assert "have to guess" in click("A1").prose
    for move in obvious_openings(player.screen.assignment.game):
        click(move.cell)
    assert "You won, and you know how to play." in player.prose
    assert "Beginner" in player.click("play a game").lines[0]
    player.kill()
    assert "New here?" not in launch().text


@pytest.mark.parametrize("language", ["en", "zh_CN", "zh_TW"])
def test_every_lesson_can_be_played_through_and_fits(launch, language):
    player = launch(language=language)
    player.stack.lessons()
    player.press("enter")
    for lesson in LESSONS:
        for _stage in lesson.stages:
            assert (player.canvas.overflowed, player.screen.covers_body) == ([], False), player.text
            solve_stage(player)
            for _page in range(4):
                assert (player.canvas.overflowed, player.screen.covers_body) == ([], False), player.text
                player.press("i")
            player.press("enter")
    assert player.text.count(player.context.glyphs.safe) == len(LESSONS)


def test_a_lucky_click_is_held_back_and_refuted(player):
    in_lesson(player, "Two numbers").press("enter").open("A4")
    assert "A4 can't be proved safe" in player.prose
    assert not player.screen.assignment.game.is_open((0, 3))
    assert player.seen("A4") == player.context.glyphs.mine
    assert "Nothing proves a mine on B4" in player.flag("B4").prose
    assert "1 cell to go" in player.text


def test_the_hint_key_gives_the_reason_and_retry_the_example(player):
    assert "The outer 1 has its mine" in in_lesson(player, "Two numbers").prose
    assert "Look at the 1 at" in player.press("enter", "i").prose
    assert "Pattern: 1-1." in player.press("i").prose
    assert "So C4 is safe." in player.press("i").prose
    assert "Your turn." in player.press("i").prose
    assert "The outer 1 has its mine" in player.press("r").prose


def test_a_double_click_does_not_skip_the_praise(player):
    point = in_lesson(player, "Two numbers").press("enter").point("C4")
    assert "Right!" in player.click(point).click(point).text


def test_finished_lessons_are_kept_for_each_player(launch):
    player = in_lesson(launch(name="Ann"), "One number")
    for _stage in range(2):
        solve_stage(player)
        player.press("enter")
    assert "1 of 14 done" in player.press("q").text
    player.quit()
    assert "1 of 14 done" in launch(name="Ann").choose("Learn").choose("Lessons").text
    assert "0 of 14 done" in launch(name="Bo").choose("Learn").choose("Lessons").text


def test_the_book_has_a_picture_a_reason_a_frequency_and_the_record(player):
    player.choose("Learn").choose("Pattern book").click("1-2-1 ")
    assert "the mines face the 1s" in player.prose
    assert "2.5 times a game, or 14.2% of" in player.prose
    assert "No puzzles tried yet." in player.text
    assert "1-2-1" in player.press("enter").lines[0]
    assert "Your puzzles: 0 of 1 solved" in player.press("i", "q").prose


@pytest.mark.parametrize("language", ["en", "zh_CN", "zh_TW"])
@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
def test_every_page_of_the_book_fits(launch, language, size):
    player = launch(size=size, language=language)
    player.stack.pattern_book()
    pages = set()
    for _pattern in Pattern:
        pages.add(player.press("down").text)
        assert not player.canvas.overflowed, player.text
    assert len(pages) == len(Pattern)
