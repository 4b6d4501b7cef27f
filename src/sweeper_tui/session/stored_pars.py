"""The pars of stored wins, worked out once and then kept. It may be slow, and any thread may do it."""

from contextlib import suppress

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Category, Kind, Reporter, Result
from sweeper_tui.solver.clicks.par import fewest_clicks
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished import games, statistics


def sample_with_pars(
    database: Database, category: Category, kind: Kind, player: str | None, most: int, progress: Reporter
) -> list[tuple[Result, int]]:
    """Up to `most` wins, oldest first, each with its par. One whose replay can't be read is left out."""
    wins = database.read(statistics.wins_with_pars, category, kind, player, most)
    missing = [win for win, par in wins if par is None]
    found: dict[str, int] = {}
    try:
        for done, win in enumerate(missing):
            progress(done, len(missing))
            with suppress(InputError):
                field = database.read(games.recording, win.id or 0).field
                found[win.uid] = fewest_clicks(field, progress=progress).clicks  # which lets it be cancelled
    finally:
        if found:
            with suppress(StorageError):  # they are then only worked out again
                database.write(statistics.store_pars, found)
    return [(win, par) for win, stored in wins if (par := stored or found.get(win.uid))]
