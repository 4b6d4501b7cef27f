"""The Learn menu, and the list of patterns to drill."""

from functools import partial

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session.learning import rush
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.solver.puzzles.puzzle import PATTERNS
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import puzzles
from sweeper_tui.wording.patterns import family_name, pattern_name


class LearnScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = Menu(context, optional_details=True)
        self.actions |= self.menu.actions

    def show(self) -> None:
        go, progress = self.navigator, Progress(self.seat)
        due, best = len(progress.due_now()), rush.best_score(self.seat)
        self.menu.offer(
            [
                Item(_("Lessons"), go.lessons, note=_("The rules by doing, and then every pattern.")),
                Item(_("Pattern book"), go.pattern_book, note=_("Each pattern's picture and reason.")),
                Item(
                    _("Puzzles"),
                    go.puzzles,
                    _("Rating {points}").format(points=round(progress.puzzles.rating.points)),
                    _("Find the cell that can be proved safe. The puzzles follow your rating."),
                    starts_group=True,
                ),
                Item(
                    _("From your games"),
                    partial(go.drill, None),
                    _("{count} due").format(count=due) if due else "",
                    _("Where you lost, guessed or stalled, again and again until it is easy."),
                ),
                Item(
                    _("By pattern"), go.drills, note=_("Puzzles with one pattern, or with all of them mixed.")
                ),
                Item(
                    _("Rush"),
                    go.rush_scores,
                    _("Best: {score}").format(score=best) if best else "",
                    _("As many puzzles as you can solve in three minutes, on three lives."),
                ),
                Item(_("Progress"), go.progress, note=_("Your puzzle rating over time."), starts_group=True),
                Item(
                    _("Coach"), go.coach, note=_("The habits that cost you most time, and a drill for each.")
                ),
            ]
        )

    def draw_body(self) -> None:
        self.draw_title(_("Learn"))
        self.menu.draw(self.body_rows)

    def status(self) -> list[Line]:
        return self.footnote(self.menu.chosen.note)


class DrillsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = Menu(context, optional_details=True)
        self.actions |= self.menu.actions

    def show(self) -> None:
        go, progress = self.navigator, Progress(self.seat)
        about_mixed = _("Every pattern in turn, rare ones too, whatever your rating.")
        self.menu.offer(
            [
                Item(_("Mixed"), lambda: go.puzzles(first=self.seat.clock.unix_ms()), note=about_mixed),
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
        )

    def draw_body(self) -> None:
        self.draw_title(_("By pattern"))
        self.menu.draw(self.body_rows[1:])

    def status(self) -> list[Line]:
        return self.footnote(self.menu.chosen.note)
