"""What the commands that work on stored games have in common."""

import argparse
import os
from collections.abc import Callable, Sequence
from difflib import get_close_matches

from sweeper_tui.cli.shared import complain
from sweeper_tui.cli.shared.options import add_board_options, board_spec
from sweeper_tui.cli.shared.printing import titled
from sweeper_tui.engine.errors import InputError, Message
from sweeper_tui.engine.measures import metrics
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.files import read_recording
from sweeper_tui.formats.replay import utc_date
from sweeper_tui.listings import Listing, RankedWin
from sweeper_tui.records import Category, Grade, Mode, Player, Result, name_key
from sweeper_tui.session.clock import Clock
from sweeper_tui.session.daily import unspoiled_recording
from sweeper_tui.storage import paths, players
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import listing
from sweeper_tui.storage.transfer import rescue
from sweeper_tui.text import printable
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, error_text, sentences
from sweeper_tui.wording.players import games_text

_LONGEST_ID = 18
_MOST_NAMES = 8
_NOBODY = "nobody\0"  # an id that no player has


def add_category_options(parser: argparse.ArgumentParser) -> None:
    add_board_options(parser)
    modes = [mode.value for mode in Mode]
    parser.add_argument("--mode", type=str.lower, choices=modes, help=_("only games of this mode"))
    grades = [grade.value for grade in Grade]
    parser.add_argument("--grade", type=str.lower, choices=grades, help=_("only games of this grade"))


def category_filter(args: argparse.Namespace) -> Callable[[Category], bool]:
    """A test for the categories that `add_category_options` lets through."""
    spec = board_spec(args)
    return lambda category: (
        spec in (None, category.spec)
        and args.mode in (None, category.mode)
        and args.grade in (None, category.grade)
    )


def add_name_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--name", help=_("only this player's games"))


def chosen_player(args: argparse.Namespace, database: Database) -> str | None:
    """The id of the player that `--name` means, or None without it. An unknown name gives nobody's id."""
    if args.name is None:
        return None
    player = database.read(players.called, args.name)
    return player.id if player else _NOBODY


def own_player(database: Database) -> Player | None:
    """The player that the game would start as, if they have stored anything."""
    return database.read(players.current, players.this_login(database.path))


def open_database(args: argparse.Namespace) -> Database:
    """The database, with any games that were rescued while it refused them, if it now takes them."""
    database = Database(
        paths.database_path(args.data_dir), on_upgrade=lambda news: complain(error_text(news))
    )
    for file in rescue.waiting_files(database.path):
        try:
            news = rescue.recover(file, database)
        except InputError as error:
            news = Message("Some games are still waiting in {path}. {problem}", path=file, problem=error)
        complain(error_text(news))
    return database


def nothing_found(args: argparse.Namespace, database: Database, headline: str = "") -> str:
    """Say that no games match the options, and what there is instead."""
    player, everyone = chosen_player(args, database), database.read(players.everyone)
    if player == _NOBODY and everyone:
        return error_text(no_such_player(args.name, everyone))
    counts = {
        (category, kind): database.read(listing.count, Listing(category, kind, player=player))
        for category, kind in database.read(listing.census)
    }
    rows = [
        [words.category_name(category), words.kind_name(kind), games_text(count), _options_for(category)]
        for (category, kind), count in counts.items()
        if count
    ]
    if not rows:
        return headline or _("No finished games yet.")
    title = sentences(headline or _("No games match these options."), _("These are stored:"))
    return titled(title, rows, left_aligned=[0, 1, 3])


def _options_for(category: Category) -> str:
    """The options that choose this size of board."""
    width, height, mines = category.spec
    return f"--level {category.level}" if category.level else f"--size {width}x{height} --mines {mines}"


def no_such_player(name: str, everyone: Sequence[Player]) -> InputError:
    """The error for an unknown name. It gives the names that there are, or of many the closest."""
    names = {name_key(player.name): player.name for player in everyone}
    if not names:
        return InputError("There are no players yet.")
    closest = get_close_matches(name_key(name), names, _MOST_NAMES, cutoff=0)
    shown = ", ".join([*(names[key] for key in closest), *["..."] * (len(names) > _MOST_NAMES)])
    return InputError(
        "No player is called {name}. The players are: {names}", name=printable(name), names=shown
    )


def stored_game(args: argparse.Namespace, number: str) -> Recording:
    """The stored game with this number, as typed."""
    if not number.isdecimal() or len(number) > _LONGEST_ID:
        raise InputError("There is no game number {number}.", number=number)
    database = open_database(args)
    name = vars(args).get("name")
    viewer = database.read(players.called, name) if name else own_player(database)
    return unspoiled_recording(database, int(number), viewer.id if viewer else _NOBODY, Clock().utc_day())


def add_game_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="FILE|ID", help=_("a replay file, or a stored game's number"))


def chosen_game(args: argparse.Namespace, given: str) -> Recording:
    """The game in this replay file, or the stored one with this number."""
    is_number = given.isdecimal() and not os.path.isfile(given)
    recording = stored_game(args, given) if is_number else read_recording(given)
    if not recording.moves:
        problem = InputError("It holds a board but no game. Play it with --board.")
        raise InputError("{file}: {problem}", file=given, problem=problem)
    return recording


def category_keys(category: Category) -> dict[str, object]:
    return {**category.spec._asdict(), "mode": category.mode.value, "grade": category.grade}


def game_keys(result: Result | RankedWin) -> dict[str, object]:
    """A game as JSON and CSV give it."""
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
