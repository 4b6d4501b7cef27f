"""Watching a recorded game, and reviewing it move by move."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.measures.starts import first_opened
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Category, Reporter
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.board_input import BoardInput
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.play.taking_over import play_on
from sweeper_tui.text import clip, printable
from sweeper_tui.training.coaching.game_review import Review, review_game
from sweeper_tui.training.judging.judge import Judgement
from sweeper_tui.training.judging.reason import find_reason
from sweeper_tui.ui.bindings import JUMP, Place
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.board.replaying.overview import Overview
from sweeper_tui.ui.board.replaying.playback import Playback
from sweeper_tui.ui.board.replaying.replay_cursor import ReplayCursor
from sweeper_tui.ui.board.replaying.timeline import Timeline
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.explaining.judgements import review_pages
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _, pgettext, sentences
from sweeper_tui.wording.learning import coaching

_FRAME_SECONDS = 0.1


class ReplayScreen(Screen):
    """A replay shows each move once it is made. A review stops just before it, where it was decided.

    Before the first move there is no board to see, so that is where a review has its overview.
    """

    place = Place.REPLAY
    draws_changes = True

    def __init__(
        self, context: Context, recording: Recording, *, reviewing: bool = False, at: int = 0, note: str = ""
    ) -> None:
        """It opens just before the move with the index `at`, with `note` as its first message."""
        super().__init__(context)
        self._held: set[str] = set()
        self._replay_cursor = ReplayCursor(recording, context.worker, self._moved, self._held)
        self.game = self._replay_cursor.game
        self.pane = Pane(context, self.game.spec, side_panel=True)
        self._board = BoardInput(context, self.pane)
        self.adviser = Adviser(context, context.worker, self.game)
        self.playback = Playback(context.clock, self._advance, playing=not reviewing)
        self._recording, self._moves, self._reviewing = recording, recording.moves, reviewing
        self._judgements: Sequence[Judgement] = ()
        self._overview: Overview | None = None
        self._timeline: Timeline | None = None
        self._drew_overview = False
        start = first_opened(recording.field, self._moves)
        self.actions |= {
            **self.playback.actions,
            **dict.fromkeys(("open", "pause"), self._toggle),
            "odds": lambda: self.adviser.toggle_odds(),
            "take_over": lambda: play_on(self, self.game, start),
            "retry": lambda: play_on(self, self.game, start, from_start=True),
            "race": partial(self.navigator.race, recording),
            "left": lambda: self._step_to(self._made - 1),
            "right": lambda: self._step_to(self._made + 1),
            "jump_left": partial(self._replay_cursor.pass_time, -JUMP * 1000),
            "jump_right": partial(self._replay_cursor.pass_time, JUMP * 1000),
            "first": partial(self._step_to, 0),
            "last": partial(self._step_to, len(self._moves)),
            "next": partial(self._to_mistake, 1),
            "previous": partial(self._to_mistake, -1),
            "review": self._toggle_review,
            "hint": self._give_hint,
        }
        self._held |= self.actions.keys() - {"back", "help"}
        self._first_move = at
        if note:
            self.say(note)

    @property
    def _made(self) -> int:
        return self._replay_cursor.made

    @property
    def _shown_overview(self) -> Overview | None:
        return self._overview if self._reviewing and not (self._made or self.playback.playing) else None

    def act(self, action: str) -> None:
        if (overview := self._shown_overview) and action in overview.actions:
            overview.actions[action]()
        elif not (overview and action in ("hint", "odds")):
            super().act(action)

    # Moving through the game.

    def show(self) -> None:
        at, self._first_move = self._first_move, 0
        if at:
            self._step_to(at)
        else:
            self._explain()

    def hide(self) -> None:
        self.playback.pause()

    suspend = hide

    def tick(self) -> None:
        self.playback.tick()

    def resume_work(self) -> None:
        self.adviser.count_odds()

    def cancel_work(self) -> None:
        self.adviser.cancel()
        self.playback.pause()
        self._reviewing = self._reviewing and self._overview is not None
        self._replay_cursor.go_to(self._made)

    def _toggle(self) -> None:
        if self._replay_cursor.at_end:
            self._step_to(0)
        self.playback.toggle()

    def wake_in(self) -> float | None:
        seconds = (
            None if self._replay_cursor.is_held else self.playback.seconds_for(self._replay_cursor.ms_to_next)
        )
        return seconds and min(seconds, _FRAME_SECONDS)

    def _advance(self, milliseconds: float) -> None:
        if not self._replay_cursor.is_held:
            self._replay_cursor.pass_time(milliseconds)
            self.playback.playing = not (self._replay_cursor.at_end or self.game.over)

    def _step_to(self, made: int) -> None:
        self.playback.pause()
        self._replay_cursor.go_to(made)

    def _moved(self) -> None:
        if self.game is not self._replay_cursor.game:
            shows_odds, self.game = self.adviser.shows_odds, self._replay_cursor.game
            self.adviser = Adviser(self.context, self.context.worker, self.game)
            self.adviser.shows_odds = shows_odds
        self._explain()

    # Reviewing.

    def _explain(self) -> None:
        self.adviser.board_changed()
        worker, made = self.context.worker, self._made
        if self._reviewing and self._overview is None:
            self._review(then=self._explain)
        elif self._reviewing and 0 < made < len(self._moves):
            reason = partial(_pages, self._judgements[made], self.game.fork())
            worker.start(_("Looking for the reason..."), reason, self._show_pages, {"hint", "odds"})
        if self._cursor:
            self.pane.bring_into_view(self._cursor)

    def _review(self, then: Callable[[], object]) -> None:
        def keep(review: Review) -> None:
            self._judgements, self._timeline = review.moves, None
            self._overview = Overview(self.context, review, self._step_to)
            then()

        job = partial(review_game, self._recording)
        self.context.worker.start(_("Reviewing the game..."), job, keep, self._held)

    def _show_pages(self, pages: list[Page]) -> None:
        self.adviser.show_pages(pages)

    def _toggle_review(self) -> None:
        self._reviewing, self._timeline = not self._reviewing, None
        self.playback.pause()
        self._explain()

    def _to_mistake(self, way: int) -> None:
        if self._overview is None:
            self._review(then=partial(self._to_mistake, way))
            return
        if not self._reviewing:
            self._toggle_review()
        review, made = self._overview.review, self._made
        if mistakes := _beyond(review.mistakes, made, way):
            self._step_to(mistakes[0])
        else:
            none = _("No mistakes after this move.") if way > 0 else _("No mistakes before this move.")
            self.say(sentences(none, coaching.unjudged_text(len(_beyond(review.unjudged, made, way)))))

    def _give_hint(self) -> None:
        self.playback.pause()
        if not self.game.over:
            self.adviser.next_hint(self._cursor or self.game.spec.centre, self._show_focus)

    def _show_focus(self) -> None:
        if focus := self.adviser.focus:
            self.pane.bring_into_view(focus)

    # Drawing.

    @property
    def _cursor(self) -> Cell | None:
        index = self._made if self._reviewing else self._made - 1
        if self.game.over or not 0 <= index < len(self._moves):
            return None
        cell = self._moves[index].cell
        return cell if self.game.spec.contains(cell) else None

    def draw(self) -> None:
        shows_overview = self._shown_overview is not None
        self.context.stale |= shows_overview or self._drew_overview
        self._drew_overview = shows_overview
        self.board = None if shows_overview else self._board
        super().draw()

    def draw_body(self) -> None:
        context = self.context
        if overview := self._shown_overview:
            self.draw_title(_("Review"))
            total = words.exact_time(self._replay_cursor.time_after(len(self._moves)))
            put_centred(self.canvas, 1, [(clip(self._about(total), self.canvas.width), context.theme.dim)])
            overview.draw(self.body_rows[2:])
            self.margin = 0
            return
        self.pane.draw(self.adviser.row_symbols, self.adviser.highlights, self._cursor)
        self.pane.draw_panel(self.game, self.adviser.pages_read)
        header = self.pane.header
        if self._timeline is None or self._timeline.width != len(header.columns):
            self._timeline = Timeline(
                self._replay_cursor.times, self._judgements if self._reviewing else (), len(header.columns)
            )
        name, time = (
            _("Review") if self._reviewing else _("Replay"),
            words.exact_time(int(self._replay_cursor.time_ms)),
        )
        if self.playback.playing and context.settings.screen_reader:
            time = ""  # it would be read out at every tick
        timeline = self._timeline.line(self._made, context.theme, context.glyphs)
        header.draw(self.game, name, self.playback.state, time, timeline)
        for column, index in zip(header.columns, self._timeline.targets, strict=False):
            context.add_spot(header.row + 1, column, 1, partial(self._step_to, index))
        self.margin = self.pane.margin

    def _about(self, last: str) -> str:
        about = [self._recording.player, words.category_name(Category(self.game.spec)), last]
        return printable(f" {self.context.glyphs.separator} ".join(filter(None, about)))

    def status(self) -> Sequence[Line]:
        theme, made, total = self.context.theme, self._made, len(self._moves)
        advice = self.adviser.lines(self._cursor)
        if not (self._reviewing and self._overview):
            place = _("move {number} of {count}").format(number=made, count=total)
            return advice or self.paragraph(self._about(place), theme.dim)
        if made in (0, total):
            summary = self._overview.review.summary
            texts = coaching.marks_text(summary), coaching.luck_text(summary, self._recording.fair)
            marks, luck = (self.paragraph(text, theme.text) for text in texts)
            return [*marks, *luck] if len(marks + luck) < self.canvas.height // 2 else marks
        text = _("Move {number} of {count}, after {time} of thought")
        place = text.format(
            number=made + 1, count=total, time=words.exact_time(self._judgements[made].thinking_ms)
        )
        return [*advice, *self.paragraph(place, theme.dim)] if len(advice) < 2 else advice

    def shortcuts(self) -> list[Shortcut]:
        step, back = self.shortcut(_("step"), "left", "right"), self.back_shortcut()
        take_over = self.shortcut(_("play on"), "take_over")
        if not self._reviewing:
            play = self.shortcut(_("pause") if self.playback.playing else pgettext("replay", "play"), "open")
            speed, review = (
                self.shortcut(_("speed"), "faster", "slower"),
                self.shortcut(_("review"), "review"),
            )
            return [play, step, speed, review, take_over, back]
        mistake = self.shortcut(_("next mistake"), "next")
        if self._shown_overview:
            move, jump = self.shortcut(_("move"), "up", "down"), self.shortcut(_("go there"), "open")
            return [jump, mistake, self.shortcut(_("step"), "right"), move, back]
        why = self.shortcut(_("why") if self.adviser.pages_left else _("hint"), "hint")
        return [step, mistake, why, self.shortcut(_("summary"), "first"), take_over, back]


def _beyond(numbers: list[int], made: int, way: int) -> list[int]:
    """The moves after this one, or before it, the nearest first."""
    return numbers[bisect_right(numbers, made) :] if way > 0 else numbers[: bisect_left(numbers, made)][::-1]


def _pages(judgement: Judgement, before: Game, _report: Reporter) -> list[Page]:
    return review_pages(find_reason(judgement, before))
