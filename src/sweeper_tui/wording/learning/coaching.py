"""The words for a game's summary and for the coach's report."""

from collections.abc import Mapping

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.findings import Habit, Killer
from sweeper_tui.training.coaching.report import FEWEST_GAMES, HabitCost, Report, Trend
from sweeper_tui.training.coaching.summary import Activity, Summary
from sweeper_tui.training.coaching.turns import Turn
from sweeper_tui.training.judging.judge import Judgement, Mark
from sweeper_tui.wording.explaining.pages import percent
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.patterns import pattern_name
from sweeper_tui.wording.words import rough_time

_ACTIVITIES = {
    Activity.SINGLE_NUMBERS: N_("Single numbers"),
    Activity.BASIC_PATTERNS: N_("Basic patterns"),
    Activity.HOLES_AND_TRIANGLES: N_("Holes, triangles"),
    Activity.LONGER_PROOFS: N_("Longer proofs"),
    Activity.MINE_COUNT: N_("Mine count"),
    Activity.GUESSES: N_("Guesses"),
    Activity.TRAVEL: N_("Travel"),
    Activity.WASTED_CLICKS: N_("Wasted clicks"),
    Activity.UNJUDGED: N_("Not judged"),
}
_MARKS = {
    Mark.CERTAIN: N_("Certain"),
    Mark.OPENING_GUESS: N_("Opening guess"),
    Mark.BLUNDER: N_("Blunder"),
    Mark.FORCED_GUESS: N_("Forced guess"),
    Mark.NEEDLESS_GUESS: N_("Needless guess"),
    Mark.WRONG_FLAG: N_("Wrong flag"),
    Mark.LUCKY_FLAG: N_("Lucky flag"),
    Mark.UNPROVED_FLAG: N_("Unproved flag"),
    Mark.FIRST_CLICK: N_("First click"),
    Mark.NO_EFFECT: N_("No effect"),
    Mark.UNJUDGED: N_("Not judged"),
}
_HABITS = {
    Habit.DETOURS: N_("Detours"),
    Habit.WASTED_CLICKS: N_("Wasted clicks"),
    Habit.NEEDLESS_GUESSES: N_("Needless guesses"),
    Habit.FORCED_GUESSES: N_("Forced guesses"),
    Habit.WRONG_FLAGS: N_("Wrong flags"),
    Habit.LONG_PROOFS: N_("Long proofs"),
}
_SLOWER = N_("{habit} takes you {each} longer than a plain move, {total} a game.")
_COSTS = {
    Habit.DETOURS: N_(
        "Jumping away from a safe cell at hand costs you {total} a game. Finish each area first."
    ),
    Habit.WASTED_CLICKS: N_("Clicks that do nothing cost you {total} a game. Chord only what is ready."),
    Habit.NEEDLESS_GUESSES: N_(
        "A guess made while a cell is safe stakes the whole game so far. By their odds, yours can be "
        "expected to cost {total} a game."
    ),
    Habit.FORCED_GUESSES: N_(
        "A forced guess takes you {each} longer than a plain move, {total} a game. Once nothing is safe, "
        "choose quickly."
    ),
    Habit.WRONG_FLAGS: N_("Placing wrong flags costs you {total} a game, and a chord on one ends it."),
    Habit.LONG_PROOFS: N_("A proof with no name takes you {each} longer than a plain move, {total} a game."),
}
_TRENDS = {
    Trend.IMPROVING: N_("improving"),
    Trend.WORSENING: N_("getting worse"),
    Trend.STEADY: N_("steady"),
    Trend.UNKNOWN: N_("too few to tell"),
}
_KILLERS = {
    Killer.SLIP: N_("slips on plain mines"),
    Killer.MISREAD_PATTERN: N_("misread patterns"),
    Killer.WRONG_FLAG: N_("chords on wrong flags"),
    Killer.NEEDLESS_GUESS: N_("needless guesses"),
    Killer.FORCED_GUESS: N_("forced guesses"),
    Killer.UNJUDGED: N_("moves not judged"),
}
_KILLERS_SHOWN = 3


def seconds(ms: float) -> str:
    """For a column of figures."""
    return _("{seconds} s").format(seconds=f"{ms / 1000:.2f}")


def _round_seconds(ms: float) -> str:
    """For a sentence: to a tenth, unless that would hide it."""
    return seconds(ms) if ms < 95 else rough_time(ms)


def move_name(judgement: Judgement) -> str:
    """The pattern that a move took, or else its mark."""
    if judgement.mark is not Mark.CERTAIN:
        return _(_MARKS[judgement.mark])
    if not judgement.deduced:
        return _(_ACTIVITIES[Activity.SINGLE_NUMBERS])
    return pattern_name(judgement.pattern) if judgement.pattern else _(_ACTIVITIES[Activity.LONGER_PROOFS])


def spending(spent_ms: Mapping[Activity, float]) -> list[tuple[str, float]]:
    """Each activity's name and time, the longest first."""
    return [(_(_ACTIVITIES[each]), spent_ms[each]) for each in sorted(spent_ms, key=lambda a: -spent_ms[a])]


def slow_moment(turn: Turn) -> tuple[str, str, str]:
    mostly_wasted = 2 * turn.wasted_ms > turn.ms
    name = _(_ACTIVITIES[Activity.WASTED_CLICKS]) if mostly_wasted else move_name(turn.judgement)
    return seconds(turn.ms), cell_name(turn.judgement.move.cell), name


def marks_text(summary: Summary) -> str:
    marks = summary.marks
    text = _("Certain {certain}, forced guesses {forced}, needless guesses {needless}, wrong flags {flags}.")
    text = text.format(
        certain=marks[Mark.CERTAIN],
        forced=marks[Mark.FORCED_GUESS],
        needless=marks[Mark.NEEDLESS_GUESS],
        flags=marks[Mark.WRONG_FLAG],
    )
    return sentences(text, unjudged_text(marks[Mark.UNJUDGED]))


def unjudged_text(count: int) -> str:
    text = ngettext("{count} move was too hard to judge.", "{count} moves were too hard to judge.", count)
    return text.format(count=count) if count else ""


def luck_text(summary: Summary, fair: bool) -> str:
    if fair:
        return _("Under fair rules, luck plays no part.")
    guesses = sum(summary.marks[mark] for mark in Mark if mark.endswith("guess") or mark is Mark.BLUNDER)
    if not guesses:
        return "" if summary.marks[Mark.UNJUDGED] else _("Luck: none needed, as there were no guesses.")
    if not summary.luck:
        return _("No luck could have saved the last move.")
    if summary.guesses_without_odds == guesses:
        return _("Luck: unknown, as the odds were too hard to count.")
    if summary.guesses_without_odds or summary.marks[Mark.UNJUDGED]:
        return _("Luck: at most a {chance} chance of surviving the guesses.").format(
            chance=percent(summary.luck)
        )
    text = ngettext(
        "Luck: a {chance} chance of surviving the one guess.",
        "Luck: a {chance} chance of surviving all {count} guesses.",
        guesses,
    )
    return text.format(chance=percent(summary.luck), count=guesses)


def habit_name(habit: Pattern | Habit) -> str:
    return pattern_name(habit) if isinstance(habit, Pattern) else _(_HABITS[habit])


def habit_headings() -> list[str]:
    return [_("Habit"), _("Times a game"), _("Each"), _("Cost a game"), _("Trend")]


def habit_row(cost: HabitCost) -> list[str]:
    times = f"{cost.times_per_game:.2f}"
    return [
        habit_name(cost.habit),
        times,
        seconds(cost.ms_each),
        seconds(cost.ms_per_game),
        _(_TRENDS[cost.trend]),
    ]


def habit_text(cost: HabitCost) -> str:
    text = _(_SLOWER if isinstance(cost.habit, Pattern) else _COSTS[cost.habit])
    return sentences(
        text.format(
            habit=habit_name(cost.habit),
            each=_round_seconds(cost.ms_each),
            total=_round_seconds(cost.ms_per_game),
        )
    )


def basis_text(report: Report, waiting: int = 0) -> str:
    text = ngettext(
        "From the latest game, practice aside.",
        "From the latest {count} games, practice aside.",
        report.games,
    )
    rest = ngettext("{count} more is still to be studied.", "{count} more are still to be studied.", waiting)
    return sentences(
        text.format(count=f"{report.games:,}"), rest.format(count=f"{waiting:,}") if waiting else ""
    )


def no_habits_text(report: Report) -> str:
    if report.timed_games < FEWEST_GAMES:
        text = _(
            "Too few games to tell: it takes {needed} that last more than a few moves, and you have {count}."
        )
        return text.format(needed=FEWEST_GAMES, count=report.timed_games)
    return _("No habit stands out from chance yet. More games will show smaller ones.")


def killers_text(report: Report) -> str:
    losses = sum(count for _killer, count in report.killers)
    if not losses:
        return _("None of these games was lost.")
    causes = [f"{_(_KILLERS[killer])} {percent(count / losses)}" for killer, count in report.killers]
    if losses == 1:
        causes = [_(_KILLERS[report.killers[0][0]])]
    text = ngettext("What ended the one loss: {causes}.", "What ended the {count} losses: {causes}.", losses)
    return text.format(count=f"{losses:,}", causes=_("; ").join(causes[:_KILLERS_SHOWN]))
