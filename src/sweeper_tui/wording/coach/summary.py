"""The words for one game's summary."""

from collections.abc import Mapping

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.training.coaching.summary import Summary
from sweeper_tui.training.coaching.turns import Part, Turn
from sweeper_tui.training.judging.judge import Judgement, Mark
from sweeper_tui.wording.explaining.pages import percent
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.patterns import pattern_name

_PARTS = {
    Part.MOVES: N_("Number of moves"),
    Part.HAND: N_("Hand speed"),
    Part.READING: N_("Reading numbers"),
    Part.TRAVEL: N_("Travel"),
    Part.HARD: N_("Hard moves"),
}
_MARKS = {
    Mark.CERTAIN: N_("Certain"),
    Mark.OPENING_GUESS: N_("Opening guess"),
    Mark.FORCED_GUESS: N_("Forced guess"),
    Mark.NEEDLESS_GUESS: N_("Needless guess"),
    Mark.BLUNDER: N_("Blunder"),
    Mark.WRONG_FLAG: N_("Wrong flag"),
    Mark.LUCKY_FLAG: N_("Lucky flag"),
    Mark.UNPROVED_FLAG: N_("Unproved flag"),
    Mark.FIRST_CLICK: N_("First click"),
    Mark.NO_EFFECT: N_("No effect"),
    Mark.UNJUDGED: N_("Not judged"),
}
_COUNTED = {
    Mark.CERTAIN: N_("certain {count}"),
    Mark.OPENING_GUESS: N_("opening guesses {count}"),
    Mark.FORCED_GUESS: N_("forced guesses {count}"),
    Mark.NEEDLESS_GUESS: N_("needless guesses {count}"),
    Mark.BLUNDER: N_("blunders {count}"),
    Mark.WRONG_FLAG: N_("wrong flags {count}"),
}
_GUESSES = Mark.OPENING_GUESS, Mark.FORCED_GUESS, Mark.NEEDLESS_GUESS


def seconds(ms: float) -> str:
    """To a hundredth, for a column of figures."""
    return _("{seconds} s").format(seconds=f"{ms / 1000:.2f}")


def part_name(part: Part) -> str:
    return _(_PARTS[part])


def move_name(judgement: Judgement) -> str:
    """The pattern that a move took, or else its mark."""
    if judgement.mark is not Mark.CERTAIN:
        return _(_MARKS[judgement.mark])
    if not judgement.deduced:
        return _("Single numbers")
    return pattern_name(judgement.pattern) if judgement.pattern else _("Longer proofs")


def spending(spent_ms: Mapping[Part, float]) -> list[tuple[str, float]]:
    """The name and the time of each part that took any, in the coach's order."""
    return [(part_name(part), ms) for part, ms in spent_ms.items() if ms]


def slow_moment(turn: Turn) -> tuple[str, str, str]:
    """A turn's time, its cell, and what the time went on."""
    mostly_wasted = 2 * turn.wasted_ms > turn.ms
    name = _("Wasted clicks") if mostly_wasted else move_name(turn.judgement)
    return seconds(turn.ms), cell_name(turn.judgement.move.board_cell), name


def marks_text(summary: Summary) -> str:
    """How many moves got each mark, leaving out the marks that none got."""
    marks = summary.marks
    counts = [_(text).format(count=marks[mark]) for mark, text in _COUNTED.items() if marks[mark]]
    text = _("Moves: {counts}.").format(counts=_(", ").join(counts)) if counts else ""
    return sentences(text, unjudged_text(marks[Mark.UNJUDGED]))


def unjudged_text(count: int) -> str:
    text = ngettext("{count} move was too hard to judge.", "{count} moves were too hard to judge.", count)
    return text.format(count=count) if count else ""


def luck_text(summary: Summary, fair: bool) -> str:
    if fair:
        return _("Under fair rules, luck plays no part.")
    guesses = sum(summary.marks[mark] for mark in _GUESSES)
    if summary.marks[Mark.BLUNDER]:
        return _("The last move opened a mine that the numbers showed, so it wasn't bad luck.")
    if not guesses:
        return "" if summary.marks[Mark.UNJUDGED] else _("Luck: none needed, as there were no guesses.")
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
