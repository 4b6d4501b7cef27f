"""Who an import's players are here.

A player is known by their id, and a name joins two players only after a yes. Each answer is stored, so no
question is asked twice. A guest is no more than a name in replays, so they are whoever gets the replays with
that name here. That match is not stored, as it can change.
"""

from collections import defaultdict
from collections.abc import Callable, Container
from sqlite3 import Connection
from typing import NamedTuple

from sweeper_tui.records import Player, name_key
from sweeper_tui.storage import deleted, players, schema
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.players import ANONYMOUS
from sweeper_tui.storage.transfer import replays
from sweeper_tui.storage.transfer.source import Source, split_old_id
from sweeper_tui.storage.transfer.tally import Tally

IsSame = Callable[[Player], bool]
"""Asks whether a player here is the same person as an arriving namesake."""

_NAMELESS = name_key(ANONYMOUS)


class _Belonging(NamedTuple):
    """A game, saved game or exercise, and whose it is."""

    uid: str
    player: str
    game_id: int | None
    """Only for a finished game."""
    is_replay: bool


class _Newcomer(NamedTuple):
    """An arriving player who isn't known here, and whoever has their name."""

    player: Player
    namesake: Player | None


# The players of another database.


def admit_players(
    database: Database, source: Source, tally: Tally, is_same: IsSame, *, undelete: bool
) -> None:
    """Add or match the source's players. After that, `owner_here` gives the owner of whatever may come."""
    theirs = _belongings(source.db)
    database.write(_match_by_shared_games, source, theirs)
    newcomers = database.read(_newcomers, source, theirs, tally, undelete)
    taken = database.read(_matched, source)
    joining = set()
    for player, namesake in newcomers:  # in no transaction, as an answer may take long
        if not (namesake and namesake.named and player.named) or namesake.id in taken:
            continue
        if is_same(namesake):
            joining.add(player.id)
            taken.add(namesake.id)
    database.write(_store_players, source, newcomers, joining, tally)


def owner_here(db: Connection, source: Source, player_id: str) -> Player | None:
    """Who one of the source's players is here."""
    return players.find(db, player_id) or _owner_of_guest(db, source, player_id)


def replay_owner_here(db: Connection, source: Source, player_id: str, tally: Tally) -> Player | None:
    """Who gets a replay of one of the source's players. A nameless one goes where a nameless file would."""
    owner, is_nameless = owner_here(db, source, player_id), source.guest_names.get(player_id) == _NAMELESS
    return owner_of_replay(db, ANONYMOUS, (), tally) if owner and is_nameless else owner


def _owner_of_guest(db: Connection, source: Source, player_id: str) -> Player | None:
    """If the arriving player is a guest, whoever gets the replays with their name here."""
    name = source.guest_names.get(player_id)
    return players.replay_owner(db, name) if name else None


def _belongings(db: Connection) -> list[_Belonging]:
    """The finished games come first, in the order in which they were stored."""
    finished = "SELECT uid, player, id, kind = 'imported' FROM games ORDER BY id"
    others = (
        f"SELECT uid, player, NULL, 0 FROM {table}" for table in ("saved_games", *schema.EXERCISE_TABLES)
    )
    rows = (row for query in (finished, *others) for row in db.execute(query))
    return [_Belonging(games.own_uid(uid), *rest) for uid, *rest in rows]


def _matched(db: Connection, source: Source) -> set[str]:
    """The ids of the players here whom one of the source's players is known to be.

    Someone who has claimed an arriving guest's name isn't among them, as they may be in the source too.
    """
    by_id = (players.find(db, player.id) for player in source.players)
    by_name = (_owner_of_guest(db, source, player.id) for player in source.players)
    return {known.id for known in by_id if known} | {owner.id for owner in by_name if owner and owner.guest}


def _match_by_shared_games(db: Connection, source: Source, theirs: list[_Belonging]) -> None:
    """Match the players from before there were ids, to whom two copies of a database can give different ones.

    Such a player is whoever had their name then, and has their games here. Their very first must be known
    here too, or they may be a namesake who has imported ours.
    """
    known = players.known_ids(db)
    unmatched = {
        each.id: each for each in source.players if split_old_id(each.id).name and each.id not in known
    }
    if not unmatched:
        return
    # The ids here, by their old name and by who has their games now. Each is matched at most once.
    free = {(split_old_id(old).name, owner): old for old, owner in known.items()}
    old_names = {name for name, _owner in free}
    for arriving in known.keys() & {player.id for player in source.players}:
        free.pop((split_old_id(arriving).name, known[arriving]), None)
    pairs = _owners_of_shared_games(db, [each for each in theirs if each.player in unmatched])
    for arriving, owner in pairs:
        if arriving in unmatched and (old := free.pop((split_old_id(arriving).name, owner), None)):
            players.retire(db, unmatched.pop(arriving).id, players.latest_id(db, old))
    # In 0.2.0, an unnamed player who gave a name left no trace of having been "Player".
    for arriving, owner in pairs:
        was_named_here = (
            arriving in unmatched
            and not unmatched[arriving].named
            and split_old_id(arriving).name not in old_names
        )
        if was_named_here and owner and owner not in _matched(db, source):
            players.retire(db, unmatched.pop(arriving).id, owner)


def _owners_of_shared_games(db: Connection, theirs: list[_Belonging]) -> list[tuple[str, str | None]]:
    """Each arriving id with each owner here, that of their earliest game first. None is a deleted player."""
    owners = dict.fromkeys(deleted.uids(db)) | {each.uid: each.player for each in _belongings(db)}
    shared = dict.fromkeys(
        (each.player, owners[each.uid])
        for each in theirs
        if each.uid in owners
        and not each.is_replay  # which anyone can have
        and games.own_uid(split_old_id(each.player).first_uid) in owners
    )
    # Of a deleted player, 0.3.0 noted only the finished games, so one who had none can only go by name.
    have_games = {each.player for each in theirs if each.game_id}
    shared |= dict.fromkeys((each.player, None) for each in theirs if each.player not in have_games)
    return sorted(shared, key=lambda pair: pair[1] is None)


def _newcomers(
    db: Connection, source: Source, theirs: list[_Belonging], tally: Tally, undelete: bool
) -> list[_Newcomer]:
    """Those to add or to ask about. One who brings nothing new would only be an empty copy of someone."""
    here, by_player = {each.uid for each in _belongings(db)}, defaultdict(list)
    for each in theirs:
        by_player[each.player].append(each)

    def is_wanted(each: _Belonging, undelete: bool) -> bool:
        if each.game_id is None:
            return each.uid not in here and (undelete or not deleted.has(db, each.uid))
        game = source.game(each.game_id)
        return game is not None and replays.is_wanted(db, game, undelete=undelete)

    found, arriving_ids = {}, {player.id for player in source.players}
    for player in source.players:
        if owner_here(db, source, player.id):
            continue
        own, namesake = by_player[player.id], players.called(db, player.name)
        was_deleted = players.was_deleted(db, player.id)
        brings_something = any(is_wanted(each, undelete) for each in own)
        if was_deleted and not undelete:
            if player.guest and brings_something:  # a new replay comes in, as its file would
                found[player.id] = _Newcomer(player, namesake)
            elif any(is_wanted(each, undelete=True) for each in own):
                tally.players_left_out += 1
        elif brings_something or (was_deleted and not player.guest) or not (own or namesake):
            # A deleted player comes back under the id that they had here, to which their other ids lead.
            player_id = players.latest_id(db, player.id)
            if player.guest and player_id not in arriving_ids:  # their replays come back, but not their owner
                player_id = player.id
            if player.id == player_id or player_id not in found:
                found[player_id] = _Newcomer(player._replace(id=player_id), namesake)
    # Older databases can hold both Bob and bob, and then the exact name is asked about first.
    return sorted(found.values(), key=lambda new: bool(new.namesake and new.namesake.name != new.player.name))


def _store_players(
    db: Connection, source: Source, newcomers: list[_Newcomer], joining: Container[str], tally: Tally
) -> None:
    # Those whose names are free come first, so that no number takes one of their names.
    for player, namesake in sorted(newcomers, key=lambda new: new.namesake is not None):
        if namesake and player.id in joining:
            players.retire(db, player.id, players.latest_id(db, namesake.id))
            tally.joined.append(namesake)
        else:
            tally.new_players.add(player.id)
            if namesake:
                tally.kept_apart.append((players.add(db, player), namesake))
            else:
                players.store(db, player)
        # A guest gets the later replays too, unless someone here has their name and wasn't asked.
        name = source.guest_names.get(player.id)
        if name and (name == name_key(player.name) or not players.called(db, name)):
            players.set_replay_owner(db, name, players.latest_id(db, player.id))
    for player in source.players:
        if not player.guest and (known := players.find(db, player.id)) and known.guest:
            tally.note_new_id(known.id, players.join(db, player, known).id)


# The names in replay files.


def namesake_to_ask_about(db: Connection, name: str) -> Player | None:
    """The player who has this name, if nobody has said yet whether the replays with it are theirs."""
    name = _or_anonymous(db, name)
    return None if players.replay_owner(db, name) else players.called(db, name)


def owner_of_replay(db: Connection, name: str, confirmed: Container[str], tally: Tally) -> Player:
    """Whose a replay with this name is. `confirmed` has the ids of the namesakes who got a yes."""
    name = _or_anonymous(db, name)
    if owner := players.replay_owner(db, name):
        return owner
    namesake = players.called(db, name)
    if namesake and namesake.id in confirmed:
        players.set_replay_owner(db, name, namesake.id)
        tally.joined.append(namesake)
        return namesake
    guest = _add_guest(db, name, tally)
    if namesake:
        tally.kept_apart.append((guest, namesake))
    return guest


def _or_anonymous(db: Connection, name: str) -> str:
    """The name in a replay, unless it has none, or only the placeholder of an unnamed player here."""
    known = players.called(db, name)
    is_placeholder = known and not known.named and not players.replay_owner(db, name)
    return name if name and not is_placeholder else ANONYMOUS


def called_or_new(db: Connection, name: str, tally: Tally) -> Player:
    return players.called(db, name) or _add_guest(db, name, tally)


def _add_guest(db: Connection, name: str, tally: Tally) -> Player:
    guest = players.add(db, Player.new(name, guest=True))
    players.set_replay_owner(db, name, guest.id)
    tally.new_players.add(guest.id)
    return guest
