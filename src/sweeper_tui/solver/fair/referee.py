"""Judging each click from what the player sees, and moving hidden mines to match the judgement."""

from collections.abc import Mapping
from threading import Lock

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.grid import Grid, indices
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.engine.spec import Spec
from sweeper_tui.solver.analysis import Analysis
from sweeper_tui.solver.fair.redrawing import Demand, redrawn
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.solver.logic.nearby import square_around
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number
from sweeper_tui.solver.sealed import Undecided, is_sealed_guess

_WORK = 1_000_000
# Where the whole frontier is too hard to count, only its mines within such a distance of the click move.
_RADII = (8, 6, 4, 3, 2)


class FairReferee:
    """Makes a forced guess survive and a needless one lose, by moving hidden mines. It serves one game."""

    def __init__(self, spec: Spec, seed: int | None) -> None:
        self._grid = Grid(spec.width, spec.height)
        self._random = SeededRandom(self._grid, seed, purpose=b"referee")
        self._last: tuple[object, Minefield] | None = None
        self._lock = Lock()

    def __call__(self, game: GameEngine, targets: Mapping[int, int]) -> Minefield:
        """The layout to open the targets on.

        The last ruling is remembered, so a slow move can be tried first on a copy, in another thread.
        """
        case = game.field, tuple(game.opened), dict(targets)
        with self._lock:
            if self._last is None or self._last[0] != case:
                self._last = case, self._rule(game, targets)
            return self._last[1]

    def __getstate__(self) -> dict[str, object]:
        """What a copy or a pickle keeps: all but the lock, which can't be copied."""
        return {name: value for name, value in vars(self).items() if name != "_lock"}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=Lock())

    def _rule(self, game: GameEngine, targets: Mapping[int, int]) -> Minefield:
        """The layout on which opening the targets ends as fair rules say."""
        assert game.field is not None
        grid = self._grid
        layout = grid.from_rows(game.field.rows)
        position = Position.showing(grid, layout, grid.from_rows(game.opened))
        clicked = sum(bits << row * grid.stride for row, bits in targets.items())
        if not clicked & ~by_one_number(position).safe:
            return game.field

        analysis = Analysis(position)
        safe, mines = analysis.proved
        guessed = clicked & ~safe
        if not guessed or guessed & mines:
            return game.field
        forced = not safe or _is_sealed(guessed, analysis)
        hits_mine = bool(guessed & layout)
        if not forced and not hits_mine and analysis.exact:
            demand = Demand(guessed, least=1, most=guessed.bit_count())
        elif forced and hits_mine:
            demand = Demand(guessed, least=0, most=0)
        else:
            return game.field
        moved = self._meeting(demand, layout, position.opened, position.hidden ^ safe ^ mines)
        return game.field if moved is None else Minefield(grid.width, grid.to_rows(moved))

    def _meeting(self, demand: Demand, layout: int, opened: int, undecided: int) -> int | None:
        """Another layout that looks the same. There is none if the cells of a chord can't all be safe."""
        grid = self._grid
        centre = grid.cells(demand.cells)[0]
        unseen = undecided & ~grid.spread(opened)
        for movable in (
            undecided,
            *(unseen | undecided & square_around(grid, centre, reach) for reach in _RADII),
        ):
            try:
                return redrawn(grid, layout, opened, movable, demand, self._random, Budget(_WORK))
            except OutOfWorkError:
                continue
        return None


def _is_sealed(guessed: int, analysis: Analysis) -> bool:
    """Whether each of the cells is a guess that would have to be made in the end, at the same odds."""
    undecided = Undecided.of(analysis.position, analysis.proved)
    return all(is_sealed_guess(cell, undecided) for cell in indices(guessed))
