"""How often each pattern comes up. Written by scripts/count_patterns.py."""

from sweeper_tui.solver.patterns.catalogue import Pattern

GAMES = 2000
ALL_STALLS = 34987
STALLS = {
    Pattern.ONE_ONE: 7806,
    Pattern.ONE_ONE_PLUS: 1643,
    Pattern.ONE_TWO: 1000,
    Pattern.ONE_TWO_PLUS: 178,
    Pattern.ONE_TWO_C: 3160,
    Pattern.ONE_TWO_C_PLUS: 184,
    Pattern.ONE_TWO_ONE: 4974,
    Pattern.ONE_TWO_TWO_ONE: 1019,
    Pattern.H1: 4431,
    Pattern.H2: 137,
    Pattern.H3: 3767,
    Pattern.ONE_TWO_APART: 1051,
    Pattern.CORRIDOR: 295,
    Pattern.T1: 959,
    Pattern.TWO_TWO: 729,
    Pattern.T2: 805,
    Pattern.T3: 181,
    Pattern.T4: 49,
    Pattern.T5: 172,
    Pattern.CORNER_131: 121,
    Pattern.CORNER_222: 16,
    Pattern.SPLIT: 586,
    Pattern.SUM: 368,
    Pattern.T_PATTERN: 61,
    Pattern.CHAIN: 215,
    Pattern.MINE_COUNT: 994,
}
"""The stalls, in that many Expert games, whose hint names each pattern."""
