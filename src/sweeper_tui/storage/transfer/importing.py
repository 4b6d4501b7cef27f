"""Adding games from replay files and other databases.

An import only adds. No stored game changes its owner or its rank, and an arriving game that clashes with one
here comes in as practice. Only a saved game can be replaced, by a later state of itself. The one
exception is `claim_replays`, which is asked to change owners.
"""

from collections.abc import Callable, Container, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection

from sweeper_tui.engine.moves import Move
from sweeper_tui.records import Kind, Player, SavedGame
from sweeper_tui.storage import deleted, ownership, packing, players, schema
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import Packed
from sweeper_tui.storage.transfer import matching, replays
from sweeper_tui.storage.transfer.source import Row, Source, add_row, open_source
from sweeper_tui.storage.transfer.tally import Fate, Tally
from sweeper_tui.storage.unfinished import daily, saves
from sweeper_tui.storage.unfinished.leases import Lease

_Outcome = tuple[Fate, str | None]
"""What became of something, and the id of the player who gained it, if one did."""

# Games per transaction, so that a game being played meanwhile never waits long for the lock.
_BATCH = 2500
# Room for all that a batch changes. Spilling it would lock readers out until the commit.
_CACHE_KILOBYTES = 32_000
# What a database has been told by its own users. Only an empty one takes it over, as that is a restore.
_RESTORED_TABLES = ("logins", "former_players", "replay_names", "deleted")


class Importer:
    """Adds to one database, and counts what became of everything. `undelete` lets back what was deleted."""

    def __init__(self, database: Database, *, undelete: bool = False) -> None:
        self.tally = Tally()
        self._database, self._undelete = database, undelete
        self._is_restoring = False

    def _let_in(self, db: Connection, uid: str, lookalike: str | None = None) -> bool:
        """Whether something may come in. If it was deleted here, only `undelete` allows that, for good."""
        if self._undelete and deleted.has(db, uid, lookalike):
            deleted.forget(db, uid, lookalike)
        return self._is_restoring or not deleted.has(db, uid, lookalike)

    # Replay files.

    def add_replays(self, batch: list[Packed], is_same: Callable[[str, Player], bool]) -> None:
        """Give each new replay to the player who is named in it. `is_same` gets a replay's uid, and asks."""

        def namesakes(db: Connection) -> dict[Player, str]:
            return {
                namesake: replay.result.uid
                for replay in batch
                if (namesake := matching.namesake_to_ask_about(db, replay.result.name))
                and replays.is_wanted(db, replay, undelete=self._undelete)
            }

        def add(db: Connection, confirmed: set[str]) -> None:
            for replay in batch:
                name = replay.result.name
                self._add_replay(
                    db, replay, partial(matching.owner_of_replay, db, name, confirmed, self.tally)
                )

        unsure = self._database.read(namesakes)
        self._database.write(add, {namesake.id for namesake, uid in unsure.items() if is_same(uid, namesake)})

    def claim_replays(self, batch: list[Packed], name: str) -> None:
        """Give the replays to the player with this name, even those that are stored as someone else's."""

        def claim(db: Connection) -> None:
            owner = partial(matching.called_or_new, db, name, self.tally)
            for replay in batch:
                stored = games.find(db, replay.result.uid)
                if stored and stored.player != (taker := owner()).id:
                    ownership.give_game(db, stored.uid, taker)
                    ownership.drop_guest_without_games(db, stored.player)
                    self.tally.count("games", Fate.CLAIMED, taker.id)
                else:
                    self._add_replay(db, replay, owner)

        self._database.write(claim)

    def _add_replay(self, db: Connection, replay: Packed, find_owner: Callable[[], Player | None]) -> None:
        """`find_owner` is called only for a replay that is new, as it may add a player."""
        if replays.is_stored(db, replay):
            self.tally.count("games", Fate.ALREADY_STORED)
        elif not (self._let_in(db, *games.deletion_keys(replay)) and (owner := find_owner())):
            self.tally.count("games", Fate.LEFT_OUT)
        else:
            games.insert(db, *replay._replace(result=replay.result._replace(player=owner.id)))
            self.tally.count("games", Fate.ADDED, owner.id)

    # Databases.

    def add_database(
        self, path: Path, is_same: matching.IsSame, after_batch: Callable[[], object] = lambda: None
    ) -> None:
        """Add what another database holds. That file stays as it is."""
        database = self._database
        with open_source(path) as source:
            is_restore = not database.read(players.known_ids)
            matching.admit_players(database, source, self.tally, is_same, undelete=self._undelete)
            database.write(self._prepare, source, is_restore)
            dailies, arriving = {attempt.uid for attempt in source.daily_attempts}, source.games()
            # The deletions that a restore has just taken over don't apply to what their database still holds.
            self._is_restoring = is_restore
            while batch := list(islice(arriving, _BATCH)):
                database.write(self._add_games, source, batch, dailies)
                after_batch()
            replaced = database.write(self._add_the_rest, source)
            self._is_restoring = False
            for uid in replaced:
                Lease(database.path, uid).revoke()
            database.read(games.clear_leases, database.path)

    def _prepare(self, db: Connection, source: Source, is_restore: bool) -> None:
        """Add what must come before the games. The daily attempts decide which of those can be ranked."""
        owned = (
            (attempt, matching.owner_here(db, source, attempt.player)) for attempt in source.daily_attempts
        )
        arriving = [attempt._replace(player=owner.id) for attempt, owner in owned if owner]
        added = daily.add_unspent_claims(db, arriving)
        self.tally.attempts_without_game += sum(not source.has_game(attempt.uid) for attempt in added)
        if is_restore:
            for table in _RESTORED_TABLES:
                source.copy_table(db, table)

    def _add_games(
        self, db: Connection, source: Source, batch: list[Packed], dailies: Container[str]
    ) -> None:
        db.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
        find = cache(partial(matching.owner_here, db, source))
        find_for_replay = cache(partial(matching.replay_owner_here, db, source, tally=self.tally))
        for game in batch:
            if game.result.kind is Kind.IMPORTED:
                self._add_replay(db, game, partial(find_for_replay, game.result.player))
            else:
                owner, is_daily = find(game.result.player), game.result.uid in dailies
                self.tally.count("games", *self._add_played(db, game, owner, is_daily=is_daily))

    def _add_played(self, db: Connection, game: Packed, owner: Player | None, *, is_daily: bool) -> _Outcome:
        result, uid = game.result, games.own_uid(game.result.uid)
        if replays.is_stored(db, game):
            return Fate.ALREADY_STORED, None
        saved = saves.load_if_sound(db, result.uid)
        ends_saved_game = saved and _goes_on_from(saved, packing.expand_moves(game.shrunk_moves))
        if saved and ends_saved_game and not deleted.has_ending(db, uid, result.played_at_ms):
            result = result._replace(player=saved.player, kind=result.kind if saved.ranked else Kind.PRACTICE)
        elif not (self._let_in(db, *games.deletion_keys(game)) and owner):
            return Fate.LEFT_OUT, None
        elif saved or games.exists(db, result.uid):
            result = games.as_other_ending(result)._replace(player=owner.id)
        else:
            result = result._replace(player=owner.id)
        if is_daily and not daily.is_first_attempt(db, uid, result.player):
            result = result._replace(kind=Kind.PRACTICE)
        games.insert(db, *game._replace(result=result))
        saves.discard(db, result.uid)
        fate = Fate.ADDED if result.kind is game.result.kind else Fate.ADDED_AS_PRACTICE
        return fate, result.player

    def _add_the_rest(self, db: Connection, source: Source) -> list[str]:
        """Add all but the finished games. Returns the uids of the saved games that were replaced."""
        find = cache(partial(matching.owner_here, db, source))
        replaced = []
        for game in source.saved_games():
            fate, owner = self._add_saved(db, game, find(game.player))
            self.tally.count("saved_games", fate, owner)
            if fate is Fate.UPDATED:
                replaced.append(game.uid)
        for table, row in source.other_rows():
            self._add_other(db, table, row, find(row["player"]))
        return replaced

    def _add_saved(self, db: Connection, game: SavedGame, owner: Player | None) -> _Outcome:
        stored = saves.load_if_sound(db, game.uid)
        if stored and not (_goes_on_from(stored, game.moves) or _goes_on_from(game, stored.moves)):
            return Fate.WENT_ANOTHER_WAY, None
        if games.exists(db, game.uid) or (stored and not _is_later(game, stored)):
            return Fate.ALREADY_STORED, None
        if stored:
            saves.save(db, game._replace(player=stored.player, ranked=game.ranked and stored.ranked))
            return Fate.UPDATED, None
        if not (self._let_in(db, game.uid) and owner):
            return Fate.LEFT_OUT, None
        is_tried = game.day and game.category in daily.attempts(db, owner.id, game.day)
        if game.ranked and is_tried and not daily.is_first_attempt(db, game.uid, owner.id):
            saves.save(db, game._replace(player=owner.id, ranked=False))
            return Fate.ADDED_AS_PRACTICE, owner.id
        saves.save(db, game._replace(player=owner.id))
        return Fate.ADDED, owner.id

    def _add_other(self, db: Connection, table: str, row: Row, owner: Player | None) -> None:
        if table not in schema.EXERCISE_TABLES:
            if owner:
                add_row(db, table, row | {"player": owner.id})
        elif db.execute(f"SELECT 1 FROM {table} WHERE uid = ?", [row["uid"]]).fetchone():
            self.tally.count("exercises", Fate.ALREADY_STORED)
        elif not (self._let_in(db, row["uid"]) and owner):
            self.tally.count("exercises", Fate.LEFT_OUT)
        else:
            add_row(db, table, row | {"player": owner.id})
            self.tally.count("exercises", Fate.ADDED, owner.id)


def _is_later(copy: SavedGame, stored: SavedGame) -> bool:
    """Whether the copy was played on from the stored game."""
    is_ahead = (copy.progress, copy.saved_at_ms) > (stored.progress, stored.saved_at_ms)
    return is_ahead and _goes_on_from(stored, copy.moves)


def _goes_on_from(saved: SavedGame, moves: Sequence[Move]) -> bool:
    return list(moves[: len(saved.moves)]) == list(saved.moves)
