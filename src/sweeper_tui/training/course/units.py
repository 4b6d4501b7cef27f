"""The units of the course, in the order in which they start to matter."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from sweeper_tui.solver.patterns.catalogue import Pattern

PUZZLES_PER_UNIT = 5


class Section(Enum):
    """A group of units, under one heading."""

    BASICS = auto()
    PATTERNS = auto()
    SKILLS = auto()
    RARE = auto()
    """Optional: these shapes come up once in several Expert games."""


class Part(StrEnum):
    """One of the three things to do in a unit."""

    LESSON = "lesson"
    PUZZLES = "puzzles"
    BOARD = "board"


class Unit(NamedTuple):
    """One idea: a lesson, five puzzles on it, and a small board that needs it."""

    key: str
    """Stored, so it never changes."""
    section: Section
    patterns: tuple[Pattern, ...] = ()
    """Any puzzle with one of these counts for the unit. A unit with none keeps its own answers."""
    quick_seconds: int = 10
    """An answer within this time counts towards mastery. It is a judgement, and leaves time to move there."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return (Part.LESSON,) if self is FIRST_STEPS else (Part.LESSON, Part.PUZZLES, Part.BOARD)


FIRST_STEPS = Unit("first-steps", Section.BASICS)
CHORDS = Unit("chords", Section.BASICS)
REDUCTION = Unit("reduction", Section.PATTERNS, quick_seconds=15)
GUESSING = Unit("guessing", Section.SKILLS, quick_seconds=20)
KEYBOARD = Unit("keyboard", Section.SKILLS, quick_seconds=6)
CLICKS = Unit("clicks", Section.SKILLS, quick_seconds=40)

UNITS = (
    FIRST_STEPS,
    Unit("counting", Section.BASICS, (Pattern.ALL_MINES, Pattern.ALL_SAFE), quick_seconds=8),
    CHORDS,
    Unit("1-1", Section.PATTERNS, (Pattern.ONE_ONE, Pattern.ONE_ONE_PLUS)),
    Unit("1-2", Section.PATTERNS, (Pattern.ONE_TWO, Pattern.ONE_TWO_C)),
    Unit("walls", Section.PATTERNS, (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE)),
    REDUCTION,
    Unit("holes", Section.PATTERNS, (Pattern.H1, Pattern.H2, Pattern.CORRIDOR)),
    Unit("gaps", Section.PATTERNS, (Pattern.H3, Pattern.ONE_TWO_APART), quick_seconds=15),
    Unit("triangles", Section.PATTERNS, (Pattern.T1, Pattern.TWO_TWO, Pattern.T2), quick_seconds=15),
    GUESSING,
    Unit("mine-count", Section.SKILLS, (Pattern.MINE_COUNT,), quick_seconds=25),
    KEYBOARD,
    CLICKS,
    Unit("three-numbers", Section.RARE, (Pattern.SPLIT, Pattern.SUM), quick_seconds=25),
    Unit("more-triangles", Section.RARE, (Pattern.T3, Pattern.T4, Pattern.T5), quick_seconds=20),
    Unit("plus", Section.RARE, (Pattern.ONE_TWO_PLUS, Pattern.ONE_TWO_C_PLUS), quick_seconds=15),
    Unit("chains", Section.RARE, (Pattern.T_PATTERN, Pattern.CHAIN), quick_seconds=40),
    Unit("corners", Section.RARE, (Pattern.CORNER_131, Pattern.CORNER_222), quick_seconds=20),
)
UNIT_BY_KEY = {unit.key: unit for unit in UNITS}


def puzzles_wanted(unit: Unit) -> tuple[tuple[Pattern, ...], bool | None]:
    """The patterns of a unit's puzzles, and whether flags must be taken from the numbers. None is either."""
    before_reduction = UNITS[: UNITS.index(REDUCTION)]
    if unit is REDUCTION:
        taught = (earlier for earlier in before_reduction if earlier.section is Section.PATTERNS)
        return tuple(pattern for earlier in taught for pattern in earlier.patterns), True
    return unit.patterns, False if unit in before_reduction else None
