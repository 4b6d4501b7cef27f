"""The stack of screens, and the one place that knows them all. It imports them lazily."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING, TypeVar

from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Category, Result, Standing
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session.game import Session
from sweeper_tui.training.course.units import FIRST_STEPS, UNIT_BY_KEY, Part, Unit
from sweeper_tui.ui.keymap import DEFAULT_KEYS
from sweeper_tui.ui.topics import Subject
from sweeper_tui.wording.i18n import _

T = TypeVar("T")

if TYPE_CHECKING:
    from sweeper_tui.session.learning.rush import Rush
    from sweeper_tui.session.learning.sets import PuzzleSet
    from sweeper_tui.solver.clicks.par import Par
    from sweeper_tui.solver.patterns.catalogue import Pattern
    from sweeper_tui.ui.board.pane import Pane
    from sweeper_tui.ui.widgets.menu import Item

# The screens that take longest to import, in the order in which a player is likely to meet them.
_SLOW_TO_IMPORT = (
    "play.game",
    "play.result",
    "learn.course",
    "learn.puzzles.kinds",
    "play.replay",
    "records.details",
    "records.statistics",
)


def preload_screens() -> Thread:
    """Import those in the background, so that no key has to wait for one."""

    def load() -> None:
        for name in _SLOW_TO_IMPORT:
            import_module(f"sweeper_tui.screens.{name}")

    thread = Thread(target=load, name="preload", daemon=True)
    thread.start()
    return thread


class ScreenStack:
    """The open screens, top last. The menu is under them all, and is made only when it is reached."""

    def __init__(self, context: Context, *, has_menu: bool = True) -> None:
        self.screens: list[Screen] = []
        self._context, self._has_menu = context, has_menu
        self._menu: Screen | None = None
        self._name_checked = False
        self.closed = False
        context.navigator = self

    @property
    def top(self) -> Screen:
        if self.screens:
            return self.screens[-1]
        if self._menu is None:
            from sweeper_tui.screens.menus.main import MainMenu

            self._menu = MainMenu(self._context)
        return self._menu

    @property
    def back_is_menu(self) -> bool:
        return self._has_menu and len(self.screens) == 1

    def back(self) -> None:
        """Close the top screen, or the program if no screen and no menu is under it."""
        screens_under = len(self.screens) if self._has_menu else len(self.screens) - 1
        if screens_under > 0:
            self._switch_to(self.screens[:-1])
        else:
            self.close()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._leave()
            self._context.worker.close()

    def once_named(self, then: Callable[[], object]) -> None:
        """First ask who is playing, if the login is new here, or `--name` may be naming earlier games."""
        self._name_checked = True
        if self._context.player_context.is_stranger:
            self.players(then)
        elif unnamed := self._context.player_context.unnamed:
            from sweeper_tui.screens.menus.unnamed import UnnamedScreen

            self._open(UnnamedScreen(self._context, *unnamed, then))
        else:
            then()

    def ask_stranger(self) -> None:
        if self._has_menu and not self._name_checked:
            self.once_named(lambda: None)

    def _open(self, screen: Screen, way: Way = Way.ON_TOP) -> None:
        kept = {Way.ON_TOP: self.screens, Way.INSTEAD: self.screens[:-1], Way.FROM_MENU: []}[way]
        self._switch_to([*kept, screen])

    def _switch_to(self, screens: list[Screen]) -> None:
        self._leave()
        self.screens = screens
        self._context.stale = True
        self.top.show()

    def _leave(self) -> None:
        if self.screens:
            self.screens[-1].hide()
        self._context.worker.cancel()

    # Menus.

    def menu(self) -> None:
        self._switch_to([])

    def difficulty(self) -> None:
        from sweeper_tui.screens.menus.difficulty import DifficultyScreen

        self._open(DifficultyScreen(self._context))

    def custom_board(self, last: Category) -> None:
        from sweeper_tui.screens.menus.custom import CustomScreen

        self._open(CustomScreen(self._context, last))

    def daily(self) -> None:
        from sweeper_tui.screens.menus.daily import DailyScreen

        self._open(DailyScreen(self._context))

    def saved_games(self) -> None:
        from sweeper_tui.screens.menus.saved import SavedGamesScreen

        self._open(SavedGamesScreen(self._context))

    def players(self, then: Callable[[], object] | None = None) -> None:
        from sweeper_tui.screens.menus.players import PlayersScreen

        self._open(PlayersScreen(self._context, then))

    def settings(self) -> None:
        from sweeper_tui.screens.menus.settings import SettingsScreen

        self._open(SettingsScreen(self._context))

    def keys(self) -> None:
        from sweeper_tui.screens.menus.keys import KeysScreen

        self._open(KeysScreen(self._context))

    def help(self, subject: Subject | None = None) -> None:
        from sweeper_tui.screens.menus.help import HelpScreen

        self._open(HelpScreen(self._context, subject))

    # Boards.

    def play(self, session: Session, way: Way = Way.ON_TOP, pane: "Pane | None" = None) -> None:
        from sweeper_tui.screens.play.game import PlayScreen

        self._open(PlayScreen(self._context, session, pane), way)

    def resume(self, uid: str, way: Way = Way.ON_TOP) -> None:
        from sweeper_tui.session import resuming

        player_context = self._context.player_context
        saved = resuming.load(player_context, uid)
        self._play_when_ready(
            lambda: resuming.replay(saved), partial(resuming.take_over, player_context, saved), way
        )

    def result(self, session: Session, pane: "Pane") -> None:
        from sweeper_tui.screens.play.result import ResultScreen

        self._open(ResultScreen(self._context, session, pane), Way.INSTEAD)

    def replay(self, recording: Recording, *, reviewing: bool = False, at: int = 0, note: str = "") -> None:
        from sweeper_tui.screens.play.replay import ReplayScreen
        from sweeper_tui.ui.board.replaying.reviewer import View

        view = View.MISTAKES if reviewing else View.REPLAY
        self._open(ReplayScreen(self._context, recording, view, at=at, note=note))

    def review_clicks(self, recording: Recording) -> None:
        from sweeper_tui.screens.play.replay import ReplayScreen
        from sweeper_tui.ui.board.replaying.reviewer import View

        self._open(ReplayScreen(self._context, recording, View.CLICKS))

    def par_route(self, field: Minefield, par: "Par") -> None:
        from sweeper_tui.screens.play.replay_par import ParRouteScreen

        self._open(ParRouteScreen(self._context, field, par))

    def play_on(self, recording: Recording, start: Cell | None) -> None:
        """Practice, from after the recording's moves."""
        from sweeper_tui.session import starting

        def make() -> Session:
            field, moves, fair = recording.field, recording.moves, recording.fair
            return starting.practice(self._context.player_context, field, start, moves, fair=fair)

        self._play_when_ready(make, lambda session: session, Way.ON_TOP)

    def race(self, recording: Recording, way: Way = Way.ON_TOP) -> None:
        from sweeper_tui.session import rivals, starting

        self._play_when_ready(
            lambda: rivals.Rival.of(recording), partial(starting.race, self._context.player_context), way
        )

    def _play_when_ready(self, read: Callable[[], T], begin: Callable[[T], Session], way: Way) -> None:
        """A long game on a huge board takes a while to play through again."""
        self._context.worker.start(
            _("Reading the game..."),
            lambda _report: read(),
            lambda ready: self.play(begin(ready), way),
            DEFAULT_KEYS,
        )

    def watch_solver(self, way: Way = Way.ON_TOP) -> None:
        from sweeper_tui.screens.play.watch import WatchScreen

        self._open(WatchScreen(self._context), way)

    # Learning.

    def learn(self) -> None:
        from sweeper_tui.screens.learn.course import CourseScreen

        self._open(CourseScreen(self._context))

    def unit(self, key: str, way: Way = Way.ON_TOP, after: Part | None = None) -> None:
        from sweeper_tui.screens.learn.unit import UnitScreen

        self._open(UnitScreen(self._context, UNIT_BY_KEY[key], after), way)

    def first_steps(self) -> None:
        from sweeper_tui.screens.learn.unit import open_part

        open_part(self._context, FIRST_STEPS, Part.LESSON)

    def lesson(self, unit: Unit, part: Part, then: Callable[[], object], way: Way = Way.ON_TOP) -> None:
        from sweeper_tui.screens.learn.lesson import LessonScreen

        self._open(LessonScreen(self._context, unit, part, then), way)

    def goals(self, level: str) -> None:
        from sweeper_tui.screens.learn.goals import GoalsScreen

        self._open(GoalsScreen(self._context, level))

    def pattern_book(self) -> None:
        from sweeper_tui.screens.learn.book import BookScreen

        self._open(BookScreen(self._context))

    def puzzles(
        self, pattern: "Pattern | None" = None, first: int | None = None, way: Way = Way.ON_TOP
    ) -> None:
        from sweeper_tui.screens.learn.puzzles import kinds

        self._open(kinds.generated(self._context, pattern, first), way)

    def drill(
        self,
        *patterns: "Pattern",
        title: str = "",
        size: int = 10,
        reduced: bool | None = None,
        then: Callable[[], object] | None = None,
        way: Way = Way.ON_TOP,
    ) -> None:
        """A set on these patterns. With `then`, its summary offers to continue by calling that."""
        from sweeper_tui.screens.learn.puzzles import kinds

        self._open(kinds.drill(self._context, patterns, title, size, reduced, then), way)

    def own_puzzles(self, way: Way = Way.ON_TOP) -> None:
        from sweeper_tui.screens.learn.puzzles import kinds

        self._open(kinds.from_own_games(self._context), way)

    def click_trainer(
        self, *, size: int = 10, then: Callable[[], object] | None = None, way: Way = Way.ON_TOP
    ) -> None:
        from sweeper_tui.screens.learn.puzzles import kinds

        self._open(kinds.click_trainer(self._context, size, then), way)

    def set_summary(
        self, title: str, puzzle_set: "PuzzleSet", choices: "list[Item]", remark: str = ""
    ) -> None:
        from sweeper_tui.screens.learn.puzzles.summary import SummaryScreen

        self._open(SummaryScreen(self._context, title, puzzle_set, choices, remark), Way.INSTEAD)

    def rush(self) -> None:
        from sweeper_tui.screens.learn.puzzles.rush import RushScreen

        self._open(RushScreen(self._context), Way.INSTEAD)

    def rush_scores(self, ended: "Rush | None" = None) -> None:
        from sweeper_tui.screens.learn.puzzles.rush_scores import RushScoresScreen

        self._open(RushScoresScreen(self._context, ended), Way.INSTEAD if ended else Way.ON_TOP)

    def missed_puzzles(self, rush: "Rush") -> None:
        from sweeper_tui.screens.learn.puzzles import kinds

        self._open(kinds.mistakes(self._context, rush.missed))

    def coach(self) -> None:
        from sweeper_tui.screens.learn.coach import CoachScreen

        self._open(CoachScreen(self._context))

    # Records.

    def leaderboard(self, new_entry: Standing | None = None) -> None:
        from sweeper_tui.screens.records.leaderboard import LeaderboardScreen

        self._open(LeaderboardScreen(self._context, new_entry), Way.FROM_MENU)

    def history(self) -> None:
        from sweeper_tui.screens.records.history import HistoryScreen

        self._open(HistoryScreen(self._context))

    def statistics(self) -> None:
        from sweeper_tui.screens.records.statistics import StatisticsScreen

        self._open(StatisticsScreen(self._context))

    def details(self, result: Result, recording: Recording) -> None:
        from sweeper_tui.screens.records.details import DetailsScreen

        self._open(DetailsScreen(self._context, result, recording))

    def share(self, recording: Recording | None, daily_result: str = "") -> None:
        from sweeper_tui.screens.records.share import ShareScreen

        self._open(ShareScreen(self._context, recording, daily_result))
