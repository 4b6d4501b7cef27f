"""Verdicts and reviewed moves as pages: the judgement first, and then each step of its reason."""

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action
from sweeper_tui.solver.explaining.hints import Advice, Hint
from sweeper_tui.solver.guessing.recommendation import Guess
from sweeper_tui.solver.patterns.catalogue import Family, Pattern
from sweeper_tui.text import text_width
from sweeper_tui.training.judging.judge import Judgement, Mark
from sweeper_tui.training.judging.reason import Reason
from sweeper_tui.wording.explaining.hints import move_pages, reason_pages
from sweeper_tui.wording.explaining.pages import SAME_RISK, Page, percent
from sweeper_tui.wording.i18n import _, sentences
from sweeper_tui.wording.patterns import pattern_label, pattern_name

# Two lines of 78 columns, less what breaking between words can waste.
_LONGEST_TEXT = 148


def verdict_pages(reason: Reason, *, fair: bool = False) -> list[Page]:
    page = _verdict(reason, fair)
    if reason.wrong_flags:
        blame = _("Your chord trusted the wrong flag on {flag}.").format(
            flag=cell_name(reason.wrong_flags[0])
        )
        page = page._replace(text=sentences(page.text, blame), clues=(reason.judgement.move.cell,))
    return [page, *reason_pages(reason.steps)]


def review_pages(reason: Reason) -> list[Page]:
    judgement, steps = reason.judgement, reason_pages(reason.steps)
    cell = judgement.move.cell
    match judgement.mark:
        case Mark.NO_EFFECT:
            return [Page(_("This click opened nothing and placed no flag."))]
        case Mark.FIRST_CLICK:
            return [Page(_("The first click, with nothing to go on yet."))]
        case Mark.UNJUDGED:
            return [Page(_("This position was too hard to count, so the move is not judged."))]
        case Mark.LUCKY_FLAG:
            text = _("The flag on {cell} is right, but it couldn't be proved yet.")
        case Mark.UNPROVED_FLAG:
            text = _("The flag on {cell} was a guess: nothing proved a mine there.")
        case Mark.WRONG_FLAG if reason.safe is None:
            text = _("The flag on {cell} is wrong. It was a guess: nothing proved a mine there.")
        case Mark.WRONG_FLAG:
            steps = move_pages(Hint(Advice.WRONG_FLAG, cell, True, reason.steps))
            return _with_steps(_("The flag on {cell} is wrong.").format(cell=cell_name(cell)), reason, steps)
        case Mark.NEEDLESS_GUESS if reason.safe is None:
            return [_without_safe_cell(_needless_risk(judgement.risk), reason.best)]
        case Mark.NEEDLESS_GUESS:
            return _with_steps(_needless_risk(judgement.risk), reason, steps)
        case Mark.FORCED_GUESS:
            return [_forced_page(judgement, reason.best)]
        case Mark.CERTAIN:
            return [_certain_page(judgement), *steps]
    return [Page(text.format(cell=cell_name(cell)), guess=cell)]


def _verdict(reason: Reason, fair: bool) -> Page:
    judgement = reason.judgement
    if judgement.mark is Mark.FIRST_CLICK:
        return Page(_("Bad luck: a mine on the first click, with nothing to go on."))
    if judgement.mark is Mark.FORCED_GUESS:
        return _forced_page(judgement, reason.best)
    if judgement.mark is Mark.UNJUDGED:
        return Page(_("This position was too hard to count, so there may or may not have been a safe cell."))
    risk = _risk_taken(judgement.risk)
    if fair and judgement.risk != 1:
        risk = _("Under fair rules, such a guess always loses.")
    if reason.safe:
        text = _("Avoidable: {cell} was provably safe.").format(cell=cell_name(reason.safe))
        return Page(sentences(text, _named(reason.pattern), risk), safe=(reason.safe,))
    if judgement.risk == 1:
        return _without_safe_cell(_("Avoidable: that move was sure to hit a mine."), reason.best)
    return Page(sentences(_("Avoidable: another cell was provably safe."), risk))


def _named(pattern: Pattern | None) -> str:
    """Counting round one number is no pattern to a player."""
    if pattern is None or pattern.family is Family.COUNTING:
        return ""
    return pattern_label(pattern)


def _risk_taken(risk: float | None) -> str:
    if risk is None:
        return ""
    if risk == 1:
        return _("You hit a certain mine.")
    return _("Your chance of hitting a mine was {risk}.").format(risk=percent(risk))


def _needless_risk(risk: float | None) -> str:
    if risk is None:
        return _("A needless risk.")
    return _("A sure mine.") if risk == 1 else _("A needless risk of {risk}.").format(risk=percent(risk))


def _with_steps(blame: str, reason: Reason, steps: list[Page]) -> list[Page]:
    """A reason of one page goes beside the blame if it fits. A longer one follows it."""
    assert reason.safe is not None
    if len(steps) == 1:
        is_named = reason.pattern and pattern_name(reason.pattern) in steps[0].text
        lead = "" if reason.judgement.mark is Mark.WRONG_FLAG else blame
        text = sentences(lead, "" if is_named else _named(reason.pattern), steps[0].text)
        if text_width(text) <= _LONGEST_TEXT:
            return [steps[0]._replace(text=text)]
    safe = _("{cell} was provably safe.").format(cell=cell_name(reason.safe))
    return [Page(sentences(blame, safe, _named(reason.pattern)), safe=(reason.safe,)), *steps]


def _without_safe_cell(blame: str, best: Guess | None) -> Page:
    if best is None or best.risk is None:
        return Page(blame)
    text = _("The best guess was {risk} at {cell}.")
    return Page(
        sentences(blame, text.format(risk=percent(best.risk), cell=cell_name(best.cell))), guess=best.cell
    )


def _forced_page(judgement: Judgement, best: Guess | None) -> Page:
    cell, risk = judgement.move.cell, judgement.risk
    if risk is None:
        return Page(_("A forced guess, on a board too large to count its odds."))
    forced = _("A forced guess: the chance of a mine was {risk}.").format(risk=percent(risk))
    if best is None or best.risk is None:
        return Page(forced)
    if best.cell == cell:
        return Page(sentences(forced, _("It was the best there was.")))
    if best.risk < risk - SAME_RISK:
        other = _("The best was {risk} at {cell}.")
    elif best.risk > risk + SAME_RISK:
        other = _("The solver prefers {cell} ({risk}), to win more often.")
    else:
        other = _("The solver's choice, {cell}, had the same odds.")
    other = other.format(risk=percent(best.risk), cell=cell_name(best.cell))
    return Page(sentences(forced, other), guess=best.cell)


def _certain_page(judgement: Judgement) -> Page:
    cell = judgement.move.cell
    if judgement.move.action == Action.FLAG:
        page = Page(_("Certain: {cell} was provably a mine."), mines=(cell,))
    elif judgement.move.action == Action.CHORD:
        page = Page(_("Certain: the chord on {cell} opened only provably safe cells."), (cell,))
    else:
        page = Page(_("Certain: {cell} was provably safe."), safe=(cell,))
    return page._replace(text=sentences(page.text.format(cell=cell_name(cell)), _named(judgement.pattern)))
