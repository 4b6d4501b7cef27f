"""Finished games, as the screens read and change them."""

from collections.abc import Iterable

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Recording
from sweeper_tui.listings import Listing, Statistics
from sweeper_tui.records import Category, Kind, Player, Result
from sweeper_tui.session.daily import unspoiled_recording
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import ownership, players
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.finished import games, listing, statistics

Group = tuple[Category, Kind]
Census = dict[Group, int]
"""How many games each group has. One with none is left out."""

_CHARTED_WINS = 2000


class Archive:
    """The finished games of all the players, as the window's player may see and change them."""

    def __init__(self, player_context: PlayerContext) -> None:
        self._player_context, self._store = player_context, player_context.store
        self._player_id = player_context.player.id  # looked up now, as other threads mustn't do it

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

    def players(self, groups: Iterable[Group]) -> list[Player]:
        """Those who have games in these groups."""

        def query(db: Connection) -> list[Player]:
            ids = {player for group in groups for player in statistics.players(db, *group)}
            return [player for player in players.everyone(db) if player.id in ids]

        return self._store.read(query)

    def sample_of_wins(self, category: Category, kind: Kind, player: str | None) -> list[Result]:
        """Any thread may call this."""
        return self._store.database.read(statistics.sample_of_wins, category, kind, player, _CHARTED_WINS)

    def statistics(self, category: Category, kind: Kind, player: str | None) -> Statistics:
        return self._store.read(statistics.statistics, category, kind, player)

    def is_mixed(self, category: Category, kind: Kind, player: str | None) -> bool:
        return self._store.read(statistics.is_mixed, category, kind, player)

    def recording(self, game: Result) -> Recording:
        """The stored replay of a finished game. Safe to call from any thread."""
        today = self._player_context.clock.utc_day()
        return unspoiled_recording(self._store.database, game.id or 0, self._player_id, today)

    def check_own(self, game: Result) -> None:
        """Raise `InputError` unless the game is the player's own, or an imported one."""
        if game.kind is not Kind.IMPORTED and game.player != self._player_context.player.id:
            raise InputError(
                "That game is {name}'s. To change it, switch player in the menu.", name=game.name
            )

    def give(self, game: Result, taker: Player) -> Result:
        """Give a game to another player, and return it as it then is."""
        self.check_own(game)
        self._store.write_now(lambda db: ownership.give_game(db, game.uid, taker))
        return self._store.read(games.find, game.uid) or game

    def delete(self, game: Result) -> None:
        self.check_own(game)
        self._store.write_now(lambda db: games.delete(db, game.uid))
