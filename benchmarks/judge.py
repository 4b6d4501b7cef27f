"""The judge on real games: how many guesses of each kind, how many it excuses, and how long it takes.

    python -m benchmarks.judge FOLDER

It reads every replay under the folder. A guess is *excused* if another cell was safe and it is still no
mistake, because it lay in a sealed set or looked for an opening.
"""

import sys
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.timing import percentile, print_table, timed_ms
from sweeper_tui import read_recording
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.formats.files import is_replay
from sweeper_tui.training.judging.judge import Judgement, Mark
from sweeper_tui.training.judging.review import judgements

KINDS = ["opening, excused", "opening", "sealed, excused", "forced", "needless", "blunder", "unjudged"]


def kind(judgement: Judgement) -> str | None:
    excused = judgement.nearest_safe is not None
    return {
        Mark.OPENING_GUESS: "opening, excused" if excused else "opening",
        Mark.FORCED_GUESS: "sealed, excused" if excused else "forced",
        Mark.NEEDLESS_GUESS: "needless",
        Mark.BLUNDER: "blunder",
        Mark.UNJUDGED: "unjudged",
    }.get(judgement.mark)


def main(folder: str) -> None:
    recordings = defaultdict(list)
    for path in sorted(Path(folder).rglob("*")):
        if path.is_file() and is_replay(path):
            recording = read_recording(path)
            recordings[recording.field.spec].append(recording)
    for level, spec in LEVELS.items():
        moves, games, times = Counter(), Counter(), []
        for recording in recordings[spec]:
            judged = []
            times.append(timed_ms(partial(judged.extend, judgements(recording.field, recording.moves))))
            moves.update(map(kind, judged))
            games.update(set(map(kind, judged)))
        if times:
            print_table(
                f"{len(times)} {level} games, judged in {median(times):.1f} CPU ms "
                f"(median; p99 {percentile(times, 99):.1f})",
                ["guess", "moves", "games with one"],
                [[name, moves[name], f"{games[name] / len(times):.1%}"] for name in KINDS],
            )


if __name__ == "__main__":
    main(sys.argv[1])
