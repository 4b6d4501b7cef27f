"""Patterns get the names in the book, however they are turned and whatever flags lie around them."""

import random
import re
from collections import Counter
from itertools import product

import pytest

from benchmarks.patterns import stalls
from sweeper_tui import Game, analyse, generate, review_game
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
from sweeper_tui.wording.explaining.judgements import review_pages
from sweeper_tui.wording.learning.lessons import LESSONS
from sweeper_tui.wording.learning.pattern_book import BOOK, REDUCTION, Entry
from sweeper_tui.wording.patterns import find_pattern, pattern_code, pattern_name
from tests.solver.games import at, positions_of_a_game
from tests.solver.plain_logic import assuming, clue_at, hidden, proves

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
    stages = [
        stage for lesson in LESSONS.values() for stage in lesson if stage.pattern and "S" in stage.picture
    ]
    assert len(stages) > 20
    for stage in stages:
        for picture in (*turns(stage.picture), stage.picture.replace("F", "*")):
            assert find_hint(Assignment(picture, stage.task).start).pattern is stage.pattern, picture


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


def test_nine_in_ten_expert_stalls_have_a_name():
    names = [hint.pattern for seed in range(12) for _, hint in stalls(LEVELS["expert"], seed)]
    assert len(names) > 150
    assert names.count(None) <= 0.1 * len(names)


def played_by_hints(field, flagging, rng):
    """A game of nothing but hinted moves and lucky guesses, and its hints by the number of their move."""
    game, hints = Game.on(field), {}
    game.reveal(game.spec.centre)
    while not game.over:
        for mine in analyse(game).mines if flagging else ():
            if game.visible_at(mine) == "." and rng.random() < flagging:
                game.flag(mine)
        hint = find_hint(game, game.moves[-1].cell)
        if hint.steps:
            hints[len(game.moves)] = hint
            game.reveal(hint.cell)
        else:
            game.reveal(rng.choice(sorted(hidden(game).difference(field.mine_cells()))))
    return game, hints


def test_the_review_gives_i11_the_hint_s_name_and_shows_its_proof():
    game, hints = played_by_hints(generate(30, 16, 99, no_guess=True, seed=0), 0, None)
    (number,) = (number for number, hint in hints.items() if hint.cell == at("I11"))
    review = review_game(game)
    reason = review.reasons([number])[number]
    assert hints[number].pattern is review.moves[number].pattern is reason.pattern is Pattern.H3
    assert at("I11") in review_pages(reason)[-1].safe


def test_hint_and_review_agree_on_every_name():
    rng, named = random.Random(1), set()
    for seed in range(60):
        game, hints = played_by_hints(generate(9, 8, 18, seed=seed), seed % 3 / 2, rng)
        review = review_game(game)
        for number, reason in review.reasons(hints).items():
            hinted, reviewed = hints[number].pattern, review.moves[number]
            if hinted and hinted.family is Family.COUNTING:
                assert reviewed.pattern.family is Family.COUNTING
            else:
                assert hinted is reviewed.pattern is reason.pattern
                assert reason.steps or not reviewed.deduced
                named.add(hinted)
    assert len(named) > 15
    assert Pattern.MINE_COUNT in named


def test_no_name_reads_as_a_cell_and_each_leads_back_to_its_pattern():
    for pattern in Pattern:
        assert not re.fullmatch(r"[A-Za-z]+\d+", pattern_name(pattern))
        for typed in filter(None, [pattern.value, pattern_name(pattern).upper(), pattern_code(pattern)]):
            assert find_pattern(f" {typed} ") is pattern
    assert find_pattern("") is find_pattern("1-9") is None
