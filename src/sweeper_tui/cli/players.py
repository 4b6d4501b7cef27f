"""`sweeper players`: list the players, or rename, merge or delete them."""

import argparse
import json

from sweeper_tui.cli.shared.asking import says_yes
from sweeper_tui.cli.shared.full_screen import checked_name
from sweeper_tui.cli.shared.options import add_data_dir, add_json
from sweeper_tui.cli.shared.printing import aligned
from sweeper_tui.cli.shared.stored import no_such_player, open_database, own_player
from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Player
from sweeper_tui.storage import ownership, players
from sweeper_tui.storage.database import Connection, Database
from sweeper_tui.storage.unfinished import daily
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.players import delete_question, merge_question, names_text

_USAGES = {"rename": "NAME NEW", "merge": "NAME... [INTO]", "delete": "NAME"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTION ...] [CHANGE NAME ...]"
    parser.add_argument(
        "change", metavar="CHANGE", nargs="?", choices=_USAGES, help=_("one of the changes below")
    )
    parser.add_argument("names", metavar="NAME", nargs="*", help=_("the players' names"))
    parser.add_argument(
        "--from-replays", action="store_true", help=_("merge everyone who is known only from replays")
    )
    parser.add_argument("--yes", action="store_true", help=_("don't ask first"))
    add_json(parser)
    add_data_dir(parser)
    summaries = {
        "rename": _("change a player's name"),
        "merge": _(
            "give all that they have to the last one named, whose name stays, or with one name to you"
        ),
        "delete": _("delete a player and all that they have"),
    }
    lines = (f"  {f'{change} {usage}':22}{summaries[change]}" for change, usage in _USAGES.items())
    parser.epilog = "\n".join([_("changes") + ":", *lines])


def run(args: argparse.Namespace) -> int:
    if args.from_replays and args.change != "merge":
        raise InputError("--from-replays goes with merge.")
    match args.change, args.names:
        case None, _names:
            _list(args, open_database(args))
        case "rename", [name, new_name]:
            _rename(open_database(args), name, new_name)
        case "merge", names if names or args.from_replays:
            _merge(args, open_database(args))
        case "delete", [name]:
            _delete(args, open_database(args), name)
        case _:
            usage = f"sweeper players {args.change} {_USAGES[args.change]}"
            raise InputError("That is the wrong number of names. Use: {usage}", usage=usage)
    return 0


def _list(args: argparse.Namespace, database: Database) -> None:
    everyone, own = database.read(players.everyone), own_player(database)
    holdings = database.read(ownership.holdings)
    if args.json:
        entries = [
            {"name": each.name, "current": each == own, "guest": each.guest, **holdings[each.id]._asdict()}
            for each in everyone
        ]
        print(json.dumps(entries))
    elif everyone:
        rows = [[_("Name"), _("Games"), _("Saved"), _("Learn"), ""]]
        for player in everyone:
            state = _("you") if player == own else _("from replays") if player.guest else ""
            rows.append([player.name, *map(str, holdings[player.id]), state])
        print(aligned(rows, left_aligned=[0, 4]))
    else:
        print(_("There are no players yet."))


def _rename(database: Database, old_name: str, new_name: str) -> None:
    (player,), name = _find(database, [old_name]), checked_name(new_name) or ""
    database.write(ownership.rename, player, name)
    print(_("{old} is now called {new}.").format(old=player.name, new=name))


def _merge(args: argparse.Namespace, database: Database) -> None:
    named, holdings = _find(database, args.names), database.read(ownership.holdings)
    guests = [player for player in database.read(players.everyone) if player.guest and args.from_replays]
    if args.from_replays and not guests:
        raise InputError("No player is known only from replays.")
    into = named.pop() if len(named) > 1 or (named and guests) else own_player(database)
    # A login that has played nothing becomes the one who has most games.
    staying = into or max([*named, *guests], key=lambda player: holdings[player.id].games)
    leaving = [player for player in dict.fromkeys([*named, *guests]) if player != staying]
    if leaving:
        clashes = database.read(daily.count_clashes, {player.id for player in [*leaving, staying]})
        _confirm(args, merge_question(leaving, staying, holdings, clashes))
        database.write(ownership.merge, leaving, staying)
        merged = _("Merged {leaving} into {staying}. The name {staying} stays.")
        print(merged.format(leaving=names_text(leaving), staying=staying.name))
    elif into:
        raise InputError("A merge needs two different players.")
    if not into:
        database.write(players.choose, players.this_login(database.path), staying)
        print(_("You now play as {name}.").format(name=staying.name))


def _delete(args: argparse.Namespace, database: Database, name: str) -> None:
    (player,) = _find(database, [name])
    _confirm(args, delete_question(player, database.read(ownership.holdings)[player.id]))
    database.write(ownership.delete, player)
    print(_("Deleted {name}.").format(name=player.name))


def _find(database: Database, names: list[str]) -> list[Player]:
    def find(db: Connection, name: str) -> Player:
        if player := players.called(db, name):
            return player
        raise no_such_player(name, players.everyone(db))

    return database.read(lambda db: [find(db, name) for name in names])


def _confirm(args: argparse.Namespace, question: str) -> None:
    """Raise `InputError` unless `--yes` was given, or the answer is yes."""
    answer = args.yes or says_yes(question)
    if answer is None:
        raise InputError("Nothing was changed. To go ahead without being asked, add --yes.")
    if not answer:
        raise InputError("Nothing was changed.")
