"""Playing a game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action, Refusal
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Mode
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session import starting
from sweeper_tui.session.game import Session
from sweeper_tui.term.events import Button, Click, Event, Press, Wheel
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.cursor import DIRECTIONS, Cursor
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.ui.widgets.dialogs import Question
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, sentences

_WHILE_PAUSED = {"pause", "back", "help", "new"}
# So young a game is thrown away without a question.
_QUICK_RESTART_MS = 10_000
_UNFLAGGED = view.HIDDEN + view.QUESTION


class PlayScreen(Screen):
    place = Place.PLAY
    draws_changes = True

    def __init__(self, context: Context, session: Session, pane: Pane | None = None) -> None:
        super().__init__(context)
        self.session, self.game = session, session.game
        self.pane = pane or Pane(context, self.game.spec, session.cursor, side_panel=True)
        self.cursor = Cursor(context, self.pane, session, self.ask)
        self.adviser = Adviser(context, context.worker, self.game)
        self.paused = session.was_resumed and pane is None
        self._warned_of = ""
        self._steering = False  # whether the last key moved the cursor, so that its cell is the news
        self.actions |= {
            **self.cursor.actions,
            "open": self._reveal,
            "flag": self._toggle_flag,
            "remove": partial(self._play, Action.UNFLAG),
            "pause": lambda: self._set_paused(not self.paused),
            "new": self._new_game,
            "retry": self._retry,
            "undo": self._undo,
            "hint": self._give_hint,
            "odds": self._toggle_odds,
        }

    # The clock runs whenever the board is in sight.

    def show(self) -> None:
        if not self.paused:
            self.session.show()

    def hide(self) -> None:
        self.session.hide()

    def suspend(self) -> None:
        self._set_paused(True)

    def wake_in(self) -> float | None:
        return self.session.wake_in()

    def tick(self) -> None:
        self.session.tick()

    def after_frame(self) -> None:
        self.session.autosave()

    def cancel_work(self) -> None:
        self.adviser.cancel()

    def _set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.context.stale = True
        (self.hide if paused else self.show)()

    # Input.

    def handle(self, event: Event) -> None:
        if not isinstance(event, Press):
            super().handle(event)
        elif not (self.paused or self.dialog):
            self.session.cursor = self.pane.viewport.cell_at(event.at) or self.session.cursor

    def act(self, action: str) -> None:
        if not self.paused or action in _WHILE_PAUSED:
            self._warned_of = self._warned_of if action == self._warned_of else ""
            self._steering = action in self.cursor.actions
            super().act(action)

    def on_click(self, click: Click) -> None:
        cell = self.pane.viewport.cell_at(click.pressed_at)
        if cell is None or self.dialog:
            super().on_click(click)
        elif self.paused:
            self._set_paused(False)
        elif cell == self.pane.viewport.cell_at(click.released_at):
            self.session.cursor = cell
            self._warned_of = ""
            if click.button is Button.MIDDLE:
                self._play(Action.CHORD, by_mouse=True)
            else:
                (self._reveal if click.button is Button.LEFT else self._toggle_flag)(by_mouse=True)

    def on_wheel(self, wheel: Wheel) -> None:
        self.cursor.scroll(wheel)

    # Moves.

    def _seen(self, cell: Cell) -> str:
        return self.game.visible_row(cell[0])[cell[1]]

    def _around(self, symbols: str) -> list[Cell]:
        return [
            cell for cell in self.game.spec.neighbours(self.session.cursor) if self._seen(cell) in symbols
        ]

    def _reveal(self, *, by_mouse: bool = False) -> None:
        cell, prepare = self.session.cursor, self.session.prepare
        action = Action.CHORD if self.game.is_open(cell) else Action.OPEN
        play = partial(self._play, action, [cell], by_mouse=by_mouse)
        if prepare and self.game.field is None and self._seen(cell) != view.FLAG:
            label, waiting = _("Making a board..."), self.actions.keys() - self.cursor.actions.keys()
            self.context.worker.start(
                label, lambda _report: prepare(cell), lambda _field: play(), holds=waiting
            )
        else:
            play()

    def _toggle_flag(self, *, by_mouse: bool = False) -> None:
        seen = self._seen(self.session.cursor)
        if seen.isdigit() and self._around(_UNFLAGGED):
            self._flag_around(int(seen), by_mouse)
        elif seen == view.FLAG and self.context.settings.question_marks:
            self._play(Action.QUESTION, by_mouse=by_mouse)
        else:
            self._play(
                Action.UNFLAG if seen in (view.FLAG, view.QUESTION) else Action.FLAG, by_mouse=by_mouse
            )

    def _flag_around(self, number: int, by_mouse: bool) -> None:
        closed = len(self._around(_UNFLAGGED + view.FLAG))
        if closed == number:
            self._play(Action.FLAG, self._around(_UNFLAGGED), by_mouse=by_mouse)
        else:
            text = _("{cell} is already open. Its {number} doesn't match the {closed} hidden around it.")
            self.say(text.format(cell=cell_name(self.session.cursor), number=number, closed=closed))

    def _play(self, action: Action, targets: Sequence[Cell] = (), *, by_mouse: bool = False) -> None:
        cursor, safe_before = self.session.cursor, self.game.safe_left
        refusal = self.session.play(action, targets or [cursor], by_mouse=by_mouse).refusal
        if refusal:
            flags = len(self._around(view.FLAG)) if refusal is Refusal.WRONG_FLAG_COUNT else 0
            self.say(words.refusal_text(refusal, cursor, self._seen(cursor), flags))
        elif self.game.over:
            self.navigator.result(self.session, self.pane)
        else:
            self.adviser.board_changed()
            if self.context.settings.screen_reader:
                from sweeper_tui.wording.spoken import turn_text

                self.say(sentences(self._spoken_cell(), turn_text(self.game, action, safe_before)))

    # Help, which makes the game practice.

    def _as_practice(self, action: str) -> bool:
        """Whether `action` may go ahead. In a ranked game, its first press only gives a warning."""
        if self.session.ranked and self._warned_of != action:
            self._warned_of = action
            if self.session.day:
                text = _("This spends today's one ranked attempt. Press {key} again to go on as practice.")
            else:
                text = _("This turns the game into unranked practice. Press {key} again to go ahead.")
            self.say(text.format(key=self.context.keymap.label(action)), self.context.theme.accent)
            return False
        self.session.accept_help()
        return True

    @property
    def _has_safe_start(self) -> bool:
        """Until the first cell is open there is nothing to help with, unless that cell could be a mine."""
        return not self.session.started and (self.game.field is None or self.session.start is not None)

    def _give_hint(self) -> None:
        if self._has_safe_start:
            self.say(self._how_to_start())
        elif self._as_practice("hint"):
            self.adviser.next_hint(self.session.cursor, self._show_focus)

    def _show_focus(self) -> None:
        if focus := self.adviser.focus:
            self.pane.bring_into_view(focus)
            self.cursor.keep_in_view()

    def _toggle_odds(self) -> None:
        if self._has_safe_start and not self.adviser.shows_odds:
            self.say(self._how_to_start())
        elif self._as_practice("odds"):
            self.adviser.toggle_odds()
            self.adviser.show_page(None)

    def _undo(self) -> None:
        if not self.session.can_undo:
            self.say(_("There is nothing to undo."))
        elif not self.session.started or self._as_practice("undo"):
            self.session.undo()
            self.adviser.board_changed()
            self.pane.bring_into_view(self.session.cursor)

    # Leaving this game for another.

    def _new_game(self) -> None:
        def start() -> None:
            self.navigator.play(starting.new_game(self.seat, self.session.table), Way.INSTEAD)

        def throw_away() -> None:
            self.session.abandon()
            start()

        if not self.session.in_progress:
            start()
        elif self.session.elapsed_ms < _QUICK_RESTART_MS and not self.session.day:
            throw_away()
        else:
            self._ask_to_leave(throw_away, keep=start)

    def _retry(self) -> None:
        def retry() -> None:
            self.navigator.play(starting.retry(self.session), Way.INSTEAD)

        if self.session.started:
            self._ask_to_leave(retry)
        else:
            self.say(_("This board hasn't been started yet."))

    def _ask_to_leave(
        self, throw_away: Callable[[], object], keep: Callable[[], object] | None = None
    ) -> None:
        answers = {"yes": (_("throw it away"), throw_away)}
        if keep:
            answers["keep"] = _("keep it for later"), keep
        if self.context.settings.ask_to_restart or self.session.day:
            self.ask(Question(self.context, _("Throw away the game in progress?"), answers))
        else:
            throw_away()

    # Drawing.

    def draw_body(self) -> None:
        session, pane = self.session, self.pane
        if self.paused:
            pane.lay_out(session.cursor)
            middle = (pane.viewport.top + pane.viewport.bottom) // 2 - 1
            put_centred(self.canvas, middle, [(_("Paused"), self.context.theme.accent)])
        else:
            pane.draw(self.adviser.row_symbols, self._highlights(), session.cursor)
            pane.draw_panel(self.game, self.adviser.pages_read)
        settings = self.context.settings
        ticks = settings.timer and (self.paused or not settings.screen_reader)
        time = words.clock_time(session.elapsed_ms) if ticks else ""
        pane.header.draw(
            self.game, words.table_name(session.table), "" if session.ranked else _("practice"), time
        )
        self.margin = pane.margin

    def _highlights(self) -> Mapping[Cell, str]:
        session = self.session
        if session.start and not session.started and self._seen(session.start) == view.HIDDEN:
            return {session.start: cells.SAFE}
        quiet = self.adviser.highlights or self.adviser.shows_odds or self.context.settings.screen_reader
        if quiet or self._seen(session.cursor) not in "12345678":
            return self.adviser.highlights
        return dict.fromkeys(self._around(view.HIDDEN), cells.NEAR)

    def status(self) -> Sequence[Line]:
        dim = self.context.theme.dim
        if self.paused:
            return self.paragraph(
                _("Press {key} to go on.").format(key=self.context.keymap.label("pause")), dim
            )
        lines = self.adviser.lines(self.session.cursor)
        if not (lines or self.session.started):
            lines = self.paragraph(self._how_to_start(), dim)
        if self.context.settings.screen_reader and self._steering:
            odds = self.adviser.shows_odds and not (
                self.adviser.page or self.game.is_open(self.session.cursor)
            )
            return lines[:1] if odds else self.paragraph(self._spoken_cell(), self.context.theme.text)
        return lines

    def _spoken_cell(self) -> str:
        from sweeper_tui.wording.spoken import cell_text

        return cell_text(self.game, self.session.cursor, self.game.visible_row)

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
