"""Finished games, as the screens read and change them."""

from collections.abc import Iterable

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Recording
from sweeper_tui.listings import Listing, Statistics
from sweeper_tui.records import Category, Kind, Result, clean_name
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import players
from sweeper_tui.storage.finished import games, listing, statistics
from sweeper_tui.storage.unfinished import daily

Group = tuple[Category, Kind]
Census = dict[Group, int]
"""How many games each group has. One with none is left out."""

_CHARTED_WINS = 2000


class Archive:
    def __init__(self, player_context: PlayerContext) -> None:
        self._player_context, self._store, self._player = (
            player_context,
            player_context.store,
            player_context.player.name,
        )

    def census(self) -> Census:
        return self._store.read(listing.census)

    def contenders(self) -> Census:
        """The wins that a leaderboard can list."""
        wins = self._store.read(listing.census, wins_only=True)
        return {group: count for group, count in wins.items() if group[1] is not Kind.PRACTICE}

    def opening(self, census: Census) -> Group:
        """What to show first: the last difficulty's ranked games, or else the largest group there is."""
        last = self._player_context.difficulty(), Kind.RANKED
        return last if last in census else max(census, key=census.__getitem__, default=last)

    def best_times(self, wanted: Iterable[Category]) -> dict[Category, Result]:
        return self._store.read(games.best_times, wanted)

    def count(self, wanted: Listing) -> int:
        return self._store.read(listing.count, wanted)

    def page(self, wanted: Listing, places: range, total: int) -> list[Result]:
        return self._store.read(listing.page, wanted, places, total)

    def players(self, groups: Iterable[Group]) -> list[str]:
        names = self._store.read(
            lambda db: {name for group in groups for name in statistics.players(db, *group)}
        )
        return sorted(names, key=lambda name: (name.casefold(), name))

    def sample_of_wins(self, category: Category, kind: Kind, player: str | None) -> list[Result]:
        """Any thread may call this."""
        return self._store.database.read(statistics.sample_of_wins, category, kind, player, _CHARTED_WINS)

    def statistics(self, category: Category, kind: Kind, player: str | None) -> Statistics:
        return self._store.read(statistics.statistics, category, kind, player)

    def recording(self, game: Result) -> Recording:
        """Any thread may call this."""
        database, number = self._store.database, game.id or 0
        database.read(daily.check_unspoiled, number, self._player, self._player_context.clock.utc_day())
        return database.read(games.recording, number)

    def check_own(self, game: Result) -> None:
        """A player may change only their own games, and imported ones."""
        if game.kind is not Kind.IMPORTED and game.name != self._player_context.player.name:
            raise InputError(
                "That game is {name}'s. To change it, switch player in the menu.", name=game.name
            )

    def rename(self, game: Result, typed: str) -> Result:
        self.check_own(game)
        name = clean_name(typed) or game.name
        self._store.submit(lambda db: players.give_game(db, game.uid, name))
        self._store.flush()
        return game._replace(name=name)

    def delete(self, game: Result) -> None:
        self.check_own(game)
        self._store.submit(lambda db: games.delete(db, game.uid))
        self._store.flush()
