"""Reading a replay and working out all its figures, beside ms-toollib (Rust) doing the same.

The games are made up. Real replay files can be given as arguments.
"""

import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import SWEEPER, children_cpu_time, fresh_seed, percentile, print_table, timed_ms
from sweeper_tui import Game
from sweeper_tui.cli.inspect import report
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.measures.zini import zini
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.formats.files import play_file
from tests.formats import toollib
from tests.formats.builders import REPLAYS
from tests.formats.mvf_builders import CLONES
from tests.formats.players import winning_game, with_mouse

GAMES = {"Expert": LEVELS["expert"], "10 x Expert": Spec(96, 50, 990)}
# Real Expert replays have about this many for each click.
POINTER_MOVES = 30
FIXED_SIZE_EVENTS = (".avf", ".evf")
SAME_AS_ANOTHER = ("v1.evf", "v2.evf", "0.76.mvf", "2006.mvf")
# ms-toollib can't read these, so it gets the same game in another format.
STAND_INS = {"rev3.rawvf": "v3.evf", "rev6.rawvf": "v3.evf", "0.96.mvf": "0.97.mvf", "2007.mvf": "0.97.mvf"}


def main() -> None:
    with TemporaryDirectory() as folder:
        made = make_files(Path(folder))
        real = {path.name: (path, path) for path in map(Path, sys.argv[1:])}
        header = ["replay", "ours, ms", "ms-toollib, ms", "ratio", "target"]
        title = "Parse and all figures (where ms-toollib lacks the format, it gets the same game in another)"
        print_table(title, header, [api_row(name, *paths) for name, paths in (made | real).items()])
        commands = [command_row(name, *paths) for name, paths in made.items() if name.endswith("avf")]
        print_table("sweeper inspect --json, and a script that calls ms-toollib", header[:-1], commands)
    specs = [LEVELS["expert"], Spec(1000, 900, 225_000)]
    specs += [Spec(1000, 1000, mines) for mines in (10_000, 60_000, 100_000, 200_000, 500_000)]
    print_table("A board's figures", ["board", "figures(), ms", "zini(), ms"], map(figures_row, specs))


def make_files(folder: Path) -> dict[str, tuple[Path, Path]]:
    """A fresh game of each size in every format: the file for us, and the file for ms-toollib."""
    files = {}
    for title, spec in GAMES.items():
        seed = fresh_seed()
        field = place_mines(spec, (0, 0), seed)
        events, _ = with_mouse(winning_game(random.Random(seed), field), POINTER_MOVES)
        # MVF has too few bits for a larger board.
        builders = REPLAYS | CLONES if spec == LEVELS["expert"] else REPLAYS
        for name, build in builders.items():
            if name in SAME_AS_ANOTHER:
                continue
            path = folder / f"{title} {name}"
            path.write_bytes(build(field, events))
            files[path.name] = path, folder / f"{title} {STAND_INS.get(name, name)}"
    return files


def medians(ours: Callable[[], object], peer: Callable[[], object], runs: int, **options) -> list[float]:
    """Both times and their ratio. The two take turns, so a busy machine slows them alike."""
    pairs = [(timed_ms(ours, **options), timed_ms(peer, **options)) for _ in range(runs)]
    our_ms, peer_ms = (percentile(times, 50) for times in zip(*pairs, strict=True))
    return [our_ms, peer_ms, our_ms / peer_ms]


def api_row(name: str, path: Path, peers_path: Path) -> list[object]:
    # This first reading is in another process. It shows that the file won't make ms-toollib abort this one.
    if [report(play_file(path))] != toollib.reports([peers_path]):
        raise AssertionError(f"ms-toollib finds other figures in {name}")
    runs = 3 if name.startswith("10") else 21
    times = medians(lambda: report(play_file(path)), lambda: toollib.report(str(peers_path)), runs)
    return [name, *times, "under 1" if path.suffix in FIXED_SIZE_EVENTS else "2"]


def command_row(name: str, path: Path, peers_path: Path) -> list[object]:
    def command(*arguments: object) -> Callable[[], object]:
        return lambda: subprocess.run(list(map(str, arguments)), check=True, stdout=subprocess.DEVNULL)

    ours, peer = (
        command(SWEEPER, "inspect", path, "--json"),
        command(sys.executable, toollib.__file__, peers_path),
    )
    return [name, *medians(ours, peer, 9, clock=children_cpu_time)]


def figures_row(spec: Spec) -> list[object]:
    game = Game.on(place_mines(spec, spec.centre, fresh_seed()))
    game.reveal(spec.centre)
    figures_ms = percentile((timed_ms(lambda: figures(game)) for _ in range(5)), 50)
    zini_ms = "too large" if zini(game.field) is None else timed_ms(lambda: zini(game.field))
    return [f"{spec.width}x{spec.height}, {spec.mines} mines", figures_ms, zini_ms]


if __name__ == "__main__":
    main()
