"""Studying stored games for the coach, once each. It may be slow, and any thread may do it."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Category, Player, Reporter
from sweeper_tui.session.daily import unspoiled_recording
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.finished import games, studies
from sweeper_tui.storage.finished.studies import Scope as Scope
from sweeper_tui.storage.finished.studies import Study
from sweeper_tui.training.coaching.findings import Findings, Trouble
from sweeper_tui.training.coaching.report import PERIOD, Report, StudiedGame, report
from sweeper_tui.training.coaching.study import study
from sweeper_tui.training.coaching.trips import unpack_trips

T = TypeVar("T")

LATEST_GAMES = 100
"""Older games would tell of habits that the player no longer has."""
METHOD = 2
"""Raise it when a change would alter what is found in a game, so that games are studied again."""
_GAMES_PER_WRITE = 50


class Moment(NamedTuple):
    """A moment worth practising, and its game."""

    game_id: int
    uid: str
    trouble: Trouble


class Levels(NamedTuple):
    """The categories that someone has games to study in."""

    played: list[Category]
    usual: Category
    """The one with most of their latest games."""


def own_games(player_context: PlayerContext) -> Scope:
    return Scope(player_context.player.id)


def studied_players(database: Database) -> list[Player]:
    """The players who have games to study."""
    return database.read(studies.studied_players)


def levels(database: Database, scope: Scope) -> Levels | None:
    """None if the scope has no games."""
    latest = Counter(each.category for each in database.read(studies.latest, scope, LATEST_GAMES, METHOD))
    if not latest:
        return None
    return Levels(database.read(studies.categories_played, scope), max(latest, key=latest.__getitem__))


def coaching(
    database: Database, scope: Scope, category: Category, progress: Reporter, *, count: int | None = None
) -> Report:
    """The report on the latest `count` games. By default, older wins are added if those have too few."""
    scope = scope._replace(has_category=lambda other: other == category)
    latest = database.read(studies.latest, scope, count or LATEST_GAMES, METHOD)
    wins = (
        []
        if count
        else database.read(lambda db: studies.latest(db, scope, 2 * PERIOD, METHOD, wins_only=True))
    )
    older_wins = [win for win in wins if latest and win[:2] < latest[-1][:2]]
    found = _studied(database, [*latest, *older_wins], progress, _findings)

    def readable(stored: Sequence[Study]) -> list[StudiedGame]:
        return [StudiedGame(each.game_id, findings) for each in stored if (findings := found[each.game_id])]

    return report(category, readable(latest), readable(older_wins))


def recording(player_context: PlayerContext, game_id: int) -> Recording:
    """The game of an example, unless it would give away a daily board that the player has yet to play."""
    database, today = player_context.store.database, player_context.clock.utc_day()
    return unspoiled_recording(database, game_id, player_context.player.id, today)


def moments(database: Database, scope: Scope, progress: Reporter, *, count: int) -> list[Moment]:
    """Where the player died, guessed needlessly or stalled in the latest `count` games, newest game first."""
    found = _studied(database, database.read(studies.latest, scope, count, METHOD), progress, _troubles)
    uids = database.read(studies.uids, [game_id for game_id, troubles in found.items() if troubles])
    return [Moment(game_id, uid, trouble) for game_id, uid in uids.items() for trouble in found[game_id]]


def _studied(
    database: Database, stored: Sequence[Study], progress: Reporter, read: Callable[[Study], T]
) -> dict[int, T]:
    """What `read` takes from each study, by game and in order. One that is missing or damaged is made now."""
    found: dict[int, T] = {}
    for each in stored:
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            found[each.game_id] = read(each)
    waiting = [each for each in stored if each.game_id not in found]
    unsaved: list[Study] = []
    try:
        for done, each in enumerate(waiting):
            unsaved.append(_study(database, each, progress, done, len(waiting)))
            found[each.game_id] = read(unsaved[-1])
            if len(unsaved) == _GAMES_PER_WRITE:
                _save(database, unsaved)
    finally:
        _save(database, unsaved)
    return {each.game_id: found[each.game_id] for each in stored}


def _save(database: Database, unsaved: list[Study]) -> None:
    """Store the studies and empty the list. If the database refuses them, they are made again next time."""
    if unsaved:
        with suppress(StorageError):
            database.write(studies.keep, unsaved, METHOD)
        unsaved.clear()


def _study(database: Database, game: Study, progress: Reporter, done: int, total: int) -> Study:
    """The game with its findings and troubles, as JSON."""
    found: tuple[Findings | None, list[Trouble]]
    try:
        played = database.read(games.recording, game.game_id)
    except StorageError:
        raise
    except InputError:
        found = None, []  # its replay is damaged, or it has just been deleted
    else:
        trips = unpack_trips(database.read(studies.trips, game.game_id))
        found = study(played, trips, lambda *_moves: progress(done, total))
    findings, troubles = (json.dumps(part, separators=(",", ":")).encode() for part in found)
    return game._replace(findings=findings, troubles=troubles)


def _findings(stored: Study) -> Findings | None:
    values = json.loads(stored.findings or "")
    return None if values is None else Findings.from_json(values)


def _troubles(stored: Study) -> list[Trouble]:
    return list(map(Trouble.from_json, json.loads(stored.troubles or "")))
