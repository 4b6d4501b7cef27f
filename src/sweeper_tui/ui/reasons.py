"""Hints, verdicts and reviewed moves as pages: up to two lines of text, and the cells to highlight."""

from typing import NamedTuple

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.guess import Guess, Why
from sweeper_tui.solver.hints import Advice, Hint, find_hint
from sweeper_tui.solver.position import Position
from sweeper_tui.solver.review import Mark, Reviewed
from sweeper_tui.solver.steps import Step
from sweeper_tui.solver.verdict import Cause, Verdict
from sweeper_tui.term.text import text_width
from sweeper_tui.ui.i18n import _, sentences
from sweeper_tui.ui.step_words import conclusion, numbers_phrase, reason

# Two risks that are closer than this differ only by rounding.
_SAME_RISK = 1e-9
# Two lines of 78 columns, less what breaking between words can waste.
_LONGEST_TEXT = 148


class Page(NamedTuple):
    text: str
    clues: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: Cell | None = None


def percent(chance: float) -> str:
    """A whole percentage. Only a certainty is 0% or 100%."""
    whole = round(100 * chance)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def hint_pages(hint: Hint) -> list[Page]:
    """A page for each press of the hint key. Each gives away a little more, and the last has the move."""
    if hint.advice is Advice.GUESS:
        return [Page(_("No cell can be proved safe, so you will have to guess.")), move_page(hint)]
    if not hint.steps:
        return [move_page(hint)]
    if hint.advice is Advice.WRONG_FLAG:
        pages = [Page(_("One of your flags is wrong: the cell under it can be proved safe."))]
    else:
        pages = [Page(_("No need to guess: there is a cell that can be proved safe."))]
    if where := _where_to_look(hint.steps):
        pages.append(where)
    return [*pages, *map(_step_page, hint.steps[:-1]), move_page(hint)]


def move_page(hint: Hint) -> Page:
    """The move, with the last step of its reason."""
    if hint.cell is None:
        return Page(_("Every safe cell is open."))
    name = cell_name(hint.cell)
    if hint.guess is None:
        last = hint.steps[-1]
        if hint.advice is Advice.SAFE:
            return _step_page(last)
        text = sentences(reason(last), _("So the flag on {cell} is wrong.").format(cell=name))
        return Page(text, last.clues, (hint.cell,), last.known_mines)
    if hint.advice is Advice.FIRST_MOVE:
        text = _("Nothing is open yet, so there is nothing to work out. {cell} is a good place to start.")
        text = text.format(cell=name)
    else:
        text = _guess_text(hint.guess)
    return Page(sentences(text, _("Unflag it first.") if hint.flagged else ""), guess=hint.cell)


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


def _where_to_look(steps: tuple[Step, ...]) -> Page | None:
    numbers = sorted(
        {number.cell: number for step in steps for number in step.numbers + step.others}.values()
    )
    counting = steps[-1].mines_left is not None
    if not numbers:
        return Page(_("Count the mines that are left.")) if counting else None
    text = _("Count the mines that are left, and look at {numbers}.") if counting else _("Look at {numbers}.")
    text = sentences(text.format(numbers=numbers_phrase(numbers)))
    return Page(text, tuple(number.cell for number in numbers))


def _step_page(step: Step) -> Page:
    text = sentences(reason(step), conclusion(step))
    return Page(text, step.clues, step.safe + step.known_safe, step.mines + step.known_mines)


def _guess_text(guess: Guess) -> str:
    if guess.risk is None or guess.safest_risk is None:
        text = _(
            "This position is too hard to count. No safe cell was found, though there may be one. Try {cell}."
        )
        return text.format(cell=cell_name(guess.cell))
    if guess.why is Why.FIFTY_FIFTY:
        why = _("It is a mine only as part of a 50/50 that nothing will settle, so take it now.")
    elif guess.risk <= guess.safest_risk + _SAME_RISK:
        why = _("No cell is safer.")
    elif guess.why is Why.SAFEST_IS_DEAD:
        why = _("{safest} is safer ({lowest}), but opening it would tell you nothing new.")
    elif guess.why is Why.ENDGAME:
        why = _("{safest} is safer ({lowest}), but no other move wins the whole game more often.")
    else:
        why = _("{safest} is safer ({lowest}), but this one is likely to leave better moves.")
    text = sentences(_("The best guess is {cell}, where the chance of a mine is {risk}."), why)
    return text.format(
        cell=cell_name(guess.cell),
        risk=percent(guess.risk),
        safest=cell_name(guess.safest),
        lowest=percent(guess.safest_risk),
    )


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
    if best.risk < risk - _SAME_RISK:
        other = _("The best was {risk} at {cell}.")
    elif best.risk > risk + _SAME_RISK:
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
    missed = _step_page(last._replace(safe=last.safe[:1]))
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
