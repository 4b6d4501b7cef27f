"""Measuring and reporting, for every benchmark."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

SWEEPER = str(Path(sys.executable).with_name("sweeper"))


def fresh_seed() -> int:
    """A seed that nothing can have been tuned to."""
    return int.from_bytes(os.urandom(4))


def timed_ms(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    """CPU time by default. Pass `time.perf_counter` for work that waits or runs in another process."""
    start = clock()
    work()
    return (clock() - start) * 1000


def children_cpu_time() -> float:
    if sys.platform == "win32":
        return time.perf_counter()
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def percentile(values: Iterable[float], percent: float) -> float:
    ordered = sorted(values)
    return ordered[min(int(len(ordered) * percent / 100), len(ordered) - 1)]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, with floats to three significant figures."""
    lines = [list(header), *([_shown(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for line in lines:
        print("| " + " | ".join(map(str.ljust, line, widths)) + " |", flush=True)


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return str(value)
