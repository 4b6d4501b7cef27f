"""A long history: opening its screens, storing a win, the commands that read it, and its size on disk."""

import random
import shutil
import subprocess
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from benchmarks.timing import SWEEPER, children_cpu_time, fresh_seed, percentile, print_table, timed_ms
from sweeper_tui import Game, records
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.formats.files import write_recording
from sweeper_tui.records import Category, Kind, Mode, Result
from sweeper_tui.storage import packing, players
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import result_of
from sweeper_tui.storage.players import this_login
from tests.driver import NOON_MS, Player
from tests.formats.players import winning_game

EXPERT = Category(LEVELS["expert"])
CATEGORIES = [
    Category(spec, mode) for spec in LEVELS.values() for mode in (Mode.CLASSIC, Mode.NO_GUESS, Mode.DAILY)
] + [Category(Spec(20, 20, 70))]
PLAYERS = ["Ada", "Grace", "Linus", "小明"]
SAMPLE_GAMES = 20
MEAN_MOVE_MS = 400
GAME_GAP_MS = 300_000
# Title: (games, whether they are all in one table).
HISTORIES = {"10,000": (10_000, False), "100,000": (100_000, False), "100,000 in one table": (100_000, True)}
OPENING_MS, KEY_MS = 50, 100
RUNS = 7
REPLAY_FILES = 200
NAME_COUNTS = 4000, 16_000
# Title: (menu entry, keys that lead up to the one that is timed, the timed key).
SCREEN_STEPS = {
    "leaderboard": ("Leaderboard", [], "enter"),
    "leaderboard, to the end": ("Leaderboard", ["enter"], "end"),
    "leaderboard, by 3BV/s": ("Leaderboard", ["enter"], "o"),
    "leaderboard, no flags": ("Leaderboard", ["enter"], "f"),
    "leaderboard, by 3BV/s with flags": ("Leaderboard", ["enter", "o", "f"], "f"),
    "history": ("History", [], "enter"),
    "history, to the end": ("History", ["enter"], "end"),
    "history, by time reversed": ("History", ["enter", "o"], "O"),
    "history, by efficiency": ("History", ["enter", "o", "o"], "o"),
    "history, wins only": ("History", ["enter"], "g"),
    "history, the players": ("History", ["enter"], "p"),
    "statistics": ("Statistics", [], "enter"),
    "statistics, one player": ("Statistics", ["enter"], "down"),
    "statistics, next chart": ("Statistics", ["enter"], "enter"),
    "difficulty (best times)": ("Difficulty", [], "enter"),
}


def main() -> None:
    with TemporaryDirectory() as scratch:
        replays = make_replays(Path(scratch, "replays"))
        screens, commands, sizes = [], [], []
        for count, one_category in HISTORIES.values():
            folder = Path(scratch, "history")
            fill(folder, count, one_category=one_category)
            sizes.append({"bytes": (folder / "sweeper.db").stat().st_size // count})
            screens.append(screen_times(folder))
            commands.append(command_times(folder, replays))
            shutil.rmtree(folder)
        names = [many_names_times(Path(scratch, str(count)), count) for count in NAME_COUNTS]
    show(f"Key to finished screen, median CPU ms (target: {OPENING_MS} to open, else {KEY_MS})", screens)
    show("Commands, CPU ms", commands)
    show("Stored per game, with replay and indexes (the one table is of Expert wins)", sizes)
    few, many = names
    rows = [[command, few[command], many[command], many[command] / few[command]] for command in few]
    print_table(
        "Beginner replays that each have a name of their own, CPU ms",
        ["names", *map(str, NAME_COUNTS), "growth at 4x"],
        rows,
    )


def show(title: str, columns: list[dict[str, float]]) -> None:
    small, large = columns[:2]
    rows = [[name, *(column[name] for column in columns), large[name] / small[name]] for name in small]
    print_table(title, ["games stored", *HISTORIES, "growth at 10x"], rows)


def screen_times(folder: Path) -> dict[str, float]:
    def median(measure: Callable[..., float], *arguments: object) -> float:
        return percentile((measure(folder, *arguments) for _ in range(RUNS)), 50)

    return {
        **{title: median(key_ms, *steps) for title, steps in SCREEN_STEPS.items()},
        "statistics, before the worker's charts": median(figures_ms),
        "storing a win in last place": median(win_ms, time.process_time),
        "the same with the wait for the disk": median(win_ms, time.perf_counter),
    }


def key_ms(folder: Path, entry: str, lead_up: list[str], key: str) -> float:
    player = Player(folder)
    while entry not in player.selected:
        player.press("down")
    before = player.press(*lead_up).text
    taken_ms = timed_ms(lambda: player.press(key))
    assert player.text != before
    player.quit()
    return taken_ms


def figures_ms(folder: Path) -> float:
    """The key loop's own share of opening the statistics."""
    player = Player(folder)
    player.context.worker.grace = 0
    taken_ms = timed_ms(lambda: player.click("Statistics"), time.thread_time)
    assert "Median" in player.text
    player.quit()
    return taken_ms


def win_ms(folder: Path, clock: Callable[[], float]) -> float:
    """The last click of an Expert game so slow that its rank means counting every other win."""
    won = played_game(random.Random(fresh_seed()), EXPERT.spec, won=True)
    player = Player(folder, name=PLAYERS[0]).play(str(won.field))
    *earlier, last = won.moves
    for move in earlier:
        player.screen.session.play(move.action, [move.cell])
    player.clock.now += GAME_GAP_MS
    player.go(cell_name(last.cell)).wait(1)
    taken_ms = timed_ms(lambda: player.press("space"), clock)
    assert "Rank" in player.text
    player.quit()
    return taken_ms


def make_replays(folder: Path) -> Path:
    rng = random.Random(fresh_seed())
    folder.mkdir()
    for number in range(REPLAY_FILES):
        game = played_game(rng, EXPERT.spec, won=number % 2 == 0)
        write_recording(folder / f"{number}.evf", Recording(game.field, game.moves, PLAYERS[0], NOON_MS))
    return folder


def command_ms(data: Path, *arguments: object) -> float:
    command = [SWEEPER, *map(str, arguments), "--data-dir", str(data)]
    return timed_ms(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL), children_cpu_time)


def many_names_times(folder: Path, count: int) -> dict[str, float]:
    rng = random.Random(fresh_seed())
    folder.mkdir()
    for number in range(count):
        game = played_game(rng, LEVELS["beginner"], won=True)
        write_recording(
            folder / f"{number}.evf", Recording(game.field, game.moves, f"name {number}", NOON_MS)
        )
    first, second = folder / "first", folder / "second"
    return {
        "import the files": command_ms(first, "import", folder),
        "import that database": command_ms(second, "import", first),
        "merge all the names": command_ms(second, "players", "merge", "--from-replays", "--yes"),
        "import the files again, with --name": command_ms(first, "import", folder / "*.evf", "--name", "Ann"),
    }


def command_times(folder: Path, replays: Path) -> dict[str, float]:
    return {
        **{
            line: command_ms(folder, *line.split())
            for line in ("scores", "scores --json", "scores --csv", "stats")
        },
        "export 1 FILE.evf": command_ms(folder, "export", 1, folder / "game.evf"),
        f"import {REPLAY_FILES} Expert replays": command_ms(folder, "import", replays),
        "import the whole database": command_ms(folder / "merged", "import", folder / "sweeper.db"),
    }


def fill(folder: Path, count: int, *, one_category: bool = False) -> None:
    """Store `count` games with their replays in `folder`.

    They are spread over tables, kinds, players and outcomes. With `one_category` they are all ranked Expert
    wins by one player instead, which is the most work for every query.
    """
    rng = random.Random(fresh_seed())

    def store(db: Connection) -> None:
        for number in range(count):
            category, won = (EXPERT, True) if one_category else (rng.choice(CATEGORIES), rng.random() < 0.5)
            result, field, moves = rng.choice(samples(category.spec, won))
            result = result._replace(
                category=category,
                uid=rng.randbytes(16).hex(),
                kind=Kind.RANKED if one_category else rng.choices(list(Kind), [8, 1, 1])[0],
                player=PLAYERS[0] if one_category else rng.choice(PLAYERS),
                played_at_ms=NOON_MS - (count - number) * GAME_GAP_MS,
                time_ms=round(result.time_ms * rng.lognormvariate(0, 0.3)),
                avoidable=None if won else rng.random() < 0.5,
            )
            games.insert(db, result, field, moves)
        for name in PLAYERS:
            players.store(db, records.Player(name, name))
        players.choose(db, this_login(folder / "sweeper.db"), records.Player(PLAYERS[0], PLAYERS[0]))
        players.set_difficulty(db, PLAYERS[0], EXPERT)

    Database(folder / "sweeper.db").write(store)


def played_game(rng: random.Random, spec: Spec, won: bool) -> Game:
    """A game with flags and chords, at uneven times. A loss comes at a random point of it."""
    field = place_mines(spec, (0, 0), rng.getrandbits(32))
    moves = winning_game(rng, field).moves
    game, now = Game.on(field), 0
    for move in moves if won else moves[: rng.randrange(len(moves))]:
        game.apply(move._replace(time_ms=now))
        now += round(rng.expovariate(1 / MEAN_MOVE_MS))
    for mine in field.mine_cells():
        game.reveal(mine, now)
    return game


@cache
def samples(spec: Spec, won: bool) -> list[tuple[Result, bytes, bytes]]:
    rng = random.Random(fresh_seed())
    return [
        (
            result_of(game, Category(spec), "", Kind.RANKED, "", 0),
            packing.pack_field(game.field),
            packing.shrink_moves(game.moves),
        )
        for game in (played_game(rng, spec, won) for _ in range(SAMPLE_GAMES))
    ]


if __name__ == "__main__":
    main()
