"""Sealed sets, against brute force, and what the judge and fair rules make of them."""

import random
from collections import Counter, defaultdict

import pytest

from sweeper_tui import Game, Minefield, analyse
from sweeper_tui.engine.spec import Spec
from sweeper_tui.solver.sealed import Undecided, sealed_set
from sweeper_tui.training.judging.judge import Mark
from sweeper_tui.training.judging.review import judgements
from sweeper_tui.training.judging.verdict import judge_loss
from sweeper_tui.wording.explaining.judgements import verdict_pages
from tests.solver.brute_force import all_layouts, hidden_cells, small_position
from tests.solver.games import at

# Two mines wall in A1 and B1, which hold one more. G6 is safe, and hidden until it is clicked.
WALLED = "*.....\n......\n**....\n......\n......\n......\n....*."


def odds_never_change(cells, rows, layouts):
    """Whether the odds of the cells stay as they are, even with every safe cell outside them open."""
    spec = Spec(len(rows[0]), len(rows), 1)
    outside = [cell for cell in hidden_cells(rows) if cell not in cells]
    alike = defaultdict(list)
    for layout in layouts:
        seen = [
            "*" if cell in layout else len(layout.intersection(spec.neighbours(cell))) for cell in outside
        ]
        alike[tuple(seen)].append(layout)
    return all(odds(cells, group) == pytest.approx(odds(cells, layouts)) for group in alike.values())


def odds(cells, layouts):
    return {cell: sum(cell in layout for layout in layouts) / len(layouts) for cell in cells}


def test_no_safe_play_changes_the_odds_of_a_sealed_set_and_no_sealed_pair_is_missed():
    rng, sizes = random.Random(1), Counter()
    for _ in range(700):
        rows, mines = small_position(rng, most_hidden=11)
        layouts, analysis = all_layouts(rows, mines), analyse("\n".join(rows), mines, dots="hidden")
        grid, undecided = analysis.position.grid, Undecided.of(analysis.position, analysis.proved)
        cells = [cell for cell, risk in odds(hidden_cells(rows), layouts).items() if 0 < risk < 1]
        found = {cell: sealed_set(grid.index(cell), undecided) for cell in cells}
        for risks in {tuple(risks.items()) for risks in found.values() if risks}:
            risks = {grid.cell(index): risk for index, risk in risks}
            assert risks == pytest.approx(odds(risks, layouts))
            assert odds_never_change(risks, rows, layouts)
            sizes[min(len(risks), 5), len(risks) < len(cells), bool(analysis.safe)] += 1
        for near, _ in undecided.clues:
            pair = list(map(grid.cell, near))
            if len(pair) == 2 and odds_never_change(pair, rows, layouts):
                assert all(found[cell] for cell in pair)
    assert {size for size, _, safe_elsewhere in sizes if safe_elsewhere} >= {2, 4}
    assert {size for size, among_others, _ in sizes if among_others} >= {2}


def walled(**rules):
    game = Game.on(Minefield.parse(WALLED), **rules)
    game.reveal(at("D4"))
    assert analyse(game).safe
    return game


def test_a_walled_in_50_50_is_a_forced_guess_while_another_cell_is_safe():
    game = walled()
    game.reveal(at("A1"))
    verdict = judge_loss(game)
    *_, reviewed = judgements(game.field, game.moves)
    assert (reviewed.mark, reviewed.sealed, reviewed.risk) == (Mark.FORCED_GUESS, True, 0.5)
    assert (verdict.judgement, verdict.avoidable, verdict.reason.safe) == (reviewed, False, None)
    assert [page.text for page in verdict_pages(verdict.reason)] == [
        "A forced guess: no other move could ever have told you more about these cells. "
        "The chance of hitting a mine was 50%."
    ]


@pytest.mark.parametrize("cell", ["A1", "B1"])
def test_under_fair_rules_either_half_of_it_survives(cell):
    game = walled(fair=True, seed=1)
    game.reveal(at(cell))
    assert not game.exploded
    *_, reviewed = judgements(game.field, game.moves, fair=True)
    assert reviewed.mark is Mark.FORCED_GUESS


def test_in_a_sealed_set_only_the_safest_cells_are_forced():
    rng, marks = random.Random(2), Counter()
    while len(marks) < 2:
        field = Minefield.from_cells(5, 4, rng.sample([(r, c) for r in range(4) for c in range(5)], 6))
        game = Game.on(field)
        for cell in rng.sample(hidden_cells(game.visible_rows()), 14):
            if not field.is_mine(cell) and not game.is_open(cell):
                game.reveal(cell)
        analysis = analyse(game)
        if game.over or not analysis.safe:
            continue
        grid, undecided = analysis.position.grid, Undecided.of(analysis.position, analysis.proved)
        for cell in set(field.mine_cells()).difference(analysis.mines):
            risks = sealed_set(grid.index(cell), undecided)
            if len(set(risks.values())) > 1:
                lost = game.fork()
                lost.reveal(cell)
                is_safest = risks[grid.index(cell)] == min(risks.values())
                marks[is_safest, judge_loss(lost).judgement.mark] += 1
    assert set(marks) == {(True, Mark.FORCED_GUESS), (False, Mark.NEEDLESS_GUESS)}
