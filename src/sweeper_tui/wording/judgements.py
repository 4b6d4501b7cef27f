"""Verdicts and reviewed moves as pages."""

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.explaining.hints import Advice, find_hint
from sweeper_tui.solver.guessing.recommendation import Guess
from sweeper_tui.solver.judging.review import Mark, Reviewed
from sweeper_tui.solver.judging.verdict import Cause, Verdict
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.text import text_width
from sweeper_tui.wording.hints import move_page, step_page
from sweeper_tui.wording.i18n import _, sentences
from sweeper_tui.wording.pages import SAME_RISK, Page, percent

# Two lines of 78 columns, less what breaking between words can waste.
_LONGEST_TEXT = 148


def verdict_page(verdict: Verdict) -> Page:
    chord = (verdict.cell,) if verdict.wrong_flags else ()
    blame = ""
    if chord:
        blame = _("Your chord trusted the wrong flag on {flag}.")
        blame = blame.format(flag=cell_name(verdict.wrong_flags[0]))
    page = _judgement(verdict)
    return page._replace(text=sentences(page.text, blame), clues=chord)


def review_page(record: Reviewed, game: Game) -> Page:
    """What to say about a move. `game` is as it stood just before that move."""
    cell = record.move.cell
    match record.mark:
        case Mark.NO_EFFECT:
            return Page(_("This click opened nothing and placed no flag."))
        case Mark.FIRST_CLICK:
            return Page(_("The first click, with nothing to go on yet."))
        case Mark.UNKNOWN:
            return Page(_("This position was too hard to count, so the move is not judged."))
        case Mark.LUCKY_FLAG:
            text = _("The flag on {cell} is right, but it couldn't be proved yet.")
            return Page(text.format(cell=cell_name(cell)), guess=cell)
        case Mark.CERTAIN:
            return _certain_page(record)
        case Mark.WRONG_FLAG:
            return _wrong_flag_page(cell, game)
        case Mark.NEEDLESS_GUESS:
            return _needless_page(record, game)
    best = analyse(Position.of(game)).guess
    assert record.risk is not None
    assert best is not None
    return _forced_page(cell, record.risk, best)


def _judgement(verdict: Verdict) -> Page:
    if verdict.cause is Cause.FIRST_CLICK:
        return Page(_("Bad luck: a mine on the first click, with nothing to go on."))
    if verdict.safe:
        text = _("Avoidable: {cell} was provably safe.").format(cell=cell_name(verdict.safe))
        return Page(sentences(text, _risk_taken(verdict.risk)), safe=(verdict.safe,))
    if verdict.cause is Cause.CERTAIN_MINE:
        return _certain_mine_page(_("Avoidable: that move was sure to hit a mine."), verdict.best)
    if verdict.risk is None or verdict.best is None:
        return Page(_("This position was too hard to count, so there may or may not have been a safe cell."))
    return _forced_page(verdict.cell, verdict.risk, verdict.best)


def _risk_taken(risk: float | None) -> str:
    if risk is None:
        return ""
    if risk == 1:
        return _("Your move was sure to hit a mine.")
    return _("Your chance of hitting a mine was {risk}.").format(risk=percent(risk))


def _certain_mine_page(blame: str, best: Guess | None) -> Page:
    if best is None or best.risk is None:
        return Page(blame)
    text = _("The best guess was {risk} at {cell}.").format(
        risk=percent(best.risk), cell=cell_name(best.cell)
    )
    return Page(sentences(blame, text), guess=best.cell)


def _forced_page(cell: Cell, risk: float, best: Guess) -> Page:
    forced = _("A forced guess: the chance of a mine was {risk}.").format(risk=percent(risk))
    if best.cell == cell or best.risk is None:
        return Page(sentences(forced, _("It was the best there was.") if best.cell == cell else ""))
    if best.risk < risk - SAME_RISK:
        other = _("The best was {risk} at {cell}.")
    elif best.risk > risk + SAME_RISK:
        other = _("The solver prefers {cell} ({risk}), to win more often.")
    else:
        other = _("The solver's choice, {cell}, had the same odds.")
    other = other.format(risk=percent(best.risk), cell=cell_name(best.cell))
    return Page(sentences(forced, other), guess=best.cell)


def _certain_page(record: Reviewed) -> Page:
    cell = record.move.cell
    name = cell_name(cell)
    if record.move.action == Action.FLAG:
        return Page(_("Certain: {cell} was provably a mine.").format(cell=name), mines=(cell,))
    if record.move.action == Action.CHORD:
        return Page(
            _("Certain: the chord on {cell} opened only provably safe cells.").format(cell=name), (cell,)
        )
    return Page(_("Certain: {cell} was provably safe.").format(cell=name), safe=(cell,))


def _position_with_right_flags(game: Game) -> Position:
    """So that a hint is about the move under review, and not about some older wrong flag."""
    assert game.field is not None
    position = Position.of(game)
    return position._replace(flags=position.flags & position.grid.from_rows(game.field.rows))


def _wrong_flag_page(cell: Cell, game: Game) -> Page:
    position = _position_with_right_flags(game)
    hint = find_hint(position._replace(flags=position.flags | position.grid.bit(cell)), cell)
    if hint.advice is Advice.WRONG_FLAG:
        return move_page(hint)
    text = _("The flag on {cell} is wrong. It was a guess: nothing proved a mine there.")
    return Page(text.format(cell=cell_name(cell)), guess=cell)


def _needless_page(record: Reviewed, game: Game) -> Page:
    hint = find_hint(_position_with_right_flags(game), record.move.cell)
    if hint.advice is not Advice.SAFE:
        return _certain_mine_page(_risk_taken(record.risk), hint.guess)
    last = hint.steps[-1]
    missed = step_page(last._replace(safe=last.safe[:1]))
    if record.risk is None:
        blame = _("A needless risk.")
    elif record.risk == 1:
        blame = _("A sure mine.")
    else:
        blame = _("A needless risk of {risk}.").format(risk=percent(record.risk))
    text = sentences(blame, missed.text)
    if text_width(text) > _LONGEST_TEXT:
        text = sentences(blame, _("{cell} was provably safe.").format(cell=cell_name(missed.safe[0])))
    return missed._replace(text=text)
