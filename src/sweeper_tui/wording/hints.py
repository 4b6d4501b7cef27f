"""Hints as pages, each giving away a little more."""

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.solver.explaining.hints import Advice, Hint
from sweeper_tui.solver.explaining.steps import Step
from sweeper_tui.solver.guessing.recommendation import Guess, Why
from sweeper_tui.wording.i18n import _, sentences
from sweeper_tui.wording.pages import SAME_RISK, Page, percent
from sweeper_tui.wording.step_words import conclusion, numbers_phrase, reason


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
    return [*pages, *map(step_page, hint.steps[:-1]), move_page(hint)]


def move_page(hint: Hint) -> Page:
    """The move, with the last step of its reason."""
    if hint.cell is None:
        return Page(_("Every safe cell is open."))
    name = cell_name(hint.cell)
    if hint.guess is None:
        last = hint.steps[-1]
        if hint.advice is Advice.SAFE:
            return step_page(last)
        text = sentences(reason(last), _("So the flag on {cell} is wrong.").format(cell=name))
        return Page(text, last.clues, (hint.cell,), last.known_mines)
    if hint.advice is Advice.FIRST_MOVE:
        text = _("Nothing is open yet, so there is nothing to work out. {cell} is a good place to start.")
        text = text.format(cell=name)
    else:
        text = _guess_text(hint.guess)
    return Page(sentences(text, _("Unflag it first.") if hint.flagged else ""), guess=hint.cell)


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


def step_page(step: Step) -> Page:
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
    elif guess.risk <= guess.safest_risk + SAME_RISK:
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
