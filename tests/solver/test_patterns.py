"""Patterns get the names in the book, however they are turned and whatever flags lie around them."""

from collections import Counter
from itertools import product

import pytest

from benchmarks.patterns import stalls
from sweeper_tui import analyse
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.explaining.hints import find_hint
from sweeper_tui.solver.explaining.scene import Scene
from sweeper_tui.solver.explaining.spotting import pattern_at
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import Proved
from sweeper_tui.solver.patterns.catalogue import Family, Pattern
from sweeper_tui.solver.patterns.frequencies import STALLS
from sweeper_tui.solver.patterns.search import PatternSearch
from sweeper_tui.training.course.assignment import Assignment
from sweeper_tui.wording.learning.lessons import LESSONS
from sweeper_tui.wording.learning.pattern_book import BOOK, REDUCTION, Entry
from tests.solver.games import positions_of_a_game
from tests.solver.plain_logic import assuming, clue_at, proves

SHAPES = [pattern for pattern in Pattern if pattern.family not in (Family.COUNTING, Family.ENDGAME)]


def turns(picture):
    rows = picture.split()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        yield from (" ".join(rows), " ".join(rows[::-1]))


def drawn_as(picture, symbols):
    rows = picture.split()
    return {(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol in symbols}


def test_the_ids_that_are_stored_and_printed():
    assert " ".join(Pattern) == (
        "all-mines all-safe 1-1 1-1+ 1-2 1-2+ 1-2c 1-2c+ 1-2-1 1-2-2-1 h1 h2 h3 1-2-apart corridor "
        "t1 2-2 t2 t3 t4 t5 1-3-1 2-2-2 split sum t-pattern chain mine-count"
    )
    assert list(BOOK) == list(Pattern)
    assert set(STALLS) == {*SHAPES, Pattern.MINE_COUNT}


@pytest.mark.parametrize("entry", [*BOOK.values(), REDUCTION], ids=[*BOOK, "reduction"])
def test_a_picture_in_the_book_shows_just_what_all_its_layouts_agree_on(entry):
    rows, hidden = entry.picture.split(), sorted(drawn_as(entry.picture, "MSu"))
    around = Spec(len(rows[0]), len(rows), 0).neighbours
    layouts = [
        mines
        for choice in product([False, True], repeat=len(hidden))
        if (mines := {cell for cell, mine in zip(hidden, choice, strict=True) if mine}) is not None
        and all(
            len((mines | drawn_as(entry.picture, "F")).intersection(around((r, c)))) == int(rows[r][c])
            for r, c in drawn_as(entry.picture, "1234")
        )
        and (entry is not BOOK[Pattern.MINE_COUNT] or len(mines) == 2)
    ]
    assert set.intersection(*layouts) == drawn_as(entry.picture, "M")
    assert set(hidden).difference(*layouts) == drawn_as(entry.picture, "S")


@pytest.mark.parametrize(
    ("pattern", "entry"), [*((shape, BOOK[shape]) for shape in SHAPES), (Pattern.ONE_TWO_ONE, REDUCTION)]
)
def test_a_picture_in_the_book_gets_its_name_in_all_eight_orientations(pattern, entry):
    for picture in turns(entry.picture):
        position = Position.from_rows(Entry(picture, "").rows, mines=0)
        grid = position.grid
        scene = Scene(position, Proved(mines=position.flags), grid.bits(drawn_as(picture, "1234")))
        match = next(filter(None, PatternSearch(scene.clues, grid, Budget(10_000)).rounds()))[0]
        assert match.pattern is pattern
        assert set(map(grid.cell, match.safe)) == drawn_as(picture, "S")
        assert set(map(grid.cell, match.mines)) == drawn_as(picture, "M")


def test_hints_name_real_positions_alike_in_all_orientations_with_or_without_flags():
    for stage in (stage for lesson in LESSONS[2:] for stage in lesson.stages if "S" in stage.picture):
        for picture in (*turns(stage.picture), stage.picture.replace("F", "*")):
            assert find_hint(Assignment(picture, stage.goal).start).pattern is stage.pattern, picture


def test_a_cell_has_a_step_just_if_it_is_provable_and_the_step_is_sound():
    named = Counter()
    for seed in range(25):
        for game in positions_of_a_game(Spec(8, 7, 14), seed, flagging=0.5):
            position = Position.of(game)
            analysis = analyse(position)
            for cell in position.grid.cells(position.hidden & position.grid.spread(position.opened))[::3]:
                step = pattern_at(position, cell)
                assert bool(step) == (cell in analysis.safe + analysis.mines)
                if step and step.mines_left is None:
                    assert set(step.known_mines) <= set(analysis.mines)
                    assert set(step.known_safe) <= set(analysis.safe)
                    clues = assuming([clue_at(game, n) for n in step.clues], set(step.known_mines), True)
                    clues = assuming(clues, set(step.known_safe), False)
                    assert all(proves(clues, news, news in step.mines) for news in step.safe + step.mines)
                    named[step.pattern] += 1
    assert len(named) > 12


def test_nine_in_ten_expert_stalls_have_a_name_on_which_hint_and_review_agree():
    names = []
    for seed in range(12):
        for position, hint in stalls(LEVELS["expert"], seed):
            names.append((hint.pattern, pattern_at(position, hint.cell).pattern))
    assert len(names) > 150
    assert sum(hinted is not None and hinted is spotted for hinted, spotted in names) >= 0.9 * len(names)
