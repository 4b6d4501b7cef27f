"""What today holds for the current player, for one line of the main menu."""

from typing import NamedTuple

from sweeper_tui.session.learning import reviews
from sweeper_tui.session.learning.course import Course
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage.unfinished import daily


class Agenda(NamedTuple):
    """The daily board, the reviews that are due, and the streak."""

    daily_played: bool
    daily_won: bool
    """On any level."""
    reviews_due: int
    """Units and puzzles from the player's games, as Learn counts them."""
    streak: int


def agenda(player_context: PlayerContext) -> Agenda:
    day = player_context.clock.utc_day()
    attempts = player_context.read(lambda db, player: daily.attempts(db, player, day)).values()
    return Agenda(
        daily_played=any(not attempt.in_progress for attempt in attempts),
        daily_won=any(attempt.won for attempt in attempts),
        reviews_due=len(Course(player_context).reviews) + reviews.due_count(player_context),
        streak=player_context.read(lambda db, player: daily.streak(db, player, day)),
    )
