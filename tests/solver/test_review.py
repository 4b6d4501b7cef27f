"""The verdict on a loss and the marks of a review, against brute force."""

import random
import textwrap

import pytest

from sweeper_tui import Game, InputError, Minefield, generate
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.judging import review as review_module
from sweeper_tui.solver.judging.review import Mark, review
from sweeper_tui.solver.judging.verdict import Cause, judge_loss
from sweeper_tui.wording.judgements import review_page, verdict_page
from sweeper_tui.wording.pages import Page
from tests.solver.brute_force import all_layouts
from tests.solver.games import at, drawn, positions_of_a_game, too_hard_to_count
from tests.solver.plain_logic import hidden


def fits(page):
    return len(textwrap.wrap(page.text, 78)) <= 2


def lost(picture, click):
    game = drawn(picture)
    game.reveal(at(click))
    return judge_loss(game)


def careless_game(chooser, spec):
    """Clicks, flags and chords, mostly right, with no regard to what can be proved."""
    game = Game.on(generate(*spec, start=(0, 0), seed=chooser.randrange(10**9)))
    game.reveal((0, 0))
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


def test_marks_and_verdicts_agree_with_brute_force():
    chooser = random.Random(1)
    marks, causes = set(), set()
    for _ in range(250):
        game = careless_game(chooser, Spec(4, 4, chooser.randint(3, 4)))
        before = Game.on(game.field)
        for record, move, outcome in zip(
            review(game.field, game.moves), game.moves, game.outcomes, strict=True
        ):
            assert fits(review_page(record, before))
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
                    expected = Mark.FORCED_GUESS if lowest and taken < 1 else Mark.NEEDLESS_GUESS
                    assert record.risk == pytest.approx(taken)
                else:
                    expected = Mark.CERTAIN
            assert record.mark is expected
            marks.add(record.mark)
            before.apply(move)
        if game.exploded:
            verdict = judge_loss(game)
            assert verdict.risk == pytest.approx(taken)
            assert verdict.avoidable == record.is_mistake
            assert (verdict.safe is None) == bool(lowest)
            assert fits(verdict_page(verdict))
            causes.add((verdict.cause, bool(verdict.wrong_flags)))
    assert marks == set(Mark) - {Mark.UNKNOWN}
    assert {cause for cause, _ in causes} == set(Cause) - {Cause.FIRST_CLICK, Cause.UNKNOWN}
    assert any(chord for _, chord in causes)


def test_a_forced_guess_beside_the_best():
    verdict = lost("o*.. *... ..*. ....", "A2")
    page = verdict_page(verdict)
    assert verdict.avoidable is False
    assert page.text.startswith("A forced guess: the chance of a mine was 67%. The best was 8% at ")
    assert page.guess == verdict.best.cell


def test_an_avoidable_loss_shows_the_safe_cell():
    verdict = lost("oooo oooo *..* ....", "C1")
    assert verdict.avoidable
    assert verdict_page(verdict) == Page(
        "Avoidable: C2 was provably safe. Your move was sure to hit a mine.", safe=(at("C2"),)
    )


def test_a_fatal_chord_names_the_flag():
    verdict = lost("oo oo X*", "B1")
    assert (verdict.avoidable, verdict.risk, verdict.wrong_flags) == (False, 0.5, (at("C1"),))
    assert verdict_page(verdict).text.endswith("Your chord trusted the wrong flag on C1.")


def test_a_mine_on_the_first_click():
    verdict = lost("*. ..", "A1")
    assert (verdict.cause, verdict.avoidable) == (Cause.FIRST_CLICK, False)
    assert "first click" in verdict_page(verdict).text


def test_a_loss_too_hard_to_count_is_not_judged():
    game = too_hard_to_count()
    game.reveal(next(game.field.mine_cells()))
    verdict = judge_loss(game)
    assert verdict.avoidable is verdict.risk is None
    assert "too hard to count" in verdict_page(verdict).text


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
    assert review_page(records[1], Game.on(field, moves[:1])).text.endswith("So the flag on C2 is wrong.")
    assert review_page(records[2], Game.on(field, moves[:2])).text == (
        "A sure mine. The 1 at B4 still needs a mine. Wherever it lies, it also satisfies the 1 at B3. "
        "So C2 is safe."
    )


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
        assert fits(review_page(record, before))
        before.apply(record.move)


def test_when_the_work_runs_out_moves_are_unknown_and_never_blamed(monkeypatch):
    *_, game = positions_of_a_game(LEVELS["expert"], seed=2, flagging=0)
    monkeypatch.setattr(review_module, "_WORK", 300)
    records = review(game.field, game.moves)
    assert records[-1].mark is Mark.UNKNOWN
    assert any(record.mark is Mark.CERTAIN for record in records)
    assert not any(record.is_mistake for record in records)
