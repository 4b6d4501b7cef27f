"""The verdict on a loss and the marks of a review, against brute force."""

import random
import textwrap
from itertools import islice

import pytest

from sweeper_tui import Game, InputError, Minefield, analyse, generate
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.logic.nearby import king_moves
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.solver.sealed import Undecided, is_sealed_guess
from sweeper_tui.training.judging import component_cache, judge
from sweeper_tui.training.judging.judge import Mark
from sweeper_tui.training.judging.reason import find_reason
from sweeper_tui.training.judging.review import judgements
from sweeper_tui.training.judging.verdict import judge_loss
from sweeper_tui.wording.explaining.judgements import review_pages, verdict_pages
from sweeper_tui.wording.explaining.pages import Page
from tests.solver.brute_force import all_layouts, scattered_game
from tests.solver.games import at, drawn, positions_of_a_game, too_hard_to_count
from tests.solver.plain_logic import hidden


def fits(pages):
    return all(len(textwrap.wrap(page.text, 78)) <= 2 for page in pages)


def review(field, moves, fair=False):
    return list(judgements(field, moves, fair=fair))


def pages_of(judgement, before):
    return review_pages(find_reason(judgement, before))


def verdict_page(verdict):
    return verdict_pages(verdict.reason)[0]


def lost(picture, click):
    game = drawn(picture)
    game.reveal(at(click))
    return judge_loss(game)


def careless_game(chooser, spec):
    """Clicks, flags and chords, mostly right, with no regard to what can be proved."""
    game = Game.on(generate(*spec, start=(0, 0), seed=chooser.randrange(10**9)))
    corner = spec.height - 1, spec.width - 1
    game.reveal(corner if chooser.random() < 0.5 and not game.field.is_mine(corner) else (0, 0))
    while not game.over:
        cell = chooser.randrange(spec.height), chooser.randrange(spec.width)
        if game.is_open(cell) or game.field.is_mine(cell) == (chooser.random() < 0.15):
            game.reveal(cell)
        elif chooser.random() < 0.8:
            game.flag(cell)
        else:
            game.unflag(cell)
    return game


def odds_by_brute_force(before, move):
    """The chance that the move's cells hold a mine, and the lowest chance of any cell."""
    layouts = all_layouts(before.visible_rows(), before.spec.mines)
    cells = {move.cell}
    if move.action == Action.CHORD:
        cells = {(r, c) for r, c in before.spec.neighbours(move.cell) if before.visible_row(r)[c] == "."}
    taken = sum(not cells.isdisjoint(layout) for layout in layouts)
    lowest = min(sum(cell in layout for layout in layouts) for cell in hidden(before))
    return taken / len(layouts), lowest / len(layouts)


def guess_mark(before, certain_moves, *, forced):
    open_cells = before.spec.safe_cells - before.safe_left
    if certain_moves < 5 and open_cells < before.spec.safe_cells / 10:
        return Mark.OPENING_GUESS
    return Mark.FORCED_GUESS if forced else Mark.NEEDLESS_GUESS


def test_marks_and_verdicts_agree_with_brute_force():
    chooser = random.Random(1)
    marks, causes = set(), set()
    for _ in range(250):
        game = careless_game(chooser, Spec(4, 4, chooser.randint(3, 4)))
        before = Game.on(game.field)
        certain_moves = 0
        for record, move, outcome in zip(
            review(game.field, game.moves), game.moves, game.outcomes, strict=True
        ):
            assert fits(pages_of(record, before))
            if outcome.refusal or move.action == Action.UNFLAG:
                expected = Mark.NO_EFFECT
            elif not before.moves:
                expected = Mark.FIRST_CLICK
            else:
                taken, lowest = odds_by_brute_force(before, move)
                if move.action == Action.FLAG:
                    right = Mark.CERTAIN if taken == 1 else Mark.LUCKY_FLAG
                    expected = right if game.field.is_mine(move.cell) else Mark.WRONG_FLAG
                elif taken:
                    expected = guess_mark(before, certain_moves, forced=lowest or record.sealed)
                    expected = Mark.BLUNDER if taken == 1 else expected
                    assert record.risk == pytest.approx(taken)
                    assert (record.nearest_safe is None) == bool(lowest)
                else:
                    expected = Mark.CERTAIN
            assert record.mark is expected
            marks.add(record.mark)
            certain_moves += record.mark is Mark.CERTAIN
            before.apply(move)
        if game.exploded:
            verdict = judge_loss(game)
            assert verdict.judgement.risk == pytest.approx(taken)
            assert verdict.judgement.mark is record.mark
            assert verdict.avoidable == record.is_mistake
            assert (verdict.reason.safe is None) == bool(lowest or record.sealed)
            assert fits(verdict_pages(verdict.reason))
            causes.add((record.mark, bool(verdict.reason.wrong_flags)))
    assert marks == set(Mark) - {Mark.UNJUDGED, Mark.UNPROVED_FLAG}
    assert {cause for cause, _ in causes} == {
        Mark.OPENING_GUESS,
        Mark.FORCED_GUESS,
        Mark.NEEDLESS_GUESS,
        Mark.BLUNDER,
    }
    assert any(chord for _, chord in causes)


def test_a_forced_guess_beside_the_best():
    verdict = lost("o*.. *... ..*.", "A2")
    page = verdict_page(verdict)
    assert verdict.avoidable is False
    assert page.text.startswith("A forced guess: no cell was safe. The chance of hitting a mine was 67%. At ")
    assert page.text.endswith("it was only 12%.")
    assert page.guess == verdict.reason.best.cell


def test_a_blunder_shows_the_mine_its_proof_and_a_safe_cell():
    verdict = lost("oooo oooo *..* ....", "C1")
    assert (verdict.avoidable, verdict.judgement.mark) == (True, Mark.BLUNDER)
    assert verdict_page(verdict) == Page(
        "This loss was avoidable. The numbers showed that C1 was a mine. Pattern: 1-1. C2 was safe.",
        safe=(at("C2"),),
        mines=(at("C1"),),
    )
    assert verdict_pages(verdict.reason)[-1].mines == (at("C1"),)


@pytest.mark.parametrize(
    ("clicks", "ending"),
    [(["A1"], "No cell could be proved safe."), (["A1", "B1"], "was safe. Pattern: Wide 1-1.")],
)
def test_a_fatal_opening_guess_is_no_mistake_but_says_whether_a_cell_was_safe(clicks, ending):
    game = Game.on(Minefield.from_cells(8, 8, [at("A2"), at("E5"), at("H8")]))
    for name in [*clicks, "E5"]:
        game.reveal(at(name))
    verdict = judge_loss(game)
    assert (verdict.judgement.mark, verdict.avoidable) == (Mark.OPENING_GUESS, False)
    assert verdict.judgement == review(game.field, game.moves)[-1]
    assert verdict_page(verdict).text.endswith(ending)


def test_a_fatal_chord_names_the_flag():
    verdict = lost("oo oo X*", "B1")
    assert (verdict.avoidable, verdict.judgement.risk, verdict.reason.wrong_flags) == (
        False,
        0.5,
        (at("C1"),),
    )
    assert verdict_page(verdict).text.startswith("The flag on C1 was wrong, so your chord opened a mine.")


def test_a_mine_on_the_first_click():
    verdict = lost("*. ..", "A1")
    assert (verdict.judgement.mark, verdict.avoidable) == (Mark.FIRST_CLICK, False)
    assert "first click" in verdict_page(verdict).text


def test_a_loss_too_hard_to_count_is_not_judged():
    game = too_hard_to_count()
    game.reveal(next(game.field.mine_cells()))
    verdict = judge_loss(game)
    assert verdict.avoidable is verdict.judgement.risk is None
    assert "too hard to work out" in verdict_page(verdict).text


def test_judging_leaves_the_game_as_it_was():
    game = drawn("oooo oooo *X.* ....")
    with pytest.raises(InputError):
        judge_loss(game)
    game.reveal(at("B2"))
    before = str(game), game.status, list(game.moves), list(game.exploded)
    verdict_page(judge_loss(game))
    assert (str(game), game.status, game.moves, game.exploded) == before


def test_a_review_gives_the_thinking_time_and_explains_what_was_missed():
    field = Minefield.parse("....\n....\n*..*\n....")
    moves = [Move(Action.OPEN, 0, 0), Move(Action.FLAG, 2, 1, 700), Move(Action.OPEN, 2, 0, 2000)]
    records = review(field, moves)
    assert [(record.thinking_ms, record.is_mistake) for record in records] == [
        (0, False),
        (700, True),
        (1300, True),
    ]
    flag, click = (pages_of(records[made], Game.on(field, moves[:made])) for made in (1, 2))
    assert flag[-1].text.endswith("So the flag on C2 is wrong.")
    assert click[0].text.startswith("A blunder. The numbers showed that C1 was a mine. Pattern: 1-1.")
    assert click[-1].text.endswith("C1 is a mine.")


def test_moves_beside_the_board_or_after_the_end_have_no_effect():
    moves = [Move(Action.OPEN, -1, -1), Move(Action.OPEN, 0, 0), Move(Action.FLAG, 0, 0)]
    records = review(Minefield.parse("*.\n.."), moves)
    assert [record.mark for record in records] == [Mark.NO_EFFECT, Mark.FIRST_CLICK, Mark.NO_EFFECT]


def test_a_careful_expert_game_has_no_mistakes_and_nothing_unknown():
    *_, game = positions_of_a_game(LEVELS["expert"], seed=2, flagging=0.5)
    marks = {record.mark for record in review(game.field, game.moves)}
    assert marks - {Mark.NO_EFFECT} == {Mark.FIRST_CLICK, Mark.CERTAIN, Mark.FORCED_GUESS}


def test_every_page_of_a_careless_expert_game_fits():
    game = careless_game(random.Random(4), LEVELS["expert"])
    before = Game.on(game.field)
    for record in review(game.field, game.moves):
        assert fits(pages_of(record, before))
        before.apply(record.move)


def test_when_the_work_runs_out_moves_are_unjudged_and_never_blamed(monkeypatch):
    *_, game = positions_of_a_game(LEVELS["expert"], seed=2, flagging=0)
    monkeypatch.setattr(judge, "WORK", 0)
    records = review(game.field, game.moves)
    assert {Mark.UNJUDGED, Mark.CERTAIN} <= {record.mark for record in records}
    assert not any(record.is_mistake for record in records)


@pytest.mark.parametrize("work", [100, 400, 1500])
def test_too_little_work_never_changes_a_mark_except_to_unjudged(monkeypatch, work):
    games = [list(positions_of_a_game(Spec(16, 16, 55), seed, flagging=0.3))[-1] for seed in range(8)]
    expected = [review(game.field, game.moves) for game in games]
    monkeypatch.setattr(judge, "WORK", work)
    for game, thorough in zip(games, expected, strict=True):
        for hurried, right in zip(review(game.field, game.moves), thorough, strict=True):
            assert hurried.mark in (right.mark, Mark.UNJUDGED)
            assert hurried.risk in (None, pytest.approx(right.risk))


def test_the_whole_reason_follows_the_verdict():
    verdict = lost("ooooo .*.*. ..*..", "B2")
    first, *steps = verdict_pages(verdict.reason)
    assert "Pattern: 1-2-1." in first.text
    assert verdict.reason.safe in steps[-1].safe


def test_a_pattern_is_charged_to_the_move_that_begins_it_and_only_once():
    field = Minefield.parse(".....\n.....\n.*.*.\n*****")
    moves = [
        Move(Action.OPEN, 0, 0),
        Move(Action.FLAG, 2, 1),
        Move(Action.OPEN, 2, 2),
        Move(Action.OPEN, 2, 4),
    ]
    assert [(each.pattern, each.deduced) for each in review(field, moves)[1:]] == [
        (Pattern.ONE_TWO_ONE, True),
        (Pattern.ALL_SAFE, False),
        (Pattern.ALL_SAFE, False),
    ]
    without_the_flag = review(field, moves[:1] + moves[2:])[1:]
    assert [each.deduced for each in without_the_flag] == [True, False]


def test_the_mine_count_is_named():
    field = Minefield.parse(".*.\n...\n...")
    last = review(field, [Move(Action.OPEN, 0, 0), Move(Action.OPEN, 2, 2)])[-1]
    assert (last.mark, last.pattern) == (Mark.CERTAIN, Pattern.MINE_COUNT)


def test_under_fair_rules_an_unproved_flag_is_neither_lucky_nor_wrong():
    field = Minefield.parse("..\n..\n*.\n..\n*.")
    moves = [Move(Action.OPEN, 0, 0), Move(Action.FLAG, 2, 0), Move(Action.FLAG, 2, 1)]
    assert [each.mark for each in review(field, moves)[1:]] == [Mark.LUCKY_FLAG, Mark.WRONG_FLAG]
    assert [each.mark for each in review(field, moves, fair=True)[1:]] == [Mark.UNPROVED_FLAG] * 2


@pytest.mark.parametrize("parts_for_odds", [0, 400])
def test_judging_by_parts_agrees_with_counting_the_whole_board(monkeypatch, parts_for_odds):
    """With 0, small boards take the way of huge ones, which leaves out the mine total where it can."""
    monkeypatch.setattr(component_cache, "_COMPONENTS_FOR_ODDS", parts_for_odds)
    chooser = random.Random(parts_for_odds)
    for seed in range(40):
        game = Game.on(field := generate(10, 8, chooser.randint(12, 24), seed=seed))
        expected = []
        game.reveal(field.spec.centre)
        while not game.over:
            position = Position.of(game)
            safe = position.grid.cells(count(position).proved.safe)
            lucky = [cell for cell in hidden(game) if not field.is_mine(cell)]
            cell = chooser.choice(safe if safe and chooser.random() < 0.85 else sorted(lucky))
            certain_moves = sum(mark is Mark.CERTAIN for mark, _ in expected)
            undecided = Undecided.of(position, analyse(position).proved)
            sealed = cell not in safe and is_sealed_guess(position.grid.index(cell), undecided)
            guess = guess_mark(game, certain_moves, forced=sealed or not safe)
            risk = analyse(position).probabilities[cell[0]][cell[1]]
            expected.append((Mark.CERTAIN if cell in safe else guess, risk))
            game.reveal(cell)
        for judgement, (mark, risk) in zip(review(field, game.moves)[1:], expected, strict=True):
            assert judgement.mark is mark
            if judgement.risk is not None or (risk and parts_for_odds):
                assert judgement.risk == pytest.approx(risk)


def test_a_guess_knows_the_nearest_safe_cell_among_many():
    game = scattered_game(random.Random(1), Spec(40, 30, 180), 70)
    before, distances = Game.on(game.field), set()
    for judgement in review(game.field, game.moves):
        if judgement.is_guess:
            safe = analyse(before).safe
            nearest = min((king_moves(judgement.move.cell, cell) for cell in safe), default=None)
            assert judgement.safe_distance == nearest
            assert judgement.nearest_safe in (safe or [None])
            distances.add(nearest)
        before.apply(judgement.move)
    assert {1, 2, 3, 5, 7} <= distances


@pytest.mark.parametrize("spec", [Spec(500, 500, 37_500), Spec(1000, 1000, 150_000)])
def test_a_long_game_on_a_huge_board_is_judged_to_its_end(spec):
    field = generate(*spec, seed=1)
    game = Game.on(field)
    game.reveal(spec.centre)
    zeros = ((row, bits.bit_length() - 1) for row, bits in enumerate(field.zeros) if row % 50 == 25)
    for cell in islice(zeros, 3):
        game.reveal(cell)
    opening = len(game.moves)
    for move in islice(obvious_moves(game), 3000):
        game.apply(move)
    logical = len(game.moves)
    for row in range(spec.height - 50, spec.height, 10):
        game.reveal(next((row, column) for column in range(50) if not field.is_mine((row, column))))
    marks = [judgement.mark for judgement in judgements(field, game.moves)]
    assert marks[opening:logical] == [Mark.CERTAIN] * 3000
    assert marks[logical:] == [Mark.NEEDLESS_GUESS] * 5
