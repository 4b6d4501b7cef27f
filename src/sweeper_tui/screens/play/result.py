"""The end of a game: the board as it was, and how it went."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sweeper_tui.records import Result
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session import starting
from sweeper_tui.session.game import Session
from sweeper_tui.term.events import Click, Event, Key, Wheel
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.cursor import Cursor
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.lines import Line, line_width
from sweeper_tui.ui.theme import Theme
from sweeper_tui.ui.widgets.dialogs import name_prompt
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.worker import Report
from sweeper_tui.wording import figures, i18n, words
from sweeper_tui.wording.i18n import _

if TYPE_CHECKING:
    from sweeper_tui.wording.pages import Page

# After a win, input is ignored until there has been none for this long. It is more than the usual
# wait before a held key repeats.
QUIET_SECONDS = 0.7
_ENDS_THE_WAIT = {"new", "back"}
_NEVER_HAMMERED = {*_ENDS_THE_WAIT, "retry", "review", "details", "undo"}


class ResultScreen(Screen):
    place = Place.PLAY
    draws_changes = True

    def __init__(self, context: Context, session: Session, pane: Pane) -> None:
        super().__init__(context)
        assert session.ending is not None
        self.session, self.game, self.ending, self.pane = session, session.game, session.ending, pane
        self.cursor = Cursor(context, pane, session, self.ask)
        self.adviser = Adviser(context, context.worker, self.game)
        self.won = not self.game.exploded
        self._judged = self.won
        self._quiet_at = context.clock.seconds() + QUIET_SECONDS if self.won else None
        self._cursor_at_end = session.cursor
        go = self.navigator
        self.actions |= {
            **self.cursor.actions,
            "new": lambda: go.play(starting.new_game(self.seat, session.table), Way.INSTEAD),
            "retry": lambda: go.play(starting.retry(session), Way.INSTEAD),
            "undo": self._undo,
            "open": self._to_leaderboard,
            "review": lambda: go.replay(self.ending.recording, reviewing=True),
            "details": lambda: go.details(self.ending.result, self.ending.recording),
        }

    # Time.

    def show(self) -> None:
        self._judged = self.won or self.adviser.page is not None

    def hide(self) -> None:
        self._ask_for_verdict()  # so that it is stored, however soon the screen is left

    def wake_in(self) -> float | None:
        if not self._judged:
            return 0
        return None if self._quiet_at is None else max(self._quiet_at - self.context.clock.seconds(), 0)

    def tick(self) -> None:
        self._ask_for_verdict()  # only now, as the loss is shown first
        if self._quiet_at is not None and self.context.clock.seconds() >= self._quiet_at:
            self._quiet_at = None
            if self.ending.asks_name:
                name = self.ending.result.name
                self.ask(name_prompt(self.context, _("Your name:"), name, self._name_player, self.status))

    def _ask_for_verdict(self) -> None:
        if not self._judged:
            self._judged = True
            self.context.worker.start(_("Judging the last move..."), self._judge, self._show_verdict)

    def _judge(self, _report: Report) -> "Page":
        from sweeper_tui.wording.judgements import verdict_page

        return verdict_page(self.ending.verdict())

    def _show_verdict(self, page: "Page") -> None:
        if not self.game.over:
            return  # the move has been undone meanwhile
        self.adviser.show_page(page)
        for cell in self.game.exploded:
            self.adviser.highlights.pop(cell, None)
        if focus := self.adviser.focus:
            self.pane.viewport.follow(focus, margin=0)

    # Input.

    def handle(self, event: Event) -> None:
        if self._quiet_at is not None:
            action = self.action_of(event)
            if action not in (_ENDS_THE_WAIT if self.ending.asks_name else _NEVER_HAMMERED):
                if isinstance(event, Key | Click):
                    self._quiet_at = self.context.clock.seconds() + QUIET_SECONDS
                return
        super().handle(event)

    def on_wheel(self, wheel: Wheel) -> None:
        self.cursor.scroll(wheel)

    def cancel_work(self) -> None:
        self.navigator.back()  # the verdict is stored all the same

    def _undo(self) -> None:
        self.session.undo()
        self.pane.bring_into_view(self.session.cursor)
        self.navigator.play(self.session, Way.INSTEAD, self.pane)

    def _name_player(self, typed: str) -> None:
        self.ending.name_player(typed)
        self._to_leaderboard()

    def _to_leaderboard(self) -> None:
        if self.ending.is_ranked_win and self.ending.standing:
            self.navigator.leaderboard(self.ending.standing)

    # Drawing.

    def draw_body(self) -> None:
        session, pane = self.session, self.pane
        # Out of the way of the mine that went off, until it is moved.
        cursor = None if session.cursor == self._cursor_at_end else session.cursor
        pane.draw(self.adviser.row_symbols, self.adviser.highlights, cursor)
        summary = _summary_line(self.ending.result, self.context.theme, self.canvas.width)
        name, state = words.table_name(session.table), "" if session.ranked else _("practice")
        pane.header.draw(self.game, name, state, words.exact_time(session.elapsed_ms), summary)
        self.margin = pane.margin

    def status(self) -> Sequence[Line]:
        theme, time = self.context.theme, words.exact_time(self.session.elapsed_ms)
        if not self.won:
            return [
                *self.paragraph(_("You hit a mine after {time}.").format(time=time), theme.bad),
                *self.adviser.lines(None),
            ]
        sentences = [_("You won in {time}!").format(time=time)]
        standing = self.ending.standing
        if standing and standing.rank:
            sentences.append(_("Rank {rank} on the leaderboard.").format(rank=standing.rank))
            if standing.personal_best:
                sentences.append(_("A new personal best!"))
        elif not self.session.ranked:
            sentences.append(_("Practice games aren't ranked."))
        elif standing:
            sentences.append(_("Not ranked: it was also played somewhere else."))
        lines = self.paragraph(i18n.sentences(*sentences), theme.good)
        if standing and standing.personal_best and len(lines) == 1:
            return [
                [(i18n.sentences(*sentences[:-1]) + " ", theme.good), (f" {sentences[-1]} ", theme.selection)]
            ]
        return lines

    def shortcuts(self) -> list[Shortcut]:
        if self._quiet_at is not None and self.ending.asks_name:
            return [self.shortcut(_("new game"), "new"), self.back_shortcut()]
        return [
            self.shortcut(_("new game"), "new"),
            *([self.shortcut(_("leaderboard"), "open")] if self.ending.is_ranked_win else []),
            *([] if self.won else [self.shortcut(_("retry"), "retry"), self.shortcut(_("undo"), "undo")]),
            self.shortcut(_("review"), "review"),
            self.shortcut(_("details"), "details"),
            self.back_shortcut(),
        ]


def _summary_line(result: Result, theme: Theme, width: int) -> Line:
    shown = {
        "3BV": figures.bbbv(result),
        "3BV/s": figures.speed(result),
        _("Clicks"): str(result.clicks),
        _("Efficiency"): figures.efficiency(result),
    }
    line = [
        span
        for label, value in shown.items()
        for span in (("   ", theme.text), (f"{label} ", theme.dim), (value, theme.text))
    ]
    while line_width(line[1:]) > width:
        del line[-3:]
    return line[1:]
