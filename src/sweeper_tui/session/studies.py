"""Studying stored games for the coach, once each. It may be slow, and any thread may do it."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from sweeper_tui.engine.errors import InputError
from sweeper_tui.records import Category, Reporter
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished import games, studies
from sweeper_tui.storage.finished.studies import Scope as Scope
from sweeper_tui.storage.finished.studies import Study
from sweeper_tui.training.coaching.findings import Cost, Findings, Habit, Killer, Trouble, TroubleKind
from sweeper_tui.training.coaching.report import Report, report
from sweeper_tui.training.coaching.study import study
from sweeper_tui.training.coaching.summary import Activity
from sweeper_tui.training.judging.review import reporting

T = TypeVar("T")

LATEST_GAMES = 2000
"""Older games would tell of habits that the player no longer has."""
METHOD = 1  # Raise it when a change would alter what is found in a game, so that games are studied again.
_GAMES_PER_WRITE = 50
_HABITS: dict[str, Pattern | Habit] = {habit.value: habit for habit in (*Pattern, *Habit)}
_ACTIVITIES = {activity.value: activity for activity in Activity}
_NOTHING = Findings(0, 0, {}, {}, None, [])


class Coaching(NamedTuple):
    report: Report
    waiting: int
    """The games that it leaves out, as they haven't been studied yet."""


class Moment(NamedTuple):
    game_id: int
    uid: str
    trouble: Trouble


def own_games(player_context: PlayerContext) -> Scope:
    return Scope(player_context.player.name, with_imported=True)


def choices(player_context: PlayerContext) -> tuple[list[Category], list[str]]:
    """The tables and the names that have games to study."""
    return player_context.store.read(lambda db: (studies.categories_played(db), studies.names(db)))


def coaching(
    database: Database, scope: Scope, progress: Reporter, *, count: int = LATEST_GAMES, new: int | None = None
) -> Coaching:
    """The report on the latest `count` games, after studying the newest `new` of those that need it."""
    found = _studied(database, scope, count, new, progress, lambda each: _findings(each.findings))
    known = [findings for findings in reversed(found.values()) if findings]
    return Coaching(report(known), len(found) - len(known))


def moments(database: Database, scope: Scope, progress: Reporter, *, count: int) -> list[Moment]:
    """Where the player died, guessed needlessly or stalled in the latest `count` games, newest game first."""
    found = _studied(database, scope, count, None, progress, lambda each: _troubles(each.troubles))
    uids = database.read(studies.uids, [game_id for game_id, troubles in found.items() if troubles])
    return [
        Moment(game_id, uid, trouble) for game_id, uid in uids.items() for trouble in found[game_id] or ()
    ]


def _studied(
    database: Database,
    scope: Scope,
    count: int,
    new: int | None,
    progress: Reporter,
    read: Callable[[Study], T],
) -> dict[int, T | None]:
    found: dict[int, T | None] = {}
    for each in database.read(studies.latest, scope, count, METHOD):
        found[each.game_id] = None
        # One that is missing or damaged is simply made again.
        with suppress(ValueError, TypeError, LookupError):
            found[each.game_id] = read(each)
    waiting = [game_id for game_id, known in found.items() if known is None]
    unsaved: list[Study] = []
    try:
        for done, game_id in enumerate(waiting[:new]):
            unsaved.append(_study(database, game_id, progress, done, len(waiting)))
            found[game_id] = read(unsaved[-1])
            if len(unsaved) == _GAMES_PER_WRITE:
                _save(database, unsaved)
    finally:
        _save(database, unsaved)
    return found


def _save(database: Database, unsaved: list[Study]) -> None:
    """If the database refuses them, they are only studied again next time."""
    if unsaved:
        with suppress(StorageError):
            database.write(studies.keep, unsaved, METHOD)
        unsaved.clear()


def _study(database: Database, game_id: int, progress: Reporter, done: int, total: int) -> Study:
    try:
        game = database.read(games.recording, game_id)
    except StorageError:
        raise
    except InputError:
        findings = _NOTHING  # its replay is damaged, or it has just been deleted
    else:
        moves = reporting(game.moves, lambda *_moves: progress(done, total))
        findings = study(game.field, moves, game.by_mouse, fair=game.fair)
    packed = (json.dumps(part, separators=(",", ":")).encode() for part in (findings[:-1], findings.troubles))
    return Study(game_id, *packed)


def _findings(data: bytes | None) -> Findings:
    """Without the troubles, which a report has no use for."""
    cells, turns, costs, spent_ms, killer = json.loads(data or "")
    return Findings(
        cells,
        turns,
        {_HABITS[habit]: Cost._make(costs[habit]) for habit in costs},
        {_ACTIVITIES[activity]: spent_ms[activity] for activity in spent_ms},
        killer and Killer(killer),
        [],
    )


def _troubles(data: bytes | None) -> list[Trouble]:
    return [
        Trouble(move, (row, column), TroubleKind(kind), pattern and Pattern(pattern))
        for move, (row, column), kind, pattern in json.loads(data or "")
    ]
