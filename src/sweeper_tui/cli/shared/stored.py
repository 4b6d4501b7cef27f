"""What the commands that work on stored games have in common."""

import argparse
import os
from collections.abc import Callable

from sweeper_tui.cli.shared import complain
from sweeper_tui.cli.shared.options import add_board_options, board_spec
from sweeper_tui.engine.errors import InputError, Message
from sweeper_tui.engine.measures import metrics
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.files import read_recording
from sweeper_tui.formats.replay import utc_date
from sweeper_tui.records import Category, Grade, Mode, Result, clean_name
from sweeper_tui.session.clock import Clock
from sweeper_tui.storage import paths, players
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.players import this_login
from sweeper_tui.storage.transfer import rescue
from sweeper_tui.storage.transfer.rescue import recover
from sweeper_tui.storage.unfinished import daily
from sweeper_tui.wording.i18n import _, error_text

_LONGEST_ID = 18


def add_category_options(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser)
    modes = [mode.value for mode in Mode]
    parser.add_argument("--mode", type=str.lower, choices=modes, help=_("only the tables of this mode"))
    grades = [grade.value for grade in Grade]
    parser.add_argument("--grade", type=str.lower, choices=grades, help=_("only the tables of this grade"))


def category_filter(args: argparse.Namespace) -> Callable[[Category], bool]:
    spec = board_spec(args)
    return lambda category: (
        spec in (None, category.spec)
        and args.mode in (None, category.mode)
        and args.grade in (None, category.grade)
    )


def open_database(args: argparse.Namespace) -> Database:
    """With any games that were rescued while it refused them, if it now takes them."""
    database = Database(paths.database_path(args.data_dir))
    for file in rescue.waiting_files(database.path):
        try:
            news = recover(file, database)
        except InputError as error:
            news = Message("Some games are still waiting in {path}. {problem}", path=file, problem=error)
        complain(error_text(news))
    return database


def nothing_found(args: argparse.Namespace) -> str:
    if Database(paths.database_path(args.data_dir)).read(games.count_games):
        return _("No games match these options.")
    return _("No finished games yet.")


def stored_game(args: argparse.Namespace, number: str) -> Recording:
    if not number.isdecimal() or len(number) > _LONGEST_ID:
        raise InputError("There is no game number {number}.", number=number)
    database = open_database(args)
    current = database.read(players.current, this_login(database.path))
    name = clean_name(vars(args).get("name") or (current.name if current else ""))
    database.read(daily.check_unspoiled, int(number), name, Clock().utc_day())
    return database.read(games.recording, int(number))


def add_game_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="FILE|ID", help=_("a replay file, or a stored game's number"))


def chosen_game(args: argparse.Namespace, given: str) -> Recording:
    is_number = given.isdecimal() and not os.path.isfile(given)
    recording = stored_game(args, given) if is_number else read_recording(given)
    if not recording.moves:
        problem = InputError("It holds a board but no game. Play it with --board.")
        raise InputError("{file}: {problem}", file=given, problem=problem)
    return recording


def category_keys(category: Category) -> dict[str, object]:
    return {**category.spec._asdict(), "mode": category.mode.value, "grade": category.grade}


def game_keys(result: Result) -> dict[str, object]:
    return {
        "name": result.name,
        "time_ms": result.time_ms,
        **category_keys(result.category),
        "played_at": utc_date(result.played_at_ms),
        "bbbv": result.bbbv,
        "bbbv_per_second": round(metrics.bbbv_per_second(result.bbbv_solved, result.time_ms), 3),
        "clicks": result.clicks,
        "efficiency": round(metrics.efficiency(result.bbbv_solved, result.clicks), 3),
        "id": result.id,
    }
