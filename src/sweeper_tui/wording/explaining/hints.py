"""Hints as pages, each giving away a little more."""

from collections.abc import Iterable

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.solver.explaining.hints import Advice, Hint
from sweeper_tui.solver.explaining.steps import Step, hardest
from sweeper_tui.solver.guessing.recommendation import Guess, Why
from sweeper_tui.wording.explaining.cell_words import numbers_phrase
from sweeper_tui.wording.explaining.pages import SAME_RISK, Page, Role, percent
from sweeper_tui.wording.explaining.step_words import step_pages
from sweeper_tui.wording.i18n import _, sentences


def hint_pages(hint: Hint) -> list[Page]:
    """A page for each press of the hint key. Each gives away a little more, and the last has the move."""
    if hint.advice is Advice.GUESS:
        return [Page(_("No cell can be proved safe, so you will have to guess.")), _guess_page(hint)]
    if not hint.steps:
        return move_pages(hint)
    if hint.advice is Advice.WRONG_FLAG:
        pages = [Page(_("One of your flags is wrong: the cell under it can be proved safe."))]
    else:
        pages = [Page(_("No need to guess: there is a cell that can be proved safe."))]
    if where := where_to_look(hint.steps):
        pages.append(where)
    return [*pages, *move_pages(hint)]


def move_pages(hint: Hint) -> list[Page]:
    """The move with its whole reason, and no teasing."""
    if not hint.steps:
        return [_guess_page(hint)]
    if hint.advice is Advice.SAFE:
        return reason_pages(hint.steps)
    *earlier, last = hint.steps
    wrong = _("So the flag on {cell} is wrong.").format(cell=cell_name(last.safe[0]))
    return reason_pages(earlier) + step_pages(last._replace(safe=last.safe[:1]), wrong)


def reason_pages(steps: Iterable[Step]) -> list[Page]:
    """The steps of a proof, one after another."""
    return [page for step in steps for page in step_pages(step)]


def _guess_page(hint: Hint) -> Page:
    if hint.cell is None:
        return Page(_("Every safe cell is open."))
    assert hint.guess is not None
    if hint.advice is Advice.FIRST_MOVE:
        text = _("Nothing is open yet, so there is nothing to work out. {cell} is a good place to start.")
        text = text.format(cell=cell_name(hint.cell))
    else:
        text = _guess_text(hint.guess)
    return Page(sentences(text, _("Take its flag off first.") if hint.flagged else ""), guess=hint.cell)


def where_to_look(steps: tuple[Step, ...]) -> Page | None:
    """The page that points at the numbers of a proof, and gives nothing else away."""
    key = hardest(steps)
    # A pattern's numbers would be lost among all those that only find the mines around it.
    shown = [key] if key and key.others else steps
    numbers = sorted(
        {number.cell: number for step in shown for number in step.numbers + step.others}.values()
    )
    counting = steps[-1].mines_left is not None
    if not numbers:
        return Page(_("Count the mines that are left.")) if counting else None
    text = _("Count the mines that are left, and look at {numbers}.") if counting else _("Look at {numbers}.")
    phrase = numbers_phrase(numbers)
    cells = tuple(number.cell for number in numbers)
    return Page(sentences(text.format(numbers=phrase)), cells, phrases=((phrase, Role.FIRST),))


def _guess_text(guess: Guess) -> str:
    if guess.risk is None or guess.safest_risk is None:
        text = _(
            "This position is too hard to work out. There may be a safe cell, but none was found. Try {cell}."
        )
        return text.format(cell=cell_name(guess.cell))
    if guess.why is Why.FIFTY_FIFTY:
        why = _("If it is a mine, you face a 50/50 here in the end anyway, so guess now.")
    elif guess.risk <= guess.safest_risk + SAME_RISK:
        why = _("No cell is safer.")
    elif guess.why is Why.SAFEST_IS_DEAD:
        why = _("{safest} is safer ({lowest}), but opening it would tell you nothing new.")
    elif guess.why is Why.ENDGAME:
        why = _("{safest} is safer ({lowest}), but {cell} wins the whole game at least as often.")
    else:
        why = _("{safest} is safer ({lowest}), but {cell} is more likely to lead to a safe move.")
    text = sentences(_("The best guess is {cell}, where the chance of a mine is {risk}."), why)
    return text.format(
        cell=cell_name(guess.cell),
        risk=percent(guess.risk),
        safest=cell_name(guess.safest),
        lowest=percent(guess.safest_risk),
    )


def hint_text(hint: Hint) -> str:
    """The move and its whole reason."""
    return sentences(*(page.text for page in move_pages(hint)))
