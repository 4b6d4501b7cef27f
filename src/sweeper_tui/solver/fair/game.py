"""The public `Game`: the `GameEngine`, with the choice of fair rules."""

from collections.abc import Callable, Iterable
from typing import Self

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Move
from sweeper_tui.engine.spec import Cell, Spec

MOST_CELLS = 10_000


class Game(GameEngine):
    """One game of Minesweeper. If it is `fair`, hidden mines can move, so `field` changes during play.

    The moves, made again on the last `field` under any rules, always give the same game.
    """

    def __init__(
        self,
        width: int,
        height: int,
        mines: int,
        *,
        seed: int | None = None,
        placement: Callable[[Cell], Minefield] | None = None,
        fair: bool = False,
    ) -> None:
        super().__init__(width, height, mines, seed=seed, placement=placement)
        if fair:
            self._apply_fair_rules(seed)

    @classmethod
    def on(
        cls, field: Minefield, moves: Iterable[Move] = (), *, fair: bool = False, seed: int | None = None
    ) -> Self:
        """A game on a known layout, with `moves` already made. Fair rules apply to the moves after those."""
        game = super().on(field, moves)
        if fair:
            game._apply_fair_rules(seed)
        return game

    @property
    def fair(self) -> bool:
        return self.referee is not None

    def _apply_fair_rules(self, seed: int | None) -> None:
        from sweeper_tui.solver.fair.referee import FairReferee  # other games are spared loading the solver

        check_fair(self.spec)
        self.referee = FairReferee(self.spec, seed)


def check_fair(spec: Spec) -> None:
    """Raise `InputError` unless a game of this size can be played under fair rules."""
    width, height, _ = spec.checked()
    if width * height > MOST_CELLS:
        raise InputError("Fair rules allow at most {most} cells, such as 100x100.", most=MOST_CELLS)
