"""Three databases, upgraded ones among them, with logins, dailies, backups and changes to players.

The five rules of importing are checked against plain reads of the files, and a record of every yes.
"""

import sqlite3
from collections import Counter
from contextlib import closing, contextmanager, suppress
from itertools import combinations, product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import DAY_MS, Player, name_key
from sweeper_tui.session import daily
from sweeper_tui.session.archive import Archive
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.session.roster import Roster
from sweeper_tui.storage import packing, schema
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.transfer import backup
from sweeper_tui.storage.transfer.importing import Importer
from sweeper_tui.storage.transfer.tally import Fate
from sweeper_tui.storage.unfinished import saves
from tests.session.world import Window, World
from tests.storage.stock import count_games, old_database, unrelated_database

NAMES = ["Ann", "ANN", "Bob", "Cy", "Player"]
ANNS_FIRST_GAME = "0179f6be0a924534a36c96f986067ac9"
# So that two copies of one database give Ann different ids.
WITHOUT_ANNS_FIRST_GAME = """INSERT INTO unrankable SELECT uid, played_at_ms + 1 FROM games WHERE id = 7;
    DELETE FROM replays WHERE game_id = 7; DELETE FROM games WHERE id = 7"""


class Contents(NamedTuple):
    players: dict  # id: Player
    games: dict  # (uid, when it ended): (owner, kind)
    saved: dict  # uid: (owner, moves, whether it is ranked, its time)
    exercises: dict  # uid: owner
    daily_wins: set  # (owner, day), of which streaks are made
    replay_names: dict  # a name's key: who gets the replays with it

    def owners(self):
        finished = {key: owner for key, (owner, _kind) in self.games.items()}
        return finished | {uid: owner for uid, (owner, *_rest) in self.saved.items()} | self.exercises


def follow_guests(machine, now):
    """A guest who becomes a player keeps their name and games under a new id. Returns those ids, by old."""
    before = machine.before
    heirs = {player.name: player.id for player in now.players.values() if not player.guest}
    new_ids = {
        player.id: heirs[player.name]
        for player in before.players.values()
        if player.guest and player.id not in now.players and player.name in heirs
    }
    for old, new in new_ids.items():
        machine.people.join(old, new)
        before.players[new] = before.players.pop(old)._replace(id=new)
        before.games.update({key: (new, kind) for key, (owner, kind) in before.games.items() if owner == old})
        before.replay_names.update({name: new for name, owner in before.replay_names.items() if owner == old})
    return new_ids


def uid_of(key):
    return key[0] if isinstance(key, tuple) else key


def contents(path, *, as_source=False):
    """What a database holds, once upgraded. An import also goes by the leases beside its source."""
    with closing(sqlite3.connect(":memory:")) as db:
        if path.exists():
            with closing(sqlite3.connect(path)) as file:
                file.backup(db)
        schema.migrate(db, schema.marks(db)[1], for_one_read=True)
        if as_source:
            saves.catch_up(db, path)
        finished = db.execute("SELECT uid, played_at_ms, player, kind FROM games").fetchall()
        saved = "SELECT uid, player, moves, uid NOT IN unranked, elapsed_ms FROM saved_games"
        found = Contents(
            {row[0]: Player(*row) for row in db.execute("SELECT id, name, named, guest FROM players")},
            {(uid.partition("+")[0], at_ms): tuple(rest) for uid, at_ms, *rest in finished},
            {
                uid: (owner, packing.expand_moves(moves), *rest)
                for uid, owner, moves, *rest in db.execute(
                    f"WITH unranked AS (SELECT uid FROM unrankable) {saved}"
                )
            },
            {
                uid: owner
                for table in schema.EXERCISE_TABLES
                for uid, owner in db.execute(f"SELECT uid, player FROM {table}")
            },
            set(
                db.execute(
                    """SELECT player, day FROM daily_attempts JOIN games USING (uid, player)
                    WHERE won AND kind = 'ranked'"""
                )
            ),
            dict(db.execute("SELECT name_key, player FROM replay_names")),
        )
        twice_ranked = """SELECT 1 FROM daily_attempts AS attempt JOIN games USING (uid, player)
            WHERE kind = 'ranked' GROUP BY player, day, attempt.table_id HAVING count(*) > 1"""
        assert not db.execute(twice_ranked).fetchall()
    assert len(found.games) == len(finished)
    assert set(found.owners().values()) <= found.players.keys()
    return found


def person(player_id):
    """Who an id stands for. An upgraded player is their old name, in the related databases or the other."""
    name, _space, first_uid = player_id.rpartition(" ")
    return (name, first_uid.startswith("x")) if name else player_id


class People:
    """Who has been said to be one person, in one database."""

    def __init__(self):
        self._groups = {}

    def group(self, player_id):
        return self._groups.get(person(player_id), frozenset([person(player_id)]))

    def join(self, one, other):
        group = self.group(one) | self.group(other)
        self._groups |= dict.fromkeys(group, group)

    def copy(self):
        copy = People()
        copy._groups = dict(self._groups)
        return copy


class File(NamedTuple):
    """A database to import, and what its users had said."""

    people: People
    gone: set
    deleted_players: set


class PeopledWorld(World):
    MACHINES = ("desktop", "laptop", "friend")

    def __init__(self, folder, seed):
        super().__init__(folder, seed)
        desktop, laptop, friend = self.machines
        old_database(desktop.path.parent, 3)
        unrelated_database(friend.path.parent, 2)
        if seed % 3:
            old_database(laptop.path.parent, 2, WITHOUT_ANNS_FIRST_GAME)
            laptop.gone = {ANNS_FIRST_GAME}
        self.backups = {
            old_database(folder / f"old {n}", n).path: File(People(), set(), set()) for n in (1, 2)
        }
        self.scratch = TemporaryDirectory(dir=folder)
        logins = [(desktop, "ann"), (desktop, "ann"), (desktop, "bob"), (laptop, "ann"), (friend, "ann")]
        self.windows = [Window(machine, self.clock, login) for machine, login in logins]
        self.played_by = {}  # each ending's moment: the id of its window's player
        for machine in self.machines:
            Database(machine.path).read(count_games)  # which upgrades it
            machine.people, machine.deleted_players, machine.deleted_endings = People(), set(), set()
            machine.asked, machine.before = set(), contents(machine.path)
            machine.ever_deleted = set()  # `--undelete` may bring back only an earlier state of such a game

    def deeds(self):
        return super().deeds() | {
            self.import_another: 6,
            self.blunder: 2,
            self.win: 3,
            self.throw_away: 1,
            self.play_daily: 4,
            self.next_day: 0.5,
            self.answer: 1,
            self.back_up: 1,
            self.import_backup: 2,
            self.give_name: 1,
            self.rename: 1,
            self.switch: 1.5,
            self.merge_players: 1,
            self.delete_player: 0.6,
            self.give_game: 0.8,
            self.delete_game: 1,
        }

    def step(self):
        super().step()
        self.check()

    # Checks.

    def check(self):
        """Between imports: nothing has changed hands or come back, and a new game is its player's."""
        for machine in self.machines:
            before, now = machine.before, contents(machine.path)
            follow_guests(machine, now)
            kept = {key: owner for key, owner in before.owners().items() if key not in before.saved}
            assert not kept.items() - now.owners().items()
            assert not now.games.keys() & machine.deleted_endings
            assert not (now.saved.keys() - before.saved.keys()) & machine.gone
            for key in now.games.keys() - before.games.keys():
                owner, played_by = now.games[key][0], self.played_by[key[1]]
                if played_by in before.players or played_by in now.players:
                    assert person(played_by) in machine.people.group(owner)
            machine.before = now

    def import_file(self, machine, path):
        self.check()
        there = next((other for other in self.machines if other.path == path), None) or self.backups[path]
        before, source = machine.before, contents(path, as_source=True)
        self.join_guests_by_name(machine, before, source)
        known = machine.gone | set(map(uid_of, before.owners()))
        self.join_upgraded_namesakes(machine, there, [i for i in source.players if i.split()[-1] in known])
        people, earlier = machine.people, machine.people.copy()
        undelete = self.random.random() < 0.2

        def is_same(namesake):
            arriving = {
                each.id for each in source.players.values() if name_key(each.name) == name_key(namesake.name)
            }
            if len(arriving) == 1:
                question = namesake.id, *arriving
                assert question not in machine.asked or undelete
                machine.asked.add(question)
            if yes := self.random.random() < 0.6:
                for each in arriving:
                    people.join(each, namesake.id)
            self.tally["asked"] += 1
            return yes

        importer = Importer(Database(machine.path), undelete=undelete)
        importer.add_database(path, is_same)
        follow_guests(machine, after := contents(machine.path))
        machine.before = after
        self.tally["imported"] += 1
        arrived = after.owners().keys() - before.owners().keys()
        self.check_nothing_stored_changed(before, source, after)
        self.check_people_stay_apart(people, earlier, before, source, after, arrived)
        self.check_deleted_stay_out(machine, before, source, after, arrived, undelete)
        self.check_counts(importer.tally, before, source, after, arrived)
        self.join_upgraded_namesakes(machine, there, source.players)
        if not (before.players or machine.deleted_players):  # a restore takes over all that was said
            machine.people = there.people.copy()
            machine.gone, machine.deleted_players = set(there.gone), set(there.deleted_players)
        if undelete:  # for good
            (again := Importer(Database(machine.path))).add_database(path, pytest.fail)
            assert again.tally.total(*Fate) == again.tally.total(Fate.ALREADY_STORED, Fate.WENT_ANOTHER_WAY)
            assert not again.tally.new_players

    def join_guests_by_name(self, machine, before, source):
        for name in before.replay_names.keys() & source.replay_names.keys():
            if source.players[theirs := source.replay_names[name]].guest:
                machine.people.join(before.replay_names[name], theirs)

    def join_upgraded_namesakes(self, machine, there, ids):
        """Once their games are here, two who got a yes there look like two copies of one player."""
        for name, _is_unrelated in (person(each) for each in ids if " " in each):
            if (name, True) in there.people.group(f"{name} 0"):
                machine.people.join(f"{name} 0", f"{name} x")

    def check_nothing_stored_changed(self, before, source, after):
        """Rule 1."""
        assert before.games.items() <= after.games.items()
        assert before.exercises.items() <= after.exercises.items()
        assert before.daily_wins <= after.daily_wins
        for player in before.players.values():
            assert after.players[player.id]._replace(guest=player.guest) == player
        for uid, (owner, moves, *_rest) in before.saved.items():
            if uid not in after.saved:
                assert owner in {now for key, (now, _kind) in after.games.items() if key[0] == uid}
            elif after.saved[uid] != before.saved[uid]:
                assert after.saved[uid][:2] == (owner, source.saved[uid][1])
                assert after.saved[uid][1][: len(moves)] == moves

    def check_people_stay_apart(self, people, earlier, before, source, after, arrived):
        """Rules 2 and 3."""
        theirs, ours = source.owners(), after.owners()
        became = {(theirs[key], ours[key]) for key in arrived if uid_of(key) not in before.saved}
        for arriving, owner in became:
            assert person(arriving) in people.group(owner)
        # A guest whose name a player here had claimed is that player, whoever else is said to be.
        claimed = {
            (source.replay_names.get(name), owner)
            for name, owner in before.replay_names.items()
            if not before.players[owner].guest
        }
        became -= {pair for pair in became & claimed if source.players[pair[0]].guest}
        for (one, ones_owner), (other, others_owner) in combinations(became, 2):
            if one != other and ones_owner == others_owner:
                assert person(one) in earlier.group(other)
            assert one != other or ones_owner == others_owner

    def check_deleted_stay_out(self, machine, before, source, after, arrived, undelete):
        """Rule 4, and that all else arrives."""
        here = {uid for uid, _at_ms in after.games} | after.owners().keys()
        for key, owner in source.owners().items():
            may_stay_out = (
                uid_of(key) in machine.gone or machine.people.group(owner) & machine.deleted_players
            )
            assert key in here or (may_stay_out and not undelete)
        if undelete:
            machine.gone -= set(map(uid_of, arrived))
            machine.deleted_endings = {key for key in machine.deleted_endings if key[0] in machine.gone}
            for key in arrived:
                del machine.progress[key]
        assert not set(map(uid_of, arrived)) & machine.gone
        assert undelete or not set(map(person, after.players.keys() - before.players.keys())) & (
            machine.deleted_players
        )
        machine.deleted_players -= set(map(person, after.players))

    def check_counts(self, tally, before, source, after, arrived):
        """Rule 5."""
        tables = source.games, source.saved, source.exercises
        assert tally.total(*Fate) == tuple(map(len, tables))
        assert tally.total(Fate.ADDED, Fate.ADDED_AS_PRACTICE) == tuple(len(arrived & set(t)) for t in tables)
        assert tally.total(Fate.LEFT_OUT).games == len(source.games.keys() - after.games.keys())
        assert tally.total(Fate.LEFT_OUT).exercises == len(source.exercises.keys() - after.exercises.keys())
        demoted = [key for key in arrived & set(source.games) if after.games[key][1] != source.games[key][1]]
        assert tally.total(Fate.ADDED_AS_PRACTICE).games == len(demoted)
        assert tally.new_players == after.players.keys() - before.players.keys()
        gains = {owner: sum(holdings) for owner, holdings in tally.gains().items()}
        assert gains == Counter(after.owners()[key] for key in arrived)

    # Deeds.

    def open(self, window, cell):
        super().open(window, cell)
        if ending := window.session.ending:
            self.played_by[ending.result.played_at_ms] = window.player_context.player.id

    def win(self, window):
        if (session := window.session) and session.in_progress:
            session.show()
            for cell in product(range(session.game.spec.height), range(session.game.spec.width)):
                if not (session.game.field.is_mine(cell) or session.game.is_open(cell) or session.game.over):
                    self.open(window, cell)

    def play_daily(self, window):
        self.leave(window)
        with suppress(InputError):
            session = daily.daily_game(window.player_context, "beginner")
            window.session = session
            if not session.started:
                self.open(window, session.start)
            self.random.choice([self.win, self.win, self.blunder, self.pause])(window)

    def next_day(self, _window):
        self.clock._started_ms += DAY_MS

    def answer(self, window):
        Progress(window.player_context).add_drill_answer("chords", solved=True, time_ms=900)

    def back_up(self, window):
        machine = window.machine
        if machine.path.exists():
            path = Path(self.scratch.name, f"{len(self.backups)}.db")
            backup.write(Database(machine.path), path)
            self.backups[path] = File(machine.people.copy(), set(machine.gone), set(machine.deleted_players))

    def import_backup(self, window):
        if not window.machine.refuses:
            window.player_context.store.recover()
            self.import_file(window.machine, self.random.choice(list(self.backups)))

    def roster(self, window):
        """The window leaves its game for the menu. Returns its roster, and the players in a random order."""
        self.leave(window)
        roster = Roster(window.player_context)
        everyone = roster.everyone()
        self.check()  # which takes in any rescued games that the window has just added
        return roster, self.random.sample(everyone, len(everyone))

    @contextmanager
    def changing(self, window):
        """A change that may be refused, and then must change nothing. Yields what is expected of it."""
        machine = window.machine
        owners = machine.before.owners()
        with suppress(InputError):
            yield owners
            now = contents(machine.path)
            new_ids = follow_guests(machine, now)
            assert now.owners() == {key: new_ids.get(owner, owner) for key, owner in owners.items()}
            machine.gone |= {uid_of(key) for key in machine.before.owners().keys() - owners.keys()}
            machine.deleted_endings |= machine.before.games.keys() - owners.keys()
            machine.ever_deleted |= machine.deleted_endings
            machine.before = now

    def give_name(self, window):
        roster, _everyone = self.roster(window)
        name = self.random.choice(NAMES)
        if not (window.player_context.player.named or roster.called(name)):
            roster.give_name(name)

    def rename(self, window):
        roster, everyone = self.roster(window)
        with self.changing(window):
            roster.rename(everyone[0], self.random.choice(NAMES))

    def switch(self, window):
        roster, everyone = self.roster(window)
        name = self.random.choice([*NAMES, everyone[0].name])
        window.player_context.switch_to(roster.called(name) or Player.new(name))

    def merge_players(self, window):
        roster, everyone = self.roster(window)
        leaving, staying = everyone[: self.random.choice([1, 1, 2])], everyone[-1]
        with self.changing(window) as owners:
            roster.merge(leaving, staying)
            for player in leaving:
                window.machine.people.join(player.id, staying.id)
                owners |= {key: staying.id for key, owner in owners.items() if owner == player.id}

    def delete_player(self, window):
        roster, (player, *_others) = self.roster(window)
        with self.changing(window) as owners:
            roster.delete(player)
            window.machine.deleted_players.add(person(player.id))
            for key in [key for key, owner in owners.items() if owner == player.id]:
                del owners[key]

    def give_game(self, window):
        _roster, everyone = self.roster(window)
        for game, key in self.own_games(window)[:1]:
            with self.changing(window) as owners:
                Archive(window.player_context).give(game, everyone[0])
                owners[key] = everyone[0].id

    def delete_game(self, window):
        self.roster(window)
        for game, key in self.own_games(window)[:1]:
            with self.changing(window) as owners:
                Archive(window.player_context).delete(game)
                del owners[key]

    def own_games(self, window):
        history = Database(window.machine.path).read(games.history)
        own = [game for game in history if game.player == window.player_context.player.id]
        return [(game, (game.uid.partition("+")[0], game.played_at_ms)) for game in own]
