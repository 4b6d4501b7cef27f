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
    """Why a game was lost, and then the proof of what the player missed."""
    page, steps = _verdict(reason, fair), reason_pages(reason.steps)
    avoidable = _("This loss was avoidable.") if reason.judgement.is_mistake else ""
    if not reason.wrong_flags:
        return [page._replace(text=sentences(avoidable, page.text)), *steps]
    blame = _("The flag on {cell} was wrong, so your chord opened a mine.")
    text = sentences(avoidable, blame.format(cell=cell_name(reason.wrong_flags[0])))
    return [page._replace(text=text, clues=(reason.judgement.move.board_cell,)), page, *steps]


def review_pages(reason: Reason) -> list[Page]:
    """What the judge says of any move, and then its proof or the proof of what it missed."""
    judgement, steps = reason.judgement, reason_pages(reason.steps)
    cell = judgement.move.cell
    if cell is None or judgement.mark is Mark.NO_EFFECT:
        return [Page(_("This click opened nothing and placed no flag."))]
    match judgement.mark:
        case Mark.FIRST_CLICK:
            return [Page(_("The first click, with nothing to go on yet."))]
        case Mark.UNJUDGED:
            return [Page(_("This position was too hard to work out, so the move is not judged."))]
        case Mark.CERTAIN:
            return [_certain_page(judgement), *steps]
        case Mark.OPENING_GUESS:
            return [_opening_page(reason), *steps]
        case Mark.FORCED_GUESS:
            return [_forced_page(judgement, reason.best)]
        case Mark.NEEDLESS_GUESS:
            blame = sentences(_("A needless guess."), _risk_text(judgement.risk))
            return _with_steps(blame, _safe_instead(blame, reason), reason, steps)
        case Mark.BLUNDER:
            blame = _("A blunder.")
            return _with_steps(blame, _blunder_page(blame, reason), reason, steps)
        case Mark.WRONG_FLAG if reason.safe:
            text = _("The flag on {cell} is wrong: that cell could be proved safe.")
            lead = Page(sentences(text.format(cell=cell_name(cell)), _named(reason.pattern)), safe=(cell,))
            return _with_steps(
                "", lead, reason, move_pages(Hint(Advice.WRONG_FLAG, cell, True, reason.steps))
            )
        case Mark.WRONG_FLAG:
            text = _("The flag on {cell} is wrong. It was a guess: nothing proved a mine there.")
        case Mark.LUCKY_FLAG:
            text = _("The flag on {cell} is right, but it couldn't be proved yet.")
        case Mark.UNPROVED_FLAG:
            text = _("The flag on {cell} was a guess: nothing proved a mine there.")
    return [Page(text.format(cell=cell_name(cell)), guess=cell)]


def _verdict(reason: Reason, fair: bool) -> Page:
    """What the fatal move was, and what else there was to do."""
    judgement = reason.judgement
    match judgement.mark:
        case Mark.FIRST_CLICK:
            return Page(_("Bad luck: a mine on the first click, with nothing to go on."))
        case Mark.OPENING_GUESS:
            return _opening_page(reason)
        case Mark.FORCED_GUESS:
            return _forced_page(judgement, reason.best)
        case Mark.UNJUDGED:
            return Page(_("This position was too hard to work out. There may have been a safe cell."))
        case Mark.BLUNDER:
            return _blunder_page("", reason)
    risk = _("Under fair rules, a needless guess always loses.") if fair else _risk_text(judgement.risk)
    return _safe_instead(risk, reason)


def _named(pattern: Pattern | None) -> str:
    """The sentence that names a pattern. Counting round one number is no pattern to a player."""
    if pattern is None or pattern.family is Family.COUNTING:
        return ""
    return pattern_label(pattern)


def _risk_text(risk: float | None) -> str:
    return "" if risk is None else _("The chance of hitting a mine was {risk}.").format(risk=percent(risk))


def _safe_instead(lead: str, reason: Reason) -> Page:
    """The safe cell that a guess passed over, after the words in `lead`."""
    safe = reason.safe or reason.judgement.nearest_safe
    assert safe is not None
    text = _("The numbers showed that {cell} was safe.").format(cell=cell_name(safe))
    return Page(sentences(lead, text, _named(reason.pattern)), safe=(safe,))


def _blunder_page(lead: str, reason: Reason) -> Page:
    """The mine that could have been seen, and a better move."""
    if reason.mine:
        text = _("The numbers showed that {cell} was a mine.").format(cell=cell_name(reason.mine))
        page = Page(sentences(lead, text, _named(reason.pattern)), mines=(reason.mine,))
    else:
        page = Page(sentences(lead, _("The numbers showed that this move would hit a mine.")))
    if reason.safe:
        instead = _("{cell} was safe.").format(cell=cell_name(reason.safe))
        return page._replace(text=sentences(page.text, instead), safe=(reason.safe,))
    if reason.best:
        instead = _("{cell} was the best guess.").format(cell=cell_name(reason.best.cell))
        return page._replace(text=sentences(page.text, instead), guess=reason.best.cell)
    return page


def _with_steps(blame: str, lead: Page, reason: Reason, steps: list[Page]) -> list[Page]:
    """A proof of one page goes beside the `blame` if it fits. A longer one follows the `lead` page."""
    if len(steps) == 1:
        is_named = reason.pattern and pattern_name(reason.pattern) in steps[0].text
        text = sentences(blame, "" if is_named else _named(reason.pattern), steps[0].text)
        if text_width(text) <= _LONGEST_TEXT:
            return [steps[0]._replace(text=text)]
    return [lead, *steps]


def _opening_page(reason: Reason) -> Page:
    lead = sentences(_("An early guess to open up the board."), _risk_text(reason.judgement.risk))
    if reason.safe or reason.judgement.nearest_safe:
        return _safe_instead(lead, reason)
    # Only a position that was counted in full has a best guess with odds.
    counted = reason.best and reason.best.risk is not None
    return Page(sentences(lead, _("No cell could be proved safe.") if counted else ""))


def _forced_page(judgement: Judgement, best: Guess | None) -> Page:
    cell, risk = judgement.move.board_cell, judgement.risk
    if judgement.sealed:
        text = _("A forced guess: no other move could ever have told you more about these cells.")
        return Page(sentences(text, _risk_text(risk)), guess=cell)
    forced = sentences(_("A forced guess: no cell was safe."), _risk_text(risk))
    if risk is None or best is None or best.risk is None:
        return Page(forced)
    if best.cell == cell:
        return Page(sentences(forced, _("It was the best guess.")))
    if best.risk < risk - SAME_RISK:
        other = _("At {cell} it was only {risk}.")
    elif best.risk > risk + SAME_RISK:
        other = _("{cell} was riskier ({risk}), but wins more games.")
    else:
        other = _("The hint's choice, {cell}, had the same odds.")
    other = other.format(risk=percent(best.risk), cell=cell_name(best.cell))
    return Page(sentences(forced, other), guess=best.cell)


def _certain_page(judgement: Judgement) -> Page:
    cell = judgement.move.board_cell
    if judgement.move.action == Action.FLAG:
        page = Page(_("The numbers showed that {cell} was a mine."), mines=(cell,))
    elif judgement.move.action == Action.CHORD:
        page = Page(_("The chord on {cell} opened only cells that could be proved safe."), (cell,))
    else:
        page = Page(_("The numbers showed that {cell} was safe."), safe=(cell,))
    return page._replace(text=sentences(page.text.format(cell=cell_name(cell)), _named(judgement.pattern)))
