"""The names of the patterns and their families, and how often each comes up."""

from sweeper_tui.solver.patterns.catalogue import Family, Pattern
from sweeper_tui.solver.patterns.frequencies import ALL_STALLS, GAMES, STALLS
from sweeper_tui.wording.i18n import N_, _

# The rest are named by the numbers that one sees, in every language.
_NAMES = {
    Pattern.ALL_MINES: N_("All mines"),
    Pattern.ALL_SAFE: N_("All safe"),
    Pattern.ONE_ONE_PLUS: N_("Wide 1-1"),
    Pattern.ONE_TWO_PLUS: N_("Wide 1-2"),
    Pattern.ONE_TWO_C: N_("Two-way 1-2"),
    Pattern.ONE_TWO_C_PLUS: N_("Wide two-way 1-2"),
    Pattern.H1: N_("Hole"),
    Pattern.H2: N_("Deep hole"),
    Pattern.H3: N_("Offset 1-1"),
    Pattern.ONE_TWO_APART: N_("Offset 1-2"),
    Pattern.CORRIDOR: N_("Corridor"),
    Pattern.T1: N_("1-1 triangle"),
    Pattern.TWO_TWO: N_("2-2 triangle"),
    Pattern.T2: N_("1-2 triangle"),
    Pattern.T3: N_("2-3 triangle"),
    Pattern.T4: N_("2-4 triangle"),
    Pattern.T5: N_("Flanked 1-2"),
    Pattern.CORNER_131: N_("1-3-1 corner"),
    Pattern.CORNER_222: N_("2-2-2 corner"),
    Pattern.SPLIT: N_("Split"),
    Pattern.SUM: N_("Sum"),
    Pattern.T_PATTERN: N_("Nested pair"),
    Pattern.CHAIN: N_("Chain"),
    Pattern.MINE_COUNT: N_("Mine count"),
}
_CODES = {
    Pattern.ONE_ONE_PLUS: "1-1+",
    Pattern.ONE_TWO_PLUS: "1-2+",
    Pattern.ONE_TWO_C: "1-2C",
    Pattern.ONE_TWO_C_PLUS: "1-2C+",
    Pattern.H1: "H1",
    Pattern.H2: "H2",
    Pattern.H3: "H3",
    Pattern.T1: "T1",
    Pattern.T2: "T2",
    Pattern.T3: "T3",
    Pattern.T4: "T4",
    Pattern.T5: "T5",
    Pattern.SPLIT: "1>2<1",
    Pattern.T_PATTERN: "T-pattern",
}
_FAMILIES = {
    Family.COUNTING: N_("Counting"),
    Family.BASIC: N_("Basic patterns"),
    Family.HOLES: N_("Holes"),
    Family.TRIANGLES: N_("Triangles"),
    Family.ADVANCED: N_("Three or more numbers"),
    Family.ENDGAME: N_("Endgame"),
}


def pattern_name(pattern: Pattern) -> str:
    return _(_NAMES[pattern]) if pattern in _NAMES else pattern.value


def pattern_code(pattern: Pattern) -> str:
    """What other Minesweeper guides call the pattern, or nothing if they have no other name for it."""
    return _CODES.get(pattern, "")


def find_pattern(typed: str) -> Pattern | None:
    """The pattern with this id, name or code, in any case."""
    wanted = " ".join(typed.lower().split())
    for pattern in Pattern:
        names = pattern.value, pattern_name(pattern), _NAMES.get(pattern, ""), pattern_code(pattern)
        if wanted and wanted in map(str.lower, names):
            return pattern
    return None


def pattern_label(pattern: Pattern) -> str:
    """A sentence that opens a reason."""
    return _("Pattern: {name}.").format(name=pattern_name(pattern))


def family_name(family: Family) -> str:
    return _(_FAMILIES[family])


def stall_share(pattern: Pattern) -> str:
    """The pattern's share of the Expert moves that need one, as a percentage."""
    if pattern not in STALLS:
        return ""
    share = STALLS[pattern] / ALL_STALLS
    return f"{share:.1%}" if share >= 0.001 else "<0.1%"


def frequency_text(pattern: Pattern) -> str:
    """A sentence on how often the pattern comes up."""
    if pattern not in STALLS:
        return _("Most moves of every game need no more than this.")
    a_game = STALLS[pattern] / GAMES
    if 1 / a_game < 1.5:
        text = _("On Expert: {count} times a game, or {share} of the moves that need a pattern.")
        return text.format(share=stall_share(pattern), count=f"{a_game:.1f}")
    text = _("On Expert: once in {count} games, or {share} of the moves that need a pattern.")
    return text.format(share=stall_share(pattern), count=round(1 / a_game))
