"""Whether real players' games survive the terminal: `python -m benchmarks.hands FOLDER|ARCHIVE...`.

Each finished replay's presses and releases go to the real game through a pseudo-terminal, with
`classic_buttons` on. The stored game must end as the file does, with the same left, right and double clicks.
The readers skip pointer moves, so the pointer goes in a straight line from each button event to the next.
"""

import argparse
import json
import os
import shutil
import sqlite3
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.timing import print_table
from sweeper_tui import Game
from sweeper_tui.engine.buttons import FlagAround
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.formats.files import is_replay, play_each
from sweeper_tui.formats.replays.mouse import EventPlayer, Input
from tests.terminal.console import CTRL_C, GAME, HOVERS, Console
from tests.terminal.hands import (
    LEFT_BUTTON,
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    SHIFT,
    Stroke,
    hidden_cell_points,
    reports,
)

SAME = "same result and clicks"
Played = tuple[bool, int, int, int] | None
"""Whether the live game was won, and its clicks, as the history has them. None if it didn't end."""


class Recorded(NamedTuple):
    """A replay as the reader played it, and what the player's hand did."""

    game: Game
    strokes: list[Stroke]
    settings: dict[str, bool]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="replays, and folders or archives of them")
    parser.add_argument("--no-hovers", action="store_true", help="report moves only while a button is down")
    parser.add_argument("--term", default="xterm-256color", help="the value of TERM")
    parser.add_argument("--tmux", metavar="PROGRAM", help="play through this tmux; needs --real-time")
    parser.add_argument("--jobs", type=int, default=1, help="how many games to play at once")
    parser.add_argument("--real-time", action="store_true", help="keep the player's pace")
    parser.add_argument("--shortcuts", action="store_true", help="leave classic_buttons off")
    options = parser.parse_args()
    verdicts: Counter[str] = Counter()
    games = list(read_games(options.paths))
    for (name, recorded), got in zip(games, play_all(games, options), strict=True):
        expected = figures(recorded.game)
        wanted = expected.won, *expected[-3:]
        if got == wanted:
            verdicts[SAME] += 1
        else:
            verdicts["same result, other clicks" if got and got[0] == expected.won else "other result"] += 1
            print(f"{name}: (won, left, right, double) is {wanted}, but came out as {got}", flush=True)
    print_table("Replays played through a pseudo-terminal", ["outcome", "games"], verdicts.most_common())
    return 0 if verdicts.keys() == {SAME} else 1


def read_games(paths: list[Path]) -> Iterator[tuple[str, Recorded]]:
    for path in paths:
        if path.is_dir():
            yield from read_games([file for file in sorted(path.rglob("*")) if is_replay(file)])
        elif is_replay(path):
            yield from read_file(path)
        else:
            with TemporaryDirectory() as folder:
                shutil.unpack_archive(path, folder)
                yield from read_games([Path(folder)])


def read_file(path: Path) -> list[tuple[str, Recorded]]:
    """The finished games in a file. Their strokes are noted as the reader plays them."""
    noted: dict[int, Recorded] = {}  # by the game's id
    changes_settings: set[int] = set()
    handlers = EventPlayer.handlers

    def noting_handlers(player: EventPlayer) -> dict:
        rules = player.buttons.rules
        classic = not rules.left_chords and rules.flag_around is FlagAround.NEVER
        settings = {"classic_buttons": classic, "question_marks": rules.question_marks}
        recorded = noted[id(player.game)] = Recorded(player.game, [], settings)

        def noting(kind, handler):
            def handle(cell):
                if kind == Input.QUESTION_MARKS_TOGGLE:
                    changes_settings.add(id(player.game))
                changes = button_changes(player, kind)
                recorded.strokes.extend(Stroke(button, down, cell, player.now) for button, down in changes)
                handler(cell)

            return handle

        return {kind: noting(kind, handler) for kind, handler in handlers(player).items()}

    games = []
    with patch.object(EventPlayer, "handlers", noting_handlers):
        for name, replay in play_each(path):
            if isinstance(replay, InputError) or not replay.game.over:
                print(f"{name}: skipped, as it holds no finished game")
            elif id(replay.game) in changes_settings:
                print(f"{name}: skipped, as it switches question marks in mid-game, which no button does")
            else:
                games.append((name, noted[id(replay.game)]))
    return games


def button_changes(player: EventPlayer, kind: int) -> list[tuple[int, bool]]:
    """The buttons that go down (True) or come up in a file's event."""
    buttons = player.buttons
    return {
        Input.LEFT_DOWN: [(LEFT_BUTTON, True)],
        Input.LEFT_UP: [(LEFT_BUTTON, False)],
        Input.RIGHT_DOWN: [(RIGHT_BUTTON, True)],
        Input.RIGHT_UP: [(RIGHT_BUTTON, False)],
        Input.MIDDLE_DOWN: [(MIDDLE_BUTTON, True)],
        Input.MIDDLE_UP: [(MIDDLE_BUTTON, False)],
        Input.EARLY_FLAG: [(RIGHT_BUTTON, True), (RIGHT_BUTTON, False)],
        Input.BOTH_DOWN: [(RIGHT_BUTTON if buttons.left else LEFT_BUTTON, True)],
        Input.LEFT_TOGGLE: [(LEFT_BUTTON, not buttons.left)],
        Input.RIGHT_TOGGLE: [(RIGHT_BUTTON, not buttons.right)],
        Input.MIDDLE_TOGGLE: [(MIDDLE_BUTTON, not buttons.middle)],
        Input.SHIFT_LEFT_DOWN: [(LEFT_BUTTON | SHIFT, True)],
        Input.QUESTION_MARKS_TOGGLE: [],
    }[kind]


def play_all(games: list[tuple[str, Recorded]], options: argparse.Namespace) -> Iterator[Played]:
    with ProcessPoolExecutor(options.jobs) as pool:
        yield from pool.map(partial(play_live, options=options), [recorded for _name, recorded in games])


def play_live(recorded: Recorded, options: argparse.Namespace) -> Played:
    spec, strokes = recorded.game.spec, recorded.strokes
    settings = recorded.settings | ({"classic_buttons": False} if options.shortcuts else {})
    with TemporaryDirectory() as folder:
        board, config = Path(folder, "board.txt"), Path(folder, "settings.toml")
        board.write_text(str(recorded.game.field))
        config.write_text("".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items()))
        command = [*GAME, "--ascii", "--lang", "en", "--board", board, "--config", config]
        if options.tmux:
            command = [options.tmux, "-S", Path(folder, "socket"), "-f", os.devnull, "new", *command]
        size = max(2 * spec.width + 10, 80), max(spec.height + 9, 25)  # with a row for tmux's status
        game = Console([*command, "--data-dir", folder], size, TERM=options.term, TMUX=None).shows("q menu")
        game.until(lambda: HOVERS in game.modes)
        sent = reports(strokes, hidden_cell_points(game.lines, spec), hovers=not options.no_hovers)
        started = time.monotonic() - strokes[0].time_ms / 1000
        for stroke, data in zip(strokes, sent, strict=True):
            wait = started + stroke.time_ms / 1000 - time.monotonic() if options.real_time else 0
            game.watch(wait).send(data)
        game.send(CTRL_C).exit_status()
        game.close()
        with closing(sqlite3.connect(Path(folder, "sweeper.db"))) as database:
            query = "SELECT won, left_clicks, right_clicks, double_clicks FROM games"
            return database.execute(query).fetchone()


if __name__ == "__main__":
    sys.exit(main())
