"""A pattern of two sides as pages: what the numbers count as, what they need, the mines, the safe cells.

A side is one number, a pair or a group, and the sentences take any of them as a singular subject.
"""

from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.explaining.steps import Number, Rule, Step
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.wording.explaining.cell_words import listed, numbers_phrase, so_mines
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.i18n import _, ngettext, sentences
from sweeper_tui.wording.patterns import pattern_label

_IN_GROUPS = Pattern.CHAIN, Pattern.T_PATTERN
# Their numbers can lie anyhow, so to read them out as 2-3-2 would suggest another pattern.
_NOT_IN_A_ROW = Pattern.SPLIT, Pattern.SUM, *_IN_GROUPS


class Sides:
    """The words and colours for one step that sets some numbers against others."""

    def __init__(self, step: Step) -> None:
        self._step = step
        self._in_groups = step.pattern in _IN_GROUPS
        self._need = sum(number.need for number in step.numbers)
        self._other_need = sum(number.need for number in step.others)
        cells, other_cells = _cells(step.numbers), _cells(step.others)
        self._shared = cells & other_cells
        self._first, self._second = self._side_names()
        self._roles = {
            **dict.fromkeys(step.known_safe, Role.SAFE),
            **dict.fromkeys(step.known_mines, Role.KNOWN_MINE),
            **dict.fromkeys(sorted(cells), Role.FIRST_OWN),
            **dict.fromkeys(sorted(other_cells), Role.SECOND_OWN),
            **dict.fromkeys(sorted(self._shared), Role.SHARED),
            **{number.cell: Role.SECOND for number in step.others},
        }

    def pages(self, ending: str) -> list[Page]:
        """The last page closes with the sentence `ending`."""
        step = self._step
        assert step.pattern is not None
        pages = []
        if step.reduced and step.pattern not in _NOT_IN_A_ROW:
            pages.append(self._page(*self._reductions()))
        pages.append(self._page(pattern_label(step.pattern), *self._needs()))
        if step.mines:
            conclusion = so_mines(step.mines) if step.safe else ending
            pages.append(self._page(*self._why_mines(), conclusion)._replace(mines=step.mines))
        if step.safe:
            pages.append(self._page(*self._why_safe(), ending)._replace(mines=step.mines, safe=step.safe))
        return pages

    def _side_names(self) -> tuple[str, str]:
        step = self._step
        if step.rule is Rule.WALL:
            middle = _("the middle number") if len(step.numbers) == 1 else _("each middle number")
            return middle, _("each outer number")
        if self._in_groups:
            return _("the first group"), _("the second group")
        first, second = (
            numbers_phrase(side) if len(side) == 1 else _("the pair") for side in (step.numbers, step.others)
        )
        return first, second

    def _page(self, *templates: str) -> Page:
        step, shared = self._step, _("the shared cells")
        values = {
            "first": self._first,
            "second": self._second,
            "shared": shared,
            "need": self._need,
            "other_need": self._other_need,
            "extra": len(step.mines),
            "firsts": listed(number.cell for number in step.numbers),
            "seconds": listed(number.cell for number in step.others),
            "cells": listed(self._shared),
        }
        texts = (template.format(**values) for template in templates)
        return Page(
            sentences(*(text[0].upper() + text[1:] for text in texts)),
            tuple(number.cell for number in step.numbers),
            context=tuple(self._roles.items()),
            phrases=((self._first, Role.FIRST), (self._second, Role.SECOND), (shared, Role.SHARED)),
        )

    def _reductions(self) -> list[str]:
        """What the numbers count as, once their known mines are taken away."""
        numbers, flagged = _as_read(self._step), self._step.all_flagged
        if len(numbers) == 2:
            return [_counts_as(number, flagged) for number in numbers if number.need != number.value]
        if flagged:
            text = _("Take each number's flags away, and {values} counts as {needs}.")
        else:
            text = _("Take each number's known mines away, and {values} counts as {needs}.")
        values = "-".join(str(number.value) for number in numbers)
        return [text.format(values=values, needs="-".join(str(number.need) for number in numbers))]

    def _needs(self) -> list[str]:
        step = self._step
        if step.rule is Rule.WALL:
            return [_("{first} needs 2 more mines among its three hidden cells, and {second} needs 1.")]
        if self._in_groups:
            return [
                _("{first} ({firsts}) needs {need} more mines, and {second} ({seconds}) needs {other_need}.")
            ]
        if len(step.clues) == 2:
            needs = ngettext(
                "{second} needs 1 more mine, and {first} needs {need}.",
                "{second} needs {other_need} more mines, and {first} needs {need}.",
                self._other_need,
            )
            return [needs, _("Both touch {cells}: {shared}.")]
        if len(step.numbers) == 1:
            needs = _("{first} needs {need} more mines, and {second} at {seconds} needs {other_need} in all.")
        else:
            needs = _("{second} needs {other_need} more mines, and {first} at {firsts} needs {need} in all.")
        return [needs, _("{shared} touch both.")]

    def _why_mines(self) -> list[str]:
        extra = len(self._step.mines)
        if self._step.pattern is Pattern.ONE_TWO_ONE:
            return [_("The two mines can't lie side by side, or one of the outer numbers would touch both.")]
        if self._step.pattern is Pattern.ONE_TWO_TWO_ONE:
            return [_("{second} allows only 1 mine in {shared}, so {first} needs its third cell.")]
        if self._in_groups:
            limit = _("A mine in {shared} counts for both groups.")
        else:
            limit = ngettext(
                "{second} allows only 1 mine in {shared}.",
                "{second} allows only {other_need} mines in {shared}.",
                self._other_need,
            )
        rest = ngettext(
            "{first} needs 1 elsewhere, and has only one other cell.",
            "{first} needs {extra} elsewhere, and has only {extra} other cells.",
            extra,
        )
        return [limit, rest]

    def _why_safe(self) -> list[str]:
        if self._step.rule is Rule.WALL:
            return [_("With those two mines, {second} has all that it needs.")]
        left = ngettext(
            "{first} still needs 1 mine, and has only {shared} left.",
            "{first} still needs {other_need} mines, and has only {shared} left.",
            self._other_need,
        )
        return [left, _("That gives {second} all its mines.")]


def _counts_as(number: Number, flagged: bool) -> str:
    known = number.value - number.need
    if flagged:
        text = ngettext(
            "{number} has a flag already, so it counts as a {need}.",
            "{number} has {known} flags already, so it counts as a {need}.",
            known,
        )
    else:
        text = ngettext(
            "{number} touches a known mine, so it counts as a {need}.",
            "{number} touches {known} known mines, so it counts as a {need}.",
            known,
        )
    return text.format(number=numbers_phrase([number]), known=known, need=number.need)


def _cells(side: tuple[Number, ...]) -> set[Cell]:
    return {cell for number in side for cell in number.undecided}


def _as_read(step: Step) -> list[Number]:
    """The numbers in the order of the pattern's name: the smaller need of two first, or from end to end."""
    if len(step.clues) == 2:
        return [*step.others, *step.numbers]
    middle, ends = (step.numbers, step.others) if len(step.others) == 2 else (step.others, step.numbers)
    return [ends[0], *middle, ends[1]]
