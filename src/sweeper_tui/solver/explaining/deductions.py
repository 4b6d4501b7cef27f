"""Single deductions, as the searches pass them around. Cells are `Grid` indices."""

from typing import NamedTuple

from sweeper_tui.solver.clues import Clues
from sweeper_tui.solver.explaining.steps import Rule
from sweeper_tui.solver.explaining.trials import Total, contradicted_numbers, rule_of_total
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.patterns.catalogue import WALLS, Pattern
from sweeper_tui.solver.patterns.shapes import Match


class Deduction(NamedTuple):
    """One step of a proof: its rule, the numbers that it uses and the cells that it proves."""

    rule: Rule
    match: Match
    given_safe: frozenset[int] = frozenset()
    """With `given_mines`, the cells that must be proved first."""
    given_mines: frozenset[int] = frozenset()

    @classmethod
    def of(cls, match: Match) -> "Deduction":
        """The deduction that a pattern of two sides makes."""
        return cls(Rule.WALL if match.pattern in WALLS else Rule.OVERLAP, match)

    @property
    def is_plain(self) -> bool:
        """Whether it is just a number with as many hidden neighbours as it shows."""
        return self.rule is Rule.NO_SPARE and not self.given_safe


def by_counting(number: int, cells: frozenset[int], are_mines: bool) -> Deduction:
    """The one-number rule as a deduction: the number's undecided `cells` are all mines, or all safe."""
    if are_mines:
        return Deduction(Rule.NO_SPARE, Match(Pattern.ALL_MINES, (number,), mines=cells))
    return Deduction(Rule.SATISFIED, Match(Pattern.ALL_SAFE, (number,), safe=cells))


def by_trial(clues: Clues, cell: int, is_mine: bool, total: Total | None, budget: Budget) -> Deduction | None:
    """A proof by contradiction of what the cell is, or None if the clues give none.

    Give a `total` only once the numbers alone have failed, as the deduction is then named after it.
    """
    numbers = contradicted_numbers(clues, cell, is_mine, total, budget)
    if numbers is None:
        return None
    match = Match(Pattern.MINE_COUNT if total else None, tuple(sorted(numbers)))
    if is_mine:
        return Deduction(Rule.TOTAL_TRIAL if total else Rule.TRIAL, match._replace(mines=frozenset([cell])))
    rule = rule_of_total(clues, numbers, cell, total, budget) if total else Rule.TRIAL
    return Deduction(rule, match._replace(safe=frozenset([cell])))
