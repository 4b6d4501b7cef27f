"""The named patterns and their families. docs/patterns.md defines each."""

from enum import StrEnum


class Family(StrEnum):
    """A group of related patterns."""

    COUNTING = "counting"
    BASIC = "basic"
    HOLES = "holes"
    TRIANGLES = "triangles"
    ADVANCED = "advanced"
    ENDGAME = "endgame"


class Pattern(StrEnum):
    """A deduction that has a name, the commoner kinds first. The values are stored, so they never change."""

    ALL_MINES = "all-mines"
    ALL_SAFE = "all-safe"
    ONE_ONE = "1-1"
    ONE_ONE_PLUS = "1-1+"
    ONE_TWO = "1-2"
    ONE_TWO_PLUS = "1-2+"
    ONE_TWO_C = "1-2c"
    ONE_TWO_C_PLUS = "1-2c+"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    H1 = "h1"
    H2 = "h2"
    H3 = "h3"
    ONE_TWO_APART = "1-2-apart"
    CORRIDOR = "corridor"
    T1 = "t1"
    TWO_TWO = "2-2"
    T2 = "t2"
    T3 = "t3"
    T4 = "t4"
    T5 = "t5"
    CORNER_131 = "1-3-1"
    CORNER_222 = "2-2-2"
    SPLIT = "split"
    SUM = "sum"
    T_PATTERN = "t-pattern"
    CHAIN = "chain"
    MINE_COUNT = "mine-count"

    @property
    def family(self) -> Family:
        return next(family for first, family in _FAMILIES if _ORDER[self] >= _ORDER[first])


_ORDER = {pattern: place for place, pattern in enumerate(Pattern)}
# Each family by its first pattern, from the last to the first.
_FAMILIES = (
    (Pattern.MINE_COUNT, Family.ENDGAME),
    (Pattern.CORNER_131, Family.ADVANCED),
    (Pattern.T1, Family.TRIANGLES),
    (Pattern.H1, Family.HOLES),
    (Pattern.ONE_ONE, Family.BASIC),
    (Pattern.ALL_MINES, Family.COUNTING),
)
WALLS = (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE)
# A player takes in a wall whole, before either of the pairs in it.
_SEEN_FIRST = dict.fromkeys([Pattern.ALL_MINES, Pattern.ALL_SAFE, *WALLS, *Pattern, None])
# A proof that needs the mine total is named after that, whatever else it takes.
_SEEN_FIRST[Pattern.MINE_COUNT] = _SEEN_FIRST.pop(Pattern.MINE_COUNT)
_OBSCURITY = {pattern: place for place, pattern in enumerate(_SEEN_FIRST)}


def obscurity(pattern: Pattern | None) -> int:
    """A pattern's rank. Of several that fit, a player would name the lowest. None is one with no name."""
    return _OBSCURITY[pattern]
