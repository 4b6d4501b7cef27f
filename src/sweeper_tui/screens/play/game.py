"""Playing a game."""

from collections.abc import Mapping, Sequence
from functools import partial

from sweeper_tui.engine import view
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.board_input import BoardInput, Turn
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.play import restarting
from sweeper_tui.screens.play.assistance import Assistance
from sweeper_tui.screens.play.racing import Race
from sweeper_tui.screens.play.turns import Turns
from sweeper_tui.session.game import Session
from sweeper_tui.term.events import Drag, Event, Hover, Press
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.cursor import Cursor
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.board.pencil import Pencil
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, sentences
from sweeper_tui.wording.spoken import cell_text, turn_text

_WHILE_PAUSED = {"pause", "back", "help", "new"}


class PlayScreen(Screen):
    """A game in progress, or paused."""

    place = Place.PLAY
    draws_changes = True
    board: BoardInput

    def __init__(self, context: Context, session: Session, pane: Pane | None = None) -> None:
        super().__init__(context)
        self.session, self.game = session, session.game
        self._race = Race(context, session)
        self.pane = pane or Pane(
            context, self.game.spec, session.cursor, side_panel=True, twin=self._race.has_board
        )
        self.cursor = Cursor(context, self.pane, session, self.ask)
        self.adviser = Adviser(context, context.worker, self.game)
        self.paused = session.was_resumed and pane is None
        self._turns = Turns(context, session, self.say, self._after_turn)
        self._assistance = Assistance(
            context, session, self.cursor, self.adviser, self.say, self._board_changed
        )
        if not session.started:
            context.tap_flags = False  # a game begins by opening a cell
        has_cell_to_start_at = session.start is not None and not session.started
        self.board = BoardInput(
            context, self.pane, self.cursor, self._take_turn, starts_at_pointer=not has_cell_to_start_at
        )
        self._lock_while_paused()
        self._pencil = Pencil(self.game, session.pencil)
        self._steering = False  # whether the cursor has just moved, so that its cell is the news
        self.actions |= {
            **self.board.actions,
            **self._assistance.actions,
            "pencil": lambda: self._pencil.turn(session.cursor),
            "wipe": self._pencil.wipe,
            "pause": lambda: self._set_paused(not self.paused),
            "new": partial(restarting.new_game, self, session),
            "retry": partial(restarting.retry, self, session),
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
        return min(
            (due for due in (self.session.wake_in(), self._race.wake_in()) if due is not None), default=None
        )

    def tick(self) -> None:
        self.session.tick()
        self._race.find_best()

    def after_frame(self) -> None:
        self.session.autosave()

    def cancel_work(self) -> None:
        self.adviser.cancel()

    def resume_work(self) -> None:
        self.adviser.count_odds()

    def _set_paused(self, paused: bool) -> None:
        self.adviser.cancel()  # a move that was still being worked out would start the clock again
        self.paused = paused
        self.context.stale = True
        self._lock_while_paused()
        if paused:
            self.hide()
        else:
            self.show()

    def _lock_while_paused(self) -> None:
        if self.paused:
            self.board.lock(partial(self._set_paused, False))
        else:
            self.board.unlock()

    # Input.

    def irreversible(self) -> dict[str, str]:
        questions = super().irreversible()
        questions |= dict.fromkeys(restarting.unasked(self, self.session), restarting.question())
        if self.session.ranked and self._assistance.warned_of:
            questions[self._assistance.warned_of] = _("Turn the game into unranked practice?")
        if self._pencil.marks:
            questions["wipe"] = _("Wipe the pencil marks?")
        return {action: text for action, text in questions.items() if self._allows(action)}

    def _allows(self, action: str) -> bool:
        return not self.paused or action in _WHILE_PAUSED

    def handle(self, event: Event) -> None:
        if self.context.settings.screen_reader and isinstance(event, Hover) and self.shows_hover(event):
            self._steering, self.message = True, None
        super().handle(event)
        # The warning has gone. A press takes it away too, but may be the start of a click to go ahead.
        if not (self.message or self.dialog or isinstance(event, Press | Drag)):
            self._assistance.warned_of = ""
        if self.context.mouse.in_old_tmux and isinstance(event, Press) and event.with_other:
            if self.context.settings.classic_buttons:
                way = _("Chord with the middle button instead.")
            else:
                way = _("To chord, click a number with the left button alone.")
            self.give_tip(sentences(_("tmux before 3.5 loses parts of a two-button chord."), way))

    def act(self, action: str) -> None:
        if self._allows(action):
            if action != self._assistance.warned_of:
                self._assistance.warned_of = ""
            self._steering = action in self.cursor.actions
            if self._steering and action != "go_to":
                self.session.trips.count_key(self.session.cursor)
            super().act(action)

    def _take_turn(self, turn: Turn) -> None:
        self._assistance.warned_of = ""
        self._turns.take(turn)

    def _after_turn(self, action: Action, safe_before: int) -> None:
        self._board_changed()
        if self.game.over:
            return
        if self.context.settings.screen_reader:
            self.say(sentences(self._spoken_cell(), turn_text(self.game, action, safe_before)))
        if action in (Action.OPEN, Action.CHORD):
            self._assistance.after_turn()

    def _board_changed(self) -> None:
        if self.game.over:
            self.navigator.result(self.session, self.pane)
        else:
            self._pencil.board_changed()
            self.adviser.board_changed()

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
            self._race.draw_board(pane)
        settings = self.context.settings
        ticks = settings.timer and (self.paused or not settings.screen_reader)
        time = words.clock_time(session.elapsed_ms) if ticks else ""
        opened = self._race.opened()
        progress = None if opened is None else pane.header.progress(self.game, opened)
        pane.header.draw(self.game, words.category_name(session.category), self._race.state, time, progress)
        self.margin = pane.margin

    def _highlights(self) -> Mapping[Cell, str]:
        """The start cell, or a hint, or else pencil marks and the cells around the cursor's number."""
        session = self.session
        if session.start and not session.started and self.game.visible_at(session.start) == view.HIDDEN:
            return {session.start: cells.SAFE}
        quiet = self.adviser.highlights or self.adviser.shows_odds or self.context.settings.screen_reader
        if quiet or self.game.visible_at(session.cursor) not in "12345678":
            return self.adviser.highlights or self._pencil.marks
        around = self.game.spec.neighbours(session.cursor)
        hidden = [cell for cell in around if self.game.visible_at(cell) == view.HIDDEN]
        return dict.fromkeys(hidden, cells.NEAR) | self._pencil.marks

    def status(self) -> Sequence[Line]:
        dim = self.context.theme.dim
        if self.paused:
            return self.paragraph(
                _("Press {key} to go on.").format(key=self.context.keymap.label("pause")), dim
            )
        lines = self.adviser.lines(self.session.cursor) or self._race.lines()
        if not (lines or self.session.started):
            lines = self.paragraph(self._assistance.how_to_start(), dim)
        if self.context.settings.screen_reader and self._steering:
            odds = self.adviser.shows_odds and not (
                self.adviser.page or self.game.is_open(self.session.cursor)
            )
            return lines[:1] if odds else self.paragraph(self._spoken_cell(), self.context.theme.text)
        return lines

    def _spoken_cell(self) -> str:
        return cell_text(self.game, self.session.cursor, self.game.visible_row)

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
            *self.board.shortcuts(self.shortcut),
            *([self.shortcut(_("wipe"), "wipe")] if self._pencil.marks else []),
            self.shortcut(_("help"), "help"),
            self.shortcut(_("more") if self.adviser.pages_left else _("hint"), "hint"),
            self.shortcut(_("pause"), "pause"),
            self.shortcut(_("new"), "new"),
            back,
        ]
