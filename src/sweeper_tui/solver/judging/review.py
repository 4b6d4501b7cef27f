"""A mark for every move of a game, by what the player could see at the time."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.judging.risk import Risks, clicked_cells, position_before, risks
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import NOTHING, Proved, by_one_number, by_two_numbers

# For the whole game. Once it is spent, a move that needs new thought is marked unknown.
_WORK = 4_000_000
# A count is tried with the small allowance first, because only the allowance can be charged.
_QUICK_WORK_PER_NUMBER = 300
_QUICK_WORK = 10_000
_QUICK_SHARE_CHARGED = 3
_THOROUGH_WORK = 600_000
# The cheap rules, each with the cells that it covers in one step of work.
_RULES = ((by_one_number, 24), (by_two_numbers, 4))


class Mark(Enum):
    CERTAIN = auto()
    """It opened only provably safe cells, or flagged a provable mine."""
    FORCED_GUESS = auto()
    NEEDLESS_GUESS = auto()
    """A cell was provably safe, or the move was sure to hit a mine."""
    WRONG_FLAG = auto()
    UNKNOWN = auto()
    """It was too hard to count, or the work for the game ran out."""
    NO_EFFECT = auto()
    """It was refused, or only took a flag off or put a question mark on."""
    FIRST_CLICK = auto()
    LUCKY_FLAG = auto()
    """The flag is right, but couldn't be proved yet."""


class Reviewed(NamedTuple):
    move: Move
    mark: Mark
    thinking_ms: int
    """The time since the move before."""
    risk: float | None = None
    """For a guess, its chance of hitting a mine, if that could be counted."""

    @property
    def is_mistake(self) -> bool:
        return self.mark in (Mark.NEEDLESS_GUESS, Mark.WRONG_FLAG)


def review(field: Minefield, moves: Iterable[Move]) -> list[Reviewed]:
    """One record for each move."""
    reviewer = _Reviewer(field)
    records = []
    previous_ms = 0
    for move in moves:
        mark, odds = reviewer.play(move)
        records.append(Reviewed(move, mark, max(move.time_ms - previous_ms, 0), odds.taken if odds else None))
        previous_ms = move.time_ms
    return records


class _Reviewer:
    """Plays the game again. What was once proved stays proved, so most moves need no new thought."""

    def __init__(self, field: Minefield) -> None:
        self._field = field
        self._game = Game.on(field)
        self._grid = Grid(field.width, field.height)
        self._started = False
        self._work = _WORK
        self._proved = NOTHING
        self._proved_rows = [0] * field.height

    def play(self, move: Move) -> tuple[Mark, Risks | None]:
        if self._game.apply(move).refusal or move.action in (Action.UNFLAG, Action.QUESTION):
            return Mark.NO_EFFECT, None
        if move.action == Action.FLAG:
            if not self._field.is_mine(move.cell):
                return Mark.WRONG_FLAG, None
            return self._judge([move.cell], flagged=True)
        if not self._started:
            self._started = True
            return Mark.FIRST_CLICK, None
        return self._judge(clicked_cells(self._game), flagged=False)

    def _judge(self, cells: list[Cell], flagged: bool) -> tuple[Mark, Risks | None]:
        if self._is_certain(cells):
            return Mark.CERTAIN, None
        if self._work <= 0:
            return Mark.UNKNOWN, None
        position = position_before(self._game, self._grid)
        self._proved = self._proved._replace(safe=self._proved.safe & position.hidden)
        for rule, cells_per_step in _RULES:
            self._work -= self._grid.width * self._grid.height // cells_per_step
            self._learn(rule(position, self._proved))
            if self._is_certain(cells):
                return Mark.CERTAIN, None

        for work, charge in self._allowances(position):
            self._work -= charge
            counted = count(position, self._proved, work)
            self._learn(counted.proved)
            if self._is_certain(cells):
                return Mark.CERTAIN, None
            if counted.exact and flagged:
                return Mark.LUCKY_FLAG, None
            if odds := risks(position, counted, self._grid.bits(cells), work):
                return Mark.NEEDLESS_GUESS if odds.taken == 1 or not odds.lowest else Mark.FORCED_GUESS, odds
        # A cell that turned out to be a mine can't have been safe by some proof that we didn't find.
        return Mark.NEEDLESS_GUESS if self._game.exploded and self._proved.safe else Mark.UNKNOWN, None

    def _allowances(self, position: Position) -> list[tuple[int, int]]:
        """The work that a quick count may do and then a thorough one, each with what it is charged."""
        unknown = position.hidden ^ self._proved.safe ^ self._proved.mines
        numbers = (self._grid.spread(unknown) & position.opened).bit_count()
        quick = min(_QUICK_WORK + _QUICK_WORK_PER_NUMBER * numbers, _THOROUGH_WORK)
        return [(quick, quick // _QUICK_SHARE_CHARGED), (_THOROUGH_WORK, _THOROUGH_WORK)]

    def _learn(self, proved: Proved) -> None:
        self._proved = proved
        self._proved_rows = self._grid.to_rows(proved.safe | proved.mines)

    def _is_certain(self, cells: list[Cell]) -> bool:
        """Whether the move just made was right about all of its cells, and provably so."""
        return not self._game.exploded and all(self._proved_rows[row] >> column & 1 for row, column in cells)
