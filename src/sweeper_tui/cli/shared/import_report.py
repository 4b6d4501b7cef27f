"""What `sweeper import` prints at the end: all that arrived or was left out, and whose it is."""

import shlex
import sys
from functools import partial

from sweeper_tui.cli.shared.printing import titled
from sweeper_tui.cli.shared.stored import own_player
from sweeper_tui.storage import players
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.transfer.tally import Fate, Tally
from sweeper_tui.text import printable
from sweeper_tui.wording.i18n import _, ngettext
from sweeper_tui.wording.players import holdings_text

_MOST_OWNERS_LISTED = 10


def print_counts(tally: Tally, *, failed: int, skipped: int) -> None:
    """The first line counts finished games. Each of the others is there only if it has something to say."""
    added, known = (
        tally.total(Fate.ADDED, Fate.ADDED_AS_PRACTICE),
        tally.total(Fate.ALREADY_STORED, Fate.CLAIMED),
    )
    updated, claimed = tally.total(Fate.UPDATED).saved_games, tally.total(Fate.CLAIMED).games
    text = _("Imported: {added}. Already stored: {known}. Failed: {failed}.")
    print(text.format(added=added.games, known=known.games, failed=failed))
    if added.saved_games or updated or known.saved_games:
        text = _("Saved games: {added} imported, {updated} brought up to date, {known} already stored.")
        print(text.format(added=added.saved_games, updated=updated, known=known.saved_games))
    if added.exercises or known.exercises:
        text = _("Answers in Learn: {added} imported, {known} already stored.")
        print(text.format(added=added.exercises, known=known.exercises))
    if tally.new_players:
        print(_("New players: {count}.").format(count=len(tally.new_players)))
    if claimed:
        print(_("Claimed: {count} (replays that were stored as someone else's).").format(count=claimed))
    if any(practice := tally.total(Fate.ADDED_AS_PRACTICE)):
        text = _("Imported as practice: {what} (this database has its own attempt at the same board).")
        print(text.format(what=holdings_text(practice)))
    if tally.attempts_without_game:
        text = _("Daily attempts with no game: {count} (thrown away or deleted there, and used up here too).")
        print(text.format(count=tally.attempts_without_game))
    if any(diverged := tally.total(Fate.WENT_ANOTHER_WAY)):
        text = _("Left out: {what} (the copy here was played another way, and stays).")
        print(text.format(what=holdings_text(diverged)))
    if any(left_out := tally.total(Fate.LEFT_OUT)):
        count = tally.players_left_out
        whose = [ngettext("{count} player", "{count} players", count).format(count=count)] if count else []
        text = _("Left out: {what} (deleted or thrown away here). To bring them back, add --undelete.")
        print(text.format(what=_(", ").join([holdings_text(left_out), *whose])))
    if skipped:
        print(_("Skipped: {skipped} (files that are not replays).").format(skipped=skipped))


def print_owners(tally: Tally, database: Database, *, were_named: bool, data_dir: str | None) -> None:
    """Say who has gained what, and how to merge them. `were_named` says that the user chose the owner."""
    merging = partial(_merging, data_dir)
    everyone = {player.id: player for player in database.read(players.everyone)}
    gains, own = tally.gains(), own_player(database)
    owners = [
        everyone[owner] for owner in sorted(gains, key=gains.__getitem__, reverse=True) if owner in everyone
    ]
    rows = [
        [owner.name, holdings_text(gains[owner.id]), _("you") if owner == own else ""]
        for owner in owners[:_MOST_OWNERS_LISTED]
    ]
    if rows:
        print(titled(_("They belong to:"), rows, left_aligned=[0, 1, 2]))
    if len(owners) > len(rows):
        print(_("To list all the players: sweeper players"))
    for name in dict.fromkeys(player.name for player in tally.joined):
        print(_("The {name} who arrived and the {name} here are now one player.").format(name=name))
    for arrived, namesake in tally.kept_apart:
        text = _("Another {name} arrived, and is called {new} here. If they are one person: {command}")
        print(text.format(name=namesake.name, new=arrived.name, command=merging(arrived.name, namesake.name)))
    advised = {player.id for pair in tally.kept_apart for player in pair}
    # Someone who was here already, and has played, is known to be someone else.
    unknown = [owner for owner in owners if owner != own and (owner.guest or owner.id in tally.new_players)]
    others = [owner for owner in unknown if owner.id not in advised]
    if others and not were_named:
        if len(others) == 1:
            command = merging(others[0].name)
        elif set(unknown) == {player for player in everyone.values() if player.guest}:
            command = f"{merging()} --from-replays"
        else:
            command = merging("NAME")
        print(_("If they are yours, claim them with: {command}").format(command=command))


def _merging(data_dir: str | None, *names: str) -> str:
    """The command that merges these players, safe to paste into a shell."""
    quoted = list(map(_quoted, names))
    ends_options = ["--"] if any(name.lstrip("'").startswith("-") for name in quoted) else []
    command = ["sweeper players merge"]
    if data_dir:
        folder = printable(data_dir)
        command += ["--data-dir", f'"{folder}"' if sys.platform == "win32" else shlex.quote(folder)]
    return " ".join([*command, *ends_options, *quoted])


def _quoted(name: str) -> str:
    if name.isalnum():
        return name
    if sys.platform == "win32":  # its shells disagree on quoting, other than around plain words
        return f'"{name}"' if name.replace(" ", "").isalnum() else "NAME"
    return shlex.quote(name)
