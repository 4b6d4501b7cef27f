"""What opening and flagging do, by key or by click."""

from collections.abc import Callable, Sequence
from functools import partial

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.session.game import Session
from sweeper_tui.term.events import Button
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _

MOVES = frozenset(["open", "flag", "remove", "undo", "obvious", "hint", "odds", "pencil", "retry", "new"])
"""The actions whose effect depends on the moves before them, and so must wait for one that is slow."""
_UNFLAGGED = view.HIDDEN + view.QUESTION


class Turns:
    def __init__(self, screen: Screen, session: Session, after: Callable[[Action, int], object]) -> None:
        """`after` follows a turn that changed the board, and gets the safe cells that were left before it."""
        self._screen, self._session, self._game, self._after = screen, session, session.game, after
        self._by_mouse = False
        self.actions: Actions = {
            "open": self._reveal,
            "flag": self._toggle_flag,
            "remove": partial(self._play, Action.UNFLAG),
        }

    def click(self, button: Button) -> None:
        self._by_mouse = True
        try:
            if button is Button.MIDDLE:
                self._play(Action.CHORD)
            else:
                self.actions["open" if button is Button.LEFT else "flag"]()
        finally:
            self._by_mouse = False

    def around(self, symbols: str) -> list[Cell]:
        """The cursor's neighbours that show one of these."""
        return [
            cell
            for cell in self._game.spec.neighbours(self._session.cursor)
            if self._game.visible_at(cell) in symbols
        ]

    def _reveal(self) -> None:
        self._play(Action.CHORD if self._game.is_open(self._session.cursor) else Action.OPEN)

    def _toggle_flag(self) -> None:
        seen = self._game.visible_at(self._session.cursor)
        if seen.isdigit() and self.around(_UNFLAGGED):
            self._flag_around(int(seen))
        elif seen == view.FLAG and self._screen.context.settings.question_marks:
            self._play(Action.QUESTION)
        else:
            self._play(Action.UNFLAG if seen in (view.FLAG, view.QUESTION) else Action.FLAG)

    def _flag_around(self, number: int) -> None:
        closed = len(self.around(_UNFLAGGED + view.FLAG))
        if closed == number:
            self._play(Action.FLAG, self.around(_UNFLAGGED))
        else:
            text = _("{cell} is already open. Its {number} doesn't match the {closed} hidden around it.")
            self._screen.say(text.format(cell=cell_name(self._session.cursor), number=number, closed=closed))

    def _play(self, action: Action, targets: Sequence[Cell] = ()) -> None:
        cursor = self._session.cursor
        make = partial(self._make, action, targets or [cursor], self._by_mouse)
        if precompute := self._session.precompute(action, cursor):
            label = _("Judging the move...") if self._game.field else _("Making a board...")
            worker = self._screen.context.worker
            worker.start(
                label, lambda _report: precompute(), lambda _done: make(), holds=MOVES | {"back", "pause"}
            )
        else:
            make()

    def _make(self, action: Action, targets: Sequence[Cell], by_mouse: bool) -> None:
        cell, safe_before = targets[-1], self._game.safe_left
        if refusal := self._session.play(action, targets, by_mouse=by_mouse).refusal:
            self._screen.say(words.refusal_text(refusal, self._game, cell))
        else:
            self._after(action, safe_before)
