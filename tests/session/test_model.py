"""Three windows and two databases, through play, pauses, kills, takeovers, refused writes and merges.

SWEEPER_TEST_ROUNDS makes it a long run.
"""

import os
import random
import time
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

import pytest

from sweeper_tui.engine import seeded_random
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Kind
from sweeper_tui.session import resuming, starting
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.session.saving import TakenOverError
from sweeper_tui.storage import writer
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.transfer import merging
from tests.driver import FakeClock, kill_writer

CATEGORY = Category(Spec(6, 5, 6))
STEPS = 160


class Window:
    def __init__(self, machine, clock):
        self.machine, self.session = machine, None
        self.player_context = PlayerContext(machine.path, clock, "Player", "Ann")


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

    def step(self):
        deeds = {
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
        window = self.random.choice(self.windows)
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
        window.__init__(window.machine, self.clock)

    def close(self, window):
        self.leave(window)
        window.player_context.store.close()
        window.__init__(window.machine, self.clock)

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


@pytest.mark.parametrize("seed", range(int(os.environ.get("SWEEPER_TEST_ROUNDS", 6))))
def test_nothing_shown_is_lost_nothing_goes_back_and_no_time_is_free(tmp_path, monkeypatch, seed):
    world, write = World(tmp_path, seed), Database.write

    def unless_refused(database, *arguments):
        if any(machine.refuses and machine.path == database.path for machine in world.machines):
            raise StorageError(database.path, InputError("The disk is full."))
        return write(database, *arguments)

    monkeypatch.setattr(Database, "write", unless_refused)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.005)
    monkeypatch.setattr(seeded_random, "os", SimpleNamespace(urandom=world.random.randbytes))
    for _ in range(STEPS):
        world.step()
    apart, merged = world.finish()

    for machine, stored in zip(world.machines, apart, strict=True):
        its_own = {moment for moment, (where, *_rest) in world.shown.items() if where is machine}
        assert its_own <= {game.played_at_ms for game in stored}
    for stored in merged:
        assert sorted(game.played_at_ms for game in stored) == sorted(world.shown)
    assert len({frozenset(game._replace(id=None) for game in stored) for stored in merged}) == 1
    for game in (game for stored in apart for game in stored if game.won and game.kind is Kind.RANKED):
        _machine, seen_ms, helped = world.shown[game.played_at_ms]
        assert game.time_ms >= seen_ms
        assert not helped
    assert world.shown
    assert world.tally["resumed"]
