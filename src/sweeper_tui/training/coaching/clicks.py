"""Counting the clicks that a game could have done without."""

from collections import defaultdict
from enum import StrEnum
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action, Move, Outcome, Refusal
from sweeper_tui.engine.rows import widen
from sweeper_tui.engine.spec import Cell
from sweeper_tui.training.judging.knowledge import Knowledge


class Habit(StrEnum):
    """What the coach counts in a game. The values are stored and printed."""

    UNREADY_CHORDS = "unready-chords"
    """Chords on a number with too few or too many flags."""
    EMPTY_CHORDS = "empty-chords"
    """Chords on a number with nothing left to open."""
    STRAY_CLICKS = "stray-clicks"
    """Any other click that did nothing."""
    REMOVED_FLAGS = "removed-flags"
    UNUSED_FLAGS = "unused-flags"
    """Flags that no chord used."""
    MISSED_CHORDS = "missed-chords"
    """The clicks that chords on show, after one more flag at most, would have saved."""
    PATTERN_PAUSES = "pattern-pauses"
    """Pauses before a move that needs more than single numbers."""
    NEAR_GUESSES = "near-guesses"
    """Needless guesses with a safe cell within two."""
    SPARE_KEYS = "spare-keys"
    """Movement keys beyond the fewest that would have done."""


WASTED_CLICKS = Habit.UNREADY_CHORDS, Habit.EMPTY_CHORDS, Habit.STRAY_CLICKS
"""The kinds of click that change nothing."""
_BY_REFUSAL = {Refusal.WRONG_FLAG_COUNT: Habit.UNREADY_CHORDS, Refusal.NOTHING_TO_OPEN: Habit.EMPTY_CHORDS}


class _Chord(NamedTuple):
    """A chord that was on show when a cell was opened by itself."""

    clicks: int
    """1, or 2 with the flag that it lacked."""
    opens: list[Cell]


class ClickCounter:
    """Follows a game move by move, and notes the numbers of the moves that show each habit."""

    def __init__(self, game: GameEngine, knowledge: Knowledge, *, uses_chords: bool) -> None:
        """Without `uses_chords`, it spares the search for missed ones."""
        assert game.field is not None
        self.flags = self.chords = 0
        self._game, self._field, self._knowledge = game, game.field, knowledge
        self._uses_chords = uses_chords
        self._moves: dict[Habit, list[int]] = defaultdict(list)
        self._unused_flags: dict[Cell, int] = {}
        self._opened_singly: dict[Cell, int] = {}
        self._on_show: dict[Cell, list[_Chord]] = {}

    def before(self, move: Move) -> None:
        """Call it while the game and the knowledge are as the player saw them."""
        cell = move.cell
        if self._uses_chords and move.action == Action.OPEN and cell and self._is_known_safe(cell):
            chords = filter(None, map(self._chord_at, self._game.spec.neighbours(cell)))
            self._on_show[cell] = [chord for chord in chords if cell in chord.opens]

    def after(self, number: int, move: Move, outcome: Outcome) -> None:
        if outcome.refusal:
            self._moves[_BY_REFUSAL.get(outcome.refusal, Habit.STRAY_CLICKS)].append(number)
            return
        cell = move.board_cell
        if move.action == Action.OPEN:
            self._opened_singly[cell] = number
        elif move.action == Action.FLAG:
            self.flags += 1
            self._unused_flags[cell] = number
        elif move.action == Action.CHORD:
            self.chords += 1
            for near in self._game.spec.neighbours(cell):
                self._unused_flags.pop(near, None)
        elif self._unused_flags.pop(cell, None) is not None:
            self._moves[Habit.REMOVED_FLAGS].append(number)

    def moves_by_habit(self) -> dict[Habit, list[int]]:
        """One move for each time, in order. A game with no chords has no unused flags or missed chords."""
        found = dict(self._moves)
        if self.chords:
            found[Habit.UNUSED_FLAGS] = sorted(self._unused_flags.values())
            found[Habit.MISSED_CHORDS] = self._missed_chords()
        return found

    def _is_known_safe(self, cell: Cell) -> bool:
        return self._knowledge.grid.index(cell) in self._knowledge.safe

    def _chord_at(self, number: Cell) -> _Chord | None:
        """The chord on this cell, if it is known to be safe, and would take fewer clicks than it saves."""
        game, (row, column) = self._game, number
        if not game.opened[row] >> column & 1:
            return None
        block = widen(1 << column) & (1 << game.spec.width) - 1
        hidden = mines = 0
        for near in range(max(row - 1, 0), min(row + 2, game.spec.height)):
            unflagged = block & ~(game.opened[near] | game.flags[near])
            hidden += unflagged.bit_count()
            mines += (unflagged & self._field.rows[near]).bit_count()
        clicks = 1 + mines
        if mines > 1 or hidden - mines <= clicks:
            return None
        opens = list(filter(self._is_known_safe, game.spec.neighbours(number)))
        return _Chord(clicks, opens) if len(opens) == hidden - mines else None

    def _missed_chords(self) -> list[int]:
        """The move at which each chord was passed over, once for every click that it would have saved."""
        singles, missed = dict(self._opened_singly), []
        for cell, chords in self._on_show.items():
            if cell not in singles or not chords:
                continue
            replacing = [
                _Chord(clicks, [each for each in opens if each in singles]) for clicks, opens in chords
            ]
            best = max(replacing, key=lambda chord: len(chord.opens) - chord.clicks)
            if len(best.opens) > best.clicks:
                missed += [singles[cell]] * (len(best.opens) - best.clicks)
                for each in best.opens:
                    del singles[each]
        return missed
