"""The replay viewer: watching a recorded game, and reviewing it move by move."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import JUMP, Category
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.board_input import BoardInput
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.play.taking_over import play_on
from sweeper_tui.solver.clicks.par import has_par
from sweeper_tui.text import clip, printable
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.board.adviser import Adviser
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.board.replaying.overview import Overview
from sweeper_tui.ui.board.replaying.playback import Playback
from sweeper_tui.ui.board.replaying.recorded_game import RecordedGame
from sweeper_tui.ui.board.replaying.reviewer import Reviewer, View
from sweeper_tui.ui.board.replaying.timeline import Timeline
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import N_, _, pgettext

# How often the running time in the header moves on.
_FRAME_SECONDS = 0.1
_TITLES = {View.REPLAY: N_("Replay"), View.MISTAKES: N_("Review"), View.CLICKS: N_("Click review")}


class ReplayScreen(Screen):
    """A replay shows each move once it is made. A review stops just before it, where it was decided.

    Before the first move there is no board to see, so that is where a review has its overview.
    """

    place = Place.REPLAY
    draws_changes = True

    def __init__(
        self, context: Context, recording: Recording, view: View = View.REPLAY, *, at: int = 0, note: str = ""
    ) -> None:
        """It opens just before the move with the index `at`, with `note` as its first message."""
        super().__init__(context)
        self._recording, self._moves = recording, recording.moves
        held: set[str] = set()  # the actions that wait while the worker finds a move or judges the game
        self._recorded = RecordedGame(recording, context.worker, self._moved, held)
        self.playback = Playback(context.clock, self._recorded, playing=view is View.REPLAY)
        self._reviewer = Reviewer(context, context.worker, recording, self._step_to, held)
        self._reviewer.switch_to(view)
        self.game: GameEngine = self._recorded.cursor.game
        self.pane = Pane(context, self.game.spec, side_panel=True)
        self.adviser = Adviser(context, context.worker, self.game)
        self._board_input = BoardInput(context, self.pane)
        self._timeline: Timeline | None = None
        self._timeline_is_for: object = None
        self._drew_overview = False
        self._first_move = at
        self.actions |= {
            **self.playback.actions,
            "left": lambda: self._step_to(self._made - 1),
            "right": lambda: self._step_to(self._made + 1),
            "jump_left": partial(self._recorded.pass_time, -JUMP * 1000),
            "jump_right": partial(self._recorded.pass_time, JUMP * 1000),
            "first": partial(self._step_to, 0),
            "last": partial(self._step_to, len(self._moves)),
            "review": partial(self._toggle_view, View.MISTAKES),
            "clicks": partial(self._toggle_view, View.CLICKS),
            "next": partial(self._to_stop, 1),
            "previous": partial(self._to_stop, -1),
            "hint": self._give_hint,
            "odds": lambda: self.adviser.toggle_odds(),
            "take_over": lambda: play_on(self, self.game, self._moves, fair=recording.fair),
            "retry": lambda: play_on(self, self.game, self._moves, fair=recording.fair, from_start=True),
            "race": partial(self.navigator.race, recording),
        }
        held |= self.actions.keys() - {"back", "help"}
        if note:
            self.say(note)

    @property
    def _made(self) -> int:
        return self._recorded.cursor.made

    @property
    def _shown_overview(self) -> Overview | None:
        return None if self._made or self.playback.playing else self._reviewer.overview

    def act(self, action: str) -> None:
        overview = self._shown_overview
        if overview and action in overview.actions:
            overview.actions[action]()
        elif not (overview and action in ("hint", "odds")):
            super().act(action)

    # Time, and slow work.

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

    def wake_in(self) -> float | None:
        seconds = self.playback.wake_in()
        return None if seconds is None else min(seconds, _FRAME_SECONDS)

    def resume_work(self) -> None:
        if self._reviewer.is_ready:
            self.adviser.count_odds()
        else:
            self._reviewer.prepare(then=self._explain)

    def cancel_work(self) -> None:
        self.adviser.cancel()
        if not self._reviewer.is_ready:
            self._reviewer.switch_to(View.REPLAY)
        self._step_to(self._made)

    # Moving through the game.

    def _step_to(self, made: int) -> None:
        self.playback.pause()
        self._recorded.go_to(made)

    def _to_stop(self, way: int) -> None:
        """Go to the next or the previous move that the review points out."""
        if self._reviewer.view is View.REPLAY:
            self._toggle_view(View.MISTAKES)
        if not (commentary := self._reviewer.commentary):
            self._reviewer.prepare(then=partial(self._to_stop, way))
        elif isinstance(stop := commentary.next_stop(self._made, way), int):
            self._step_to(stop)
        else:
            self._explain()
            self.say(stop)

    def _toggle_view(self, view: View) -> None:
        self._reviewer.switch_to(View.REPLAY if view is self._reviewer.view else view)
        self.playback.pause()
        self._explain()

    def _moved(self) -> None:
        if self.game is not self._recorded.cursor.game:
            shows_odds, self.game = self.adviser.shows_odds, self._recorded.cursor.game
            self.adviser = Adviser(self.context, self.context.worker, self.game)
            self.adviser.shows_odds = shows_odds
        self._explain()

    def _explain(self) -> None:
        """In a review, ask for what there is to say about the coming move."""
        self.adviser.board_changed()
        commentary, move = self._reviewer.commentary, self._made
        if not self._reviewer.is_ready:
            self._reviewer.prepare(then=self._explain)
        elif commentary and 0 < move < len(self._moves):
            before = self.game.fork()
            self.context.worker.start(
                _("Looking for the reason..."),
                lambda _report: commentary.pages(move, before),
                self.adviser.show_pages,
                holds={"hint", "odds"},
            )
        if self._cursor:
            self.pane.bring_into_view(self._cursor)

    def _give_hint(self) -> None:
        def show_focus() -> None:
            if focus := self.adviser.focus:
                self.pane.bring_into_view(focus)

        self.playback.pause()
        if not self.game.over:
            self.adviser.next_hint(self._cursor or self.game.spec.centre, show_focus)

    # Drawing.

    @property
    def _cursor(self) -> Cell | None:
        index = self._made - 1 if self._reviewer.view is View.REPLAY else self._made
        if self.game.over or not 0 <= index < len(self._moves):
            return None
        cell = self._moves[index].cell
        return cell if self.game.spec.contains(cell) else None

    def draw(self) -> None:
        shows_overview = self._shown_overview is not None
        self.board = None if shows_overview else self._board_input
        self.context.stale |= shows_overview or self._drew_overview
        self._drew_overview = shows_overview
        super().draw()

    def draw_body(self) -> None:
        if overview := self._shown_overview:
            self.draw_title(_(_TITLES[self._reviewer.view]))
            about = self._about(words.exact_time(self._recorded.total_ms))
            put_centred(self.canvas, 1, [(clip(about, self.canvas.width), self.context.theme.dim)])
            overview.draw(self.body_rows[2:])
            self.margin = 0
        else:
            self.pane.draw(self.adviser.row_symbols, self.adviser.highlights, self._cursor)
            self.pane.draw_panel(self.game, self.adviser.pages_read)
            self.pane.header.draw(self.game, *self.heading(), subtitle=self.subtitle())
            self.margin = self.pane.margin

    def heading(self) -> tuple[str, str, str]:
        """The header's name, state and time."""
        view, playing = self._reviewer.view, self.playback.playing
        state = _("hindsight") if view is View.CLICKS and not playing else self.playback.state
        # A screen reader would speak a running time at every tick.
        silent = playing and self.context.settings.screen_reader
        return _(_TITLES[view]), state, "" if silent else words.exact_time(int(self._recorded.time_ms))

    def subtitle(self) -> Line:
        """The header's second row: the timeline, each of whose columns is made clickable."""
        header, commentary = self.pane.header, self._reviewer.commentary
        width = len(header.columns)
        if self._timeline is None or self._timeline_is_for != (commentary, width):
            self._timeline_is_for = commentary, width
            if commentary:
                self._timeline = Timeline(commentary.amounts, commentary.markers, width)
            else:
                times = map(self._recorded.cursor.time_after, range(len(self._moves) + 1))
                self._timeline = Timeline([after - before for before, after in pairwise(times)], {}, width)
        for column, move in zip(header.columns, self._timeline.targets, strict=False):
            self.context.add_spot(header.row + 1, column, 1, partial(self._step_to, move))
        return self._timeline.line(self._made, self.context.theme, self.context.glyphs)

    def _about(self, last: str) -> str:
        about = [self._recording.player, words.category_name(Category(self.game.spec)), last]
        return printable(f" {self.context.glyphs.separator} ".join(filter(None, about)))

    def status(self) -> Sequence[Line]:
        theme, made, commentary = self.context.theme, self._made, self._reviewer.commentary
        advice = self.adviser.lines(self._cursor)
        if not commentary:
            place = _("move {number} of {count}").format(number=made, count=len(self._moves))
            return advice or self.paragraph(self._about(place), theme.dim)
        if made in (0, len(self._moves)):
            remarks = [self.paragraph(text, theme.text) for text in commentary.remarks]
            lines = [line for remark in remarks for line in remark]
            return lines if len(lines) < self.canvas.height // 2 else remarks[0]
        return [*advice, *self.paragraph(commentary.caption(made), theme.dim)] if len(advice) < 2 else advice

    def playback_shortcuts(self) -> list[Shortcut]:
        play = _("pause") if self.playback.playing else pgettext("replay", "play")
        return [
            self.shortcut(play, "open"),
            self.shortcut(_("step"), "left", "right"),
            self.shortcut(_("speed"), "faster", "slower"),
        ]

    def shortcuts(self) -> list[Shortcut]:
        view, shortcut, back = self._reviewer.view, self.shortcut, self.back_shortcut()
        take_over = shortcut(_("play on"), "take_over")
        if view is View.REPLAY:
            return [*self.playback_shortcuts(), shortcut(_("review"), "review"), take_over, back]
        if view is View.CLICKS:
            stop = shortcut(_("next costly moment"), "next")
            other_views, why = [shortcut(_("mistakes"), "review")], []
        else:
            stop = shortcut(_("next mistake"), "next")
            other_views = [shortcut(_("clicks"), "clicks")] if has_par(self.game.spec) else []
            why = [shortcut(_("why") if self.adviser.pages_left else _("hint"), "hint")]
        if self._shown_overview:
            return [shortcut(_("go there"), "open"), stop, *other_views, shortcut(_("step"), "right"), back]
        step, summary = shortcut(_("step"), "left", "right"), shortcut(_("summary"), "first")
        return [step, stop, *why, summary, take_over, back]
