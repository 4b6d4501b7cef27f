"""The coach's section on which clicks and keys the player could do without."""

from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.clicks import WASTED_CLICKS, Habit
from sweeper_tui.training.coaching.movement import Shortcut
from sweeper_tui.training.coaching.report import (
    Count,
    Keys,
    Report,
)
from sweeper_tui.wording.coach.rows import (
    BLANK,
    KeyNames,
    Row,
    Section,
    Tone,
    lately_heading,
    per_game_text,
    trend_figure,
)
from sweeper_tui.wording.i18n import N_, _, sentences
from sweeper_tui.wording.patterns import pattern_name

# For each habit: its name, and what it means.
HABITS = {
    Habit.UNREADY_CHORDS: (
        N_("Chords too early"),
        N_("A chord does nothing until its number has just that many flags around it."),
    ),
    Habit.EMPTY_CHORDS: (
        N_("Chords with nothing to open"),
        N_("These numbers had no hidden cell left to open."),
    ),
    Habit.STRAY_CLICKS: (
        N_("Stray clicks"),
        N_("These clicks did nothing, such as opening a cell that was open already."),
    ),
    Habit.REMOVED_FLAGS: (
        N_("Flags taken off again"),
        N_("Each of these took two clicks and left the board as it was."),
    ),
    Habit.UNUSED_FLAGS: (
        N_("Flags that no chord used"),
        N_("You win without flagging every mine. A flag saves clicks only if you then chord beside it."),
    ),
    Habit.MISSED_CHORDS: (
        N_("Clicks a chord would save"),
        N_("You opened these cells one by one, when a chord, with one more flag at most, opened them all."),
    ),
    Habit.PATTERN_PAUSES: (
        N_("Pauses at patterns"),
        N_("These moves took more than one number to see, and over three times as long as an easy move."),
    ),
    Habit.NEAR_GUESSES: (
        N_("Needless risks"),
        N_("You guess about {count} times a game while a cell within two can be proved safe."),
    ),
}
# For each shortcut: the actions whose keys to name, and the advice.
_SHORTCUTS = {
    Shortcut.JUMP: (
        ("jump_left", "jump_right"),
        N_("Jumping five cells ({keys}) would save you most: {count} keys a game."),
    ),
    Shortcut.TAB: (
        ("next", "previous"),
        N_("Going to the next cell to solve ({keys}) would save you most: {count} keys a game."),
    ),
    Shortcut.DIAGONAL: (
        ("up_left", "up_right", "down_left", "down_right"),
        N_("Moving diagonally ({keys}) would save you most: {count} keys a game."),
    ),
}


# Counts.


def counts_section(report: Report, basis: str, key_names: KeyNames) -> Section:
    rows = [_count_row(count) for count in report.counts]
    if report.keys:
        rows.append(_keys_row(report.keys, key_names))
    rows.sort(key=lambda row: -row.amount)
    headings = [_("A game"), lately_heading()]
    if all(row.figures[1] == BLANK for row in rows):
        headings, rows = headings[:1], [row._replace(figures=row.figures[:1]) for row in rows]
    answer = _shortcut_text(report.keys, key_names) if report.keys else ""
    if not answer:
        rows[0] = rows[0]._replace(stands_out=True)
    if (wasted := round(sum(row.amount for row in rows if row.subject in WASTED_CLICKS))) > 1:
        answer = sentences(answer, _("About {count} clicks a game change nothing.").format(count=wasted))
    return Section(_("What could I do without?"), basis, answer, headings, rows)


def _count_row(count: Count) -> Row:
    pattern = count.subject if isinstance(count.subject, Pattern) else None
    if isinstance(count.subject, Pattern):
        name = _("Pauses at {pattern}").format(pattern=pattern_name(count.subject))
        text = _("You pause at this pattern more often than at your others.")
    else:
        name, text = map(_, HABITS[count.subject])
    figures = [(per_game_text(count.per_game), Tone.PLAIN), trend_figure(count.trend, count.periods)]
    return Row(count.subject, name, count.per_game, figures, text, count.examples, pattern=pattern)


def _keys_row(keys: Keys, key_names: KeyNames) -> Row:
    spare = keys.pressed - keys.fewest
    text = _("You press {pressed} movement keys a game. With jumps, {tab} and diagonals, {fewest} would do.")
    return Row(
        Habit.SPARE_KEYS,
        _("Spare movement keys"),
        amount=spare,
        figures=[(per_game_text(spare), Tone.PLAIN), trend_figure(keys.trend, keys.periods)],
        text=text.format(pressed=f"{keys.pressed:.0f}", fewest=f"{keys.fewest:.0f}", tab=key_names("next")),
        examples=keys.examples,
        stands_out=keys.best_shortcut is not None,
    )


def _shortcut_text(keys: Keys, key_names: KeyNames) -> str:
    if keys.best_shortcut is None:
        return ""
    actions, text = _SHORTCUTS[keys.best_shortcut]
    return _(text).format(keys=key_names(*actions), count=f"{keys.saving:.0f}")
