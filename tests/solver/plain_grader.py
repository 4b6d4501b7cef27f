"""A slow, plain grader that plays a board through `Game`. It shares no code with the generator."""

from collections import Counter

from sweeper_tui import Game, Minefield
from sweeper_tui.engine.spec import Cell
from tests.solver.plain_logic import Clue, assuming, hidden, proves, visible_clues

Found = tuple[set[Cell], set[Cell]]


def steps_needed(field: Minefield, start: Cell, *, counting_mines: bool = False) -> Counter:
    """How often play stalls for a `pair`, a `deep` step, the mine `total` or a `guess`.

    With `counting_mines`, a deep step also takes all that the mine total proves at that moment.
    """
    game = Game.on(field)
    game.reveal(start)
    mines: set[Cell] = set()
    needed: Counter = Counter()
    while not game.over:
        clues = [clue for clue in assuming(visible_clues(game), mines, True) if clue[0]]
        total = hidden(game) - mines, field.spec.mines - len(mines)
        found = _by_one(clues)
        if not any(found):
            kind, found = "pair", _by_two(clues)
            if not any(found):
                kind, found = "deep", _by_all(clues)
                if not found[0]:
                    kind = "total"
                if counting_mines or kind == "total":
                    found = _by_search([*clues, total], total[0])
                if not found[0]:
                    return needed + Counter(guess=1)
            needed[kind] += 1
        mines |= found[1]
        for cell in found[0]:
            if not game.is_open(cell):
                game.reveal(cell)
    assert not game.exploded
    return needed


def _by_one(clues: list[Clue]) -> Found:
    safe = {cell for cells, count in clues if not count for cell in cells}
    return safe, {cell for cells, count in clues if count == len(cells) for cell in cells}


def _by_two(clues: list[Clue]) -> Found:
    pairs = [[one, other] for n, one in enumerate(clues) for other in clues[:n] if one[0] & other[0]]
    return _joined([_by_search(pair, pair[0][0] | pair[1][0]) for pair in pairs])


def _by_all(clues: list[Clue]) -> Found:
    parts: list[tuple[frozenset[Cell], list[Clue]]] = []
    for clue in clues:
        linked = [part for part in parts if part[0] & clue[0]]
        parts = [part for part in parts if part not in linked]
        cells = clue[0].union(*(cells for cells, _ in linked))
        parts.append((cells, [clue, *(other for _, others in linked for other in others)]))
    return _joined([_by_search(linked, cells) for cells, linked in parts])


def _by_search(clues: list[Clue], cells: frozenset[Cell]) -> Found:
    return {cell for cell in cells if proves(clues, cell, False)}, {
        cell for cell in cells if proves(clues, cell, True)
    }


def _joined(found: list[Found]) -> Found:
    return set().union(*(safe for safe, _ in found)), set().union(*(mines for _, mines in found))
