"""The coach's section on why the player loses."""

from sweeper_tui.training.coaching.clicks import Habit
from sweeper_tui.training.coaching.losses import Cause
from sweeper_tui.training.coaching.report import (
    FEWEST_LOSSES,
    CauseCount,
    Count,
    Losses,
)
from sweeper_tui.wording.coach.counts import HABITS
from sweeper_tui.wording.coach.rows import Row, Section, Tone, per_game_text, trend_figure
from sweeper_tui.wording.explaining.pages import percent
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.patterns import pattern_name

# For each cause: its name, how it ends "Most often, ...", and what to do about it.
_CAUSES = {
    Cause.MISCOUNT: (
        N_("Miscounted number"),
        N_("you miscounted a number"),
        N_("One number showed that the cell was a mine. Count the mines around a number before you click."),
    ),
    Cause.WRONG_FLAG: (
        N_("Wrong flag, then a chord"),
        N_("you chorded beside a wrong flag"),
        N_(
            "A chord trusts your flags, and one was wrong. Flag a cell only when the numbers prove it a mine."
        ),
    ),
    Cause.MISSED_PATTERN: (
        N_("Missed pattern"),
        N_("you missed a pattern"),
        N_("Several numbers together showed that the cell was a mine."),
    ),
    Cause.NEAR_GUESS: (
        N_("Guess near a safe cell"),
        N_("you guessed with a safe cell near"),
        N_("A cell within two of your click could be proved safe. Look once more before you guess."),
    ),
    Cause.POOR_GUESS: (
        N_("Poor guess"),
        N_("you guessed when there was a safer cell"),
        N_(
            "A much safer cell was elsewhere on the board. When you are stuck, look at the other edges first."
        ),
    ),
    Cause.OPENING: (
        N_("Looking for an opening"),
        N_("you hit a mine while looking for an opening"),
        N_("Everyone loses some games in the first few clicks. Corners open an area most often."),
    ),
    Cause.LUCK: (
        N_("Plain luck"),
        N_("it was plain bad luck"),
        N_("You had to guess, and no guess was much safer. No-guess boards and fair rules spare you these."),
    ),
    Cause.UNJUDGED: (
        N_("Too hard to judge"),
        N_("the position was too hard to judge"),
        N_("The position was too hard for the solver to count."),
    ),
}


def losses_section(losses: Losses) -> Section:
    rows = [_cause_row(cause, is_first=cause is losses.causes[0]) for cause in losses.causes]
    if losses.near_guesses:
        rows.append(_near_guesses_row(losses.near_guesses, losses.survival, with_losses=bool(losses.causes)))
    if losses.lost:
        basis = ngettext("{lost} of {count} game lost", "{lost} of {count} games lost", losses.games)
    else:
        basis = ngettext("{count} win", "{count} wins", losses.games)
    basis = basis.format(lost=f"{losses.lost:,}", count=f"{losses.games:,}")
    return Section(_("Why do I lose?"), basis, _losses_answer(losses), rows=rows)


def _losses_answer(losses: Losses) -> str:
    if not losses.lost:
        return _("These games are all wins, so they can't show why you lose, or how often.")
    if not losses.causes:
        return _("It takes {count} losses to tell.").format(count=FEWEST_LOSSES)
    answer = _("Most often, {cause}.").format(cause=_(_CAUSES[losses.causes[0].cause][1]))
    avoidable = sum(len(each.examples) for each in losses.causes if each.cause.is_avoidable)
    if avoidable == losses.lost:
        return sentences(answer, _("You could have avoided them all."))
    share = _("You could have avoided {count} of the {lost}.").format(count=avoidable, lost=losses.lost)
    return sentences(answer, share if avoidable else "")


def _cause_row(found: CauseCount, *, is_first: bool) -> Row:
    name, _ending, advice = _CAUSES[found.cause]
    loss, detail = found.latest, ""
    if found.pattern:
        detail = _("The pattern that you miss most is {pattern}.").format(pattern=pattern_name(found.pattern))
    elif found.cause is Cause.POOR_GUESS and loss.risk is not None and loss.least_risk is not None:
        detail = _("Your last had a {chance} chance of being safe, and the best had {best}.").format(
            chance=percent(1 - loss.risk), best=percent(1 - loss.least_risk)
        )
    return Row(
        found.cause,
        _(name),
        amount=len(found.examples),
        figures=[(str(len(found.examples)), Tone.PLAIN)],
        text=sentences(_(advice), detail),
        examples=found.examples,
        stands_out=is_first,
        pattern=found.pattern,
        loss=loss,
    )


def _near_guesses_row(count: Count, survival: float | None, *, with_losses: bool) -> Row:
    name, text = HABITS[Habit.NEAR_GUESSES]
    risk = ""
    if survival is not None:
        risk = _("That gives away {share} of your chance of winning.").format(share=percent(1 - survival))
    change, _tone = trend_figure(count.trend, count.periods)
    lately = _("Lately they went {change}.").format(change=change) if change else ""
    figure = _("{count} a game").format(count=per_game_text(count.per_game))
    return Row(
        Habit.NEAR_GUESSES,
        _(name),
        amount=0,
        figures=[(figure, Tone.QUIET if with_losses else Tone.PLAIN)],
        text=sentences(_(text).format(count=per_game_text(count.per_game)), risk, lately),
        examples=count.examples,
    )
