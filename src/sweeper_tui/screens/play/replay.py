"""Watching a recorded game, and reviewing it move by move."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import accumulate

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.engine.starts import first_opened
from sweeper_tui.records import Table
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.play.taking_over import play_on
from sweeper_tui.solver.judging.review import Mark, Reviewed, review
from sweeper_tui.term.events import Wheel
from sweeper_tui.text import printable
from sweeper_tui.ui.bindings import JUMP, Place
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.board.playback import Playback
from sweeper_tui.ui.board.timeline import Timeline
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, pgettext
from sweeper_tui.wording.judgements import review_page

_FRAME_SECONDS = 0.1


class ReplayScreen(Screen):
    """A replay shows each move once it is made. A review stops just before it, where it was decided."""

    place = Place.REPLAY
    draws_changes = True

    def __init__(self, context: Context, recording: Recording, *, reviewing: bool = False) -> None:
        super().__init__(context)
        self.game = Game.on(recording.field)
        self.pane = Pane(context, self.game.spec)
        self.adviser = Adviser(context, context.worker, self.game)
        self.playback = Playback(context.clock, self._advance, playing=not reviewing)
        self._recording, self._moves, self._reviewing = recording, recording.moves, reviewing
        self._times = list(accumulate((move.time_ms for move in self._moves), max))
        self._time_ms = 0.0
        self._timeline: Timeline | None = None
        start = first_opened(recording.field, self._moves)
        self.actions |= {
            **self.playback.actions,
            **dict.fromkeys(("open", "pause"), self._toggle),
            "odds": self.adviser.toggle_odds,
            "take_over": partial(play_on, self, self.game, start),
            "retry": partial(play_on, self, self.game, start, from_start=True),
            "left": lambda: self._step_to(self._made - 1),
            "right": lambda: self._step_to(self._made + 1),
            "jump_left": lambda: self._seek(self._time_ms - JUMP * 1000),
            "jump_right": lambda: self._seek(self._time_ms + JUMP * 1000),
            "first": partial(self._step_to, 0),
            "last": partial(self._step_to, len(self._moves)),
            "next": partial(self._to_mistake, 1),
            "previous": partial(self._to_mistake, -1),
            "review": self._toggle_review,
            "hint": self._give_hint,
        }

    @property
    def _made(self) -> int:
        return len(self.game.moves)

    @cached_property
    def _records(self) -> list[Reviewed]:
        return review(self._recording.field, self._moves)

    # Moving through the game.

    def hide(self) -> None:
        self.playback.pause()

    suspend = hide

    def tick(self) -> None:
        self.playback.tick()

    def cancel_work(self) -> None:
        self.adviser.cancel()

    def on_wheel(self, wheel: Wheel) -> None:
        self.pane.scroll(wheel)

    def _toggle(self) -> None:
        if self._made == len(self._moves):
            self._step_to(0)
        self.playback.toggle()

    def wake_in(self) -> float | None:
        upcoming_ms = self._times[self._made] if self._made < len(self._times) else self._time_ms
        seconds = self.playback.seconds_for(upcoming_ms - self._time_ms)
        return seconds and min(seconds, _FRAME_SECONDS)

    def _advance(self, milliseconds: float) -> None:
        self._seek(self._time_ms + milliseconds)
        self.playback.playing = self._made < len(self._moves) and not self.game.over

    def _seek(self, time_ms: float) -> None:
        self._time_ms = min(max(time_ms, 0), self._times[-1] if self._times else 0)
        self._show_after(bisect_right(self._times, self._time_ms))

    def _step_to(self, made: int) -> None:
        self.playback.pause()
        self._show_after(min(max(made, 0), len(self._moves)))
        self._time_ms = self._times[self._made - 1] if self._made else 0

    def _show_after(self, made: int) -> None:
        if made != self._made:
            while self._made > made:
                self.game.undo()
            for move in self._moves[self._made : made]:
                self.game.apply(move)
            self._explain()

    def _explain(self) -> None:
        self.adviser.board_changed()
        if self._reviewing and 0 < self._made < len(self._moves):
            self.adviser.show_page(review_page(self._records[self._made], self.game))
        if self._cursor:
            self.pane.bring_into_view(self._cursor)

    def _toggle_review(self) -> None:
        self._reviewing, self._timeline = not self._reviewing, None
        self.playback.pause()
        self._explain()

    def _to_mistake(self, way: int) -> None:
        if not self._reviewing:
            self._toggle_review()
        ahead = range(self._made + 1, len(self._moves)) if way > 0 else reversed(range(self._made))
        found = next((index for index in ahead if self._records[index].is_mistake), None)
        if found is not None:
            self._step_to(found)
        else:
            self.say(_("No mistakes after this move.") if way > 0 else _("No mistakes before this move."))

    def _give_hint(self) -> None:
        self.playback.pause()
        if not self.game.over:
            self.adviser.next_hint(self._cursor or self.game.spec.centre)

    # Drawing.

    @property
    def _cursor(self) -> Cell | None:
        index = self._made if self._reviewing else self._made - 1
        if self.game.over or not 0 <= index < len(self._moves):
            return None
        cell = self._moves[index].cell
        return cell if self.game.spec.contains(cell) else None

    def draw_body(self) -> None:
        self.pane.draw(self.adviser.row_symbols, self.adviser.highlights, self._cursor)
        header, context = self.pane.header, self.context
        if self._timeline is None or self._timeline.width != len(header.columns):
            self._timeline = Timeline(
                self._times, self._records if self._reviewing else (), len(header.columns)
            )
        name, time = _("Review") if self._reviewing else _("Replay"), words.exact_time(int(self._time_ms))
        timeline = self._timeline.line(self._made, context.theme, context.glyphs)
        header.draw(self.game, name, self.playback.state, time, timeline)
        for column, index in zip(header.columns, self._timeline.targets, strict=False):
            context.add_spot(header.row + 1, column, 1, partial(self._step_to, index))
        self.margin = self.pane.margin

    def status(self) -> Sequence[Line]:
        dim, made, total = self.context.theme.dim, self._made, len(self._moves)
        advice = self.adviser.lines(self._cursor)
        if self._reviewing and made in (0, total):
            return advice or self._summary()
        if self._reviewing:
            text = _("Move {number} of {count}, after {time} of thought")
            place = text.format(
                number=made + 1, count=total, time=words.exact_time(self._records[made].thinking_ms)
            )
            return [*advice, *self.paragraph(place, dim)] if len(advice) < 2 else advice
        about = [self._recording.player, words.table_name(Table(self.game.spec))]
        about.append(_("move {number} of {count}").format(number=made, count=total))
        return advice or self.paragraph(
            printable(f" {self.context.glyphs.separator} ".join(filter(None, about))), dim
        )

    def _summary(self) -> list[Line]:
        marks, theme = Counter(record.mark for record in self._records), self.context.theme
        counts = _(
            "Certain {certain}, forced guesses {forced}, needless guesses {needless}, wrong flags {flags}."
        ).format(
            certain=marks[Mark.CERTAIN],
            forced=marks[Mark.FORCED_GUESS],
            needless=marks[Mark.NEEDLESS_GUESS],
            flags=marks[Mark.WRONG_FLAG],
        )
        on_board = [record for record in self._records if self.game.spec.contains(record.move.cell)]
        slowest = max(on_board, key=lambda record: record.thinking_ms, default=None)
        if slowest is None:
            return self.paragraph(counts, theme.text)
        text = _("The bars show where the time went. Longest pause: {time}, before {cell}.")
        where = text.format(time=words.exact_time(slowest.thinking_ms), cell=cell_name(slowest.move.cell))
        return [*self.paragraph(counts, theme.text), *self.paragraph(where, theme.dim)]

    def shortcuts(self) -> list[Shortcut]:
        play = self.shortcut(_("pause") if self.playback.playing else pgettext("replay", "play"), "open")
        step, take_over = self.shortcut(_("step"), "left", "right"), self.shortcut(_("play on"), "take_over")
        if self._reviewing:
            mistake, why = self.shortcut(_("next mistake"), "next"), self.shortcut(_("hint"), "hint")
            return [step, mistake, take_over, why, play, self.back_shortcut()]
        speed, to_review = self.shortcut(_("speed"), "faster", "slower"), self.shortcut(_("review"), "review")
        return [play, step, speed, to_review, take_over, self.back_shortcut()]
