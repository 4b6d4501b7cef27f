"""Launch, keys, bytes, wake-ups and memory through a real pseudo-terminal, beside a bare curses loop."""

import random
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import mean, median

from benchmarks.pty_run import DOWN, LEFT, RIGHT, UP, Answer, PtyRun
from benchmarks.timing import SWEEPER, fresh_seed, percentile, print_table
from sweeper_tui import Game, analyse, generate
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.spec import LEVELS, Cell, Spec
from sweeper_tui.formats.code import board_code
from tests.terminal.hands import RIGHT_BUTTON, click, hover

BARE = [sys.executable, str(Path(__file__).with_name("bare_loop.py"))]
EXPERT = [SWEEPER, "--level", "expert"]
HUGE = [SWEEPER, "--size", "1000x1000", "--mines", "10000"]
_STEPS = {UP: (-1, 0), DOWN: (1, 0), LEFT: (0, -1), RIGHT: (0, 1)}


@contextmanager
def running(command: list[str], **options: object) -> Iterator[PtyRun]:
    with tempfile.TemporaryDirectory() as folder, PtyRun(command, Path(folder), **options) as run:
        yield run


def walk(spec: Spec, start: Cell, steps: int) -> list[bytes]:
    """Arrow keys in runs of one to eight, never against an edge."""
    chance, (row, column), keys = random.Random(fresh_seed()), start, []
    while len(keys) < steps:
        key = chance.choice(list(_STEPS))
        for _ in range(chance.randint(1, 8)):
            if spec.contains(cell := (row + _STEPS[key][0], column + _STEPS[key][1])):
                row, column = cell
                keys.append(key)
    return keys[:steps]


def go_to(cell: Cell) -> bytes:
    return f":{cell_name(cell)}\r".encode()


def solved_game(safe_left: int, seed: int | None = None) -> tuple[list[str], list[tuple[Cell, bytes]]]:
    """The command for a fresh Expert board, and the moves that clear it down to `safe_left` cells."""
    spec = LEVELS["expert"]
    field = generate(*spec, no_guess=True, seed=seed)
    game, moves = Game.on(field), [(spec.centre, b" ")]
    game.reveal(spec.centre)
    while game.safe_left > safe_left:
        found = analyse(str(game), spec.mines)
        moves += [(cell, b"f") for cell in found.mines if not game.flag(cell).refusal]
        game.reveal(found.safe[0])
        moves += [] if game.over else [(found.safe[0], b" ")]
    return [SWEEPER, "--code", board_code(field, spec.centre)], moves


@contextmanager
def played(safe_left: int) -> Iterator[PtyRun]:
    command, moves = solved_game(safe_left)
    with running(command) as run:
        for cell, key in moves:
            run.send(go_to(cell) + key, quiet=0.002)
        run.send(go_to(LEVELS["expert"].centre), quiet=0.7)
        run.expect("Expert")
        yield run


def launches() -> None:
    from benchmarks.history import fill

    with tempfile.TemporaryDirectory() as root:
        empty, full, tailored = (tempfile.mkdtemp(dir=root) for _ in range(3))
        fill(Path(full), 100_000)
        settings = Path(tailored, ".config", "sweeper-tui", "settings.toml")
        settings.parent.mkdir(parents=True)
        settings.write_text('theme = "classic"\nlanguage = "zh_CN"\n')
        cases = {
            "bare curses loop": (BARE, empty, "q menu"),
            "Expert board": (EXPERT, empty, "Expert"),
            "Expert board, 100,000 stored games": (EXPERT, full, "Expert"),
            "Expert board, Chinese, with a settings file": (EXPERT, tailored, "高级"),
            "1000x1000 board": (HUGE, empty, "1000x1000"),
            "menu": ([SWEEPER], empty, "Play"),
            "menu, 100,000 stored games": ([SWEEPER], full, "Play"),
        }
        times: dict[str, list[float]] = {name: [] for name in cases}
        for _ in range(15):
            for name, (command, folder, text) in cases.items():
                with PtyRun(command, Path(folder)) as run:
                    run.expect(text)
                    times[name].append(run.launch.ms)
    bare = median(times["bare curses loop"])
    rows = [(name, median(values), median(values) / bare) for name, values in times.items()]
    print_table("Launch to last byte, median (target: 7x)", ["", "ms", "x bare loop"], rows)


def cursor_keys() -> None:
    expert = LEVELS["expert"]
    answers: dict[str, list[Answer]] = {}
    for _ in range(4):
        with running(BARE) as bare, running(EXPERT) as fresh, played(190) as half, running(HUGE) as large:
            large.send(b" ", quiet=0.7)
            keys = walk(expert, expert.centre, 250)
            cases = {
                "bare curses loop": (bare, keys),
                "Expert, unopened": (fresh, keys),
                "Expert, half cleared": (half, keys),
                "1000x1000, not scrolling": (large, walk(Spec(20, 9, 1), (4, 10), 250)),
            }
            for turn in range(250):
                for name, (run, walked) in cases.items():
                    answers.setdefault(name, []).append(run.send(walked[turn], quiet=0.002))
            scrolling = [large.send(key) for key in [RIGHT] * 100 + [DOWN] * 100]
            answers.setdefault("1000x1000, scrolling", []).extend(scrolling[25:100] + scrolling[125:])
    bare_ms = median(answer.ms for answer in answers["bare curses loop"])
    rows = []
    for name, found in answers.items():
        times, sizes = [answer.ms for answer in found], [answer.size for answer in found]
        rows.append(
            (
                name,
                median(times),
                median(times) / bare_ms,
                percentile(times, 99),
                mean(sizes) * 1.0,
                percentile(sizes, 99),
            )
        )
    header = ["", "median ms", "x bare loop", "p99 ms", "mean bytes", "p99 bytes"]
    print_table(
        "Cursor key to last byte (targets: 4x and 200 bytes on Expert; 5 ms on any board)", header, rows
    )


def pointer_moves() -> None:
    def moves(run: PtyRun) -> list[Answer]:
        """Two columns at a time along one row of the board, so that each move is to another cell."""
        return [
            run.send(hover((10, 12 + 2 * (turn % 25))).encode(), quiet=0.002, timeout=0.01)
            for turn in range(250)
        ]

    with running(EXPERT) as run:
        nudges = moves(run)
        run.send(click((10, 10), RIGHT_BUTTON).encode(), quiet=0.1)
        followed = moves(run)
    rows = [
        ("Moves that change nothing, bytes in all", sum(answer.size for answer in nudges), 0),
        ("A move that the cursor follows, median ms", median(answer.ms for answer in followed), "-"),
    ]
    print_table("The pointer on Expert", ["", "measured", "target"], rows)


def wake_ups(run: PtyRun, seconds: int = 5) -> float:
    run.idle(1.5)
    before = run.status("voluntary_ctxt_switches")
    run.idle(seconds)
    return (run.status("voluntary_ctxt_switches") - before) / seconds


def resources() -> None:
    rows: list[tuple[str, object, object]] = []
    with running(EXPERT) as run:
        rows += [("Wake-ups a second before the first reveal", wake_ups(run), 0)]
        rows += [("Full Expert redraw, unopened, bytes", run.redraw().size, 16_384)]
        run.send(b" ")
        rows += [("Wake-ups a second while the clock runs", wake_ups(run), 1)]
        run.send(b"p")
        rows += [("Wake-ups a second while paused", wake_ups(run), 0)]
        run.send(b"p")
        held = run.send((RIGHT * 10 + LEFT * 10) * 10 + UP)
        rows += [("201 arrow keys in one burst, to last byte, ms", held.ms, "-")]
        rows += [("Peak memory playing Expert, MB", run.status("VmHWM") / 1024, 32)]
    sizes = []
    for safe_left in range(5, 300, 25):
        with played(safe_left) as run:
            sizes.append(run.redraw().size)
    rows += [(f"Full Expert redraw, largest of {len(sizes)} stages of play, bytes", max(sizes), 16_384)]
    times = []
    for _ in range(3):
        command, moves = solved_game(5)
        with running(command) as run:
            run.send(b" o", quiet=0.2)
            for cell, key in moves[1:]:
                run.send(go_to(cell), quiet=0.002)
                times.append(run.send(key).ms)
            run.expect("practice")
            memory = run.status("VmHWM") / 1024
    rows += [("Expert move with the odds showing, median ms", median(times), 5)]
    rows += [("Expert move with the odds showing, p99 ms", percentile(times, 99), 5)]
    rows += [("Peak memory with the odds showing, MB", memory, 32)]
    print_table("Expert", ["", "measured", "target"], rows)


def huge_board() -> None:
    first, later, chance = [], [], random.Random(fresh_seed())
    for _ in range(5):
        # The timer is hidden, or its tick would now and then be taken for the end of a key's answer.
        with tempfile.NamedTemporaryFile("w", buffering=1) as settings, ExitStack() as stack:
            settings.write("timer = false\n")
            run = stack.enter_context(running([*HUGE, "--config", settings.name]))
            first.append(run.send(b" ", quiet=0.3).ms)
            run.expect("1000x1000")
            # Paced so that the keys run across several autosaves.
            for _key in range(60):
                answers = [run.send(key, quiet=0.01) for key in (b"\t", b"f", chance.choice(list(_STEPS)))]
                later += [answer.ms for answer in answers if answer.size]  # some keys change nothing
            memory = run.status("VmHWM") / 1024
    rows = [
        ("First click to finished screen, median ms", median(first), 250),
        ("Later keys (Tab, flag, arrows), median ms", median(later), 5),
        ("Later keys, p99 ms", percentile(later, 99), 5),
        ("Later keys, worst ms", max(later), 5),
        ("Peak memory, MB", memory, "-"),
    ]
    print_table("1000x1000 with 10,000 mines", ["", "measured", "target"], rows)


def replay() -> None:
    command, moves = solved_game(0)
    opening, seeks = [], []
    with running(command) as run:
        for cell, key in moves:
            run.send(go_to(cell) + key, quiet=0.002)
        run.send(b"\t ", quiet=0.9)
        run.expect("You won")
        for _ in range(5):
            opening.append(run.send(b"v", quiet=0.1).ms)
            run.expect("Where the time went")
            seeks += [run.send(key, quiet=0.02).ms for key in [b"\x1bOF", b"\x1bOH"] * 5]
            run.send(b"q", quiet=0.02)
    rows = [
        ("Opening the review, worst ms", max(opening), 300),
        ("Seeking from one end to the other, median ms", median(seeks), 10),
        ("Seeking from one end to the other, worst ms", max(seeks), 10),
    ]
    print_table(f"An Expert game of {len(moves)} moves", ["", "measured", "target"], rows)


def main() -> None:
    for part in (launches, cursor_keys, pointer_moves, resources, huge_board, replay):
        part()


if __name__ == "__main__":
    main()
