"""Who is playing in this window, and on which database."""

from collections.abc import Callable, Hashable
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Player, clean_name
from sweeper_tui.session.clock import Clock
from sweeper_tui.session.store import Notices, Store
from sweeper_tui.storage import players
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.players import Login, this_login
from sweeper_tui.storage.writer import Job

T = TypeVar("T")


class PlayerContext:
    def __init__(self, database: Path, clock: Clock, stand_in: str, given_name: str | None = None) -> None:
        """`stand_in` is the name of someone who has given none, and `given_name` is from `--name`."""
        self.clock = clock
        self.notices = Notices()
        self.store = Store(database, self.notices)
        self.given_name = given_name
        self._stand_in = Player(stand_in, chosen=False)
        self._player: Player | None = None
        self._is_stranger = False
        self._guessed = False  # whether the database couldn't be asked who is playing

    @cached_property
    def login(self) -> Login:
        return this_login(self.store.path)

    @property
    def player(self) -> Player:
        """Looked up when it is first needed, as a new game's first frame doesn't wait for the database."""
        if self._player is None or (self._guessed and self.store.is_readable()):
            return self.sign_in()
        return self._player

    @property
    def is_stranger(self) -> bool:
        """Whether this login is new to a database that holds other people's games, and must give a name."""
        return not self.player.chosen and self._is_stranger

    def sign_in(self) -> Player:
        """Take in any rescued games, and find out who is playing."""
        if refusal := self.store.recover():
            self.notices.add(refusal)
        known, self._is_stranger = self.store.read(self._look_up)
        self._player, self._guessed = known or self._stand_in, self.store.unreadable
        if self.given_name and known != Player(self.given_name, chosen=True):
            self.switch_to(self.given_name)
        return self._player

    def _look_up(self, db: "Connection") -> tuple[Player | None, bool]:
        known = players.current(db, self.login)
        return known, not known and bool(players.names(db))

    def switch_to(self, typed: str) -> None:
        """Play as someone else, who may be new. This login starts as that player next time."""
        name, login = clean_name(typed), self.login
        self._player, self._guessed = Player(name, chosen=True), False
        self.store.submit(lambda db: players.choose(db, login, name))
        self.store.flush()

    def is_newcomer(self) -> bool:
        return self.read(players.is_newcomer)

    def everyone(self) -> list[str]:
        return self.store.read(players.names)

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

    def read(self, query: "Callable[[Connection, str], T]") -> T:
        """Answer a query that takes the player's name."""
        return self.store.read(query, self.player.name)

    def submit(
        self, change: "Callable[[Connection, str], T]", *, key: Hashable = None, durable: bool = True
    ) -> "Job[T]":
        """Queue a change that takes the player's name."""
        login, player = self.login, self.player
        return self.store.submit(
            lambda db: change(db, players.register(db, login, player)), key=key, durable=durable
        )
