"""Puzzles cut from whole games."""

from random import Random

import pytest

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.logic.nearby import distance
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.training.puzzles.cutting import LONGEST_SIDE, cut_near
from sweeper_tui.training.puzzles.patch import TURNS
from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER
from tests.puzzles.independent import check_puzzle
from tests.solver.games import drawn, positions_of_a_game


@pytest.mark.parametrize(("needs_pattern", "games", "share"), [(True, 6, 1), (False, 2, 0.3)])
def test_nearly_every_deduction_can_be_cut_out_and_its_answer_is_the_real_one(needs_pattern, games, share):
    rng = Random(3)
    tried = made = 0
    for seed in range(games):
        for game in positions_of_a_game(LEVELS["expert"], seed, flagging=0.5):
            position = Position.of(game)
            safe, plain = analyse(position).proved.safe, by_one_number(position).safe
            wanted = safe & ~plain if needs_pattern else plain
            if not wanted or rng.random() > share:
                continue
            click = rng.choice(position.grid.cells(wanted))
            tried += 1
            if cutting := cut_near(game, click, 2, rng.random, needs_pattern=needs_pattern):
                made += 1
                puzzle = cutting.turned(rng.randrange(TURNS))
                check_puzzle(puzzle)
                assert (puzzle.pattern in ONE_NUMBER) != needs_pattern
                assert max(puzzle.position.grid.width, puzzle.position.grid.height) <= LONGEST_SIDE
                assert all(
                    distance(cell, click) <= 2 and safe & position.grid.bit(cell) for cell in cutting.answers
                )
    assert made >= 0.9 * tried > 20


def test_there_is_no_puzzle_where_no_safe_cell_is_within_reach():
    game = drawn("*.*o oooo oooo")
    assert cut_near(game, (0, 0), 0, Random(0).random, needs_pattern=False) is None
    assert cut_near(game, (0, 1), 2, Random(0).random, needs_pattern=True) is None
