"""The end of a game: the board as it was, how it went, and storing it."""

from collections.abc import Sequence

from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import MAX_NAME_LENGTH, Kind, Result
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Prompt, Shortcut
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.screens.play.steering import SteeredScreen
from sweeper_tui.screens.records import game_actions
from sweeper_tui.session import Session
from sweeper_tui.storage import finishing, heartbeat
from sweeper_tui.storage.games import Standing
from sweeper_tui.storage.results import result_of
from sweeper_tui.storage.writer import Job
from sweeper_tui.term.events import Click, Event, Key
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.lines import Line, line_width, put_centred
from sweeper_tui.ui.theme import Theme
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording import figures, i18n, words
from sweeper_tui.wording.i18n import _

# After a win, input is ignored until there has been none for this long. It is more than the usual
# wait before a held key repeats.
QUIET_SECONDS = 0.7
_ENDS_THE_WAIT = {"new", "back"}
_NEVER_HAMMERED = {*_ENDS_THE_WAIT, "retry", "review", "details", "undo"}


class ResultScreen(SteeredScreen):
    def __init__(self, context: Context, session: Session, viewport: Viewport) -> None:
        super().__init__(context, session, viewport)
        self.won = not self.game.exploded
        self._stand_in_name = _("Player")
        self._result: Result | None = None
        self._jobs: list[Job[Standing] | Job[Standing | None]] = []
        self._quiet_at: float | None = None
        self._cursor_at_end = session.cursor
        self.actions |= {
            "new": lambda: self._play(session.successor()),
            "retry": lambda: self._play(session.retry()),
            "undo": self._undo,
            "open": self._to_leaderboard,
            "review": lambda: game_actions.watch(context, self._recording(), reviewing=True),
            "details": self._to_details,
        }
        if self.won:
            # Stored before it is shown. A loss is shown first, as judging it can take a moment.
            self._store()
            context.store.settle()
            self._quiet_at = context.clock.seconds() + QUIET_SECONDS

    # Storing the game.

    def _store(self) -> Result:
        if self._result:
            return self._result
        context, session = self.context, self.session
        kind = Kind.RANKED if session.ranked else Kind.PRACTICE
        saved, name = session.snapshot(), context.name or self._stand_in_name
        path = context.store.database.path
        heartbeat.mark_ended(path, saved.uid)
        result = result_of(self.game, session.table, session.uid, kind, name, saved.saved_at_ms)
        self._result = result = result._replace(avoidable=None if self.won else self._judge())
        self._jobs.append(
            context.store.writer.submit(lambda db: finishing.finish(db, result, saved, context.name))
        )
        context.store.writer.submit(lambda _db: heartbeat.stop(path, saved.uid), precious=False)
        return result

    def _judge(self) -> bool | None:
        from sweeper_tui.solver.judging.verdict import judge_loss
        from sweeper_tui.wording.judgements import verdict_page

        verdict = judge_loss(self.game)
        self.adviser.show_page(verdict_page(verdict))
        for cell in self.game.exploded:
            self.adviser.highlights.pop(cell, None)
        if focus := self.adviser.focus:
            self.viewport.follow(focus, margin=0)
        return verdict.avoidable

    @property
    def _standing(self) -> Standing | None:
        return next((job.value for job in reversed(self._jobs) if job.done), None)

    @property
    def _ranked_win(self) -> bool:
        return self.won and self.session.ranked and (self._standing is None or self._standing.rank > 0)

    def _rename(self, typed: str) -> None:
        self._jobs.append(
            self.context.store.write(finishing.name_winner, self.session.uid, typed, self._stand_in_name)
        )
        self._to_leaderboard()

    # Time.

    def wake_in(self) -> float | None:
        if self._result is None:
            return 0
        return None if self._quiet_at is None else max(self._quiet_at - self.context.clock.seconds(), 0)

    def tick(self) -> None:
        result = self._store()
        if self._quiet_at is not None and self.context.clock.seconds() >= self._quiet_at:
            self._quiet_at = None
            if self._asks_name:
                field = TextField((self._standing.result if self._standing else result).name, MAX_NAME_LENGTH)
                self.dialog = Prompt(
                    self.context,
                    _("Your name:"),
                    field,
                    self._rename,
                    columns=MAX_NAME_LENGTH + 1,
                    above=self.status,
                )

    def hide(self) -> None:
        self._store()

    # Input.

    @property
    def _asks_name(self) -> bool:
        return self._ranked_win and not self.context.name

    def handle(self, event: Event) -> None:
        if self._quiet_at is not None:
            action = (
                self.context.keymap.actions(self.place).get(event.name) if isinstance(event, Key) else None
            )
            if action not in (_ENDS_THE_WAIT if self._asks_name else _NEVER_HAMMERED):
                if isinstance(event, Key | Click):
                    self._quiet_at = self.context.clock.seconds() + QUIET_SECONDS
                return
        super().handle(event)

    def _play(self, session: Session, viewport: Viewport | None = None) -> None:
        self.context.replace(PlayScreen(self.context, session, viewport))

    def _undo(self) -> None:
        self._store()
        self.session.undo()
        self.bring_into_view(self.session.cursor)
        self._play(self.session, self.viewport)

    def _recording(self) -> Recording:
        assert self.game.field is not None
        return Recording(self.game.field, self.game.moves)

    def _to_leaderboard(self) -> None:
        if self._ranked_win and self._standing:
            from sweeper_tui.screens.records.leaderboard import LeaderboardScreen

            self.context.start_over(LeaderboardScreen(self.context, self.session.table, self._standing))

    def _to_details(self) -> None:
        result = self._store()
        self.context.store.settle()
        game_actions.show_details(
            self.context, self._standing.result if self._standing else result, self._recording()
        )

    # Drawing.

    @property
    def cursor(self) -> Cell | None:
        """Out of the way of the mine that went off, until it is moved."""
        return None if self.session.cursor == self._cursor_at_end else self.session.cursor

    def time_text(self) -> str:
        return words.exact_time(self.session.elapsed_ms)

    def draw_subtitle(self) -> None:
        if self._result:
            put_centred(
                self.canvas,
                self.subtitle_row,
                _summary_line(self._result, self.context.theme, self.canvas.width),
            )

    def status(self) -> Sequence[Line]:
        theme, time = self.context.theme, self.time_text()
        if not self.won:
            return [
                *self.paragraph(_("You hit a mine after {time}.").format(time=time), theme.bad),
                *self.adviser.lines(None),
            ]
        sentences = [_("You won in {time}!").format(time=time)]
        standing = self._standing
        if standing and standing.rank:
            sentences.append(_("Rank {rank} on the leaderboard.").format(rank=standing.rank))
            if standing.personal_best:
                sentences.append(_("A new personal best!"))
        elif not self.session.ranked:
            sentences.append(_("Practice games aren't ranked."))
        elif standing:
            sentences.append(_("Not ranked: it was also played in another window."))
        lines = self.paragraph(i18n.sentences(*sentences), theme.good)
        if standing and standing.personal_best and len(lines) == 1:
            return [
                [(i18n.sentences(*sentences[:-1]) + " ", theme.good), (f" {sentences[-1]} ", theme.selection)]
            ]
        return lines

    def shortcuts(self) -> list[Shortcut]:
        if self._quiet_at is not None and self._asks_name:
            return [self.shortcut(_("new game"), "new"), self.back_shortcut()]
        return [
            self.shortcut(_("new game"), "new"),
            *([self.shortcut(_("leaderboard"), "open")] if self._ranked_win else []),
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
