"""Finished games, as the screens read and change them."""

from collections.abc import Iterable

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Kind, Result, Statistics, Table, clean_name
from sweeper_tui.session.seat import Seat
from sweeper_tui.storage import games, players, statistics, tables


class Archive:
    def __init__(self, seat: Seat) -> None:
        self._seat, self._store = seat, seat.store

    def tables_with_games(self, kind: Kind, *, wins_only: bool = False) -> list[Table]:
        return self._store.read(tables.with_games, kind, wins_only=wins_only)

    def best_times(self, wanted: Iterable[Table]) -> dict[Table, Result]:
        return self._store.read(games.best_times, wanted)

    def count_wins(self, table: Table) -> int:
        return self._store.read(games.count_wins, table)

    def leaderboard(self, table: Table, first: int, count: int) -> list[Result]:
        return self._store.read(games.leaderboard, table, first, count)

    def count_games(self) -> int:
        return self._store.read(games.count_games)

    def history(self, first: int, count: int) -> list[Result]:
        return self._store.read(games.history, first, count)

    def players(self, table: Table, kind: Kind) -> list[str]:
        return self._store.read(statistics.players, table, kind)

    def statistics(self, table: Table, kind: Kind, player: str | None) -> Statistics:
        return self._store.read(statistics.statistics, table, kind, player)

    def recording(self, game: Result) -> Recording:
        return self._store.database.read(games.recording, game.id or 0)

    def check_own(self, game: Result) -> None:
        """A player may change only their own games, and imported ones."""
        if game.kind is not Kind.IMPORTED and game.name != self._seat.player.name:
            raise InputError(
                "That game is {name}'s. To change it, switch player in the menu.", name=game.name
            )

    def rename(self, game: Result, typed: str) -> Result:
        self.check_own(game)
        name = clean_name(typed) or game.name
        self._store.submit(lambda db: players.give_game(db, game.uid, name))
        self._store.settle()
        return game._replace(name=name)

    def delete(self, game: Result) -> None:
        self.check_own(game)
        self._store.submit(lambda db: games.delete(db, game.uid))
        self._store.settle()
