"""Playing a game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action, Refusal
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Mode
from sweeper_tui.screens.autosave import Autosave
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Question, Shortcut
from sweeper_tui.screens.play.steering import DIRECTIONS, SteeredScreen
from sweeper_tui.session import Session
from sweeper_tui.term.events import Button, Click, Event, Press
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.painter import Painter
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _

_WHILE_PAUSED = {"pause", "back", "help", "new"}
_UNFLAGGED = view.HIDDEN + view.QUESTION


class PlayScreen(SteeredScreen):
    def __init__(
        self, context: Context, session: Session, viewport: Viewport | None = None, *, paused: bool = False
    ) -> None:
        super().__init__(context, session, viewport)
        self.paused = paused
        self.autosave = Autosave(context, session)
        self._abandoned = False
        self._warned_of = ""
        self.actions |= {
            "open": self.reveal,
            "flag": self._toggle_flag,
            "remove": partial(self._play, Action.UNFLAG),
            "pause": lambda: self._set_paused(not self.paused),
            "new": partial(self._leave_for, session.successor),
            "retry": self._retry,
            "undo": self._undo,
            "hint": self._give_hint,
            "odds": self._toggle_odds,
        }

    # The clock and the saved copy.

    def show(self) -> None:
        if not self.paused:
            self.session.start_clock()

    def hide(self) -> None:
        self.session.stop_clock()
        if not self._abandoned:
            self.autosave.save()

    def suspend(self) -> None:
        self._set_paused(True)

    def wake_in(self) -> float | None:
        if not self.session.running:
            return None
        next_second = (1000 - self.session.elapsed_ms % 1000) / 1000
        save = self.autosave.wake_in()
        return next_second if save is None else min(save, next_second)

    def after_frame(self) -> None:
        self.autosave.check()

    def _set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.context.stale = True
        (self.hide if paused else self.show)()

    # Input.

    def handle(self, event: Event) -> None:
        if not isinstance(event, Press):
            super().handle(event)
        elif not (self.paused or self.dialog):
            self.session.cursor = self.viewport.cell_at(event.at) or self.session.cursor

    def act(self, action: str) -> None:
        if not self.paused or action in _WHILE_PAUSED:
            self._warned_of = self._warned_of if action == self._warned_of else ""
            super().act(action)

    def on_click(self, click: Click) -> None:
        cell = self.viewport.cell_at(click.pressed_at)
        if cell is None or self.dialog:
            super().on_click(click)
        elif self.paused:
            self._set_paused(False)
        elif cell == self.viewport.cell_at(click.released_at):
            self.session.cursor = cell
            if click.button is Button.MIDDLE:
                self._play(Action.CHORD)
            else:
                self.act("open" if click.button is Button.LEFT else "flag")

    # Moves.

    def _seen(self, cell: Cell) -> str:
        return self.game.visible_row(cell[0])[cell[1]]

    def _around(self, symbols: str) -> list[Cell]:
        return [
            cell for cell in self.game.spec.neighbours(self.session.cursor) if self._seen(cell) in symbols
        ]

    def reveal(self) -> None:
        self._play(Action.CHORD if self.game.is_open(self.session.cursor) else Action.OPEN)

    def _toggle_flag(self) -> None:
        seen = self._seen(self.session.cursor)
        if seen.isdigit() and self._around(_UNFLAGGED):
            self._flag_around(int(seen))
        elif seen == view.FLAG and self.context.settings.question_marks:
            self._play(Action.QUESTION)
        else:
            self._play(Action.UNFLAG if seen in (view.FLAG, view.QUESTION) else Action.FLAG)

    def _flag_around(self, number: int) -> None:
        closed = len(self._around(_UNFLAGGED + view.FLAG))
        if closed == number:
            self._play(Action.FLAG, self._around(_UNFLAGGED))
        else:
            text = _("{cell} is already open. Its {number} doesn't match the {closed} hidden around it.")
            self.say(text.format(cell=cell_name(self.session.cursor), number=number, closed=closed))

    def _play(self, action: Action, targets: Sequence[Cell] = ()) -> None:
        cursor = self.session.cursor
        refusal = self.session.play(action, targets or [cursor]).refusal
        if refusal:
            flags = len(self._around(view.FLAG)) if refusal is Refusal.WRONG_FLAG_COUNT else 0
            self.say(words.refusal_text(refusal, cursor, self._seen(cursor), flags))
        elif self.game.over:
            from sweeper_tui.screens.play.result import ResultScreen

            self.context.replace(ResultScreen(self.context, self.session, self.viewport))
        else:
            self.adviser.board_changed()

    # Help, which makes the game practice.

    def _as_practice(self, action: str) -> bool:
        """Whether `action` may go ahead. In a ranked game, its first press only gives a warning."""
        if self.session.ranked and self._warned_of != action:
            self._warned_of = action
            text = _("This turns the game into unranked practice. Press {key} again to go ahead.")
            self.say(text.format(key=self.context.keymap.label(action)), self.context.theme.accent)
            return False
        if self.session.ranked:
            # On disk before the help is on screen, or killing the game would keep it ranked.
            self.session.ranked = False
            self.autosave.save()
            self.context.store.settle()
        return True

    @property
    def _has_safe_start(self) -> bool:
        """Until the first cell is open there is nothing to help with, unless that cell could be a mine."""
        return not self.session.started and (self.game.field is None or self.session.start is not None)

    def _give_hint(self) -> None:
        if self._has_safe_start:
            self.say(self._how_to_start())
        elif self._as_practice("hint"):
            self.adviser.next_hint(self.session.cursor)
            if focus := self.adviser.focus:
                self.bring_into_view(focus)
                self.keep_cursor_in_view()

    def _toggle_odds(self) -> None:
        if self._has_safe_start and not self.adviser.shows_odds:
            self.say(self._how_to_start())
        elif self._as_practice("odds"):
            self.adviser.shows_odds = not self.adviser.shows_odds
            self.adviser.show_page(None)

    def _undo(self) -> None:
        if not self.session.can_undo:
            self.say(_("There is nothing to undo."))
        elif not self.session.started or self._as_practice("undo"):
            was_started = self.session.started
            self.session.undo()
            self.adviser.board_changed()
            self.bring_into_view(self.session.cursor)
            if was_started and not self.session.started:
                self.autosave.discard()

    # Leaving this game for another.

    def _retry(self) -> None:
        if self.session.started:
            # A game that was kept could be finished, still ranked, after its retry had shown the mines.
            self._leave_for(self.session.retry, may_keep=False)
        else:
            self.say(_("This board hasn't been started yet."))

    def _leave_for(self, next_session: Callable[[], Session], *, may_keep: bool = True) -> None:
        def start() -> None:
            self.context.replace(PlayScreen(self.context, next_session()))

        def abandon() -> None:
            self._abandoned = True
            self.autosave.discard()
            start()

        if self.session.in_progress:
            answers = {"yes": (_("throw it away"), abandon)}
            if may_keep:
                answers["keep"] = _("keep it for later"), start
            self.dialog = Question(self.context, _("Throw away the game in progress?"), answers)
        else:
            start()

    # Drawing.

    def frame_state(self) -> object:
        context, session, adviser = self.context, self.session, self.adviser
        if self.dialog or context.notices.waiting or context.store.unsaved:
            return object()
        odds_at = adviser.shows_odds and session.cursor
        return session.elapsed_ms // 1000, session.turns, session.ranked, self.message, adviser.page, odds_at

    def time_text(self) -> str:
        return words.clock_time(self.session.elapsed_ms) if self.context.settings.timer else ""

    def draw_board(self, board: Painter) -> None:
        if self.paused:
            port = self.viewport
            put_centred(
                self.canvas, (port.top + port.bottom) // 2 - 1, [(_("Paused"), self.context.theme.accent)]
            )
        else:
            super().draw_board(board)

    def highlights(self) -> Mapping[Cell, str]:
        session = self.session
        if session.start and not session.started and self._seen(session.start) == view.HIDDEN:
            return {session.start: cells.SAFE}
        if self.adviser.highlights or self.adviser.shows_odds or self._seen(session.cursor) not in "12345678":
            return self.adviser.highlights
        return dict.fromkeys(self._around(view.HIDDEN), cells.NEAR)

    def status(self) -> Sequence[Line]:
        dim = self.context.theme.dim
        if self.paused:
            return self.paragraph(
                _("Press {key} to go on.").format(key=self.context.keymap.label("pause")), dim
            )
        lines = self.adviser.lines(self.session.cursor)
        return lines if lines or self.session.started else self.paragraph(self._how_to_start(), dim)

    def _how_to_start(self) -> str:
        if self.session.start:
            return _("Start at {cell}, the marked cell.").format(cell=cell_name(self.session.start))
        if self.game.field:
            return _("The mines are already laid, so the first cell may not be safe.")
        if self.session.table.mode is Mode.NO_GUESS:
            return _("Open any cell. Logic alone will clear the rest.")
        return _("Open any cell. The first one is always safe.")

    def shortcuts(self) -> list[Shortcut]:
        back = self.back_shortcut()
        if self.paused:
            return [
                self.shortcut(_("go on"), "pause"),
                self.shortcut(_("new game"), "new"),
                self.shortcut(_("help"), "help"),
                back,
            ]
        return [
            self.shortcut(_("move"), *DIRECTIONS),
            self.shortcut(_("open"), "open"),
            self.shortcut(_("flag"), "flag"),
            self.shortcut(_("help"), "help"),
            self.shortcut(_("more") if self.adviser.pages_left else _("hint"), "hint"),
            self.shortcut(_("pause"), "pause"),
            self.shortcut(_("new"), "new"),
            back,
        ]
