"""`sweeper import`: add replay files, folders of them, or another database."""

import argparse
import os
import shlex
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from sweeper_tui.cli.shared import complaint
from sweeper_tui.cli.shared.full_screen import checked_name
from sweeper_tui.cli.shared.options import add_data_dir
from sweeper_tui.cli.shared.printing import titled
from sweeper_tui.cli.shared.stored import open_database, own_player
from sweeper_tui.cli.shared.wildcards import expand
from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import naming
from sweeper_tui.formats.files import is_replay, play_each, suffix
from sweeper_tui.formats.replay import Replay, believable
from sweeper_tui.storage import players
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished.games import Packed
from sweeper_tui.storage.transfer import importing, merging
from sweeper_tui.text import printable
from sweeper_tui.training.judging.verdict import judge_loss
from sweeper_tui.wording.i18n import _, error_text
from sweeper_tui.wording.players import games_text

# Replays per transaction. A commit waits for the disk, and takes as long as reading several.
_BATCH = 100
_MOST_OWNERS_LISTED = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help=_("a replay file, a folder of them, or a sweeper.db")
    )
    parser.add_argument("--name", help=_("whose the replay files are, whatever name is in them"))
    parser.add_argument(
        "--undelete", action="store_true", help=_("also bring back games and players that were deleted here")
    )
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    name, database = checked_name(args.name), open_database(args)
    job = _Import(database, name, undelete=args.undelete)
    was_nobody = own_player(database) is None
    files = [file for path in args.paths for file in job.files_in(path)]
    if sys.stderr and sys.stderr.isatty():
        from tqdm import tqdm

        with tqdm(files, unit="", leave=False) as progress:
            job.report = lambda text: progress.write(text, sys.stderr)
            job.show_count = progress.set_postfix_str
            job.add_all(progress)
    else:
        job.add_all(files)
    summary = _("Imported: {added}. Already stored: {known}. Failed: {failed}.")
    added = job.tally.added.total()
    print(summary.format(added=added, known=job.tally.read - added - job.tally.left_out, failed=job.failed))
    if job.tally.left_out:
        text = _("Left out: {count} that had been deleted here. To bring them back, add --undelete.")
        print(text.format(count=job.tally.left_out))
    if job.skipped:
        print(_("Skipped: {skipped} (files that are not replays).").format(skipped=job.skipped))
    if added:
        _print_owners(database, job.tally.added)
    elif name and job.tally.read:
        print(_("Stored games keep their owners. To change that, see: sweeper players merge --help"))
    if was_nobody and (restored := own_player(database)):
        text = _("You now play as {name}. If you are someone else, start with: sweeper --name NAME")
        print(text.format(name=printable(restored.name)))
    return 1 if job.failed else 0


def _print_owners(database: Database, added: Counter[str]) -> None:
    """Say whose games they became, and how to claim those that went to someone else."""
    names = {player.id: player.name for player in database.read(players.everyone)}
    own = own_player(database)
    own_id = own.id if own else None
    owners = [owner for owner, _count in added.most_common() if owner in names]
    rows = [
        [names[owner], games_text(added[owner]), _("you") if owner == own_id else ""]
        for owner in owners[:_MOST_OWNERS_LISTED]
    ]
    print(titled(_("They belong to:"), rows, left_aligned=[0, 2]))
    if len(owners) > len(rows):
        print(_("To list all {count} players: sweeper players").format(count=len(owners)))
    if others := [owner for owner in owners if owner != own_id]:
        name = _quoted(names[others[0]]) if len(others) == 1 else "NAME"
        print(_("If they are yours, claim them with: sweeper players merge {name}").format(name=name))


def _quoted(name: str) -> str:
    """The name as one argument that is safe to paste into a shell."""
    if name.isalnum():
        return name
    if sys.platform == "win32":  # its shells disagree on quoting, other than around plain words
        return f'"{name}"' if name.replace(" ", "").isalnum() else "NAME"
    return ("-- " if name.startswith("-") else "") + shlex.quote(name)


class _Import:
    """One run of the command: it adds files, and counts what became of their games."""

    def __init__(self, database: Database, name: str | None, *, undelete: bool) -> None:
        """`name` says whose the replay files are, in place of the names in them."""
        self.tally = merging.Tally()
        self.failed = self.skipped = 0
        self.report: Callable[[str], object] = lambda text: print(text, file=sys.stderr)
        self.show_count: Callable[[str], object] = lambda _games: None  # one database can take seconds
        self._database, self._name, self._undelete = database, name, undelete
        self._owner = database.read(players.called, name) if name else None
        self._waiting: list[Packed] = []

    def files_in(self, pattern: str) -> Iterator[str]:
        """The files that a path means. It may be a folder, or have wildcards."""
        try:
            for path in expand(pattern):
                yield from self._in_folder(path) if os.path.isdir(path) else [path]
        except InputError as error:
            self._fail(error)

    def _in_folder(self, path: str) -> Iterator[str]:
        def unreadable(error: OSError) -> None:
            self._fail(InputError("{file}: {problem}", file=error.filename, problem=error.strerror))

        for folder, folders, names in os.walk(path, onerror=unreadable):
            folders.sort()
            for name in sorted(names):
                file = os.path.join(folder, name)
                if os.path.isfile(file) and (name.lower() == "sweeper.db" or is_replay(file)):
                    yield file
                else:
                    self.skipped += 1

    def add_all(self, files: Iterable[str]) -> None:
        for file in files:
            try:
                if suffix(file) == ".db" or merging.is_database(file):
                    self._merge(file)
                else:
                    self._add_replays(file)
            except InputError as error:
                if isinstance(error, StorageError) and error.path == self._database.path:
                    raise
                self._fail(error)
        self._store_waiting()

    def _add_replays(self, file: str) -> None:
        for name, found in play_each(file):
            if isinstance(found, InputError):
                self._fail(found)
            else:
                self._add_replay(found, name, file)

    def _add_replay(self, replay: Replay, name: str, file: str) -> None:
        with naming(name):
            date_ms = replay.played_at_ms or believable(int(os.path.getmtime(file) * 1000)) or 0
            game = importing.prepare(
                replay.game,
                name=self._name or replay.player,
                played_at_ms=date_ms,
                avoidable=_avoidable(replay),
                fair=replay.fair,
            )
        if self._owner:
            game = game._replace(result=game.result._replace(player=self._owner.id))
        self._waiting.append(game)
        if len(self._waiting) == _BATCH:
            self._store_waiting()

    def _store_waiting(self) -> None:
        if self._waiting:
            self.tally.added += self._database.write(importing.add_replays, self._waiting)
            self.tally.read += len(self._waiting)
            self._waiting = []

    def _merge(self, file: str) -> None:
        self._store_waiting()
        if self._name:
            problem = InputError("A database says whose each game is, so it takes no --name.")
            raise InputError("{file}: {problem}", file=file, problem=problem)
        for batch in merging.merge(file, self._database, undelete=self._undelete):
            self.tally.read += batch.read
            self.tally.added += batch.added
            self.tally.left_out += batch.left_out
            self.show_count(str(self.tally.read))

    def _fail(self, error: InputError) -> None:
        self.failed += 1
        self.report(complaint(error_text(error)))


def _avoidable(replay: Replay) -> bool | None:
    return judge_loss(replay.game, fair=replay.fair).avoidable if replay.game.exploded else None
