"""The ladders of goals, side by side, with the player's place on each."""

from collections.abc import Iterable
from itertools import chain

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.session import starting
from sweeper_tui.session.learning.course import Course
from sweeper_tui.term.canvas import Style
from sweeper_tui.text import pad, text_width
from sweeper_tui.training.course.goals import LADDERS, Rank, next_goal
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, Span, put_block
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import cycled
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import goals

_COLUMN = 15


def ladder_lines(display: Display, best_times: dict[str, int | None], chosen: str) -> list[Line]:
    """A row for each rung, highest first. A narrow window has only the chosen level's column."""
    theme, glyphs = display.theme, display.glyphs
    name_width = max(text_width(goals.rank_name(rank)) for rank in Rank) + 1
    time_width = max(text_width(goals.goal_time(goal)) for ladder in LADDERS.values() for goal in ladder)
    levels = list(LEVELS) if name_width + len(LEVELS) * _COLUMN <= display.canvas.width else [chosen]

    def cell(text: str, style: Style) -> list[Span]:
        """At the right of its column."""
        return [(" " * (_COLUMN - text_width(text) - 2), theme.text), (f" {text} ", style)]

    def rung(level: str, rank: Rank) -> list[Span]:
        goal, best_ms = LADDERS[level][rank], best_times[level]
        time = pad(goals.goal_time(goal), time_width, right_aligned=True)
        if goal.is_reached(best_ms):
            return cell(f"{glyphs.safe} {time}", theme.good)
        if goal == next_goal(level, best_ms):
            return cell(f"{glyphs.right} {time}", theme.strong)
        return cell(time, theme.dim)

    def row(name: str, cells: Iterable[list[Span]]) -> Line:
        return [(pad(name, name_width), theme.text), *chain.from_iterable(cells)]

    titles = (
        cell(goals.level_title(each), theme.selection if each == chosen else theme.accent) for each in levels
    )
    bests = (best_times[level] for level in levels)
    return [
        row("", titles),
        *(row(goals.rank_name(rank), (rung(level, rank) for level in levels)) for rank in reversed(Rank)),
        [],
        row(
            _("Your best"),
            (cell("-" if best is None else words.rough_time(best), theme.strong) for best in bests),
        ),
    ]


class GoalsScreen(Screen):
    """Left and right choose a level, and Enter plays it."""

    def __init__(self, context: Context, level: str) -> None:
        super().__init__(context)
        self._level = level
        self.actions |= {"left": lambda: self._turn(-1), "right": lambda: self._turn(1), "open": self._play}

    def show(self) -> None:
        self._best_times = Course(self.player_context).best_times

    def _turn(self, way: int) -> None:
        self._level = cycled(list(LEVELS), self._level, way)

    def _play(self) -> None:
        """Under the player's usual rules."""
        category = starting.usual_category(self.player_context)._replace(spec=LEVELS[self._level])
        self.navigator.play(starting.new_game(self.player_context, category))

    def draw_body(self) -> None:
        self.draw_title(_("Goals"))
        lines, rows = ladder_lines(self.context, self._best_times, self._level), self.body_rows
        put_block(self.canvas, rows[max(len(rows) - len(lines), 0) // 2 :], lines)

    def status(self) -> list[Line]:
        return self.footnote(goals.standing_text(self._level, self._best_times[self._level]))

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("level"), "left", "right"),
            self.shortcut(_("play"), "open"),
            self.back_shortcut(),
        ]
