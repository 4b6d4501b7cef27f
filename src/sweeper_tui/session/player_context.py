"""Who is playing in this window, and on which database."""

from collections.abc import Callable, Hashable
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from sweeper_tui.engine.errors import Message
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Holdings, Player
from sweeper_tui.session.clock import Clock
from sweeper_tui.session.store import Notices, Store
from sweeper_tui.storage import ownership, players
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.players import Login, this_login
from sweeper_tui.storage.writer import Job

T = TypeVar("T")


class PlayerContext:
    """A window's current player, with the database and the clock. It reads and writes as that player."""

    def __init__(self, database: Path, clock: Clock, placeholder: str, given_name: str | None = None) -> None:
        """`placeholder` is what someone with no name is called, and `given_name` is from `--name`."""
        self.clock = clock
        self.notices = Notices()
        self.store = Store(database, self.notices)
        self.given_name = given_name
        self._placeholder = placeholder
        self._player: Player | None = None
        self._is_stranger = False
        self._unnamed: tuple[Player, Holdings] | None = None

    @cached_property
    def login(self) -> Login:
        return this_login(self.store.path)

    # Who is playing.

    @property
    def player(self) -> Player:
        """Looked up when it is first needed, as a new game's first frame doesn't wait for the database."""
        return self._player or self.sign_in()

    @property
    def is_stranger(self) -> bool:
        """Whether this login is new to a database that has players, and so should say who is playing."""
        return not self.player.named and self._is_stranger

    @property
    def unnamed(self) -> tuple[Player, Holdings] | None:
        """The login's unnamed player and what they have, until a new `--name` has said if that is them."""
        return self._unnamed if self.player.named else None

    def sign_in(self) -> Player:
        """Take in any rescued games, and find out who is playing. That stores nothing."""
        if refusal := self.store.recover():
            self.notices.add(refusal)
        self._player = self.store.read(self._who_is_playing)
        return self._player

    def _who_is_playing(self, db: Connection) -> Player:
        last, name = players.current(db, self.login), self.given_name
        if not name:
            self._is_stranger = not last and any(not other.guest for other in players.everyone(db))
            return last or Player.new(players.free_name(db, self._placeholder), named=False)
        if known := players.called(db, name):
            return known._replace(guest=False)
        if last and not last.named:
            if not any(holdings := ownership.holdings(db)[last.id]):
                return last._replace(name=name, named=True)
            self._unnamed = last, holdings
        elif any(other.named and not other.guest for other in players.everyone(db)):
            self.notices.add(Message("{name} is a new player.", name=name), is_problem=False)
        return Player.new(name)

    def keep_given_name(self) -> None:
        """Store what `--name` asked for. It waits until the game has started, as the command may yet fail."""
        if self.given_name and not self.unnamed:
            player = self.player
            if self.store.unreadable or self.store.read(players.current, self.login) != player:
                self.switch_to(player)

    def switch_to(self, player: Player) -> None:
        """Play as this player, who may be new or newly named. The login starts as them next time."""
        login = self.login
        self._player, self._is_stranger, self._unnamed = player._replace(guest=False), False, None
        self.store.submit(lambda db: players.choose(db, login, player))
        self.store.flush()
        self.read(players.find)  # a guest now has another id

    def sign_out(self) -> None:
        """Forget who was playing, as they have been deleted."""
        self._player = self.given_name = None

    def has_company(self) -> bool:
        """Whether players matter yet. They don't to someone alone who has never been asked for a name."""

        def query(db: Connection, player: str) -> bool:
            others = any(other.id != player for other in players.everyone(db))
            return others or players.was_asked_for_name(db, player)

        return self.read(query) or self.player.named

    # The player's choices.

    def is_newcomer(self) -> bool:
        return self.read(players.is_newcomer)

    def difficulty(self) -> Category:
        """The size and rules that the player chose last."""
        return self.read(players.difficulty)

    def remember_difficulty(self, category: Category) -> None:
        self.submit(
            lambda db, player: players.set_difficulty(db, player, category), key="difficulty", durable=False
        )

    def remember_size(self, spec: Spec) -> None:
        """Remember a size. The rules stay as they were chosen, whatever a single game was started with."""

        def change(db: Connection, player: str) -> None:
            players.set_difficulty(db, player, players.difficulty(db, player)._replace(spec=spec))

        self.submit(change, key="size", durable=False)

    # Reading and writing.

    def read(self, query: Callable[[Connection, str], T]) -> T:
        """Answer a query that takes the player's id. It also notices a rename or a merge made elsewhere."""
        player = self.player

        def answer(db: Connection) -> T:
            known = players.recognise(db, self.login, player) or player
            name_is_on_its_way = player.named and not known.named
            if self._player is player and not name_is_on_its_way:
                self._player = known._replace(guest=False)
            return query(db, known.id)

        return self.store.read(answer)

    def submit(
        self, change: Callable[[Connection, str], T], *, key: Hashable = None, durable: bool = True
    ) -> Job[T]:
        """Queue a change that takes the player's id."""
        login, player = self.login, self.player
        return self.store.submit(
            lambda db: change(db, players.register(db, login, player)), key=key, durable=durable
        )
