"""The end of a game: the board as it was, and how it went."""

from collections.abc import Sequence

from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Attempt, Reporter
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.board_input import BoardInput
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.screens.play.aftermath import Aftermath, work_out
from sweeper_tui.screens.play.naming import NameOffer
from sweeper_tui.screens.play.racing import Race
from sweeper_tui.session import daily, starting
from sweeper_tui.session.game import Session
from sweeper_tui.session.learning import course
from sweeper_tui.term.events import Event, Key, Release
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.cursor import Cursor
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.board.wave import Wave
from sweeper_tui.ui.lines import Line, line_width
from sweeper_tui.ui.theme import Theme
from sweeper_tui.ui.widgets.banner import draw_banner
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import endings, figures, i18n, words
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import goals
from sweeper_tui.wording.spoken import cell_text

# After a win, input is ignored until there has been none for this long. It is more than the usual
# wait before a held key repeats.
QUIET_SECONDS = 0.7
_NEVER_HAMMERED = {"new", "back", "retry", "review", "details", "undo", "race", "copy"}


class ResultScreen(Screen):
    """A win with its rank and any goal that it reached, or a loss with its verdict and the reason."""

    place = Place.RESULT
    draws_changes = True

    def __init__(self, context: Context, session: Session, pane: Pane) -> None:
        super().__init__(context)
        assert session.ending is not None
        self.session, self.game, self.ending, self.pane = session, session.game, session.ending, pane
        self.board = BoardInput(context, pane, Cursor(context, pane, session, self.ask))
        self.adviser = Adviser(context, context.worker, self.game)
        self._race = Race(context, session)
        self._name_offer = NameOffer(self, self.ending)
        self.won = not self.game.exploded
        pane.dims = not self.won
        player_context = self.player_context
        is_first_level = session.category.level == "beginner"
        self._is_beginners_loss = is_first_level and not (self.won or course.has_won(player_context))
        self._climb = course.climb(player_context, self.ending.result) if self.ending.is_ranked_win else None
        self._banner = goals.climb_banner(self._climb) if self._climb else []
        self._aftermath: Aftermath | None = None
        self._judged = False
        self._quiet_at = context.clock.seconds() + QUIET_SECONDS if self.won else None
        self._cursor_at_end = session.cursor
        self._reason: Sequence[Page] = ()  # the verdict on a loss, and then its steps
        self._page = 0
        self._wave = Wave(context.clock, session.cursor, won=self.won)
        if context.settings.screen_reader or not context.settings.animation:
            self._wave.stop()
        go = self.navigator
        self.actions |= {
            **self.board.actions,
            "new": lambda: go.play(starting.new_game(self.player_context, session.category), Way.INSTEAD),
            "retry": lambda: go.play(starting.retry(session), Way.INSTEAD),
            "undo": self._undo,
            "hint": self._explain,
            "open": lambda: self._name_offer.ask(then=self._to_leaderboard),
            "review": lambda: go.replay(self.ending.recording, reviewing=True),
            "details": lambda: go.details(self.ending.result, self.ending.recording),
            "race": lambda: go.race(self.ending.recording, Way.INSTEAD),
            "copy": self._share,
        }

    # Time.

    def show(self) -> None:
        self._judged = self._aftermath is not None

    def hide(self) -> None:
        if not self.won:
            self._ask_for_verdict()  # so that it is stored, however soon the screen is left

    def wake_in(self) -> float | None:
        if not self._judged:
            return 0
        if self._quiet_at is None:
            return self._wave.wake_in()
        return min(
            max(self._quiet_at - self.context.clock.seconds(), 0), self._wave.wake_in() or QUIET_SECONDS
        )

    def tick(self) -> None:
        self._ask_for_verdict()  # only now, as the loss is shown first
        if self._quiet_at is not None and self.context.clock.seconds() >= self._quiet_at:
            self._quiet_at = None
            self._name_offer.note_seen()

    def _ask_for_verdict(self) -> None:
        if not self._judged:
            self._judged = True
            label = "" if self.won else _("Judging the last move...")
            self.context.worker.start(label, self._judge, self._show_verdict, always=True)

    def _judge(self, _report: Reporter) -> Aftermath:
        return work_out(self.ending, self.session.rival, for_beginner=self._is_beginners_loss)

    def _show_verdict(self, found: Aftermath) -> None:
        self._aftermath = found
        if self.game.over and found.reason:  # the move may have been undone meanwhile
            self._reason = found.reason
            self._show_page()
        elif self.won:
            seen = self.adviser.bare_row
            self.adviser.highlights = {
                cell: cells.tinted(seen(cell[0])[cell[1]], cells.Tint.CLUE) for cell in found.cells
            }

    def _explain(self) -> None:
        """The next step of the reason, and after the last the verdict again."""
        self._wave.stop()
        self._page, self._cursor_at_end = self._page + 1, self.session.cursor
        if self._reason:
            self._show_page()

    def _show_page(self) -> None:
        self.adviser.show_pages(self._reason)
        for _step in range(self._page % len(self._reason)):
            self.adviser.turn_page()
        if focus := self.adviser.focus:
            self.pane.viewport.follow(focus, margin=0)

    # Input.

    def handle(self, event: Event) -> None:
        if self._quiet_at is not None:
            action = self.action_of(event)
            if action not in _NEVER_HAMMERED:
                if isinstance(event, Key | Release):
                    self._quiet_at = self.context.clock.seconds() + QUIET_SECONDS
                return
        if self._banner and isinstance(event, Key | Release):
            self._banner, self.context.stale = [], True
        super().handle(event)

    def cancel_work(self) -> None:
        self.navigator.back()  # the verdict is stored all the same

    def _undo(self) -> None:
        self.session.undo()
        self.pane.bring_into_view(self.session.cursor, margin=0)
        self.navigator.play(self.session, Way.INSTEAD, self.pane)

    def _share(self) -> None:
        daily_result, day = "", self.session.day
        if day:
            result = self.ending.result
            attempt = Attempt(result.uid, result.won, result.time_ms, result.kind, in_progress=False)
            daily_result = endings.daily_text(
                day, result.category, attempt, daily.today(self.player_context).streak
            )
        self.navigator.share(self.ending.recording, daily_result)

    def _to_leaderboard(self) -> None:
        if self.ending.is_ranked_win and self.ending.standing:
            self.navigator.leaderboard(self.ending.standing)

    # Drawing.

    def draw_body(self) -> None:
        session, pane = self.session, self.pane
        pane.lay_out(session.cursor)
        rows, shown = self.adviser.row_symbols, self._figures()
        self._race.draw_board(pane)
        pane.draw(rows, self._wave.highlights(pane.viewport, rows) | self.adviser.highlights, self._cursor)
        pane.draw_panel(self.game, self.adviser.pages_read, shown)
        summary = None if pane.panel else _summary_line(shown, self.context.theme, self.canvas.width)
        if self._is_beginners_loss:  # which leaves both message rows to the reason
            summary = [(endings.mine_text(self.ending.result), self.context.theme.bad)]
        name, state = words.category_name(session.category), self._race.state
        pane.header.draw(self.game, name, state, words.exact_time(session.elapsed_ms), summary)
        self.margin = pane.margin
        if self._banner and self._wave.wake_in() is None:
            rows_under_header = self.body_rows[pane.margin + 1 : len(self.body_rows) - pane.margin]
            draw_banner(self.context, rows_under_header, self._banner, pane.viewport.outline)

    def _figures(self) -> dict[str, str]:
        """Someone who has never won has no use for the figures of speed yet."""
        game, result = self.game, self.ending.result
        if self._is_beginners_loss:
            return {_("Safe cells left"): str(game.safe_left)}
        shown = {
            "3BV": figures.bbbv(result),
            "3BV/s": figures.speed(result),
            _("Clicks"): str(result.clicks),
            _("Efficiency"): figures.efficiency(result),
        }
        if self._aftermath and self._aftermath.hardest:
            shown[_("Hardest step")] = self._aftermath.hardest
            if not self.pane.panel:
                del shown[_("Clicks")]  # to make room
        return shown

    @property
    def _cursor(self) -> Cell | None:
        """Out of the way of the mine that went off, until it is moved."""
        return None if self.session.cursor == self._cursor_at_end else self.session.cursor

    def status(self) -> Sequence[Line]:
        theme = self.context.theme
        if self.context.settings.screen_reader and self._cursor:
            return self.paragraph(cell_text(self.game, self._cursor, self.adviser.row_symbols), theme.text)
        if len(self.adviser.pages_read) > 1 or self._is_beginners_loss:
            return self.adviser.lines(None)
        if not self.won:
            return [
                *self.paragraph(endings.loss_text(self.ending.result), theme.bad),
                *self.adviser.lines(None),
            ]
        found, climb = self._aftermath or Aftermath(), self._climb
        next_goal = goals.next_goal_text(climb.level, climb.best_ms) if climb and not self._banner else ""
        remark = self._name_offer.lines() or self.paragraph(found.remark or next_goal, theme.text)
        return [*self._win_lines(found.headline), *remark]

    def _win_lines(self, race: str) -> list[Line]:
        theme, standing = self.context.theme, self.ending.standing
        win, best = endings.win_text(self.ending.result, standing, ranked=self.session.ranked, race=race), ""
        if standing and standing.personal_best:
            best = endings.best_text(standing)
            line = [(f"{win} ", theme.good), (f" {best} ", theme.selection)]
            if line_width(line) <= self.canvas.width - 2:
                return [line]
        return self.paragraph(i18n.sentences(win, best), theme.good)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("new game"), "new"),
            *([self._name_offer.shortcut()] if self.ending.is_ranked_win else []),
            *(
                [self.shortcut(_("more") if self._page % len(self._reason) else _("why"), "hint")]
                if len(self._reason) > 1
                else []
            ),
            *([] if self.won else [self.shortcut(_("retry"), "retry"), self.shortcut(_("undo"), "undo")]),
            self.shortcut(_("review"), "review"),
            *([self.shortcut(_("race again"), "retry")] if self.won and self.session.rival else []),
            self.shortcut(_("details"), "details"),
            *([self.shortcut(_("copy"), "copy")] if self.won else []),
            self.back_shortcut(),
        ]


def _summary_line(shown: dict[str, str], theme: Theme, width: int) -> Line:
    """As many of the figures as fit in one row."""
    line = [
        span
        for label, value in shown.items()
        for span in (("   ", theme.text), (f"{label} ", theme.dim), (value, theme.text))
    ]
    while line_width(line[1:]) > width:
        del line[-3:]
    return line[1:]
