"""Every answer in the course follows from what its position shows, by the pattern that it teaches."""

import pytest

from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.solver.explaining.spotting import pattern_at
from sweeper_tui.solver.logic.rules import Proved, by_one_number
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.solver.patterns.catalogue import Family, Pattern
from sweeper_tui.training.course.assignment import Assignment, Slip, Task
from sweeper_tui.training.course.guessing import GuessRule, good_guesses
from sweeper_tui.training.course.stock import stock
from sweeper_tui.training.course.units import CHORDS, FIRST_STEPS, GUESSING, KEYBOARD, REDUCTION, UNITS, Part
from sweeper_tui.wording.learning.lessons import LESSONS
from tests.solver.games import at
from tests.solver.plain_logic import clue_at, hidden, proves

STAGES = {f"{key}-{place}": stage for key in LESSONS for place, stage in enumerate(LESSONS[key], 1)}
WITH_PATTERNS = {name: stage for name, stage in STAGES.items() if stage.pattern}


def begun(stage):
    return Assignment(stage.picture, stage.task)


def clues_of(assignment):
    start = assignment.start
    return [clue_at(assignment.game, cell) for cell in start.grid.cells(start.opened)]


def single_numbers_clear(game):
    for move in list(obvious_moves(game)):
        game.apply(move)
    return game.over


def test_every_pattern_is_taught_in_one_unit():
    taught = [pattern for unit in UNITS for pattern in unit.patterns]
    assert sorted(taught) == sorted(Pattern)
    assert list(LESSONS) == [unit.key for unit in UNITS]
    for unit in UNITS:
        assert set(unit.patterns) <= {stage.pattern for stage in LESSONS[unit.key]}


@pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
def test_a_picture_is_a_position_that_a_game_can_reach(stage):
    shown = " ".join(begun(stage).game.visible_rows())
    assert [symbol.isdigit() for symbol in shown] == [symbol in "oO@" for symbol in stage.picture]


@pytest.mark.parametrize("stage", WITH_PATTERNS.values(), ids=WITH_PATTERNS)
def test_the_answer_is_proved_by_the_stage_s_pattern(stage):
    assignment = begun(stage)
    game, start, clues = assignment.game, assignment.start, clues_of(assignment)
    if stage.pattern is Pattern.MINE_COUNT:
        assert not any(proves(clues, cell, False) for cell in assignment.safe)
        clues.append((hidden(game), game.spec.mines))
    assert not assignment.is_answered
    for cell in assignment.safe + assignment.mines:
        assert proves(clues, cell, cell in assignment.mines)
        assert pattern_at(start, cell).pattern is stage.pattern
    assert all(proves(clues, cell, True) for cell in start.grid.cells(start.flags))
    if stage.pattern.family is not Family.COUNTING:
        assert by_one_number(start) == Proved(0, start.flags)


def test_no_pattern_is_reduced_before_the_lesson_on_that():
    assert all(begun(stage).reason()[0].reduced for stage in LESSONS[REDUCTION.key])
    earlier = UNITS[UNITS.index(CHORDS) + 1 : UNITS.index(REDUCTION)]
    assert not any(begun(stage).reason()[0].reduced for unit in earlier for stage in LESSONS[unit.key])


def test_the_first_lesson_ends_on_a_board_that_single_numbers_clear():
    assert single_numbers_clear(begun(LESSONS[FIRST_STEPS.key][-1]).game)


def test_the_lesson_on_guessing_shows_each_rule_where_nothing_is_safe():
    analyses = [begun(stage).analysis() for stage in LESSONS[GUESSING.key]]
    assert not any(analysis.safe for analysis in analyses)
    rules = [good_guesses(analysis).rule for analysis in analyses]
    assert rules == [GuessRule.SAFEST, GuessRule.CORNER, GuessRule.SEALED]


def test_the_good_guesses_of_each_puzzle_include_the_solver_s():
    for picture, _limit in stock(GUESSING, Part.PUZZLES):
        analysis = Assignment(picture, Task.GUESS).analysis()
        assert not analysis.safe
        assert analysis.best_move in good_guesses(analysis).cells


@pytest.mark.parametrize("unit", [CHORDS, KEYBOARD], ids=lambda unit: unit.key)
def test_the_cells_that_a_puzzle_asks_for_can_be_proved_safe(unit):
    for picture, _limit in stock(unit, Part.PUZZLES):
        assignment = Assignment(picture, Task.PROVE)
        assert assignment.safe
        assert set(assignment.safe) <= set(assignment.analysis().safe)


@pytest.mark.parametrize("unit", UNITS[1:], ids=lambda unit: unit.key)
def test_a_unit_s_boards_need_more_than_single_numbers_and_no_guess(unit):
    is_basic = unit.key in ("counting", "chords", "keyboard", "clicks")
    boards = stock(unit, Part.BOARD)
    assert len(boards) >= 3
    for picture, _limit in boards:
        assignment = Assignment(picture, Task.WIN)
        assert single_numbers_clear(assignment.game) == is_basic
        while not assignment.game.over and (safe := assignment.analysis().safe):
            assignment.game.apply(Move(Action.OPEN, *safe[0]))
        assert assignment.is_answered == (unit is not GUESSING)


@pytest.mark.parametrize(
    ("task", "action", "cell", "slip"),
    [
        (Task.PROVE, Action.OPEN, "C2", None),
        (Task.PROVE, Action.FLAG, "C1", None),
        (Task.PROVE, Action.FLAG, "C3", Slip.LATER),
        (Task.PROVE, Action.OPEN, "C1", Slip.IS_A_MINE),
        (Task.PROVE, Action.FLAG, "C2", Slip.IS_SAFE),
        (Task.PROVE, Action.OPEN, "D1", Slip.UNPROVED),
        (Task.PROVE, Action.FLAG, "D2", Slip.UNPROVED),
        (Task.CHORD, Action.OPEN, "C2", Slip.NOT_A_CHORD),
        (Task.BEGIN, Action.OPEN, "D1", Slip.ELSEWHERE),
        (Task.WIN, Action.OPEN, "C1", None),
    ],
)
def test_a_move_is_judged_by_proof_and_not_by_luck(task, action, cell, slip):
    assert Assignment("ooo ooo MS* .*.", task).slip(Move(action, *at(cell))) is slip
