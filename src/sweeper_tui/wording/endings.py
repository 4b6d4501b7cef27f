"""How a game ended, in a sentence or two."""

from sweeper_tui.records import Attempt, Category, Result, Standing
from sweeper_tui.training.judging.verdict import Verdict
from sweeper_tui.wording.explaining.judgements import verdict_pages
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _, ngettext, sentences
from sweeper_tui.wording.words import exact_time, level_name, rough_time, unless_ranked

# The pace of a game means little until this share of its 3BV is done.
_SHARE_FOR_PACE = 1 / 3


def win_text(result: Result, standing: Standing | None, *, ranked: bool, race: str = "") -> str:
    """With the win's rank, or why it has none, or in place of those how a `race` ended."""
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
    """For a win that is a personal best."""
    if standing.best_before_ms is None:
        return _("A new personal best!")
    gain = standing.best_before_ms - standing.result.time_ms
    return _("A personal best by {time}!").format(time=exact_time(gain))


def mine_text(result: Result) -> str:
    return _("You hit a mine after {time}.").format(time=exact_time(result.time_ms))


def loss_text(result: Result) -> str:
    """With the time that the whole board would have taken at the same 3BV/s."""
    text = mine_text(result)
    # The first click takes no time, so it alone sets no pace.
    if result.bbbv_solved < max(2, _SHARE_FOR_PACE * result.bbbv) or not result.time_ms:
        return text
    whole_ms = result.time_ms * result.bbbv / result.bbbv_solved
    return sentences(text, _("At that pace, a win would take {time}.").format(time=rough_time(whole_ms)))


def loss_pages(verdict: Verdict, *, fair: bool = False, at_once: bool = False) -> list[Page]:
    """The verdict, and then its reason. With `at_once`, a reason of one page takes the verdict's place."""
    pages = verdict_pages(verdict.reason, fair=fair)
    if at_once and verdict.avoidable and len(pages) == 2 and not verdict.reason.wrong_flags:
        return [pages[1]._replace(text=sentences(_("This loss was avoidable."), pages[1].text))]
    return pages


def daily_text(day: str, category: Category, attempt: Attempt, streak: int) -> str:
    """For sharing. It says nothing of the board, not even its 3BV."""
    outcome = _("won in {time}").format(time=exact_time(attempt.time_ms or 0)) if attempt.won else _("lost")
    text = _("Sweeper daily {day}, {level}: {outcome}.")
    text = text.format(day=day, level=level_name(category), outcome=outcome + unless_ranked(attempt.kind))
    return sentences(text, streak_text(streak) if streak > 1 else "")


def streak_text(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days).format(count=days)
