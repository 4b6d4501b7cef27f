"""Every lesson's answer follows from what its position shows, by the pattern that it teaches."""

import pytest

from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.solver.explaining.spotting import pattern_at
from sweeper_tui.solver.logic.rules import Proved, by_one_number
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.solver.patterns.catalogue import Family, Pattern
from sweeper_tui.training.course.assignment import Assignment, Goal, Slip
from sweeper_tui.wording.learning.lessons import FIRST_STEPS, LESSONS
from tests.solver.games import at
from tests.solver.plain_logic import clue_at, hidden, proves

STAGES = {
    f"{lesson.key}-{place}": stage for lesson in LESSONS for place, stage in enumerate(lesson.stages, 1)
}
each_stage = pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
ANSWERED = {name: stage for name, stage in STAGES.items() if stage.pattern}
each_answer = pytest.mark.parametrize("stage", ANSWERED.values(), ids=ANSWERED)


def begun(stage):
    return Assignment(stage.picture, stage.goal)


def test_every_pattern_is_taught():
    assert {stage.pattern for stage in ANSWERED.values()} == set(Pattern)
    assert len({lesson.key for lesson in LESSONS}) == len(LESSONS)


@each_stage
def test_a_picture_is_a_position_that_a_game_can_reach(stage):
    shown = " ".join(begun(stage).game.visible_rows())
    assert [symbol.isdigit() for symbol in shown] == [symbol in "oO" for symbol in stage.picture]


@each_answer
def test_the_answer_is_proved_by_the_stage_s_pattern(stage):
    assignment = begun(stage)
    game, start = assignment.game, assignment.start
    clues = [clue_at(game, cell) for cell in start.grid.cells(start.opened)]
    if stage.pattern is Pattern.MINE_COUNT:
        assert not any(proves(clues, cell, False) for cell in assignment.safe)
        clues.append((hidden(game), game.spec.mines))
    assert not assignment.solved
    for cell in assignment.safe + assignment.mines:
        assert proves(clues, cell, cell in assignment.mines)
        assert pattern_at(start, cell).pattern is stage.pattern
    assert all(proves(clues, cell, True) for cell in start.grid.cells(start.flags))
    if stage.pattern.family is not Family.COUNTING:
        assert by_one_number(start) == Proved(0, start.flags)


def test_no_pattern_is_reduced_before_the_lesson_on_that():
    place = [lesson.key for lesson in LESSONS].index("reduction")
    assert all(begun(stage).reason()[0].reduced for stage in LESSONS[place].stages)
    assert not any(begun(stage).reason()[0].reduced for lesson in LESSONS[2:place] for stage in lesson.stages)


def test_the_first_lesson_ends_on_a_board_that_single_numbers_clear():
    assignment = begun(FIRST_STEPS.stages[-1])
    assert not assignment.solved
    for move in list(obvious_moves(assignment.game)):
        assignment.game.apply(move)
    assert assignment.solved


@pytest.mark.parametrize(
    ("goal", "action", "cell", "slip"),
    [
        (Goal.ANSWER, Action.OPEN, "C2", None),
        (Goal.ANSWER, Action.FLAG, "C1", None),
        (Goal.ANSWER, Action.OPEN, "C1", Slip.IS_A_MINE),
        (Goal.ANSWER, Action.FLAG, "C2", Slip.IS_SAFE),
        (Goal.ANSWER, Action.OPEN, "D1", Slip.UNPROVED),
        (Goal.ANSWER, Action.FLAG, "D2", Slip.UNPROVED),
        (Goal.CHORD, Action.OPEN, "C2", Slip.NOT_A_CHORD),
        (Goal.BEGIN, Action.OPEN, "D1", Slip.ELSEWHERE),
        (Goal.WIN, Action.OPEN, "C1", None),
    ],
)
def test_a_move_is_judged_by_proof_and_not_by_luck(goal, action, cell, slip):
    assert Assignment("ooo ooo MSM .*.", goal).slip(Move(action, *at(cell))) is slip
