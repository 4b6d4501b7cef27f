"""The names of the units, and the words for a player's progress in them."""

from typing import NamedTuple

from sweeper_tui.session.learning.course import Course, UnitProgress
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.course.mastery import ANSWERS_JUDGED, GOOD_ANSWERS_NEEDED, Mastery
from sweeper_tui.training.course.units import FIRST_STEPS, Part, Section, Unit
from sweeper_tui.wording.i18n import N_, _, sentences
from sweeper_tui.wording.learning.pattern_book import BOOK, REDUCTION, Entry


class _UnitWords(NamedTuple):
    """A unit's name, and the sentence and picture on its page."""

    title: str
    about: str
    picture: str = ""
    """As in the pattern book. Without it, that of the unit's first pattern."""


_UNITS = {
    "first-steps": _UnitWords(
        N_("First steps"),
        N_("For someone who has never played. It takes about three minutes."),
        BOOK[Pattern.ALL_SAFE].picture,
    ),
    "counting": _UnitWords(N_("One number"), N_("Nine moves in ten need no more than a single number.")),
    "chords": _UnitWords(
        N_("Flag and chord"), N_("Flag a mine, then open all around a number with one move."), "FSS .1S ..S"
    ),
    "1-1": _UnitWords(N_("The 1-1"), N_("The commonest pattern: two 1s from an edge show a safe cell.")),
    "1-2": _UnitWords(N_("The 1-2"), N_("A 1 and a 2 along a wall show a mine.")),
    "walls": _UnitWords(N_("The 1-2-1"), N_("1-2-1 and 1-2-2-1: two shapes that decide a whole wall.")),
    "reduction": _UnitWords(
        N_("Reduction"),
        N_("Take the flags away from the numbers, to see the pattern beneath."),
        REDUCTION.picture,
    ),
    "holes": _UnitWords(N_("Holes"), N_("One open cell in a wall often shows three more to be safe.")),
    "gaps": _UnitWords(N_("Across a gap"), N_("The 1-1 and the 1-2, when the numbers aren't side by side.")),
    "triangles": _UnitWords(N_("Triangles"), N_("Two numbers that share three cells.")),
    "guessing": _UnitWords(
        N_("Guessing"),
        N_("When nothing is safe: read the odds, try corners, take a 50/50 at once."),
        "uuF 12F",
    ),
    "mine-count": _UnitWords(N_("Mine count"), N_("Near the end, the mine counter can save you a guess.")),
    "keyboard": _UnitWords(
        N_("Keyboard speed"), N_("Three shortcuts that save most of your keys."), "MMM .3. ..."
    ),
    "clicks": _UnitWords(
        N_("Fewest clicks"), N_("When a flag and a chord pay, and when they don't."), "S...S S1F1S S...S"
    ),
    "three-numbers": _UnitWords(N_("Three numbers"), N_("One number, compared with two others at once.")),
    "more-triangles": _UnitWords(N_("More triangles"), N_("Triangles with bigger numbers.")),
    "plus": _UnitWords(N_("Wide 1-2"), N_("A 1-2 that proves several mines at once.")),
    "chains": _UnitWords(N_("Chains"), N_("Four or more numbers that pass a count along.")),
    "corners": _UnitWords(N_("Corners"), N_("1-3-1 and 2-2-2 around a corner.")),
}
_SECTIONS = {
    Section.BASICS: N_("Basics"),
    Section.PATTERNS: N_("Patterns"),
    Section.SKILLS: N_("Skills"),
    Section.RARE: N_("Rare shapes (optional)"),
}
_PARTS = {Part.LESSON: N_("Lesson"), Part.PUZZLES: N_("Five puzzles"), Part.BOARD: N_("Small board")}


def unit_title(unit: Unit) -> str:
    return _(_UNITS[unit.key].title)


def unit_about(unit: Unit) -> str:
    """A sentence on what the unit teaches."""
    return _(_UNITS[unit.key].about)


def unit_picture(unit: Unit) -> Entry:
    words = _UNITS[unit.key]
    return Entry(words.picture, words.about) if words.picture else BOOK[unit.patterns[0]]


def section_title(section: Section) -> str:
    return _(_SECTIONS[section])


def part_name(part: Part) -> str:
    return _(_PARTS[part])


def counts_text(course: Course) -> str:
    """The optional units count on neither side."""
    units = course.required
    done = sum(progress.is_finished for progress in units)
    mastered = sum(progress.mastery is Mastery.MASTERED for progress in units)
    if not mastered:
        return _("{done} of {count} units done").format(done=done, count=len(units))
    text = _("{done} of {count} units done, {mastered} mastered")
    return text.format(done=done, count=len(units), mastered=mastered)


def mastery_text(progress: UnitProgress) -> str:
    """How well the unit is known, or what would master it."""
    unit, latest = progress.unit, progress.answers[-ANSWERS_JUDGED:]
    if unit is FIRST_STEPS:
        return ""
    if progress.mastery is Mastery.MASTERED:
        return _("Mastered.")
    if progress.mastery is Mastery.FADED:
        return _("Mastered a while ago. Five puzzles will refresh it.")
    text = _("To master it, solve {needed} of {count} puzzles first time, in {seconds} s each.")
    text = text.format(needed=GOOD_ANSWERS_NEEDED, count=ANSWERS_JUDGED, seconds=unit.quick_seconds)
    good = sum(answer.is_good(unit.quick_seconds) for answer in latest)
    return sentences(text, _("You have {good}.").format(good=good) if latest else "")
