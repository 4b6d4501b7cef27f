"""The words for the coach's whole report, and for its examples."""

from sweeper_tui.engine.moves import Recording
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.clicks import Habit
from sweeper_tui.training.coaching.report import (
    Report,
)
from sweeper_tui.training.coaching.turns import Part
from sweeper_tui.wording.coach.counts import counts_section
from sweeper_tui.wording.coach.losses import losses_section
from sweeper_tui.wording.coach.rows import KeyNames, Row, Section
from sweeper_tui.wording.coach.time_spent import time_basis, time_section
from sweeper_tui.wording.i18n import _, sentences
from sweeper_tui.wording.words import rough_time


def sections(report: Report, key_names: KeyNames) -> list[Section]:
    found = [losses_section(report.losses), time_section(report.time)]
    if report.time and (report.keys or report.counts):
        found.append(counts_section(report, time_basis(report.time), key_names))
    return found


def no_games_text() -> str:
    return _("The coach has no games to study yet. Finish a few without hints, or import some replays.")


def example_text(row: Row, number: int, game: Recording) -> str:
    """The note on one of a row's examples, counted from 0, which is a moment in this game."""
    text = _("{finding}: example {number} of {count}.")
    text = text.format(finding=row.name, number=number + 1, count=len(row.examples))
    move = row.examples[number].move
    is_about_time = isinstance(row.subject, Part | Pattern) or row.subject is Habit.PATTERN_PAUSES
    if not (move and is_about_time):
        return text
    ms = game.moves[move].time_ms - game.moves[move - 1].time_ms
    return sentences(text, _("This move took you {time}.").format(time=rough_time(ms)))
