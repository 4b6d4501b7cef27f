"""Fit the coach's reference to real players: `python -m scripts.fit_reference FOLDER|ARCHIVE`.

The games are replay files of wins, in a folder for each player.
"""

import shutil
import sys
from collections import defaultdict
from collections.abc import Sequence
from math import log
from pathlib import Path
from statistics import fmean, linear_regression, median
from tempfile import TemporaryDirectory

from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.files import read_recording
from sweeper_tui.records import Category
from sweeper_tui.training.coaching.comparing import Reference, Scale, Win, speed_of
from sweeper_tui.training.coaching.findings import Findings
from sweeper_tui.training.coaching.study import study
from sweeper_tui.training.coaching.turns import Split

LEVELS = ("intermediate", "expert")
FEWEST_WINS = 5
MARGIN = 1.1
"""The reference is used this far beyond its fastest and its slowest player."""
TARGET = Path(__file__).parent.parent / "src/sweeper_tui/training/coaching/reference.py"
SOURCE = '''"""How real players split their time. Written by scripts/fit_reference.py.

Fitted to wins by the players of the ninth Gold Sheep Cup (October 2021), with thanks to the Cup and to them:
https://github.com/putianyi889/Gold-Sheep-Cup
"""

from sweeper_tui.training.coaching.comparing import Reference, Scale
from sweeper_tui.training.coaching.turns import Split

REFERENCES = {{
{entries}}}
'''
ENTRY = """    # {wins} wins by {players} players.
    "{level}": Reference(
        scale={0.scale},
        fastest_ms={0.fastest_ms},
        slowest_ms={0.slowest_ms},
        base={0.base},
        by_speed={0.by_speed},
        by_style={0.by_style},
    ),
"""


def read_players(path: Path) -> dict[str, dict[str, list[Recording]]]:
    """The games of each level, by player."""
    games: dict[str, dict[str, list[Recording]]] = {level: defaultdict(list) for level in LEVELS}
    with TemporaryDirectory() as scratch:
        if path.is_file():
            shutil.unpack_archive(path, scratch, filter="data")
            path = Path(scratch)
        for file in sorted(filter(Path.is_file, path.rglob("*"))):
            recording = read_recording(str(file))
            if (level := Category(recording.field.spec).level) in games:
                games[level][file.parent.name].append(recording)
    return games


def wins_among(games: Sequence[Findings]) -> list[Win]:
    return [Win(game.split, game.bbbv, no_flags=not game.flags) for game in games if game.won and game.split]


def fit(players: Sequence[Sequence[Win]]) -> Reference:
    """Least squares, with each player's mean game as one observation."""
    players = [wins for wins in players if len(wins) >= FEWEST_WINS]
    scale = fit_scale(players)
    means = [Split.mean([scale.to_usual_board(win.split, win.bbbv) for win in wins]) for wins in players]
    speeds = [speed_of(mean.ms) for mean in means]
    styles = [fmean(win.no_flags for win in wins) for wins in players]
    shares = [mean.scaled(turns=1, time=1 / mean.ms) for mean in means]
    planes = [fit_plane(speeds, styles, column) for column in zip(*shares, strict=True)]
    base, by_speed, by_style = (
        Split._make(round(term, 4) for term in terms) for terms in zip(*planes, strict=True)
    )
    times = [mean.ms for mean in means]
    fastest_ms, slowest_ms = (
        round(min(times) / MARGIN / 1000) * 1000,
        round(max(times) * MARGIN / 1000) * 1000,
    )
    return Reference(scale, fastest_ms, slowest_ms, base, by_speed, by_style)


def fit_scale(players: Sequence[Sequence[Win]]) -> Scale:
    """The powers come from each player's games against their own mean, so that skill plays no part."""
    bbbvs, times, turns = [], [], []
    for wins in players:
        bbbvs += centred([log(win.bbbv) for win in wins])
        times += centred([log(win.split.ms) for win in wins])
        turns += centred([log(win.split.turns) for win in wins])
    return Scale(
        usual_bbbv=round(median(win.bbbv for wins in players for win in wins)),
        time_power=round(linear_regression(bbbvs, times).slope, 2),
        turns_power=round(linear_regression(bbbvs, turns).slope, 2),
    )


def centred(values: Sequence[float]) -> list[float]:
    mean = fmean(values)
    return [value - mean for value in values]


def fit_plane(xs: Sequence[float], ys: Sequence[float], zs: Sequence[float]) -> tuple[float, float, float]:
    """The a, b and c of z = a + b x + c y. By Frisch-Waugh, c is z's slope on what x leaves of y."""
    slope, intercept = linear_regression(xs, ys)
    c = linear_regression([y - intercept - slope * x for x, y in zip(xs, ys, strict=True)], zs).slope
    b, a = linear_regression(xs, [z - c * y for y, z in zip(ys, zs, strict=True)])
    return a, b, c


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    entries = ""
    for level, games in read_players(Path(sys.argv[1])).items():
        players = [wins_among([study(game)[0] for game in recordings]) for recordings in games.values()]
        players = [wins for wins in players if len(wins) >= FEWEST_WINS]
        entries += ENTRY.format(fit(players), level=level, players=len(players), wins=sum(map(len, players)))
    TARGET.write_text(SOURCE.format(entries=entries), encoding="utf-8")


if __name__ == "__main__":
    main()
