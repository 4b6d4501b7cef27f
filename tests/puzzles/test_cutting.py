"""Puzzles cut from whole games."""

from random import Random

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.training.puzzles.cutting import LONGEST_SIDE, cut_near
from sweeper_tui.training.puzzles.patch import TURNS
from tests.puzzles.independent import check_puzzle
from tests.solver.games import drawn, positions_of_a_game


def test_nearly_every_deduction_of_a_game_can_be_cut_out_and_its_answer_is_right():
    rng = Random(3)
    made = []
    for seed in range(8):
        for game in positions_of_a_game(LEVELS["expert"], seed, flagging=0.5):
            position = Position.of(game)
            if deep := analyse(position).proved.safe & ~by_one_number(position).safe:
                cell = rng.choice(position.grid.cells(deep))
                made.append(cut_near(game, cell, rng.randrange(TURNS), rng.random))
    puzzles = list(filter(None, made))
    assert len(puzzles) >= 0.9 * len(made) > 100
    for puzzle in puzzles:
        check_puzzle(puzzle)
        assert max(puzzle.position.grid.width, puzzle.position.grid.height) <= LONGEST_SIDE


def test_a_position_that_single_numbers_settle_is_no_puzzle():
    assert cut_near(drawn("*.*o oooo oooo"), (0, 1), 0, Random(0).random) is None
