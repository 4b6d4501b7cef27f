"""A history for the coach to read."""

import random
from functools import cache

from benchmarks.simulated_players import played, timed
from sweeper_tui import Game
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage.transfer import importing
from sweeper_tui.training.coaching.findings import Habit
from tests.driver import NOON_MS
from tests.storage.stock import database_in


@cache
def _games(count):
    chooser = random.Random(1)
    games = [played(LEVELS["expert"], seed, Habit.WASTED_CLICKS) for seed in range(count)]
    return [Game.on(game.field, timed(game, chooser, True, Pattern.ONE_ONE, 5000)) for game in games]


def import_games(folder, count=12, name="Sim"):
    """Expert wins by a player who is very slow at 1-1, and who wastes clicks."""
    prepared = [
        importing.prepare(game, name, NOON_MS - 99 + at, None) for at, game in enumerate(_games(12)[:count])
    ]
    database_in(folder).write(importing.add_replays, prepared)
