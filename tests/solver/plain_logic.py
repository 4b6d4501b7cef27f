"""A slow, plain solver on sets of cells. It shares no code with the real one, which it checks."""

from sweeper_tui import Game, Minefield
from sweeper_tui.engine.spec import Cell

Clue = tuple[frozenset[Cell], int]


def can_be_laid(clues: list[Clue]) -> bool:
    """Whether some layout puts just the given number of mines in each set of cells."""
    if any(not 0 <= mines <= len(cells) for cells, mines in clues):
        return False
    clues = [clue for clue in clues if clue[0]]
    if not clues:
        return True
    cells, mines = min(clues, key=lambda clue: (0 < clue[1] < len(clue[0]), len(clue[0])))
    if mines in (0, len(cells)):
        return can_be_laid(assuming(clues, cells, bool(mines)))
    return any(can_be_laid(assuming(clues, {min(cells)}, is_mine)) for is_mine in (False, True))


def assuming(clues: list[Clue], chosen: set[Cell] | frozenset[Cell], are_mines: bool) -> list[Clue]:
    return [(cells - chosen, mines - are_mines * len(cells & chosen)) for cells, mines in clues]


def proves(clues: list[Clue], cell: Cell, is_mine: bool) -> bool:
    return not can_be_laid(assuming(clues, {cell}, not is_mine))


def hidden(game: Game) -> frozenset[Cell]:
    width, height, _ = game.spec
    return frozenset((r, c) for r in range(height) for c in range(width) if not game.is_open((r, c)))


def clue_at(game: Game, cell: Cell) -> Clue:
    closed = frozenset(near for near in game.spec.neighbours(cell) if not game.is_open(near))
    return closed, int(game.visible_row(cell[0])[cell[1]])


def visible_clues(game: Game) -> list[Clue]:
    numbers = {near for cell in hidden(game) for near in game.spec.neighbours(cell) if game.is_open(near)}
    return [clue_at(game, cell) for cell in sorted(numbers)]


def safe_cells(game: Game) -> set[Cell]:
    """Every provably safe cell. Only for small boards."""
    clues = [*visible_clues(game), (hidden(game), game.spec.mines)]
    return {cell for cell in hidden(game) if proves(clues, cell, False)}


def clears(field: Minefield, start: Cell) -> bool:
    """Whether the board can be won from `start` by opening only cells that are proved safe."""
    game = Game.on(field)
    game.reveal(start)
    mines: set[Cell] = set()
    while not game.over:
        clues = [clue for clue in assuming(visible_clues(game), mines, True) if clue[0]]
        safe, found = _by_pairs(clues)
        if not safe and not found:
            safe = _by_search(clues, hidden(game) - mines, game.spec.mines - len(mines))
            if not safe:
                return False
        mines |= found
        for cell in safe:
            if not game.is_open(cell):
                game.reveal(cell)
    return not game.exploded


def _by_pairs(clues: list[Clue]) -> tuple[set[Cell], set[Cell]]:
    safe: set[Cell] = set()
    mines: set[Cell] = set()
    clues = [*clues, (frozenset(), 0)]
    for cells, count in clues:
        for other_cells, other_count in clues:
            if count - other_count == len(cells - other_cells):
                mines |= cells - other_cells
                safe |= other_cells - cells
    return safe, mines


def _by_search(clues: list[Clue], unknown: frozenset[Cell], mines: int) -> set[Cell]:
    frontier = {cell for cells, _ in clues for cell in cells}
    safe = {cell for cell in frontier if proves(_linked(clues, cell), cell, False)}
    return safe or {cell for cell in unknown if proves([*clues, (unknown, mines)], cell, False)}


def _linked(clues: list[Clue], cell: Cell) -> list[Clue]:
    reached = {cell}
    while True:
        linked = [clue for clue in clues if clue[0] & reached]
        if reached == (reached := {near for cells, _ in linked for near in cells}):
            return linked
