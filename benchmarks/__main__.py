"""`make bench` runs every benchmark, and `make bench ARGS="terminal odds"` only those named."""

import platform
import subprocess
import sys

BENCHMARKS = (
    "terminal",
    "keys",
    "history",
    "generation",
    "grades",
    "fair",
    "odds",
    "hints",
    "coach",
    "clicks",
    "patterns",
    "replays",
    "names",
    "puzzles",
    "guessing",
)
# `hands` and `judge` need real replays, so they are run by themselves.

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}", flush=True)
for name in sys.argv[1:] or BENCHMARKS:
    if name not in BENCHMARKS:
        sys.exit(f"There is no benchmark called {name}. Choose from: {', '.join(BENCHMARKS)}")
    # A process each, so that none is slowed by what another left in memory.
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
