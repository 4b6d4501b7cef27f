"""The one judge of a move, for the review and the verdict alike. It goes by what the player could see."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Outcome
from sweeper_tui.engine.rows import columns, widen
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.solver.counting.count import WORK
from sweeper_tui.solver.explaining.proof import Proof, Prover
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.solver.logic.nearby import king_moves
from sweeper_tui.solver.patterns.catalogue import Pattern, obscurity
from sweeper_tui.solver.sealed import is_sealed_guess
from sweeper_tui.training.judging.component_cache import Assessment, ComponentCache
from sweeper_tui.training.judging.knowledge import Knowledge

# Every move earns work for the hard ones to spend, so a game's cost follows its length.
_WORK_EARNED_BY_A_MOVE = 1500
_WORK_AT_FIRST = 4_000_000
# A pattern is looked for among this many of the nearest linked numbers, which on Expert is nearly always all.
_NUMBERS_FOR_A_PATTERN = 60
_WORK_FOR_A_PATTERN = 30_000
# The search for an opening ends with this many certain moves, or with this share of the safe cells open.
_CERTAIN_MOVES_TO_BEGIN = 5
_SHARE_TO_BEGIN = 0.1


class Mark(StrEnum):
    """The judge's word on a move. The values are printed, so they never change."""

    CERTAIN = "certain"
    """It opened only cells that were proved safe, or flagged a proved mine."""
    OPENING_GUESS = "opening-guess"
    """A guess at the start of the game, in search of an opening."""
    FORCED_GUESS = "forced-guess"
    """No cell was safe, or the guess was the best in a sealed set, which has to be guessed at some time."""
    NEEDLESS_GUESS = "needless-guess"
    """Another cell could be proved safe."""
    BLUNDER = "blunder"
    """It opened a proved mine, or cells that couldn't all be safe."""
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
    """A move with its mark, and the facts behind the mark."""

    move: Move
    mark: Mark
    thinking_ms: int
    """The time since the move before."""
    risk: float | None = None
    """For a guess or a blunder, its exact chance of hitting a mine, if that could be counted."""
    fatal: bool = False
    pattern: Pattern | None = None
    """What proved the move right, or a blunder. None for a guess, and for a proof with no name."""
    deduced: bool = False
    """Whether that took more than single numbers and the deductions of earlier moves."""
    sealed: bool = False
    """Whether a forced guess lay in a sealed set: cells that no other move could ever tell apart."""
    nearest_safe: Cell | None = None
    """For a guess or a blunder, the nearest cell that could be proved safe, if there was one."""

    @property
    def is_mistake(self) -> bool:
        return self.mark in (Mark.NEEDLESS_GUESS, Mark.BLUNDER, Mark.WRONG_FLAG)

    @property
    def is_guess(self) -> bool:
        return self.mark in (Mark.OPENING_GUESS, Mark.FORCED_GUESS, Mark.NEEDLESS_GUESS)

    @property
    def safe_distance(self) -> int | None:
        """How many cells away `nearest_safe` was. A diagonal step counts as one."""
        return king_moves(self.move.board_cell, self.nearest_safe) if self.nearest_safe else None


class Judge:
    """Follows a game on `field` from the point at which the cells in `opened` are open.

    If that point is late in the game, `begun` says whether the search for an opening was over by then.
    """

    def __init__(
        self,
        field: Minefield,
        opened: Sequence[int],
        time_ms: int = 0,
        *,
        fair: bool = False,
        begun: bool = False,
    ) -> None:
        self.knowledge = Knowledge(field, opened)
        self._components = ComponentCache(self.knowledge)
        self._field = field
        self._fair = fair
        self._time_ms = time_ms
        self._open_cells = sum(row.bit_count() for row in opened)
        self._certain_moves = _CERTAIN_MOVES_TO_BEGIN if begun else 0
        self._work = _WORK_AT_FIRST
        self._deduced: set[int] = set()
        """The cells that the proofs of earlier moves reached. The player needn't work them out again."""

    @property
    def begun(self) -> bool:
        """Whether the search for an opening is over."""
        if self._certain_moves >= _CERTAIN_MOVES_TO_BEGIN:
            return True
        return is_opened_up(self._field.spec, self._open_cells)

    def judge(self, move: Move, outcome: Outcome, game: GameEngine) -> Judgement:
        """Judge the move that has just been made in the game. Every move must come here, in order."""
        self._work += _WORK_EARNED_BY_A_MOVE
        thinking_ms = max(move.time_ms - self._time_ms, 0)
        self._time_ms = move.time_ms
        if outcome.refusal or move.action in (Action.UNFLAG, Action.QUESTION):
            return Judgement(move, Mark.NO_EFFECT, thinking_ms)

        # Most moves follow from single numbers, so each is taken for such a one until shown otherwise.
        if move.action == Action.FLAG:
            judgement = self._judge_flag(
                Judgement(move, Mark.CERTAIN, thinking_ms, pattern=Pattern.ALL_MINES)
            )
        else:
            fatal = bool(game.exploded)
            if self._open_cells:
                plain = Judgement(move, Mark.CERTAIN, thinking_ms, fatal=fatal, pattern=Pattern.ALL_SAFE)
                judgement = self._judge_click(plain, self._aimed_at(move, outcome))
            else:
                judgement = Judgement(move, Mark.FIRST_CLICK, thinking_ms, fatal=fatal)
            if not game.over:
                self.knowledge.see(outcome.changed, game.opened)
                self._open_cells = game.spec.safe_cells - game.safe_left
        if judgement.mark is Mark.CERTAIN:
            self._certain_moves += 1
        return judgement

    def _aimed_at(self, move: Move, outcome: Outcome) -> list[int]:
        """The cells that a click or a chord opened itself, rather than by flooding."""
        stride = self.knowledge.grid.stride
        if move.action == Action.OPEN:
            return [move.row * stride + move.column]
        around = widen(1 << move.column)
        return [
            row * stride + column
            for row in range(move.row - 1, move.row + 2)
            for column in columns(outcome.changed.get(row, 0) & around)
        ]

    def _judge_flag(self, judgement: Judgement) -> Judgement:
        move = judgement.move
        cell = self.knowledge.grid.index(move.board_cell)
        is_mine = self._field.is_mine(move.board_cell)
        if (is_mine or self._fair) and self.knowledge.is_undecided(cell):
            judgement, unproved, assessment = self._prove(judgement, [cell])
            if unproved:
                mark = Mark.UNPROVED_FLAG if self._fair else Mark.LUCKY_FLAG
                return Judgement(move, mark if assessment else Mark.UNJUDGED, judgement.thinking_ms)
            if is_mine:
                self.knowledge.accept_flag(cell)
        return judgement if is_mine else Judgement(move, Mark.WRONG_FLAG, judgement.thinking_ms)

    def _judge_click(self, judgement: Judgement, cells: list[int]) -> Judgement:
        """Judge a click or a chord that opened these cells."""
        knowledge = self.knowledge
        if judgement.fatal and (blunder := self._as_blunder(judgement, cells)):
            return blunder
        undecided = list(filter(knowledge.is_undecided, cells))
        if not undecided:
            return judgement
        judgement, unproved, assessment = self._prove(judgement, undecided)
        if not unproved:
            return judgement
        guess = judgement._replace(
            risk=assessment.risk if assessment else None,
            pattern=None,
            deduced=False,
            nearest_safe=self._nearest_safe(judgement.move.board_cell, assessment),
        )
        return self._marked_guess(guess, unproved, assessment)

    def _as_blunder(self, judgement: Judgement, cells: list[int]) -> Judgement | None:
        """The judgement on a fatal move, if one of the mines that it hit could be proved."""
        knowledge = self.knowledge
        mines = [cell for cell in cells if self._field.is_mine(knowledge.grid.cell(cell))]
        blunder = judgement._replace(mark=Mark.BLUNDER, risk=1.0, pattern=Pattern.ALL_MINES)
        if all(map(knowledge.is_undecided, mines)):
            blunder, unproved, _ = self._prove(blunder, mines)
            if unproved == mines:
                return None
        return blunder._replace(nearest_safe=self._nearest_safe(judgement.move.board_cell, self._assess([])))

    def _marked_guess(self, guess: Judgement, cells: list[int], assessment: Assessment | None) -> Judgement:
        """Give its mark to a move that opened these unproved cells."""
        if assessment is None:
            # A cell that turned out to be a mine can't have been safe by some proof that we didn't find.
            if not (guess.fatal and guess.nearest_safe):
                return guess._replace(mark=Mark.UNJUDGED)
        elif guess.risk == 1:
            return guess._replace(mark=Mark.BLUNDER)
        sealed = assessment is not None and self._are_sealed(cells, assessment, bool(guess.nearest_safe))
        needless = guess.nearest_safe is not None and not sealed
        # Fair rules punish a needless guess from the first move on, so there it is a mistake from the first.
        if not self.begun and not (self._fair and needless):
            return guess._replace(mark=Mark.OPENING_GUESS)
        if needless:
            return guess._replace(mark=Mark.NEEDLESS_GUESS)
        if sealed or (assessment and assessment.complete):
            return guess._replace(mark=Mark.FORCED_GUESS, sealed=sealed)
        return guess._replace(mark=Mark.UNJUDGED)

    def _are_sealed(self, cells: list[int], assessment: Assessment, safe_elsewhere: bool) -> bool:
        """Whether each cell that isn't proved is the best guess in a sealed set."""
        # With no safe cell left to open, all the undecided cells together would be sealed, to no purpose.
        undecided = self.knowledge.undecided(cells, assessment.certain, with_total=safe_elsewhere)
        return all(is_sealed_guess(cell, undecided) for cell in cells)

    def _nearest_safe(self, cell: Cell, assessment: Assessment | None) -> Cell | None:
        return self.knowledge.nearest_safe(cell, assessment.certain if assessment else {})

    def _prove(
        self, judgement: Judgement, cells: list[int]
    ) -> tuple[Judgement, list[int], Assessment | None]:
        """Try to prove cells that single numbers don't decide.

        Gives the judgement with the name of the proof, the cells left unproved, and what counting said.
        """
        unnamed = []
        for cell in cells:
            if proof := self._proof_by_patterns(cell):
                pattern = max((step.match.pattern for step in proof), key=obscurity)
                by_patterns = {cell for step in proof if step.match.others for cell in step.match.proved}
                judgement = self._credited(judgement, pattern, by_patterns)
            else:
                unnamed.append(cell)
        assessment = self._assess(unnamed) if unnamed else None
        proved = assessment.certain.keys() & unnamed if assessment else set()
        if assessment and proved:
            if assessment.by_total:
                # Whoever counts the mines sees all that the count proves.
                judgement = self._credited(judgement, Pattern.MINE_COUNT, proved)
                self._deduced.update(assessment.certain)
            else:
                judgement = self._credited(judgement, None, proved)
        return judgement, [cell for cell in unnamed if cell not in proved], assessment

    def _proof_by_patterns(self, cell: int) -> Proof | None:
        """The proof that a hint would give for the cell, if patterns and single numbers suffice."""
        knowledge = self.knowledge
        # Counting is quicker than a search that finds nothing.
        if self._components.leaves_undecided(cell, Budget(_WORK_FOR_A_PATTERN)):
            return None
        near = islice(knowledge.linked(knowledge.numbers_at[cell]), _NUMBERS_FOR_A_PATTERN)
        clues = {number: knowledge.clues[number] for number in sorted(near)}
        with suppress(OutOfWorkError):
            return Prover(clues, knowledge.grid, {cell}, Budget(_WORK_FOR_A_PATTERN)).simplest()
        return None

    def _credited(self, judgement: Judgement, pattern: Pattern | None, proved: set[int]) -> Judgement:
        """The judgement, with a deduction that proves these cells. It is named after its hardest."""
        is_new = not proved <= self._deduced
        self._deduced |= proved
        return judgement._replace(
            pattern=max(judgement.pattern, pattern, key=obscurity), deduced=judgement.deduced or is_new
        )

    def _assess(self, cells: list[int]) -> Assessment | None:
        """Count the layouts for these cells, with the work that the game has earned so far."""
        allowed = min(self._work, WORK)
        budget = Budget(allowed)
        assessment = self._components.assess(cells, budget)
        self._work -= allowed - budget.left
        return assessment


def is_opened_up(spec: Spec, open_cells: int) -> bool:
    """Whether so much of the board is open that no guess is a search for an opening any more."""
    return open_cells >= _SHARE_TO_BEGIN * spec.safe_cells
