"""A plain solver on sets of cells, with the mine total. It shares no code with the one that it checks."""

from itertools import product

from sweeper_tui.training.puzzles.refuting import layout_with_mine


def cells_of(rows, symbols):
    return {(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol in symbols}


def clues_of(rows):
    """Each number as its hidden neighbours, flagged or not, and its value."""
    hidden = cells_of(rows, ".F")
    return [
        (frozenset(product(range(r - 1, r + 2), range(c - 1, c + 2))) & hidden, int(rows[r][c]))
        for r, c in sorted(cells_of(rows, "012345678"))
    ]


def assuming(clues, cells, are_mines):
    return [(among - cells, mines - are_mines * len(among & cells)) for among, mines in clues]


def can_be_laid(clues):
    if any(not 0 <= mines <= len(cells) for cells, mines in clues):
        return False
    clues = [clue for clue in clues if clue[0]]
    if len(clues) < 2:
        return True
    cells, mines = min(clues, key=lambda clue: (0 < clue[1] < len(clue[0]), len(clue[0])))
    if mines in (0, len(cells)):
        return can_be_laid(assuming(clues, cells, bool(mines)))
    return any(can_be_laid(assuming(clues, {min(cells)}, is_mine)) for is_mine in (False, True))


def safe_cells(rows, mines=None):
    """The cells on which no layout has a mine. With no total, any number of mines will do."""
    hidden = frozenset(cells_of(rows, ".F"))
    clues = clues_of(rows) + ([] if mines is None else [(hidden, mines)])
    assert can_be_laid(clues)
    return sorted(cell for cell in hidden if not can_be_laid(assuming(clues, {cell}, True)))


def fits(rows, mines, layout):
    hidden = cells_of(rows, ".F")
    layout = set(layout)
    return (
        len(layout) == mines
        and layout <= hidden
        and all(len(near & layout) == n for near, n in clues_of(rows))
    )


def single_numbers_give(rows):
    """The mines, and the safe cells, that one number at a time proves."""
    clues = clues_of(rows)
    mines = set().union(*(cells for cells, value in clues if len(cells) == value))
    return mines, set().union(*(cells - mines for cells, value in clues if len(cells & mines) == value))


def check_puzzle(puzzle):
    rows, mines = puzzle.rows(), puzzle.position.mines
    assert puzzle.safe == safe_cells(rows, mines) != []
    plain_mines, plain_safe = single_numbers_give(rows)
    if puzzle.pattern in ("all-safe", "all-mines"):
        assert plain_safe
        assert not any(can_be_laid(assuming(clues_of(rows), {flag}, False)) for flag in cells_of(rows, "F"))
    else:
        assert (plain_mines, plain_safe) == (cells_of(rows, "F"), set())
    assert cells_of(rows, ".") - set(puzzle.safe), "there is no wrong answer"
    assert (puzzle.safe == safe_cells(rows)) == (puzzle.pattern != "mine-count")
    wrong = min(cells_of(rows, ".") - set(puzzle.safe))
    layout = layout_with_mine(puzzle.position, wrong)
    assert wrong in layout
    assert fits(rows, mines, layout)
