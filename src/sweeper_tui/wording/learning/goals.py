"""The names of the goals, and the words for a player's place on a ladder."""

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Category
from sweeper_tui.session.learning.course import Climb
from sweeper_tui.training.course.goals import Goal, Rank, highest_goal, next_goal
from sweeper_tui.wording.i18n import _, pgettext, sentences
from sweeper_tui.wording.words import level_name, rough_time


def level_title(level: str) -> str:
    return level_name(Category(LEVELS[level]))


def rank_name(rank: Rank) -> str:
    return (
        pgettext("goal", "Winner"),
        pgettext("goal", "Steady"),
        pgettext("goal", "Confident"),
        pgettext("goal", "Quick"),
        pgettext("goal", "Skilled"),
        pgettext("goal", "Fast"),
        pgettext("goal", "Master"),
        pgettext("goal", "Elite"),
    )[rank]


def goal_time(goal: Goal) -> str:
    return _("win once") if goal.seconds is None else _("{seconds} s").format(seconds=goal.seconds)


def next_goal_text(level: str, best_ms: int | None) -> str:
    goal = next_goal(level, best_ms)
    if goal is None:
        return _("You are at the top of the ladder.")
    if goal.seconds is None:
        return _("Next goal: your first win.")
    return _("Next goal: {rank}, under {time}.").format(rank=rank_name(goal.rank), time=goal_time(goal))


def standing_text(level: str, best_ms: int | None) -> str:
    """The best time, what it means, and the next goal."""
    goal = highest_goal(level, best_ms)
    if goal is None or best_ms is None:
        return next_goal_text(level, best_ms)
    best = _("Your best is {time}: {rank}.").format(time=rough_time(best_ms), rank=rank_name(goal.rank))
    return sentences(best, next_goal_text(level, best_ms))


def climb_banner(climb: Climb) -> list[str]:
    """The lines that celebrate a first win or a new goal, or none."""
    goal, level = climb.reached, level_title(climb.level)
    if goal is None:
        return []
    title = _("Your first {level} win!") if climb.is_first_win else _("A new {level} goal!")
    reached = _("{rank}: under {time}").format(rank=rank_name(goal.rank), time=goal_time(goal))
    return [
        title.format(level=level),
        *([reached] if goal.seconds else []),
        next_goal_text(climb.level, climb.best_ms),
    ]
