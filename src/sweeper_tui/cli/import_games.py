"""`sweeper import`: add replay files, folders of them, or another database."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sweeper_tui.cli import INTERRUPTED
from sweeper_tui.cli.shared import complain
from sweeper_tui.cli.shared.asking import says_yes
from sweeper_tui.cli.shared.full_screen import checked_name
from sweeper_tui.cli.shared.import_report import print_counts, print_owners
from sweeper_tui.cli.shared.options import add_data_dir
from sweeper_tui.cli.shared.stored import open_database, own_player
from sweeper_tui.cli.shared.wildcards import expand
from sweeper_tui.engine.errors import InputError
from sweeper_tui.formats.disk import naming
from sweeper_tui.formats.files import is_replay, play_each, suffix
from sweeper_tui.formats.replay import Replay, believable
from sweeper_tui.records import Player
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished.games import Packed
from sweeper_tui.storage.transfer import replays, source
from sweeper_tui.storage.transfer.importing import Importer
from sweeper_tui.storage.transfer.tally import Fate
from sweeper_tui.term.opening import has_terminal
from sweeper_tui.text import printable
from sweeper_tui.training.judging.verdict import judge_loss
from sweeper_tui.wording.i18n import _, error_text

if TYPE_CHECKING:
    from tqdm import tqdm

# Replays per transaction. A commit waits for the disk, and takes as long as reading several.
_BATCH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help=_("a replay file, a folder of them, or a sweeper.db")
    )
    parser.add_argument("--name", help=_("whose the replay files are, whatever name is in them"))
    parser.add_argument(
        "--yes", action="store_true", help=_("answer yes whenever asked if a namesake is the same person")
    )
    parser.add_argument(
        "--undelete", action="store_true", help=_("also bring back what was deleted or thrown away here")
    )
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    name, database = checked_name(args.name), open_database(args)
    was_nobody = own_player(database) is None
    job = _Import(database, name, undelete=args.undelete, joins_namesakes=args.yes)
    status = 0
    try:
        job.add_all([file for path in args.paths for file in job.files_in(path)])
    except _UnansweredError:
        complain(_("The import stopped at that question. Run it again to add the rest."))
        status = INTERRUPTED
    print_counts(job.importer.tally, failed=job.failed, skipped=job.skipped)
    print_owners(job.importer.tally, database, were_named=name is not None, data_dir=args.data_dir)
    if was_nobody and (restored := own_player(database)):
        text = _("You now play as {name}. If you are someone else, start with: sweeper --name NAME")
        print(text.format(name=restored.name))
    return status or (1 if job.failed else 0)


class _UnansweredError(Exception):
    """A question got Ctrl-C or Ctrl-D. That is not a no, which would be remembered."""


class _Import:
    """One run of the command. It reads the files, asks the questions, and goes on after a bad file."""

    def __init__(
        self, database: Database, name: str | None, *, undelete: bool, joins_namesakes: bool
    ) -> None:
        """`name` says whose the replay files are, in place of the names in them."""
        self.importer = Importer(database, undelete=undelete)
        self.failed = self.skipped = 0
        self._database, self._name, self._joins_namesakes = database, name, joins_namesakes
        self._waiting: list[Packed] = []
        self._file_with_replay: dict[str, str] = {}  # by uid
        self._bar: tqdm[str] | None = None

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
                elif not name.startswith("."):  # the user doesn't see a hidden file, so won't miss it
                    self.skipped += 1

    def add_all(self, files: list[str]) -> None:
        if sys.stderr.isatty():
            from tqdm import tqdm  # slow to load

            # With `miniters`, no thread redraws the bar over a question.
            with tqdm(files, unit="", leave=False, miniters=1) as self._bar:
                self._add_each(self._bar)
        else:
            self._add_each(files)

    def _add_each(self, files: Iterable[str]) -> None:
        for file in files:
            try:
                if suffix(file) == ".db" or source.is_database(file):
                    self._add_database(file)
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
            game = replays.prepare(
                replay.game,
                name=replay.player,
                played_at_ms=date_ms,
                avoidable=_avoidable(replay),
                fair=replay.fair,
            )
        self._file_with_replay[game.result.uid] = name
        self._waiting.append(game)
        if len(self._waiting) == _BATCH:
            self._store_waiting()

    def _store_waiting(self) -> None:
        batch, self._waiting = self._waiting, []
        if batch and self._name:
            self.importer.claim_replays(batch, self._name)
        elif batch:
            files = self._file_with_replay
            self.importer.add_replays(batch, lambda uid, namesake: self._is_same(files[uid], namesake))

    def _add_database(self, file: str) -> None:
        def show_count() -> None:  # one database can take seconds
            if self._bar is not None:
                self._bar.set_postfix_str(str(self.importer.tally.total(*Fate).games))

        self._store_waiting()
        if self._name:
            problem = InputError("A database says whose each game is, so it takes no --name.")
            raise InputError("{file}: {problem}", file=file, problem=problem)
        self.importer.add_database(Path(file), partial(self._is_same, file), show_count)

    def _is_same(self, file: str, namesake: Player) -> bool:
        """Whether the file's player is the one here with that name. Without a yes, they aren't."""
        if self._joins_namesakes or not has_terminal():
            return self._joins_namesakes
        question = _("There is already a player called {name} here. Is the {name} in {file} the same person?")
        self._clear_bar()
        with suppress(KeyboardInterrupt):
            if (answer := says_yes(question.format(name=namesake.name, file=printable(file)))) is not None:
                return answer
        raise _UnansweredError

    def _fail(self, error: InputError) -> None:
        self.failed += 1
        self._clear_bar()
        complain(error_text(error))

    def _clear_bar(self) -> None:
        if self._bar is not None:
            self._bar.clear()


def _avoidable(replay: Replay) -> bool | None:
    return judge_loss(replay.game, fair=replay.fair).avoidable if replay.game.exploded else None
