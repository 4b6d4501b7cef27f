"""`sweeper import`: add replay files, folders of them, or another database."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Iterator

from sweeper_tui.cli.shared import complaint
from sweeper_tui.cli.shared.options import add_data_dir
from sweeper_tui.cli.shared.stored import open_database
from sweeper_tui.cli.shared.wildcards import expand
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.formats.disk import naming
from sweeper_tui.formats.files import is_replay, play_each, suffix
from sweeper_tui.formats.replay import Replay, believable
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished.games import Packed
from sweeper_tui.storage.transfer import importing, merging
from sweeper_tui.training.judging.verdict import judge_loss
from sweeper_tui.wording.i18n import _, error_text

# Replays per transaction. A commit waits for the disk, and takes as long as reading several.
_BATCH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", help=_("a replay file, a folder of them, or a sweeper.db")
    )
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    job = _Import(open_database(args))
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
    print(summary.format(added=job.added, known=job.read - job.added, failed=job.failed))
    if job.skipped:
        print(_("Skipped: {skipped} (files that are not replays).").format(skipped=job.skipped))
    return 1 if job.failed else 0


class _Import:
    def __init__(self, database: Database) -> None:
        self.read = self.added = self.failed = self.skipped = 0
        self.report: Callable[[str], object] = lambda text: print(text, file=sys.stderr)
        self.show_count: Callable[[str], object] = lambda _games: None  # one database can take seconds
        self._database = database
        self._waiting: list[Packed] = []

    def files_in(self, pattern: str) -> Iterator[str]:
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
            self._waiting.append(
                importing.prepare(replay.game, replay.player, date_ms, _avoidable(replay.game))
            )
        if len(self._waiting) == _BATCH:
            self._store_waiting()

    def _store_waiting(self) -> None:
        if self._waiting:
            self.added += self._database.write(importing.add_replays, self._waiting)
            self.read += len(self._waiting)
            self._waiting = []

    def _merge(self, file: str) -> None:
        self._store_waiting()
        for read, added in merging.merge(file, self._database):
            self.read += read
            self.added += added
            self.show_count(str(self.read))

    def _fail(self, error: InputError) -> None:
        self.failed += 1
        self.report(complaint(error_text(error)))


def _avoidable(game: Game) -> bool | None:
    if not game.exploded:
        return None
    return judge_loss(game).avoidable
