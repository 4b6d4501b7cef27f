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
            text = _("No layout that fits the board has a mine on {cell}, but the proof is too long to show.")
            return text.format(cell=cell_name(step.safe[0]))
    return _total(step)


def _named(number: Number) -> dict[str, object]:
    return {"number": number.value, "cell": cell_name(number.cell)}


def _satisfied(number: Number) -> str:
    if not number.value:
        return _("{cell} is blank, which means that it touches no mine.").format(**_named(number))
    return ngettext(
        "The {number} at {cell} already touches a mine.",
        "The {number} at {cell} already touches {number} mines.",
        number.value,
    ).format(**_named(number))


def _no_spare(step: Step) -> str:
    if len(step.numbers) > 1:
        return _("Each highlighted number touches exactly as many unopened cells as it shows.")
    number = step.numbers[0]
    if step.known_safe:
        return ngettext(
            "The {number} at {cell} now has only one place left for its mine.",
            "The {number} at {cell} now has only {number} places left for its mines.",
            number.value,
        ).format(**_named(number))
    return ngettext(
        "The {number} at {cell} touches only one unopened cell.",
        "The {number} at {cell} touches only {number} unopened cells.",
        number.value,
    ).format(**_named(number))


def _trial(step: Step) -> str:
    if step.safe:
        text = _("Try a mine on {cell}, and you will find no way to satisfy {numbers}.")
    else:
        text = _("Try leaving {cell} empty, and you will find no way to satisfy {numbers}.")
    cell = cell_name((step.safe + step.mines)[0])
    return text.format(cell=cell, numbers=numbers_phrase(step.numbers))


def _total(step: Step) -> str:
    assert step.mines_left is not None
    if not step.mines_left:
        return _("Every mine on the board is accounted for.")
    if not step.numbers:
        return _("There are just as many hidden cells as mines left to find.")
    if step.mines:
        text = _("With {cell} empty, no layout fits both {numbers} and the mines left to find ({count}).")
    elif step.rule is Rule.TOTAL_SPENT:
        text = ngettext(
            "Only one mine is left to find, and it must lie beside {numbers}.",
            "Only {count} mines are left to find, and it takes them all to satisfy {numbers}.",
            step.mines_left,
        )
    elif step.rule is Rule.TOTAL_TOO_FEW:
        text = ngettext(
            "Only one mine is left to find. On {cell}, it could not satisfy {numbers}.",
            "Only {count} mines are left to find. With one on {cell}, too few remain for {numbers}.",
            step.mines_left,
        )
    elif step.rule is Rule.TOTAL_TOO_MANY:
        text = _(
            "{count} mines are left to find. With one on {cell}, {numbers} would leave no room for the rest."
        )
    else:
        text = _("{count} mines are left to find. With one on {cell}, no layout of the rest fits {numbers}.")
    cell = cell_name((step.safe + step.mines)[0])
    return text.format(count=step.mines_left, cell=cell, numbers=numbers_phrase(step.numbers))
