"""Histories for the coach to read."""

import random
from functools import cache

from benchmarks.simulated_players import played, timed
from sweeper_tui import Game, Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage.transfer import replays
from sweeper_tui.storage.transfer.importing import Importer
from sweeper_tui.training.coaching.clicks import Habit
from sweeper_tui.training.coaching.losses import Cause
from tests.driver import NOON_MS
from tests.storage.stock import database_in

OPEN, FLAG, CHORD = Action.OPEN, Action.FLAG, Action.CHORD
# Boards, and the moves that lose them after a first click in the top left corner.
LOSSES = {
    Cause.MISCOUNT: ("... ... *** ...", [(OPEN, 2, 1)]),
    Cause.MISSED_PATTERN: ("... ... .*. *.*", [(OPEN, 2, 1)]),
    Cause.WRONG_FLAG: ("... ... .*. *.*", [(FLAG, 2, 0), (CHORD, 1, 0)]),
    Cause.NEAR_GUESS: ("... ... .*. ... *.*", [(OPEN, 4, 0)]),
    Cause.POOR_GUESS: ("... ... .*. ... ... ... *.*", [(OPEN, 6, 0)]),
    Cause.LUCK: (".. .. *. .. *.", [(OPEN, 2, 0)]),
    Cause.OPENING: (".*... ..... ..... ..... ....*", [(OPEN, 4, 4)]),
}


def game_of(rows, moves):
    """A game with a move each second, after a first click in the top left corner."""
    moves = [Move(*move, 1000 * second) for second, move in enumerate([(OPEN, 0, 0), *moves])]
    return Game.on(Minefield.parse("\n".join(rows.split())), moves)


def lost_by(cause):
    return game_of(*LOSSES[cause])


@cache
def _played():
    return [played(LEVELS["expert"], seed, Habit.STRAY_CLICKS) for seed in range(12)]


def import_these(folder, games, name="Sim"):
    prepared = [
        replays.prepare(game, name=name, played_at_ms=NOON_MS - 99 + at, avoidable=None, fair=False)
        for at, game in enumerate(games)
    ]
    Importer(database_in(folder)).claim_replays(prepared, name)


def import_games(folder, count=12, name="Sim", slow=True):
    """Expert wins by a player who wastes clicks. A slow one takes five seconds over each 1-1."""
    chooser, slow_at = random.Random(1), Pattern.ONE_ONE if slow else None
    games = [Game.on(game.field, timed(game, chooser, True, slow_at, 5000)) for game in _played()[:count]]
    import_these(folder, games, name)
