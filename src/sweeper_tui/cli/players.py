"""`sweeper players`: list the players, or rename, merge or delete one."""

import argparse
import json
from collections.abc import Callable

from sweeper_tui.cli.shared.full_screen import checked_name
from sweeper_tui.cli.shared.options import add_data_dir, add_json, add_language
from sweeper_tui.cli.shared.parser import Parser
from sweeper_tui.cli.shared.printing import aligned
from sweeper_tui.cli.shared.stored import no_such_player, open_database, own_player
from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Player, name_key
from sweeper_tui.storage import ownership, players
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.unfinished import daily
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.players import delete_question, merge_question

Action = Callable[[argparse.Namespace, Database], None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    add_data_dir(parser)
    parser.set_defaults(action=_list, yes=False)
    actions = parser.add_subparsers(
        title=_("changes"), metavar="CHANGE", prog=parser.prog, parser_class=Parser
    )

    def add_action(name: str, action: Action, summary: str) -> argparse.ArgumentParser:
        # With no defaults of its own, it leaves alone the options that came before its name.
        added = actions.add_parser(
            name, help=summary, description=summary, argument_default=argparse.SUPPRESS
        )
        added.set_defaults(action=action)
        added.add_argument("player", metavar="NAME", help=_("the player's name"))
        add_data_dir(added)
        add_language(added)
        return added

    rename = add_action("rename", _rename, _("change a player's name"))
    rename.add_argument("new_name", metavar="NEW", help=_("the new name"))
    merge = add_action("merge", _merge, _("give all that a player has to another"))
    merge.add_argument("into", metavar="INTO", nargs="?", default=None, help=_("who gets it (default: you)"))
    delete = add_action("delete", _delete, _("delete a player and all that they have"))
    for asking in (merge, delete):
        asking.add_argument("--yes", action="store_true", help=_("don't ask first"))


def run(args: argparse.Namespace) -> int:
    args.action(args, open_database(args))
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


def _rename(args: argparse.Namespace, database: Database) -> None:
    player, name = _find(database, args.player), checked_name(args.new_name) or ""
    database.write(ownership.rename, player, name)
    print(_("{old} is now called {new}.").format(old=player.name, new=name))


def _merge(args: argparse.Namespace, database: Database) -> None:
    leaving = _find(database, args.player)
    staying = own_player(database) if args.into is None else _find(database, args.into)
    if staying is None:  # this login has played nothing, so it only has to become that player
        database.write(players.choose, players.this_login(database.path), leaving)
        print(_("You now play as {name}.").format(name=leaving.name))
        return
    if leaving == staying:
        raise InputError("A merge needs two different players.")
    holdings = database.read(ownership.holdings)[leaving.id]
    clashes = database.read(daily.count_clashes, leaving.id, staying.id)
    _confirm(args, merge_question(leaving, staying, holdings, clashes))
    database.write(ownership.merge, leaving, staying)
    print(_("Merged {leaving} and {staying}.").format(leaving=leaving.name, staying=staying.name))


def _delete(args: argparse.Namespace, database: Database) -> None:
    player = _find(database, args.player)
    _confirm(args, delete_question(player, database.read(ownership.holdings)[player.id]))
    database.write(ownership.delete, player)
    print(_("Deleted {name}.").format(name=player.name))


def _find(database: Database, name: str) -> Player:
    everyone = database.read(players.everyone)
    if player := players.with_name(everyone, name):
        return player
    raise no_such_player(name, everyone)


def _confirm(args: argparse.Namespace, question: str) -> None:
    """Raise `InputError` unless `--yes` was given, or the answer is yes."""
    if args.yes:
        return
    try:
        answer = input(f"{question} [y/N] ")
    except (EOFError, RuntimeError, UnicodeError):  # nobody is there to answer
        print()
        raise InputError("Nothing was changed. To go ahead without being asked, add --yes.") from None
    if name_key(answer.strip()) not in ("y", "yes"):
        raise InputError("Nothing was changed.")
