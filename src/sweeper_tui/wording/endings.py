"""How a game ended, in a sentence or two."""

from sweeper_tui.records import Attempt, Category, Result, Standing
from sweeper_tui.wording.i18n import _, ngettext, sentences
from sweeper_tui.wording.words import exact_time, level_name, rough_time, unless_ranked


def win_text(result: Result, standing: Standing | None, *, ranked: bool, race: str = "") -> str:
    place = ""
    if race:
        place = race
    elif standing and standing.rank:
        place = _("Rank {rank} on the leaderboard.").format(rank=standing.rank)
    elif not ranked:
        place = _("Practice games aren't ranked.")
    elif standing:
        place = _("Not ranked: it was also played somewhere else.")
    return sentences(_("You won in {time}!").format(time=exact_time(result.time_ms)), place)


def best_text(standing: Standing) -> str:
    if standing.best_before_ms is None:
        return _("A new personal best!")
    gain = standing.best_before_ms - standing.result.time_ms
    return _("A personal best by {time}!").format(time=exact_time(gain))


def loss_text(result: Result) -> str:
    """With the time that the whole board would have taken at the same 3BV/s."""
    text = _("You hit a mine after {time}.").format(time=exact_time(result.time_ms))
    # The first click takes no time, so it alone sets no pace.
    if result.bbbv_solved < 2 or not result.time_ms:
        return text
    whole_ms = result.time_ms * result.bbbv / result.bbbv_solved
    return sentences(text, _("You were heading for {time}.").format(time=rough_time(whole_ms)))


def daily_text(day: str, category: Category, attempt: Attempt, streak: int) -> str:
    """For sharing. It says nothing of the board, not even its 3BV."""
    outcome = _("won in {time}").format(time=exact_time(attempt.time_ms or 0)) if attempt.won else _("lost")
    text = _("Sweeper daily {day}, {level}: {outcome}.")
    text = text.format(day=day, level=level_name(category), outcome=outcome + unless_ranked(attempt.kind))
    return sentences(text, streak_text(streak) if streak > 1 else "")


def streak_text(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days).format(count=days)
