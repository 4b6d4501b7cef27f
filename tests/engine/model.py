"""The rules and the figures, one cell at a time: slow, and plainly right."""

import random

from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Refusal
from sweeper_tui.engine.spec import Cell


def random_field(rng: random.Random, longest_side: int = 12) -> Minefield:
    width, height = rng.randint(2, longest_side), rng.randint(2, longest_side)
    cells = [(row, column) for row in range(height) for column in range(width)]
    density = rng.choice([0.02, 0.05, 0.1, 0.15, 0.2, 0.4, 0.9])
    mines = min(max(round(density * len(cells)), 1), len(cells) - 1)
    return Minefield.from_cells(width, height, rng.sample(cells, mines))


def random_move(rng: random.Random, field: Minefield, time_ms: int = 0) -> Move:
    """Any move at all, but seldom an open on a mine, so that games last."""
    action = rng.choice([Action.OPEN, Action.CHORD, Action.FLAG, *Action])
    if rng.random() < 0.04:
        return Move(action, *rng.choice([(-1, -1), (0, field.width), (field.height, 0), (0, -1)]), time_ms)
    cell = rng.randrange(field.height), rng.randrange(field.width)
    if action == Action.OPEN and field.is_mine(cell) and rng.random() < 0.9:
        action = Action.FLAG
    return Move(action, *cell, time_ms)


def around(cell: Cell) -> set[Cell]:
    return {(cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1)} - {cell}


def groups(cells: set[Cell]) -> list[set[Cell]]:
    left, found = set(cells), []
    while left:
        edge = [left.pop()]
        found.append(set(edge))
        while edge:
            near = around(edge.pop()) & left
            left -= near
            found[-1] |= near
            edge += near
    return found


class Model:
    def __init__(self, field: Minefield) -> None:
        self.width, self.height = field.width, field.height
        self.cells = {(row, column) for row in range(field.height) for column in range(field.width)}
        self.mines = {cell for cell in self.cells if field.is_mine(cell)}
        self.safe = self.cells - self.mines
        self.number = {cell: len(around(cell) & self.mines) for cell in self.safe}
        self.zeros = {cell for cell in self.safe if not self.number[cell]}
        self.isolated = {cell for cell in self.safe - self.zeros if not around(cell) & self.zeros}
        self.opened: set[Cell] = set()
        self.marks: dict[Cell, str] = {}

    @property
    def lost(self) -> bool:
        return bool(self.opened & self.mines)

    @property
    def won(self) -> bool:
        return self.opened == self.safe

    @property
    def flags(self) -> set[Cell]:
        return {cell for cell, mark in self.marks.items() if mark == "F"}

    def apply(self, move: Move) -> Refusal | None:
        cell = move.cell
        if self.won or self.lost:
            return Refusal.GAME_OVER
        if cell not in self.cells:
            return Refusal.OFF_BOARD
        if move.action == Action.CHORD:
            return self.chord(cell)
        if cell in self.opened:
            return Refusal.ALREADY_OPEN
        if move.action == Action.OPEN:
            return Refusal.FLAGGED if cell in self.flags else self.open({cell})
        mark = {Action.FLAG: "F", Action.QUESTION: "?", Action.UNFLAG: "."}[move.action]
        if self.marks.get(cell, ".") == mark:
            return Refusal.NO_FLAG if mark == "." else Refusal.ALREADY_MARKED
        self.marks[cell] = mark
        return None

    def chord(self, cell: Cell) -> Refusal | None:
        if cell not in self.opened:
            return Refusal.NOT_OPEN
        if len(around(cell) & self.flags) != self.number[cell]:
            return Refusal.WRONG_FLAG_COUNT
        closed = (around(cell) & self.cells) - self.opened - self.flags
        return self.open(closed) if closed else Refusal.NOTHING_TO_OPEN

    def open(self, cells: set[Cell]) -> None:
        waiting, flags = list(cells), self.flags
        while waiting:
            cell = waiting.pop()
            if cell in self.cells and cell not in self.opened and cell not in flags:
                self.opened.add(cell)
                if cell in self.zeros:
                    waiting += around(cell)

    def visible_rows(self) -> list[str]:
        return self._rows(self._visible)

    def final_rows(self) -> list[str]:
        return self._rows(self._final)

    def _rows(self, symbol) -> list[str]:
        return ["".join(symbol((row, column)) for column in range(self.width)) for row in range(self.height)]

    def _visible(self, cell: Cell) -> str:
        if cell in self.opened and cell in self.safe:
            return str(self.number[cell])
        return self.marks.get(cell, ".")

    def _final(self, cell: Cell) -> str:
        flagged = self.marks.get(cell) == "F"
        if cell in self.mines:
            return "F" if flagged or self.won else "!" if cell in self.opened else "*"
        return str(self.number[cell]) if cell in self.opened else "X" if flagged else "."

    def bbbv(self) -> int:
        return len(groups(self.zeros)) + len(self.isolated)

    def bbbv_solved(self) -> int:
        return sum(group <= self.opened for group in groups(self.zeros)) + len(self.isolated & self.opened)

    def zini(self) -> int:
        """Play the greedy game on this model, working out every premium afresh at each step."""
        opening_of = {cell: number for number, group in enumerate(groups(self.zeros)) for cell in group}
        by_column = sorted(self.safe, key=lambda cell: cell[::-1])

        def premium(cell: Cell) -> int:
            closed = (around(cell) | {cell}) - self.opened
            bbbv = len(closed & self.isolated) + len({opening_of[zero] for zero in closed & self.zeros})
            return bbbv - len((closed & self.mines) - self.marks.keys()) - 1 - (cell in closed)

        clicks = 0
        while not self.won:
            best = max(by_column, key=premium)
            if premium(best) >= 0:
                unflagged = (around(best) & self.mines) - self.flags
                clicks += (best not in self.opened) + len(unflagged) + 1
                self.marks |= dict.fromkeys(unflagged, "F")
                self.open(around(best) | {best})
            else:
                clicks += 1
                unsolved = (self.zeros | self.isolated) - self.opened
                self.open({next(cell for cell in by_column if cell in unsolved)})
        return clicks
