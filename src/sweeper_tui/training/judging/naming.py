"""The pattern that a move rests on, given what the player knew. Cells are `Grid` indices here."""

from contextlib import suppress
from itertools import islice

from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.solver.logic.nearby import distance
from sweeper_tui.solver.patterns.catalogue import obscurity
from sweeper_tui.solver.patterns.match import Match
from sweeper_tui.solver.patterns.search import Search
from sweeper_tui.training.judging.knowledge import Knowledge

_NEAR_NUMBERS = 14
_WORK = 4000


def pattern_behind(cell: int, knowledge: Knowledge) -> Match | None:
    """The simplest pattern nearby that settles a cell in doubt, at once or with single numbers after it."""
    grid = knowledge.grid
    near = islice(knowledge.linked(knowledge.numbers_at.get(cell, ())), _NEAR_NUMBERS)
    clues = {number: knowledge.clues[number] for number in near}

    def remoteness(match: Match) -> tuple[int, int]:
        nearest = min(distance(grid.cell(other), grid.cell(cell)) for other in match.proved)
        return nearest, obscurity(match.pattern)

    def leads_to_cell(match: Match) -> bool:
        safe, mines = set(match.safe), set(match.mines)
        progress = True
        while progress and cell not in safe and cell not in mines:
            progress = False
            for cells, need in clues.values():
                if rest := cells - safe - mines:
                    missing = need - len(cells & mines)
                    if missing in (0, len(rest)):
                        (mines if missing else safe).update(rest)
                        progress = True
        return progress

    with suppress(OutOfWorkError):
        for matches in Search(clues, grid, Budget(_WORK)).rounds():
            if match := next(filter(leads_to_cell, sorted(matches, key=remoteness)), None):
                return match
    return None
