"""The coach: why a player loses and where their time goes, with a way to work on each finding."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Mode, Player
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.learn.coach_page import CoachPage
from sweeper_tui.session import starting, studies
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.text import clip, text_width
from sweeper_tui.training.coaching.clicks import Habit
from sweeper_tui.training.coaching.losses import Cause
from sweeper_tui.training.coaching.report import Example, Report
from sweeper_tui.training.coaching.turns import Part
from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.lines import Line, centred, put_block, put_centred
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection, cycled
from sweeper_tui.ui.widgets.tabs import Tabs
from sweeper_tui.wording import words
from sweeper_tui.wording.coach import report as coaching_report
from sweeper_tui.wording.coach.rows import Row
from sweeper_tui.wording.i18n import _, sentences

# The rows under the page: a blank one, the selected finding's text, and the footer.
_ROWS_BELOW = 4
_ROOMY_HEIGHT = 20


class _Lead(NamedTuple):
    """What Enter does for a finding."""

    label: str
    follow: Callable[[], object]


class CoachScreen(Screen):
    """One player's report on one level. Left and right turn the level, and Tab the player."""

    topic = Topic.COACH

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._database = self.player_context.store.database
        self._tabs = Tabs(
            context, starting.usual_category(self.player_context), words.category_name, self._turn_level
        )
        self._other: Player | None = None
        """Whose games are shown, or None for the player's own."""
        self._levels: studies.Levels | None = None
        self._page: CoachPage | None = None
        self._examples_shown: Counter[str] = Counter()
        self._selection = Selection(context, self._follow_lead, reads_first=True)
        self.actions |= {
            **self._selection.actions,
            **self._tabs.actions,
            "review": self._show_example,
            "next": partial(self._turn_player, 1),
            "previous": partial(self._turn_player, -1),
        }
        self.player_context.store.flush()
        own_id = self.player_context.player.id
        self._others = [player for player in studies.studied_players(self._database) if player.id != own_id]
        self._find_levels()

    # Whose games, and which level.

    @property
    def _scope(self) -> studies.Scope:
        return studies.Scope((self._other or self.player_context.player).id)

    def _find_levels(self) -> None:
        self._levels = studies.levels(self._database, self._scope)
        if self._levels:
            self._tabs.current = self._levels.usual
            self._tabs.set_values(self._levels.played)

    def _turn_player(self, way: int) -> None:
        self._other = cycled([None, *self._others], self._other, way)
        self._find_levels()
        self._turn_level()

    def _turn_level(self) -> None:
        self.context.worker.cancel()
        self._page = None
        self._examples_shown.clear()
        self.show()

    def show(self) -> None:
        if self._levels and self._page is None:
            job = partial(studies.coaching, self._database, self._scope, self._tabs.current)
            holds = [*self._selection.actions, "review"]
            self.context.worker.start(_("Studying your games..."), job, self._show_report, holds)

    def cancel_work(self) -> None:
        super().cancel_work()
        self.navigator.back()

    def _show_report(self, report: Report) -> None:
        sections = coaching_report.sections(report, partial(self.context.keymap.label, place=Place.PLAY))
        # Someone else's loss could give away a daily board.
        with_pictures = self._other is None or report.category.mode is not Mode.DAILY
        self._page = page = CoachPage(self.context, self._selection, sections, with_pictures=with_pictures)
        self._selection.count = len(page.rows)
        self._selection.select(next((index for index, row in enumerate(page.rows) if row.stands_out), 0))

    # Where a finding leads.

    @property
    def _selected(self) -> Row | None:
        return self._page.selected if self._page else None

    def _lead(self, row: Row) -> _Lead | None:
        """A drill if there is one for the finding, and otherwise the moments that show it."""
        navigator, drill = self.navigator, _("drill it")
        if row.pattern:
            return _Lead(drill, partial(navigator.drill, row.pattern))
        match row.subject:
            case Cause.MISCOUNT:
                return _Lead(drill, partial(navigator.drill, *ONE_NUMBER, title=row.name))
            case Cause.WRONG_FLAG:
                return _Lead(drill, partial(navigator.drill, Pattern.ALL_MINES, title=row.name))
            case Cause.NEAR_GUESS | Habit.NEAR_GUESSES if self._other is None:
                return _Lead(drill, navigator.own_puzzles)
            case Cause.NEAR_GUESS | Cause.MISSED_PATTERN | Part.HARD | Habit.PATTERN_PAUSES:
                return _Lead(drill, navigator.puzzles)
            case Cause.POOR_GUESS | Cause.OPENING | Cause.LUCK:
                return _Lead(drill, partial(navigator.unit, "guessing"))
            case Part.MOVES | Habit.UNUSED_FLAGS | Habit.MISSED_CHORDS:
                return _Lead(drill, navigator.click_trainer)
            case Habit.SPARE_KEYS:
                return _Lead(drill, partial(navigator.unit, "keyboard"))
            case Part.HAND if row.examples:
                return _Lead(_("race your best"), lambda: navigator.race(self._recording(row.examples[0])))
        return None

    def _follow_lead(self) -> None:
        if self._selected and (lead := self._lead(self._selected)):
            lead.follow()
        else:
            self._show_example()

    def _show_example(self) -> None:
        """Open the replay at a moment that shows the selected finding: another one each time."""
        row = self._selected
        if row is None or not row.examples:
            return
        number = self._examples_shown[row.subject] % len(row.examples)
        self._examples_shown[row.subject] += 1
        example = row.examples[number]
        recording = self._recording(example)
        note = coaching_report.example_text(row, number, recording)
        self.navigator.replay(recording, reviewing=True, at=example.move, note=note)

    def _recording(self, example: Example) -> Recording:
        return studies.recording(self.player_context, example.game_id)

    # Drawing.

    def draw_body(self) -> None:
        self._draw_title()
        if self._levels is None:
            self._draw_no_games()
            return
        self._tabs.draw(1)
        roomy = self.canvas.height >= _ROOMY_HEIGHT
        bottom = min(self.body_rows.stop, self.canvas.height - _ROWS_BELOW) if roomy else self.body_rows.stop
        if self._page:
            self._page.draw(range(3 if roomy else 2, bottom))

    def _draw_no_games(self) -> None:
        """Imported games belong to the player named in them, so they may be a key away."""
        others = _("Press {key} for the games of other players.").format(
            key=self.context.keymap.label("next")
        )
        text = sentences(coaching_report.no_games_text(), others if self._others else "")
        rows = self.body_rows
        put_block(self.canvas, rows[len(rows) // 3 :], self.paragraph(text, self.context.theme.text))

    def _draw_title(self) -> None:
        """With whose games they are, which a click turns."""
        theme, title = self.context.theme, _("Coach")
        name = _("your games") if self._other is None else self._other.name
        name = clip(f" {self.context.glyphs.separator} {name}", self.canvas.width - text_width(title))
        put_centred(self.canvas, 0, [(title, theme.accent), (name, theme.dim)])
        width = text_width(title + name)
        self.context.add_spot(0, centred(self.canvas, width), width, partial(self._turn_player, 1))

    def status(self) -> Sequence[Line]:
        """The selected finding's text, as far as it leaves room for the finding."""
        return self._page.text_lines()[: self.canvas.height // 2 - 1] if self._page else ()

    def shortcuts(self) -> list[Shortcut]:
        shortcuts = []
        if row := self._selected:
            lead = self._lead(row)
            if lead:
                shortcuts.append(self.shortcut(lead.label, "open"))
            if row.examples:
                shortcuts.append(self.shortcut(_("see it"), "review" if lead else "open"))
            shortcuts.append(self.shortcut(_("move"), "up", "down"))
        if self._levels and len(self._levels.played) > 1:
            shortcuts.append(self.shortcut(_("level"), "left", "right"))
        if self._others:
            shortcuts.append(self.shortcut(_("player"), "next"))
        return [*shortcuts, self.back_shortcut()]
