"""The fewest clicks that win a board, or the rest of a game."""

from dataclasses import dataclass

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Move
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Reporter
from sweeper_tui.solver.clicks.problem import ChordProblem
from sweeper_tui.solver.clicks.route import route
from sweeper_tui.solver.clicks.sweep import best_chords

MAX_CELLS = 2500
# A board of up to this many cells, such as Beginner, is so quick to prove that it always is.
_ALWAYS_EXACT_CELLS = 81
# Comparisons of two states that an exact search may make: about a minute.
_EXACT_STEPS = 500_000_000


@dataclass(frozen=True)
class Par:
    """A way to win in the fewest clicks found. If it is `proved`, there is no shorter one."""

    moves: tuple[Move, ...]
    proved: bool

    @property
    def clicks(self) -> int:
        return len(self.moves)


def has_par(spec: Spec) -> bool:
    """Whether a board is small enough for `fewest_clicks`."""
    return spec.width * spec.height <= MAX_CELLS


def check_has_par(spec: Spec) -> None:
    if not has_par(spec):
        raise InputError(
            "Par is for boards of up to {most:,} cells, and this one has {cells:,}.",
            most=MAX_CELLS,
            cells=spec.width * spec.height,
        )


def fewest_clicks(
    board: Minefield | GameEngine, *, exact: bool = False, progress: Reporter | None = None
) -> Par:
    """The fewest opens, flags and chords that win a board, or finish a game, knowing where the mines are.

    The search is quick, and seldom a click too high. With `exact` it goes on for a proof, which can take
    a minute on Expert. Either way its work is counted in steps, so every machine gives the same answer.
    `progress` is told the candidate chords that have been decided, and of how many.
    """
    game = GameEngine.on(board) if isinstance(board, Minefield) else board
    check_has_par(game.spec)
    if game.field is None:
        raise InputError("This game has no mines yet. Open a cell first.")
    if game.exploded:
        raise InputError("This game is lost, so no clicks can win it.")
    exact = exact or game.spec.width * game.spec.height <= _ALWAYS_EXACT_CELLS
    problem = ChordProblem.of(game)
    chords, proved = best_chords(problem, _EXACT_STEPS if exact else 0, progress)
    if exact and not proved:  # it ran out of steps, and the quick search may have been luckier
        chords = min(chords, best_chords(problem)[0], key=problem.clicks_with)
    return Par(tuple(route(game, chords)), proved)
