"""The Learn menu, and the list of patterns to drill."""

from collections.abc import Callable
from functools import partial

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session.learning import reviews
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.training.puzzles.puzzle import PATTERNS
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import puzzles
from sweeper_tui.wording.patterns import family_name, pattern_name


class LearnScreen(Screen):
    def __init__(
        self, context: Context, title: str, items: Callable[[Context], list[Item]], gap: int = 0
    ) -> None:
        """`items` is asked at each showing, as details change. `gap` rows stay clear under the title."""
        super().__init__(context)
        self._title, self._items, self._gap = title, items, gap
        self.menu = Menu(context, optional_details=True)
        self.actions |= self.menu.actions

    def show(self) -> None:
        self.menu.offer(self._items(self.context))

    def draw_body(self) -> None:
        self.draw_title(self._title)
        self.menu.draw(self.body_rows[self._gap :])

    def status(self) -> list[Line]:
        return self.footnote(self.menu.chosen.note)


def learn_menu(context: Context) -> LearnScreen:
    return LearnScreen(context, _("Learn"), _ways_to_learn)


def drills_menu(context: Context) -> LearnScreen:
    return LearnScreen(context, _("By pattern"), _drills, gap=1)


def _ways_to_learn(context: Context) -> list[Item]:
    go, progress = context.navigator, Progress(context.player_context)
    due, best = reviews.due_count(context.player_context), progress.best_rush
    return [
        Item(_("Lessons"), go.lessons, note=_("The rules by doing, and then every pattern.")),
        Item(_("Pattern book"), go.pattern_book, note=_("Each pattern's picture and reason.")),
        Item(
            _("Puzzles"),
            go.puzzles,
            _("Rating {points}").format(points=round(progress.rating.points)),
            _("Find the cell that can be proved safe. The puzzles follow your rating."),
            starts_group=True,
        ),
        Item(
            _("From your games"),
            go.own_puzzles,
            _("{count} due").format(count=due) if due else "",
            _("Where you lost, guessed or stalled, again and again until it is easy."),
        ),
        Item(_("By pattern"), go.drills, note=_("Puzzles with one pattern, or with all of them mixed.")),
        Item(
            _("Rush"),
            go.rush_scores,
            _("Best: {score}").format(score=best) if best else "",
            _("As many puzzles as you can solve in three minutes, on three lives."),
        ),
        Item(_("Progress"), go.progress, note=_("Your puzzle rating over time."), starts_group=True),
        Item(_("Coach"), go.coach, note=_("The habits that cost you most time, and a drill for each.")),
    ]


def _drills(context: Context) -> list[Item]:
    go, progress = context.navigator, Progress(context.player_context)
    about_mixed = _("Every pattern in turn, rare ones too, whatever your rating.")
    return [
        Item(_("Mixed"), lambda: go.puzzles(first=context.player_context.clock.unix_ms()), note=about_mixed),
        *(
            Item(
                pattern_name(pattern),
                partial(go.drill, pattern),
                puzzles.record_text(progress.record(pattern)),
                family_name(pattern.family),
            )
            for pattern in PATTERNS
        ),
    ]
