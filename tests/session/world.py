"""Windows on several databases, through play, pauses, kills, takeovers, refused writes and imports."""

import random
import time
from collections import Counter
from contextlib import suppress
from itertools import product
from types import SimpleNamespace

from sweeper_tui.engine import seeded_random
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category
from sweeper_tui.session import resuming, starting
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.session.saving import TakenOverError
from sweeper_tui.storage import writer
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.players import Login
from sweeper_tui.storage.transfer.importing import Importer
from tests.driver import FakeClock, kill_writer

CATEGORY = Category(Spec(6, 5, 6))
STEPS = 160


def uid_of_game(session):
    return session._autosaver and session._autosaver.uid


def uid_even_if_ended(session):
    return games.own_uid(session.ending.result.uid) if session.ending else uid_of_game(session)


class Window:
    def __init__(self, machine, clock, login=None):
        """Without a login of its own, it plays as Ann."""
        self.machine, self.session, self.login = machine, None, login
        self.player_context = PlayerContext(machine.path, clock, "Player", None if login else "Ann")
        if login:
            self.player_context.login = Login(login, owns_database=False)


class Machine:
    """A database, and what its windows have shown. A game is known by `World.board`."""

    def __init__(self, folder):
        self.path, self.refuses = folder / "sweeper.db", False
        self.seen_ms, self.progress, self.helped = Counter(), Counter(), set()
        self.gone = set()  # the uids of what was deleted or thrown away


class World:
    MACHINES = ("desktop", "laptop")

    def __init__(self, folder, seed):
        self.random, self.clock = random.Random(seed), FakeClock()
        self.machines = [Machine(folder / name) for name in self.MACHINES]
        for machine in self.machines:
            machine.path.parent.mkdir()
        self.windows = [Window(self.machines[index], self.clock) for index in (0, 0, 1)]
        self.shown = {}  # each ending's moment: its machine, how long its board had been seen, and if helped
        self.uids = {}  # each ending's moment: the uid of its game
        self.retries = {}  # each retry's uid: the machine where its board was first retried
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
            self.import_another: 2,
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

    def board(self, window):
        """A game's board. Another machine's retry counts apart, as no import may cost a game its rank."""
        retried_on = self.retries.get(uid_even_if_ended(window.session), window.machine)
        return window.session.game.field, retried_on

    def pass_time(self, milliseconds):
        while milliseconds:
            running = [window for window in self.windows if window.session and window.session.running]
            step = min([milliseconds, *(max(round(w.session.wake_in() * 1000), 1) for w in running)])
            for machine, board in {(window.machine, self.board(window)) for window in running}:
                machine.seen_ms[board] += step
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
            cells = product(range(session.game.spec.height), range(session.game.spec.width))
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
            board, uid = self.board(window), uid_even_if_ended(session)
            helped = board in machine.helped or uid in self.retries
            self.shown[ending.result.played_at_ms] = machine, machine.seen_ms[board], helped
            machine.helped.add(board)  # its mines have now been seen
            self.uids[ending.result.played_at_ms] = uid

    def pause(self, window):
        if session := window.session:
            session.hide()
            if session.in_progress and session.ranked:
                progress, uid = window.machine.progress, uid_of_game(session)
                progress[uid] = max(progress[uid], len(session.game.moves))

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
                    assert len(session.game.moves) >= window.machine.progress[uid_of_game(session)]
                session.show()
                self.tally["resumed"] += 1

    def help(self, window):
        if window.session and window.session.in_progress:
            window.session.accept_help()
            window.machine.helped.add(self.board(window))

    def retry(self, window):
        if window.session and window.session.started:
            uid = window.session.in_progress and uid_of_game(window.session)
            _field, retried_on = self.board(window)
            window.session = starting.retry(window.session)
            self.retries[uid_of_game(window.session)] = retried_on
            window.machine.gone |= {uid} - {False}
            window.machine.helped.add(self.board(window))

    def throw_away(self, window):
        self.leave(window)
        for game in resuming.saved_games(window.player_context)[:1]:
            resuming.throw_away(window.player_context, game.uid)
            window.machine.gone.add(game.uid)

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

    def import_another(self, window):
        here = window.machine
        there = self.random.choice([machine for machine in self.machines if machine is not here])
        if there.path.exists() and not (here.refuses or there.refuses):
            for machine in here, there:
                PlayerContext(machine.path, self.clock, "Player").store.recover()
            self.import_file(here, there.path)

    def import_file(self, machine, path):
        Importer(Database(machine.path)).add_database(path, lambda _namesake: True)

    # The end.

    def finish(self):
        """Each machine's games, first on their own and then once each has imported the other."""
        for window in self.windows:
            self.attempt(window, self.close)
        for machine in self.machines:
            machine.refuses = False
            assert PlayerContext(machine.path, self.clock, "Player").store.recover() is None
        apart = [Database(machine.path).read(games.history) for machine in self.machines]
        for window in self.random.sample(self.windows[1:], 2):
            self.import_another(window)
        return apart, [Database(machine.path).read(games.history) for machine in self.machines]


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
