"""The names of the patterns and their families, and how often each comes up."""

from sweeper_tui.solver.patterns.catalogue import Family, Pattern
from sweeper_tui.solver.patterns.frequencies import ALL_STALLS, GAMES, STALLS
from sweeper_tui.wording.i18n import N_, _

# The rest are known by their ids in every language.
_NAMES = {
    Pattern.ALL_MINES: N_("All mines"),
    Pattern.ALL_SAFE: N_("All safe"),
    Pattern.ONE_TWO_APART: N_("1-2 apart"),
    Pattern.CORRIDOR: N_("Corridor"),
    Pattern.CORNER_131: N_("1-3-1 corner"),
    Pattern.CORNER_222: N_("2-2-2 corner"),
    Pattern.T_PATTERN: N_("T-pattern"),
    Pattern.CHAIN: N_("Chain"),
    Pattern.MINE_COUNT: N_("Mine count"),
}
_FORMULAS = {Pattern.SPLIT: "1>2<1", Pattern.SUM: "1+1=2"}
_FAMILIES = {
    Family.COUNTING: N_("Counting"),
    Family.BASIC: N_("Basic patterns"),
    Family.HOLES: N_("Holes"),
    Family.TRIANGLES: N_("Triangles"),
    Family.ADVANCED: N_("Three or more numbers"),
    Family.ENDGAME: N_("Endgame"),
}


def pattern_name(pattern: Pattern) -> str:
    return _(_NAMES[pattern]) if pattern in _NAMES else _FORMULAS.get(pattern, pattern.upper())


def pattern_label(pattern: Pattern) -> str:
    """A sentence that opens a reason."""
    return _("Pattern: {name}.").format(name=pattern_name(pattern))


def family_name(family: Family) -> str:
    return _(_FAMILIES[family])


def stall_share(pattern: Pattern) -> str:
    if pattern not in STALLS:
        return ""
    share = STALLS[pattern] / ALL_STALLS
    return f"{share:.1%}" if share >= 0.001 else "<0.1%"


def frequency_text(pattern: Pattern) -> str:
    if pattern not in STALLS:
        return _("Most moves of every game need no more than this.")
    a_game = STALLS[pattern] / GAMES
    if 1 / a_game < 1.5:
        text = _("On Expert: {count} times a game, or {share} of the moves that need a pattern.")
        return text.format(share=stall_share(pattern), count=f"{a_game:.1f}")
    text = _("On Expert: once in {count} games, or {share} of the moves that need a pattern.")
    return text.format(share=stall_share(pattern), count=round(1 / a_game))
