"""Puzzles cut from whole games."""

from itertools import chain, islice
from random import Random

import pytest

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.logic.nearby import king_moves
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.training.puzzles.cutting import LONGEST_SIDE, cut_near
from sweeper_tui.training.puzzles.patch import TURNS, played_to_stall
from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER, game_showing
from tests.puzzles.independent import check_puzzle
from tests.solver.games import drawn, positions_of_a_game


def stalls(seed):
    """Each game that single numbers take no further, with the cells that can be proved safe all the same."""
    last = None
    for game in positions_of_a_game(LEVELS["expert"], seed, flagging=0.5):
        position = Position.of(game)
        layout = position.grid.from_rows(game.field.rows)
        stall = played_to_stall(position.grid, layout, position.opened)
        if stall.opened != last:
            yield game_showing(stall, game.field), analyse(stall).proved.safe
        last = stall.opened


def slips(seed):
    """Games with the unflagged mines that a player might open by miscounting, next to a safe cell."""
    for game in islice(positions_of_a_game(LEVELS["expert"], seed, flagging=0.5), 0, None, 3):
        position = Position.of(game)
        safe, mines = by_one_number(position)
        yield game, mines & ~position.flags & position.grid.spread(safe)


@pytest.mark.parametrize(("moments", "needs_pattern"), [(stalls, True), (slips, False)])
def test_most_moments_can_be_cut_out_and_its_answer_is_the_real_one(moments, needs_pattern):
    rng = Random(3)
    tried = made = 0
    for game, clicks in chain.from_iterable(map(moments, range(5))):
        if not clicks:
            continue
        position = Position.of(game)
        click = rng.choice(position.grid.cells(clicks))
        tried += 1
        if cutting := cut_near(game, click, 2, rng.random, needs_pattern=needs_pattern):
            made += 1
            puzzle = cutting.turned(rng.randrange(TURNS))
            check_puzzle(puzzle)
            assert (puzzle.pattern in ONE_NUMBER) != needs_pattern
            assert max(puzzle.position.grid.width, puzzle.position.grid.height) <= LONGEST_SIDE
            safe = position.grid.cells(analyse(position).proved.safe)
            assert all(king_moves(cell, click) <= 2 and cell in safe for cell in cutting.answers)
    assert made >= 0.8 * tried > 20  # some proofs are too wide, or give way to an easier one nearby


def test_there_is_no_puzzle_where_no_safe_cell_is_within_reach():
    game = drawn("*.*o oooo oooo")
    assert cut_near(game, (0, 0), 0, Random(0).random, needs_pattern=False) is None
    assert cut_near(game, (0, 1), 2, Random(0).random, needs_pattern=True) is None
