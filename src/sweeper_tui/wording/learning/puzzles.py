"""What is said about a puzzle before and after it is answered."""

from collections.abc import Sequence

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.session.learning.exercise import Answer, Exercise, Origin
from sweeper_tui.session.learning.progress import PatternRecord, Progress
from sweeper_tui.session.learning.rush import Rush, RushScore
from sweeper_tui.session.learning.schedule import DAY_MS, MINUTE_MS
from sweeper_tui.text import pad, text_width
from sweeper_tui.training.puzzles.puzzle import PATTERNS
from sweeper_tui.wording import words
from sweeper_tui.wording.explaining.hints import reason_pages
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.patterns import pattern_name

_RECORD_WIDTH = 15
_HOUR_MS = 60 * MINUTE_MS
_ORIGINS = {
    Origin.DIED: N_("You lost a game when this could be proved."),
    Origin.GUESSED: N_("You guessed when this could be proved."),
    Origin.STALLED: N_("You stalled here."),
}


def task_text(exercise: Exercise) -> str:
    origin = _(_ORIGINS[exercise.origin]) if exercise.origin in _ORIGINS else ""
    return sentences(origin, _("Open a cell that you can prove is safe."))


def verdict(answer: Answer) -> str:
    if answer.attempt.solved:
        return _("Right!")
    return _("Wrong.") if answer.cell else _("Here is the answer.")


def answer_details(exercise: Exercise, answer: Answer) -> list[str]:
    """Short remarks for one line, the most useful first."""
    used = [step.pattern for step in answer.steps if step.pattern in PATTERNS] or [exercise.puzzle.pattern]
    details = [_("Pattern: {name}").format(name=_(", ").join(map(pattern_name, dict.fromkeys(used))))]
    if answer.attempt.solved:
        details.append(words.rough_time(answer.attempt.time_ms))
    if answer.back_in_ms:
        details.append(_("back in {time}").format(time=time_span(answer.back_in_ms)))
    elif exercise.origin in _ORIGINS:
        details.append(_("learned"))
    return [*details, _("puzzle rated {rating}").format(rating=exercise.puzzle.rating)]


def answer_pages(exercise: Exercise, answer: Answer) -> list[Page]:
    """For a wrong cell, the first page is about `answer.layout`."""
    puzzle, pages = exercise.puzzle, reason_pages(answer.steps)
    if answer.cell and answer.layout:
        if puzzle.proved.mines & puzzle.position.grid.bit(answer.cell):
            text = _("{cell} is certainly a mine. Here is one layout that fits every number.")
        else:
            text = _("{cell} can't be proved safe. This layout fits every number, and has a mine there.")
        pages.insert(0, Page(text.format(cell=cell_name(answer.cell))))
    if set(puzzle.safe) - set(pages[-1].safe):
        cells = " ".join(map(cell_name, puzzle.safe))
        pages.append(Page(_("Any of these is right: {cells}").format(cells=cells), safe=tuple(puzzle.safe)))
    return pages


def none_due(wait_ms: int | None) -> str:
    if wait_ms is None:
        return _(
            "No puzzles now. They come from your games: places where you lose, guess or stall, "
            "and a pattern would have helped."
        )
    return _("That is all for now. The next one comes back in {time}.").format(time=time_span(wait_ms))


def record_text(record: PatternRecord) -> str:
    if not record.attempts:
        return ""
    text = _("{solved} of {attempts} solved").format(solved=record.solved, attempts=record.attempts)
    return (
        text
        if record.median_ms is None
        else f"{pad(text, max(text_width(text), _RECORD_WIDTH))}  {words.rough_time(record.median_ms):>6}"
    )


def rush_summary(rush: Rush, scores: Sequence[RushScore], player: str) -> str:
    """`scores` are the leaderboard, with this rush in it unless it scored nothing."""
    ending = _("Out of lives.") if not rush.lives else _("Time is up.") if not rush.left_ms else ""
    solved = ngettext("You solved {count} puzzle.", "You solved {count} puzzles.", rush.solved)
    best = next((score.rush for score in scores if score.player == player), None)
    return sentences(
        ending, solved.format(count=rush.solved), _("That is your best!") if best == rush.uid else ""
    )


def progress_columns(progress: Progress) -> list[list[tuple[str, str]]]:
    log = progress.puzzles
    solved = [rated.attempt.solved for rated in log.rated]
    highest = max((rated.after.points for rated in log.rated), default=log.rating.points)
    return [
        [(_("Rating"), str(round(log.rating.points))), (_("Highest"), str(round(highest)))],
        [(_("Puzzles"), str(len(solved))), (_("Solved"), words.share(sum(solved), len(solved)))],
        [
            (_("From your games"), str(len(log.from_games))),
            (_("Learned"), str(len(log.from_games) - len(log.coming_back()))),
        ],
    ]


def time_span(milliseconds: int) -> str:
    """In the one unit that suits it."""
    if milliseconds >= DAY_MS:
        count = round(milliseconds / DAY_MS)
        return ngettext("{count} day", "{count} days", count).format(count=count)
    if milliseconds >= _HOUR_MS:
        count = round(milliseconds / _HOUR_MS)
        return ngettext("{count} hour", "{count} hours", count).format(count=count)
    count = max(round(milliseconds / MINUTE_MS), 1)
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)
