"""The one judge of a move, for the review and the verdict alike. It goes by what the player could see."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Outcome
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.counting.count import WORK
from sweeper_tui.solver.logic.budget import Budget
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.judging.component_cache import Assessment, ComponentCache
from sweeper_tui.training.judging.knowledge import Knowledge
from sweeper_tui.training.judging.naming import pattern_behind

# Every move earns work for the hard ones to spend, so a game's cost follows its length.
_WORK_EARNED_BY_A_MOVE = 1500
_WORK_AT_FIRST = 4_000_000


class Mark(StrEnum):
    CERTAIN = "certain"
    """It opened only provably safe cells, or flagged a provable mine."""
    FORCED_GUESS = "forced-guess"
    NEEDLESS_GUESS = "needless-guess"
    """A cell was provably safe, or the move was sure to hit a mine."""
    WRONG_FLAG = "wrong-flag"
    LUCKY_FLAG = "lucky-flag"
    """The flag is right, but couldn't be proved yet."""
    UNPROVED_FLAG = "unproved-flag"
    """Under fair rules, where mines move, a flag that can't be proved is neither lucky nor wrong."""
    FIRST_CLICK = "first-click"
    NO_EFFECT = "no-effect"
    """It was refused, or only took a flag off or put a question mark on."""
    UNJUDGED = "unjudged"
    """The position was too hard to count."""


class Judgement(NamedTuple):
    move: Move
    mark: Mark
    thinking_ms: int
    """The time since the move before."""
    risk: float | None = None
    """For a guess, its exact chance of hitting a mine, if that could be counted."""
    fatal: bool = False
    pattern: Pattern | None = None
    """What proved the move right, or sure to hit a mine. None for a guess, and for a proof with no name."""
    deduced: bool = False
    """Whether that took more than single numbers and the deductions of earlier moves."""

    @property
    def is_mistake(self) -> bool:
        return self.mark in (Mark.NEEDLESS_GUESS, Mark.WRONG_FLAG)


class Judge:
    """Follows a game on `field` from the point at which the cells in `opened` are open."""

    def __init__(
        self, field: Minefield, opened: Sequence[int], time_ms: int = 0, *, fair: bool = False
    ) -> None:
        self.knowledge = Knowledge(field, opened)
        self._survey = ComponentCache(self.knowledge)
        self._field, self._fair = field, fair
        self._started = any(opened)
        self._time_ms = time_ms
        self._work = _WORK_AT_FIRST
        self._proved_by: dict[int, Pattern | None] = {}

    def judge(self, move: Move, outcome: Outcome, game: Game) -> Judgement:
        """Judge the move that has just been made in the game. Every move must come here, in order."""
        self._work += _WORK_EARNED_BY_A_MOVE
        fatal = bool(game.exploded) and not outcome.refusal
        judgement = Judgement(move, Mark.CERTAIN, max(move.time_ms - self._time_ms, 0), None, fatal)
        self._time_ms = move.time_ms
        if outcome.refusal or move.action in (Action.UNFLAG, Action.QUESTION):
            return judgement._replace(mark=Mark.NO_EFFECT)
        if move.action == Action.FLAG:
            return self._flag(judgement)
        if self._started:
            judgement = self._opening(judgement, _aimed_at(move, outcome))
        else:
            judgement, self._started = judgement._replace(mark=Mark.FIRST_CLICK), True
        if not game.over:
            self.knowledge.see(outcome.changed, game.opened)
        return judgement

    def _flag(self, judgement: Judgement) -> Judgement:
        wrong = Judgement(judgement.move, Mark.WRONG_FLAG, judgement.thinking_ms)
        is_mine = self._field.is_mine(judgement.move.cell)
        if not (is_mine or self._fair):
            return wrong
        cell = self.knowledge.grid.index(judgement.move.cell)
        judgement, doubtful, assessment = self._work_out(judgement, [cell], Pattern.ALL_MINES)
        if doubtful:
            unproved = Mark.UNPROVED_FLAG if self._fair else Mark.LUCKY_FLAG
            return judgement._replace(mark=unproved if assessment else Mark.UNJUDGED, pattern=None)
        return judgement if is_mine else wrong

    def _opening(self, judgement: Judgement, aimed_at: list[Cell]) -> Judgement:
        index = self.knowledge.grid.index
        mines = [index(cell) for cell in aimed_at if self._field.is_mine(cell)] if judgement.fatal else []
        # The mines go first, so that it is their pattern that gets named.
        cells = mines + [index(cell) for cell in aimed_at if index(cell) not in mines]
        by_counting = Pattern.ALL_MINES if mines else Pattern.ALL_SAFE
        judgement, doubtful, assessment = self._work_out(judgement, cells, by_counting)
        if any(mine not in doubtful for mine in mines):
            return judgement._replace(mark=Mark.NEEDLESS_GUESS, risk=1.0)
        if not doubtful:
            return judgement
        judgement = judgement._replace(
            pattern=None, deduced=False, risk=assessment.risk if assessment else None
        )
        if assessment is None:
            # A cell that turned out to be a mine can't have been safe by some proof that we didn't find.
            needless = judgement.fatal and self.knowledge.safe
            return judgement._replace(mark=Mark.NEEDLESS_GUESS if needless else Mark.UNJUDGED)
        if self.knowledge.safe or assessment.safe_somewhere or assessment.risk == 1:
            return judgement._replace(mark=Mark.NEEDLESS_GUESS)
        return judgement._replace(
            mark=Mark.UNJUDGED if assessment.safe_somewhere is None else Mark.FORCED_GUESS
        )

    def _work_out(
        self, judgement: Judgement, cells: list[int], by_counting: Pattern
    ) -> tuple[Judgement, list[int], Assessment | None]:
        """Prove the cells with the least thought. Also gives those left in doubt, and their odds."""
        knowledge = self.knowledge
        judgement = judgement._replace(pattern=self._proved_by.get(cells[0], by_counting))
        for cell in filter(knowledge.is_doubtful, cells):
            if match := pattern_behind(cell, knowledge):
                judgement = self._deduce(judgement, match.proved, match.pattern)
        doubtful = list(filter(knowledge.is_doubtful, cells))
        assessment = self._assess(doubtful) if doubtful else None
        if assessment and (proved := assessment.certain.keys() & doubtful):
            # Whoever counts the mines sees all that the count settles.
            if assessment.by_total:
                judgement = self._deduce(judgement, assessment.certain, Pattern.MINE_COUNT)
            else:
                judgement = self._deduce(judgement, proved, None)
        return judgement, list(filter(knowledge.is_doubtful, doubtful)), assessment

    def _deduce(self, judgement: Judgement, cells: Collection[int], pattern: Pattern | None) -> Judgement:
        self.knowledge.learn(cells)
        self._proved_by.update(dict.fromkeys(cells, pattern))
        return judgement if judgement.deduced else judgement._replace(pattern=pattern, deduced=True)

    def _assess(self, cells: list[int]) -> Assessment | None:
        allowed = min(self._work, WORK)
        budget = Budget(allowed)
        assessment = self._survey.assess(cells, budget)
        self._work -= allowed - budget.left
        return assessment


def _aimed_at(move: Move, outcome: Outcome) -> list[Cell]:
    """The cells that a click or a chord opened itself, rather than by flooding."""
    if move.action == Action.OPEN:
        return [move.cell]
    return [
        (row, column)
        for row in range(move.row - 1, move.row + 2)
        if row in outcome.changed
        for column in range(max(move.column - 1, 0), move.column + 2)
        if outcome.changed[row] >> column & 1
    ]
