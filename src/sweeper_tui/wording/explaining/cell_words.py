"""Cells and numbers as they are named inside a sentence."""

from collections.abc import Iterable, Sequence

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.explaining.steps import Number
from sweeper_tui.wording.i18n import _, ngettext

# Any more names than this are harder to follow than the highlights, and don't fit on two lines.
_MOST_NAMES = 3


def so_safe(cells: Sequence[Cell]) -> str:
    """The sentence that concludes that these cells are safe. Of many, it names the first."""
    named = cells if len(cells) <= _MOST_NAMES else cells[:1]
    return ngettext("So {cells} is safe.", "So {cells} are safe.", len(named)).format(cells=listed(named))


def so_mines(cells: Sequence[Cell]) -> str:
    """The sentence that concludes that these cells are mines."""
    if len(cells) > _MOST_NAMES:
        return _("So those cells are all mines.")
    return ngettext("So {cells} is a mine.", "So {cells} are mines.", len(cells)).format(cells=listed(cells))


def listed(cells: Iterable[Cell]) -> str:
    """The names of the cells, in reading order: B4, B5 and C6."""
    *most, last = map(cell_name, sorted(cells))
    # Translators: the comma between the cells of a list, as in "B4, B5 and C6".
    return _("{most} and {last}").format(most=_(", ").join(most), last=last) if most else last


def numbers_phrase(numbers: Sequence[Number]) -> str:
    """A name for the numbers, to go inside a sentence."""
    if len(numbers) == 1:
        return _("the {number} at {cell}").format(number=numbers[0].value, cell=cell_name(numbers[0].cell))
    if len(numbers) == 2:
        return _("{most} and {last}").format(
            most=numbers_phrase(numbers[:1]), last=numbers_phrase(numbers[1:])
        )
    if len(numbers) <= _MOST_NAMES:
        return _("the numbers at {cells}").format(cells=listed([number.cell for number in numbers]))
    return _("the highlighted numbers")
