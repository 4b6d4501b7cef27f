"""Playing a turn in a session, and saying why if it does nothing."""

from collections.abc import Callable

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action, Refusal
from sweeper_tui.screens.base import Say
from sweeper_tui.screens.board_input import Turn
from sweeper_tui.screens.context import Context
from sweeper_tui.session.game import Session
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _

MOVES = frozenset(["open", "flag", "remove", "undo", "obvious", "hint", "odds", "pencil", "retry", "new"])
"""The actions whose effect depends on the moves before them, and so must wait for one that is slow."""


class Turns:
    """Hands turns to the session. One that has to place or move the mines goes through the worker first."""

    def __init__(
        self, context: Context, session: Session, say: Say, after: Callable[[Action, int], object]
    ) -> None:
        """`after` follows a turn that changed the board, and gets the safe cells that were left before it."""
        self._context, self._session, self._game = context, session, session.game
        self._say, self._after = say, after

    def take(self, turn: Turn) -> None:
        if turn.cells and (precompute := self._session.precompute(turn.action, turn.cells[0])):
            self._context.worker.start(
                _("Judging the move...") if self._game.field else _("Making a board..."),
                lambda _report: precompute(),
                lambda _done: self._play(turn),
                holds=MOVES | {"back", "pause"},
            )
        else:
            self._play(turn)

    def _play(self, turn: Turn) -> None:
        safe_before = self._game.safe_left
        refusal = self._session.play(turn.action, turn.cells, by_mouse=turn.by_mouse).refusal
        if refusal is None:
            self._after(turn.action, safe_before)
        elif refusal is not Refusal.OFF_BOARD:
            self._say(self._refusal_text(refusal, turn))

    def _refusal_text(self, refusal: Refusal, turn: Turn) -> str:
        game, cell = self._game, turn.cells[-1]
        if turn.action is Action.FLAG and refusal is Refusal.ALREADY_OPEN:
            closed = [near for near in game.spec.neighbours(cell) if not game.is_open(near)]
            number = game.number(cell)
            if len(closed) != number and any(game.visible_at(near) != view.FLAG for near in closed):
                text = _("{cell} is already open. Its {number} doesn't match the {closed} hidden around it.")
                return text.format(cell=cell_name(cell), number=number, closed=len(closed))
        return words.refusal_text(refusal, game, cell)
