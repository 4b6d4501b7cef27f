"""Rewrite the figures that the pattern book shows: `python -m scripts.count_patterns`, a few minutes."""

from collections import Counter
from pathlib import Path

from benchmarks.patterns import stalls
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.patterns.catalogue import Family, Pattern

GAMES = 2000
TARGET = Path(__file__).parent.parent / "src/sweeper_tui/solver/patterns/frequencies.py"
SOURCE = '''"""How often each pattern comes up. Written by scripts/count_patterns.py."""

from sweeper_tui.solver.patterns.catalogue import Pattern

GAMES = {games}
ALL_STALLS = {total}
STALLS = {{
{lines}}}
"""The stalls, in that many Expert games, whose hint names each pattern."""
'''


def main() -> None:
    counts = Counter(hint.pattern for seed in range(GAMES) for _, hint in stalls(LEVELS["expert"], seed))
    patterns = [pattern for pattern in Pattern if pattern.family is not Family.COUNTING]
    lines = "".join(f"    Pattern.{pattern.name}: {counts[pattern]},\n" for pattern in patterns)
    TARGET.write_text(SOURCE.format(games=GAMES, total=counts.total(), lines=lines), encoding="utf-8")


if __name__ == "__main__":
    main()
