"""One step of a proof in plain words, as pages whose words and cells share their colours."""

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.solver.explaining.steps import Number, Rule, Step
from sweeper_tui.wording.explaining.cell_words import numbers_phrase, so_mines, so_safe
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.explaining.side_words import Sides
from sweeper_tui.wording.i18n import _, ngettext, sentences
from sweeper_tui.wording.patterns import pattern_label


def step_pages(step: Step, ending: str = "") -> list[Page]:
    """The last page ends by naming the safe cells, or the mines if there are none, or with `ending`."""
    ending = ending or (so_safe(step.safe) if step.safe else so_mines(step.mines))
    if step.rule in (Rule.OVERLAP, Rule.WALL):
        return Sides(step).pages(ending)
    label = pattern_label(step.pattern) if step.pattern and step.mines_left is not None else ""
    text = sentences(label, _reason(step), ending)
    context = dict.fromkeys(step.known_safe, Role.SAFE) | dict.fromkeys(step.known_mines, Role.KNOWN_MINE)
    if len(step.numbers) > 1 or step.mines_left:
        context |= {cell: Role.FIRST_OWN for number in step.numbers for cell in number.undecided}
    phrases = ((numbers_phrase(step.numbers), Role.FIRST),) if step.numbers else ()
    return [Page(text, step.clues, step.safe, step.mines, context=tuple(context.items()), phrases=phrases)]


def _reason(step: Step) -> str:
    match step.rule:
        case Rule.SATISFIED:
            return _satisfied(step.numbers[0])
        case Rule.NO_SPARE:
            return _no_spare(step)
        case Rule.TRIAL:
            return _trial(step)
        case Rule.TOO_LONG:
            text = _("A mine on {cell} can't fit the numbers, but the proof is too long to show.")
            return text.format(cell=cell_name(step.safe[0]))
    return _total(step)


def _named(number: Number) -> dict[str, object]:
    return {"number": number.value, "cell": cell_name(number.cell)}


def _satisfied(number: Number) -> str:
    if not number.value:
        return _("{cell} is blank, which means that it touches no mine.").format(**_named(number))
    return ngettext(
        "The {number} at {cell} already has its mine.",
        "The {number} at {cell} already has its {number} mines.",
        number.value,
    ).format(**_named(number))


def _no_spare(step: Step) -> str:
    if len(step.numbers) > 1:
        return _("Each highlighted number touches just as many hidden cells as it has mines.")
    number = step.numbers[0]
    if step.known_safe or step.known_mines:
        text = ngettext(
            "The {number} at {cell} needs 1 more mine, and has only one place left for it.",
            "The {number} at {cell} needs {need} more mines, and has only {need} places left for them.",
            number.need,
        )
    else:
        text = ngettext(
            "The {number} at {cell} touches only one hidden cell.",
            "The {number} at {cell} touches only {number} hidden cells.",
            number.value,
        )
    return text.format(need=number.need, **_named(number))


def _trial(step: Step) -> str:
    if step.safe:
        text = _("If {cell} were a mine, {numbers} could not all be right.")
    else:
        text = _("If {cell} were safe, {numbers} could not all be right.")
    cell = cell_name((step.safe + step.mines)[0])
    return text.format(cell=cell, numbers=numbers_phrase(step.numbers))


def _total(step: Step) -> str:
    """A reason from the number of mines that are left."""
    count = step.mines_left
    assert count is not None
    if not count:
        return _("All the mines on the board have been found.")
    if not step.numbers:
        return _("There are just as many hidden cells as mines left to find.")
    if step.mines:
        why = _("If {cell} were safe, that wouldn't fit {numbers}.")
    elif step.rule is Rule.TOTAL_SPENT:
        why = ngettext("It must be next to {numbers}.", "They must all be next to {numbers}.", count)
    elif step.rule is Rule.TOTAL_TOO_FEW:
        why = _("With one on {cell}, too few would be left for {numbers}.")
    elif step.rule is Rule.TOTAL_TOO_MANY:
        why = _("With one on {cell}, {numbers} would leave no room for the rest.")
    else:
        why = _("With one on {cell}, the rest wouldn't fit {numbers}.")
    text = sentences(ngettext("Only 1 mine is left.", "{count} mines are left.", count), why)
    cell = cell_name((step.safe + step.mines)[0])
    return text.format(count=count, cell=cell, numbers=numbers_phrase(step.numbers))
