"""Hints, odds, undo and the obvious moves. Each makes the game practice, after a warning."""

from collections.abc import Callable
from itertools import islice

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Move
from sweeper_tui.records import Mode, Reporter
from sweeper_tui.screens.base import Say
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.play.turns import MOVES
from sweeper_tui.session.game import Session
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.cursor import Cursor
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.races import start_text

# A huge board has its obvious moves made a few milliseconds' worth at a time.
_MOVES_AT_ONCE = 2000


class Assistance:
    """The keys that ask for help in a game: the hint, the odds, undo and the obvious moves."""

    def __init__(
        self,
        context: Context,
        session: Session,
        cursor: Cursor,
        adviser: Adviser,
        say: Say,
        changed: Callable[[], object],
    ) -> None:
        """`changed` follows each change to the board."""
        self._context, self._session = context, session
        self._cursor, self._adviser = cursor, adviser
        self._say, self._changed = say, changed
        self.warned_of = ""
        """The action whose warning is showing, so that its next press goes ahead."""
        self.actions: Actions = {
            "hint": self._give_hint,
            "odds": self._toggle_odds,
            "undo": self._undo,
            "obvious": self._ask_for_obvious,
        }
        # The setting never spends a daily attempt, or a ranked game that is already under way.
        if context.settings.auto_play and not (session.started or session.day):
            session.accept_help()

    def after_turn(self) -> None:
        """Make the obvious moves, if the `auto_play` setting asks for that."""
        if self._context.settings.auto_play and not self._session.ranked:
            self._play_obvious(same_turn=True)

    def how_to_start(self) -> str:
        """What to tell the player before the first cell is open."""
        session = self._session
        if session.rival:
            return start_text(session.rival)
        if session.start:
            return _("Start at {cell}, the marked cell.").format(cell=cell_name(session.start))
        if session.game.field:
            return _("The mines are already placed, so the first cell may not be safe.")
        if session.category.mode is Mode.NO_GUESS:
            return _("Open any cell. Logic alone will clear the rest.")
        if session.category.mode is Mode.FAIR:
            return _("Open any cell. After that, guess only when no cell can be proved safe.")
        return _("Open any cell. The first one is always safe.")

    def _as_practice(self, action: str) -> bool:
        """Whether `action` may go ahead. In a ranked game, its first press only gives a warning."""
        context = self._context
        if self._session.ranked and self.warned_of != action:
            self.warned_of = action
            if self._session.day:
                text = _("This spends today's one ranked attempt. Press {key} again to go on as practice.")
            else:
                text = _("This turns the game into unranked practice. Press {key} again to go ahead.")
            self._say(text.format(key=context.keymap.label(action)), context.theme.accent)
            return False
        self._session.accept_help()
        return True

    @property
    def _has_safe_start(self) -> bool:
        """Until the first cell is open there is nothing to help with, unless that cell could be a mine."""
        session = self._session
        return not session.started and (session.game.field is None or session.start is not None)

    def _give_hint(self) -> None:
        if self._has_safe_start:
            self._say(self.how_to_start())
        elif self._as_practice("hint"):
            self._adviser.next_hint(self._session.cursor, lambda: self._cursor.look_at(self._adviser.focus))

    def _toggle_odds(self) -> None:
        if self._has_safe_start and not self._adviser.shows_odds:
            self._say(self.how_to_start())
        elif self._as_practice("odds"):
            self._adviser.toggle_odds()
            self._adviser.show_page(None)

    def _undo(self) -> None:
        session = self._session
        if not session.can_undo:
            self._say(_("There is nothing to undo."))
        elif not session.started or self._as_practice("undo"):
            session.undo()
            self._changed()
            self._cursor.show()

    def _ask_for_obvious(self) -> None:
        if not self._session.started:
            self._say(self.how_to_start())
        elif self._as_practice("obvious"):
            self._play_obvious(same_turn=False)

    def _play_obvious(self, *, same_turn: bool) -> None:
        """Make every move that single numbers give. With `same_turn`, undo takes them back with the last
        move.
        """
        game = self._session.game.fork()

        def find(_report: Reporter) -> list[Move]:
            return list(islice(obvious_moves(game), _MOVES_AT_ONCE))

        def make(moves: list[Move]) -> None:
            if moves:
                self._session.play_moves(moves, same_turn=same_turn)
            elif not same_turn:
                self._say(_("No move follows from one number alone. Compare two numbers, or ask for a hint."))
            self._changed()
            if len(moves) == _MOVES_AT_ONCE and self._session.in_progress:
                self._play_obvious(same_turn=True)

        self._context.worker.start(_("Making the obvious moves..."), find, make, holds=MOVES)
