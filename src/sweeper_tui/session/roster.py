"""The players, as the screens list and change them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sweeper_tui.records import Holdings, Player
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import ownership, players
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.unfinished import daily


class Roster:
    """Everyone in the database. A change is made at once, or else raises and changes nothing."""

    def __init__(self, player_context: PlayerContext) -> None:
        self._player_context, self._store = player_context, player_context.store

    def everyone(self) -> list[Player]:
        """All the stored players, after the window's own if nothing of theirs is stored yet."""
        stored = self._player_context.read(lambda db, _player: players.everyone(db))
        own = self._player_context.player
        return stored if any(player.id == own.id for player in stored) else [own, *stored]

    def called(self, name: str) -> Player | None:
        return players.with_name(self.everyone(), name)

    def has_named_players(self) -> bool:
        return any(player.named and not player.guest for player in self.everyone())

    def holdings(self) -> defaultdict[str, Holdings]:
        return self._store.read(ownership.holdings)

    def daily_clashes(self, merging: Iterable[Player]) -> int:
        """How many ranked dailies would become practice if these were merged."""
        return self._store.read(daily.count_clashes, {player.id for player in merging})

    def rename(self, player: Player, name: str) -> None:
        def change(db: Connection) -> None:
            self._store_own(db, player)
            ownership.rename(db, player, name)

        self._store.write_now(change)

    def merge(self, leaving: Sequence[Player], staying: Player) -> None:
        def change(db: Connection) -> None:
            self._store_own(db, *leaving, staying)
            ownership.merge(db, leaving, staying)

        self._store.write_now(change)

    def delete(self, player: Player) -> None:
        def change(db: Connection) -> None:
            self._store_own(db, player)
            ownership.delete(db, player)

        self._store.write_now(change)
        if player.id == self._player_context.player.id:
            self._player_context.sign_out()

    def _store_own(self, db: Connection, *involved: Player) -> None:
        """The window's own player isn't stored until they first do something."""
        own = self._player_context.player
        if any(player.id == own.id for player in involved):
            players.register(db, self._player_context.login, own)

    # The name that is asked for once.

    def should_ask_name(self) -> bool:
        context = self._player_context
        if context.given_name or context.player.named or context.read(players.was_asked_for_name):
            return False
        return not (context.player.named or self._store.unreadable)  # that read may have found a name

    def note_asked_name(self) -> None:
        self._player_context.submit(players.note_asked_for_name, key="asked for name", durable=False)

    def give_name(self, name: str) -> None:
        """Name the window's unnamed player. Like the win that came before, it outlasts a locked database."""
        self._player_context.switch_to(self._player_context.player._replace(name=name, named=True))
