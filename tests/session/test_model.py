"""Three windows and two databases, through play, pauses, kills, takeovers, refused writes and merges.

A second world adds logins, and players who are named, renamed, merged and deleted.
SWEEPER_TEST_ROUNDS makes it a long run.
"""

import os
import random
import time
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import permutations
from types import SimpleNamespace

import pytest

from sweeper_tui.engine import seeded_random
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Kind, Player
from sweeper_tui.session import resuming, starting
from sweeper_tui.session.archive import Archive
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.session.roster import Roster
from sweeper_tui.session.saving import TakenOverError
from sweeper_tui.storage import players, writer
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.players import Login
from sweeper_tui.storage.transfer import merging
from tests.driver import FakeClock, kill_writer

CATEGORY = Category(Spec(6, 5, 6))
STEPS = 160
ROUNDS = int(os.environ.get("SWEEPER_TEST_ROUNDS", 6))
NAMES = ["Ann", "ANN", "Bob", "Cy", "Player"]


class Window:
    def __init__(self, machine, clock, login=None):
        """Without a login of its own, it plays as Ann."""
        self.machine, self.session, self.login = machine, None, login
        self.player_context = PlayerContext(machine.path, clock, "Player", None if login else "Ann")
        if login:
            self.player_context.login = Login(login, owns_database=False)


class Machine:
    """A database, and what its windows have shown. A game is known by its board."""

    def __init__(self, folder):
        self.path, self.refuses = folder / "sweeper.db", False
        self.seen_ms, self.progress, self.helped = Counter(), Counter(), set()


class World:
    def __init__(self, folder, seed):
        self.random, self.clock = random.Random(seed), FakeClock()
        self.machines = [Machine(folder / name) for name in ("desktop", "laptop")]
        for machine in self.machines:
            machine.path.parent.mkdir()
        self.windows = [Window(self.machines[index], self.clock) for index in (0, 0, 1)]
        self.shown = {}  # each ending's moment: its machine, how long its board had been seen, and if helped
        self.tally = Counter()

    def deeds(self):
        return {
            self.start: 1,
            self.move: 14,
            self.blunder: 0.4,
            self.pause: 3,
            self.resume: 7,
            self.help: 0.5,
            self.retry: 0.5,
            self.throw_away: 0.3,
            self.kill: 1,
            self.close: 1,
            self.fault: 1,
            self.merge: 2,
        }

    def step(self):
        deeds, window = self.deeds(), self.random.choice(self.windows)
        (deed,) = self.random.choices(list(deeds), list(deeds.values()))
        self.attempt(window, deed)
        self.pass_time(self.random.choice([1, 20, 300, 2500]))

    def attempt(self, window, deed):
        try:
            deed(window)
        except TakenOverError:
            window.session = None
            self.tally["taken over"] += 1
        window.player_context.store.flush()

    def pass_time(self, milliseconds):
        while milliseconds:
            running = [window for window in self.windows if window.session and window.session.running]
            step = min([milliseconds, *(max(round(w.session.wake_in() * 1000), 1) for w in running)])
            for machine, field in {(window.machine, window.session.game.field) for window in running}:
                machine.seen_ms[field] += step
            self.clock.now = round(self.clock.now + step / 1000, 3)
            milliseconds -= step
            for window in running:
                self.attempt(window, lambda window: (window.session.tick(), window.session.autosave()))

    # Deeds.

    def start(self, window):
        self.leave(window)
        window.session = starting.new_game(window.player_context, CATEGORY)
        self.open(window, CATEGORY.spec.centre)

    def move(self, window):
        if not window.session or window.session.game.over:
            self.resume(window)
        if not (session := window.session):
            self.start(window)
        else:
            session.show()
            cells = [(row, column) for row in range(5) for column in range(6)]
            safe = [c for c in cells if not (session.game.field.is_mine(c) or session.game.is_open(c))]
            for cell in self.random.sample(safe, min(len(safe), 2)):
                if not session.game.over:
                    self.open(window, cell)

    def blunder(self, window):
        if window.session and window.session.in_progress:
            window.session.show()
            self.open(window, next(window.session.game.field.mine_cells()))

    def open(self, window, cell):
        session, machine = window.session, window.machine
        session.play(Action.OPEN, [cell])
        if ending := session.ending:
            field = session.game.field
            self.shown[ending.result.played_at_ms] = machine, machine.seen_ms[field], field in machine.helped
            machine.helped.add(field)  # its mines have now been seen

    def pause(self, window):
        if session := window.session:
            session.hide()
            if session.in_progress and session.ranked:
                progress, field = window.machine.progress, session.game.field
                progress[field] = max(progress[field], len(session.game.moves))

    def leave(self, window):
        self.pause(window)
        window.session = None

    def resume(self, window):
        self.leave(window)
        if saved := resuming.saved_games(window.player_context):
            with suppress(InputError):
                window.session = session = resuming.resume(
                    window.player_context, self.random.choice(saved[:1] * 3 + saved[:2]).uid
                )
                if session.ranked:
                    assert len(session.game.moves) >= window.machine.progress[session.game.field]
                session.show()
                self.tally["resumed"] += 1

    def help(self, window):
        if window.session and window.session.in_progress:
            window.session.accept_help()
            window.machine.helped.add(window.session.game.field)

    def retry(self, window):
        if window.session and window.session.started:
            window.session = starting.retry(window.session)
            window.machine.helped.add(window.session.game.field)

    def throw_away(self, window):
        self.leave(window)
        for game in resuming.saved_games(window.player_context)[:1]:
            resuming.throw_away(window.player_context, game.uid)

    def kill(self, window):
        kill_writer(window.player_context.store)
        window.__init__(window.machine, self.clock, window.login)

    def close(self, window):
        self.leave(window)
        window.player_context.store.close()
        window.__init__(window.machine, self.clock, window.login)

    def fault(self, window):
        machine = window.machine
        machine.refuses = not machine.refuses
        while not machine.refuses and any(
            w.player_context.store.writing for w in self.windows if w.machine is machine
        ):
            time.sleep(0.001)

    def merge(self, window):
        here = window.machine
        (there,) = (machine for machine in self.machines if machine is not here)
        if there.path.exists() and not (here.refuses or there.refuses):
            PlayerContext(there.path, self.clock, "Player").store.recover()
            list(merging.merge(str(there.path), Database(here.path)))
            here.seen_ms |= there.seen_ms
            here.progress |= there.progress
            here.helped |= there.helped

    # The end.

    def finish(self):
        """Each machine's games, first on their own and then once the two have been merged."""
        for window in self.windows:
            self.attempt(window, self.close)
        for machine in self.machines:
            machine.refuses = False
            assert PlayerContext(machine.path, self.clock, "Player").store.recover() is None
        apart = [Database(machine.path).read(games.history) for machine in self.machines]
        for window in self.random.sample(self.windows[1:], 2):
            self.merge(window)
        return apart, [Database(machine.path).read(games.history) for machine in self.machines]


class PeopledWorld(World):
    """After each step, every game must still be whose it was, unless the step asked for a change."""

    def __init__(self, folder, seed):
        super().__init__(folder, seed)
        desktop, laptop = self.machines
        logins = [(desktop, "alice"), (desktop, "alice"), (desktop, "bob"), (laptop, "alice")]
        self.windows = [Window(machine, self.clock, login) for machine, login in logins]
        self.played_by = {}  # each ending's moment: the id of its window's player
        self.owners = {machine: {} for machine in self.machines}  # by moment too
        self.deleted = {machine: set() for machine in self.machines}

    def deeds(self):
        return super().deeds() | {
            self.blunder: 4,
            self.give_name: 1,
            self.rename: 1,
            self.switch: 1.5,
            self.merge_players: 0.8,
            self.delete_player: 0.4,
            self.give_game: 0.8,
            self.delete_game: 0.8,
        }

    def step(self):
        super().step()
        self.check()

    def check(self):
        for machine, other in permutations(self.machines):
            database, known = Database(machine.path), self.owners[machine]
            now = {game.played_at_ms: game.player for game in database.read(games.history)}
            assert {moment: now.get(moment) for moment in known} == known
            assert not now.keys() & self.deleted[machine]
            for moment in now.keys() - known.keys():
                sources = {self.played_by[moment], self.owners[other].get(moment, "")}
                assert database.read(players.find, now[moment]) in {
                    database.read(players.find, source) for source in sources
                } - {None}
            known |= now

    def open(self, window, cell):
        super().open(window, cell)
        if ending := window.session.ending:
            self.played_by[ending.result.played_at_ms] = window.player_context.player.id

    def roster(self, window):
        """The window leaves its game for the menu. Returns its roster, and the players in a random order."""
        self.leave(window)
        roster = Roster(window.player_context)
        everyone = roster.everyone()
        self.check()  # which takes in any rescued games that the window has just added
        return roster, self.random.sample(everyone, len(everyone))

    @contextmanager
    def asking(self, what):
        """A change that may be refused, and then must change nothing."""
        with suppress(InputError):
            yield
            self.tally[what] += 1

    def give_name(self, window):
        roster, _everyone = self.roster(window)
        name = self.random.choice(NAMES)
        if not (window.player_context.player.named or roster.called(name)):
            roster.give_name(name)

    def rename(self, window):
        roster, everyone = self.roster(window)
        with self.asking("renamed"):
            roster.rename(everyone[0], self.random.choice(NAMES))

    def switch(self, window):
        roster, everyone = self.roster(window)
        name = self.random.choice([*NAMES, everyone[0].name])
        window.player_context.switch_to(roster.called(name) or Player.new(name))

    def merge_players(self, window):
        roster, everyone = self.roster(window)
        leaving, staying, owners = everyone[0], everyone[-1], self.owners[window.machine]
        with self.asking("merged"):
            roster.merge(leaving, staying)
            owners |= {moment: staying.id for moment, owner in owners.items() if owner == leaving.id}

    def delete_player(self, window):
        roster, everyone = self.roster(window)
        with self.asking("deleted"):
            roster.delete(everyone[0])
            owners = self.owners[window.machine]
            self.forget(window, [moment for moment, owner in owners.items() if owner == everyone[0].id])

    def give_game(self, window):
        _roster, everyone = self.roster(window)
        for game in self.own_games(window)[:1]:
            with self.asking("given"):
                Archive(window.player_context).give(game, everyone[0])
                self.owners[window.machine][game.played_at_ms] = everyone[0].id

    def delete_game(self, window):
        self.roster(window)
        for game in self.own_games(window)[:1]:
            with self.asking("deleted"):
                Archive(window.player_context).delete(game)
                self.forget(window, [game.played_at_ms])

    def own_games(self, window):
        history = Database(window.machine.path).read(games.history)
        return [game for game in history if game.player == window.player_context.player.id]

    def forget(self, window, moments):
        for moment in moments:
            del self.owners[window.machine][moment]
            self.deleted[window.machine].add(moment)


def run(world, monkeypatch):
    write = Database.write

    def unless_refused(database, *arguments):
        if any(machine.refuses and machine.path == database.path for machine in world.machines):
            raise StorageError(database.path, InputError("The disk is full."))
        return write(database, *arguments)

    monkeypatch.setattr(Database, "write", unless_refused)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.005)
    monkeypatch.setattr(seeded_random, "os", SimpleNamespace(urandom=world.random.randbytes))
    for _ in range(STEPS):
        world.step()


@pytest.mark.parametrize("seed", range(ROUNDS // 2))
def test_no_game_changes_owner_or_comes_back_unless_that_was_asked_for(tmp_path, monkeypatch, seed):
    run(world := PeopledWorld(tmp_path, seed), monkeypatch)
    for machine in world.machines:
        machine.refuses = False
    for window in world.windows:
        world.attempt(window, world.close)
    for machine in world.machines:
        assert PlayerContext(machine.path, world.clock, "Player").store.recover() is None
    world.check()
    for moment, (machine, *_rest) in world.shown.items():
        assert moment in world.owners[machine].keys() | world.deleted[machine]
    assert world.shown


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_nothing_shown_is_lost_nothing_goes_back_and_no_time_is_free(tmp_path, monkeypatch, seed):
    run(world := World(tmp_path, seed), monkeypatch)
    apart, merged = world.finish()

    for machine, stored in zip(world.machines, apart, strict=True):
        its_own = {moment for moment, (where, *_rest) in world.shown.items() if where is machine}
        assert its_own <= {game.played_at_ms for game in stored}
    for stored in merged:
        assert sorted(game.played_at_ms for game in stored) == sorted(world.shown)
    assert len({frozenset(game._replace(id=None, player="") for game in stored) for stored in merged}) == 1
    for game in (game for stored in apart for game in stored if game.won and game.kind is Kind.RANKED):
        _machine, seen_ms, helped = world.shown[game.played_at_ms]
        assert game.time_ms >= seen_ms
        assert not helped
    assert world.shown
    assert world.tally["resumed"]
