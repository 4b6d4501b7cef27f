"""A pattern of two sides in three pages: what each side needs, the mines that follow, and the safe cells."""

from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.explaining.steps import Number, Rule, Step
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.wording.explaining.cell_words import listed, numbers_phrase, so_mines
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.i18n import _, ngettext, sentences
from sweeper_tui.wording.patterns import pattern_label, pattern_name


class Sides:
    def __init__(self, step: Step) -> None:
        self._step = step
        self._in_groups = step.pattern in (Pattern.CHAIN, Pattern.T_PATTERN)
        self._need, self._other_need = (
            sum(number.need for number in side) for side in (step.numbers, step.others)
        )
        cells, other_cells = _cells(step.numbers), _cells(step.others)
        self._shared = cells & other_cells
        self._first, self._second = numbers_phrase(step.numbers), numbers_phrase(step.others)
        if step.rule is Rule.WALL:
            self._first = ngettext("the middle number", "each middle number", len(step.numbers))
            self._second = _("each end")
        elif self._in_groups:
            self._first, self._second = _("the first group"), _("the second group")
        self._roles = {
            **dict.fromkeys(step.known_safe, Role.SAFE),
            **dict.fromkeys(step.known_mines, Role.KNOWN_MINE),
            **dict.fromkeys(sorted(cells), Role.FIRST_OWN),
            **dict.fromkeys(sorted(other_cells), Role.SECOND_OWN),
            **dict.fromkeys(sorted(self._shared), Role.SHARED),
            **{number.cell: Role.SECOND for number in step.others},
        }

    def pages(self, ending: str) -> list[Page]:
        step = self._step
        pages = [self._page(self._name(), self._needs())]
        if step.mines:
            conclusion = so_mines(step.mines) if step.safe else ending
            pages.append(self._page(self._why_mines(), conclusion)._replace(mines=step.mines))
        if step.safe:
            pages.append(self._page(self._why_safe(), ending)._replace(mines=step.mines, safe=step.safe))
        return pages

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
        }
        texts = (template.format(**values) for template in templates)
        return Page(
            sentences(*(text[0].upper() + text[1:] for text in texts)),
            tuple(number.cell for number in step.numbers),
            context=tuple(self._roles.items()),
            phrases=((self._first, Role.FIRST), (self._second, Role.SECOND), (shared, Role.SHARED)),
        )

    def _name(self) -> str:
        step = self._step
        assert step.pattern is not None
        if not step.reduced or self._in_groups:
            return pattern_label(step.pattern)
        numbers = _as_read(step)
        name, needs = pattern_name(step.pattern), "-".join(str(number.need) for number in numbers)
        if name.startswith(needs):
            text = _("Less {mines}, {values} is a {name}.")
        else:
            text = _("Less {mines}, {values} is {needs}: {name}.")
        mines = _("their flags") if step.all_flagged else _("known mines")
        values = "-".join(str(number.value) for number in numbers)
        return text.format(mines=mines, values=values, needs=needs, name=name)

    def _needs(self) -> str:
        if self._step.rule is Rule.WALL:
            return _("{first} still needs 2 mines among its three cells, and {second} needs 1.")
        if self._in_groups:
            return _(
                "{first} ({firsts}) needs {need} more mines, and {second} ({seconds}) needs {other_need}."
            )
        if len(self._step.clues) > 2:
            return _("It takes {need} more mines to satisfy {first}, and {other_need} for {second}.")
        one, other = _as_read(self._step)
        return ngettext(
            "{one} still needs 1 mine, and {other} needs {other_count}. They share {cells}.",
            "{one} still needs {count} mines, and {other} needs {other_count}. They share {cells}.",
            one.need,
        ).format(
            one=numbers_phrase([one]),
            count=one.need,
            other=numbers_phrase([other]),
            other_count=other.need,
            cells=listed(self._shared),
        )

    def _why_mines(self) -> str:
        if self._step.pattern is Pattern.ONE_TWO_ONE:
            return _("Two mines side by side would be too many for one of the ends, so they lie apart.")
        if self._step.pattern is Pattern.ONE_TWO_TWO_ONE:
            return _("{second} allows only 1 mine in its two shared cells, so {first} needs its third cell.")
        if self._in_groups:
            return _("Mines in {shared} count for both groups, so {first} must find {extra} more elsewhere.")
        return ngettext(
            "{second} can take only 1 mine in {shared}, so {first} must find {extra} elsewhere.",
            "{second} can take only {other_need} mines in {shared}, so {first} must find {extra} elsewhere.",
            self._other_need,
        )

    def _why_safe(self) -> str:
        if self._step.rule is Rule.WALL:
            return _("Those two mines give {second} all that it needs.")
        if self._in_groups:
            return _("{first} can get what it still needs only from {shared}, which satisfies {second}.")
        return ngettext(
            "{first} must get 1 mine from {shared}, which satisfies {second}.",
            "{first} must get {other_need} mines from {shared}, which satisfy {second}.",
            self._other_need,
        )


def _cells(side: tuple[Number, ...]) -> set[Cell]:
    return {cell for number in side for cell in number.undecided}


def _as_read(step: Step) -> list[Number]:
    """The smaller need of a pair first, and otherwise from end to end."""
    if len(step.clues) == 2:
        return sorted(step.numbers + step.others, key=lambda number: number.need)
    middle, ends = (step.numbers, step.others) if len(step.others) == 2 else (step.others, step.numbers)
    return [ends[0], *middle, ends[1]]
