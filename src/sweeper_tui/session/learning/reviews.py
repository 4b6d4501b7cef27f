"""Which puzzles from the player's own games are due, and when each comes back.

The main menu asks, so this imports no solver. `own_games` finds and cuts the puzzles.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper_tui.records import DAY_MS, MINUTE_MS
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import learning
from sweeper_tui.storage.database import Connection
from sweeper_tui.storage.finished import studies
from sweeper_tui.storage.learning import Origin, PuzzleAttempt, Repeat

LATEST_GAMES = 30
"""New puzzles come from these. One that has been answered comes back for as long as its game is kept."""

# The gap after a miss, and after one, two or more right answers in a row. The last one repeats.
_GAPS_MS = (MINUTE_MS, 10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS, 21 * DAY_MS, 60 * DAY_MS)
# The first gaps are too short to forget in, so only a quick answer after a longer one counts.
_STREAK_TO_LEARN = 3

_QUICK_MS = 2000
_QUICK_MS_PER_POINT = 5


class Moment(NamedTuple):
    """A move of a stored game at which a puzzle is cut."""

    game_uid: str
    move: int
    origin: Origin

    @property
    def name(self) -> str:
        """What its answers are stored under."""
        return f"{self.game_uid} {self.move}"

    @classmethod
    def parse(cls, name: str, origin: Origin) -> "Moment":
        game_uid, _, move = name.rpartition(" ")
        return cls(game_uid, int(move), origin)


class Reviews(NamedTuple):
    """The puzzles that a player's games give, and how each has been answered."""

    games: dict[str, dict[int, Origin] | None]
    """The moves that give a puzzle, by the game's uid, newest first. None for a game not yet searched."""
    repeats: dict[str, Repeat]

    @classmethod
    def read(cls, db: Connection, player: str) -> "Reviews":
        repeats = learning.repeats(db, player)
        latest = studies.latest(db, studies.Scope(player), LATEST_GAMES, method=0)
        uids = list(studies.uids(db, [study.game_id for study in latest]).values())
        uids += [moment.game_uid for _due_ms, moment in _not_learned(repeats)]
        return cls(learning.game_puzzles(db, dict.fromkeys(uids)), repeats)

    def coming_back(self) -> list[tuple[int, Moment]]:
        """Those that have been answered and aren't learned yet, with when they are due, soonest first."""
        return sorted(pair for pair in _not_learned(self.repeats) if self._gives_puzzle(pair[1]))

    def due(self, now_ms: int) -> list[Moment]:
        """Those that have come back, and then the new ones."""
        moments = [
            Moment(uid, move, origin)
            for uid, found in self.games.items()
            for move, origin in (found or {}).items()
        ]
        back = [moment for due_ms, moment in self.coming_back() if due_ms <= now_ms]
        return back + [moment for moment in moments if moment.name not in self.repeats]

    def _gives_puzzle(self, moment: Moment) -> bool:
        found = self.games.get(moment.game_uid, {})
        return found is None or moment.move in found


def _not_learned(repeats: dict[str, Repeat]) -> list[tuple[int, Moment]]:
    return [
        (repeat.due_at_ms, Moment.parse(name, repeat.origin))
        for name, repeat in repeats.items()
        if repeat.due_at_ms is not None
    ]


def due_count(player_context: PlayerContext) -> int:
    """How many puzzles are waiting, in the games that `own_games.search` has been through."""
    return len(player_context.read(Reviews.read).due(player_context.clock.unix_ms()))


def wait_ms(player_context: PlayerContext) -> int | None:
    """Until the next puzzle comes back, if any will."""
    coming_back = player_context.read(Reviews.read).coming_back()
    return max(coming_back[0][0] - player_context.clock.unix_ms(), 0) if coming_back else None


def is_right(attempt: PuzzleAttempt) -> bool:
    """Whether it was solved at the first try, with no hint."""
    return attempt.solved and not attempt.hinted


def is_quick(attempt: PuzzleAttempt) -> bool:
    """Whether it was right, and soon enough for its rating to have been seen, not worked out."""
    return is_right(attempt) and attempt.time_ms <= _QUICK_MS + _QUICK_MS_PER_POINT * attempt.rating


def due_at_ms(attempts: Sequence[PuzzleAttempt]) -> int | None:
    """When a puzzle comes back, from the attempts at it, oldest first. None once it is learned."""
    streak = 0
    for attempt in attempts:
        streak = streak + 1 if is_right(attempt) else 0
    if streak >= _STREAK_TO_LEARN and is_quick(attempts[-1]):
        return None
    return attempts[-1].at_ms + _GAPS_MS[min(streak, len(_GAPS_MS) - 1)]
