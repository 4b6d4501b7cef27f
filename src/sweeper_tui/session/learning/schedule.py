"""When a puzzle from the player's own games comes back."""

from collections.abc import Sequence

from sweeper_tui.storage.learning import PuzzleAttempt

MINUTE_MS = 60_000
DAY_MS = 24 * 60 * MINUTE_MS
# The gap after a failure, and after one, two or more successes in a row. The last one repeats.
GAPS_MS = (MINUTE_MS, 10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS, 21 * DAY_MS, 60 * DAY_MS)
# The first gaps are too short to forget in, so only a quick answer after a longer one counts.
_SUCCESSES_TO_LEARN = 3

_QUICK_MS = 2000
_QUICK_MS_PER_POINT = 5


def is_quick(attempt: PuzzleAttempt) -> bool:
    return attempt.solved and attempt.time_ms <= _QUICK_MS + _QUICK_MS_PER_POINT * attempt.rating


def due_at_ms(attempts: Sequence[PuzzleAttempt]) -> int | None:
    """From the attempts at one puzzle, oldest first. None once it is learned."""
    successes = next((n for n, attempt in enumerate(reversed(attempts)) if not attempt.solved), len(attempts))
    if successes >= _SUCCESSES_TO_LEARN and is_quick(attempts[-1]):
        return None
    return attempts[-1].at_ms + GAPS_MS[min(successes, len(GAPS_MS) - 1)]
