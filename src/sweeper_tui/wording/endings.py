"""How a game ended, in a sentence or two."""

from sweeper_tui.records import Result, Standing
from sweeper_tui.wording.i18n import _, sentences
from sweeper_tui.wording.words import exact_time


def win_text(result: Result, standing: Standing | None, *, ranked: bool) -> str:
    place = ""
    if standing and standing.rank:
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
    seconds = f"{result.time_ms * result.bbbv / result.bbbv_solved / 1000:.1f}"
    return sentences(
        text, _("You were heading for {time}.").format(time=_("{seconds} s").format(seconds=seconds))
    )
