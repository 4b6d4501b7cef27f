"""One step of a proof in plain words: a sentence for the reason, and a sentence for what follows."""

from collections.abc import Sequence

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.explaining.steps import Number, Rule, Step
from sweeper_tui.wording.i18n import _, ngettext

# Any more names than this are harder to follow than the highlights, and don't fit on two lines.
_MOST_NAMES = 3


def reason(step: Step) -> str:
    match step.rule:
        case Rule.SATISFIED:
            return _satisfied(step.numbers[0])
        case Rule.NO_SPARE:
            return _no_spare(step)
        case Rule.OVERLAP if len(step.clues) == 2:
            return _pair(step)
        case Rule.OVERLAP if max(len(step.numbers), len(step.others)) <= _MOST_NAMES:
            return _chain(step)
        case Rule.OVERLAP | Rule.WALL | Rule.TRIAL:
            return _trial(step)
        case Rule.TOO_LONG:
            text = _("No layout that fits the board has a mine on {cell}, but the proof is too long to show.")
            return text.format(cell=cell_name(step.safe[0]))
    return _total(step)


def conclusion(step: Step) -> str:
    if step.safe:
        named = step.safe if len(step.safe) <= _MOST_NAMES else step.safe[:1]
        return ngettext("So {cells} is safe.", "So {cells} are safe.", len(named)).format(
            cells=_listed(named)
        )
    if len(step.mines) > _MOST_NAMES:
        return _("So those cells are all mines.")
    text = ngettext("So {cells} is a mine.", "So {cells} are mines.", len(step.mines))
    return text.format(cells=_listed(step.mines))


def _listed(cells: Sequence[Cell]) -> str:
    *most, last = map(cell_name, sorted(cells))
    # Translators: the comma between the cells of a list, as in "B4, B5 and C6".
    return _("{most} and {last}").format(most=_(", ").join(most), last=last) if most else last


def numbers_phrase(numbers: Sequence[Number]) -> str:
    """A name for the numbers, to go inside a sentence."""
    if len(numbers) == 1:
        return _("the {number} at {cell}").format(**_named(numbers[0]))
    if len(numbers) == 2:
        return _("{most} and {last}").format(
            most=numbers_phrase(numbers[:1]), last=numbers_phrase(numbers[1:])
        )
    if len(numbers) <= _MOST_NAMES:
        return _("the numbers at {cells}").format(cells=_listed([number.cell for number in numbers]))
    return _("the highlighted numbers")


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


def _pair(step: Step) -> str:
    (first,), (second,) = step.numbers, step.others
    spare = first.need - second.need
    if not second.need:
        # An earlier step happened to find the mines that the two share.
        if step.safe:
            return _satisfied(second)
        text = _("The {number} at {cell} has no cell to spare, as {other} can take no more mines.")
    elif not step.safe:
        text = _(
            "The {number} at {cell} still needs {count} mines, and can share only {shared} with {other}."
        )
    elif spare:
        text = ngettext(
            "The {number} at {cell} still needs {count} mines, and only {spare} can lie away from {other}. "
            "The remaining one satisfies that {other_number}.",
            "The {number} at {cell} still needs {count} mines, and only {spare} can lie away from {other}. "
            "The remaining {shared} satisfy that {other_number}.",
            second.need,
        )
    else:
        text = ngettext(
            "The {number} at {cell} still needs a mine. Wherever it lies, it also satisfies {other}.",
            "The {number} at {cell} still needs {count} mines. Wherever they lie, they also satisfy {other}.",
            first.need,
        )
    return text.format(
        **_named(first),
        count=first.need,
        spare=spare,
        shared=second.need,
        other=numbers_phrase(step.others),
        other_number=second.value,
    )


def _chain(step: Step) -> str:
    """The same idea as a pair, with several numbers on a side."""
    count, shared = (sum(number.need for number in side) for side in (step.numbers, step.others))
    if not shared or count == 1:
        return _trial(step)
    if not step.safe:
        text = _("It takes {count} more mines to satisfy {first}. Only {shared} of them can touch {second}.")
    elif count == shared:
        text = _("It takes {count} more mines to satisfy {first}. They are bound to satisfy {second} too.")
    else:
        text = _("It takes {count} more mines to satisfy {first}. Of those, {shared} must satisfy {second}.")
    first, second = numbers_phrase(step.numbers), numbers_phrase(step.others)
    return text.format(first=first, second=second, count=count, shared=shared)


def _trial(step: Step) -> str:
    if step.safe:
        text = _("Try a mine on {cell}, and you will find no way to satisfy {numbers}.")
    else:
        text = _("Try leaving {cell} empty, and you will find no way to satisfy {numbers}.")
    cell = cell_name((step.safe + step.mines)[0])
    return text.format(cell=cell, numbers=numbers_phrase(step.numbers + step.others))


def _total(step: Step) -> str:
    assert step.mines_left is not None
    if not step.mines_left:
        return _("Every mine on the board is accounted for.")
    if step.rule is Rule.TOTAL_SPENT:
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
    cell = cell_name(step.safe[0])
    return text.format(count=step.mines_left, cell=cell, numbers=numbers_phrase(step.numbers))
