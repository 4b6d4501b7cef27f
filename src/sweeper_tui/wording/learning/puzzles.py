"""What is said about a puzzle before and after it is answered, and about a set or a rush."""

from collections.abc import Sequence
from itertools import takewhile
from statistics import median_low

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import DAY_MS, MINUTE_MS
from sweeper_tui.session.learning.exercise import (
    AnyExercise,
    ClickExercise,
    Exercise,
    Origin,
    RealGame,
    Score,
)
from sweeper_tui.session.learning.progress import PatternRecord
from sweeper_tui.session.learning.rush import Rush, RushScore
from sweeper_tui.session.learning.sets import PuzzleSet
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.puzzles.puzzle import ONE_NUMBER, PATTERNS, Puzzle
from sweeper_tui.wording import words
from sweeper_tui.wording.explaining.hints import reason_pages, where_to_look
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.patterns import pattern_name

_HOUR_MS = 60 * MINUTE_MS
_TASK = N_("Open a cell that you can prove is safe.")
_ORIGINS = {
    Origin.DIED: N_("You lost a game here."),
    Origin.GUESSED: N_("You took a risk here in one of your games."),
    Origin.STALLED: N_("This held you up in one of your games."),
}


# Before the answer.


def task_text(exercise: Exercise) -> str:
    task = _(_TASK)
    if exercise.real_game:
        return sentences(_(_ORIGINS[exercise.real_game.origin]), task)
    if exercise.puzzle.pattern in ONE_NUMBER:
        return sentences(_("A number says how many mines it touches."), task)
    return task


def state_text(exercise: AnyExercise, points: float) -> str:
    """What follows the title: the player's rating, or the clicks so far."""
    if not isinstance(exercise, Exercise):
        return _("Clicks {clicks}, par {par}").format(clicks=exercise.clicks, par=exercise.puzzle.par)
    change = f" ({exercise.rating_change:+})" if exercise.finished and exercise.rating_change else ""
    return _("Rating {points}").format(points=round(points)) + change


def try_again_text(exercise: Exercise) -> str:
    cell = exercise.wrong[-1]
    if exercise.puzzle.is_mine(cell):
        text = _("Not that one: {cell} is a mine. Have another try.")
    else:
        text = _("Not that one: {cell} could be a mine. Have another try.")
    return text.format(cell=cell_name(cell))


def hint_pages(puzzle: Puzzle) -> list[Page]:
    """Where to look, what to look for, and the reason for as long as it shows no safe cell."""
    where = where_to_look(puzzle.steps) or Page("")
    if puzzle.pattern is Pattern.ALL_SAFE:
        what = _("Count the flags around it. Does it need any more mines?")
    elif puzzle.pattern is Pattern.ALL_MINES:
        what = _("First find a number that touches only as many hidden cells as it needs mines.")
    else:
        what = _("The pattern to look for: {name}.").format(name=pattern_name(puzzle.pattern))
    reason = takewhile(lambda page: not page.safe, reason_pages(puzzle.steps))
    first = where._replace(text=sentences(where.text, _(_TASK))) if puzzle.pointed else where
    return [page for page in (first, where._replace(text=what), *reason) if page.text]


# After it.


def verdict(exercise: Exercise) -> list[str]:
    """The verdict, and then short remarks for the same line, the most useful first."""
    puzzle, found = exercise.puzzle, exercise.found
    if not found:
        parts = [_("Here is the answer.")]
    elif exercise.score is Score.MISSED:
        parts = [_("Now you have it!")]
    else:
        parts = [_("Right!") if exercise.score is Score.RIGHT else _("Right, with a hint.")]
    steps = puzzle.proof_of(found) if found else puzzle.steps
    used = [step.pattern for step in steps if step.pattern in PATTERNS] or [puzzle.pattern]
    names = _(", ").join(map(pattern_name, dict.fromkeys(used)))
    parts.append(_("Pattern: {name}").format(name=names))
    if exercise.score is Score.RIGHT:
        parts.append(words.rough_time(exercise.stopwatch.elapsed_ms))
    if exercise.back_in_ms:
        parts.append(_("back in {time}").format(time=time_span(exercise.back_in_ms)))
    elif exercise.real_game:
        parts.append(_("learned"))
    elif puzzle.pattern not in ONE_NUMBER:  # a beginner has no use for the figure yet
        parts.append(_("puzzle rated {rating}").format(rating=puzzle.rating))
    return parts


def refutation_page(puzzle: Puzzle, cell: Cell) -> Page:
    """It goes with a layout that has a mine on the cell."""
    if puzzle.is_mine(cell):
        text = _("{cell} has to be a mine. Here is one way that the mines could lie.")
    else:
        text = _("{cell} could be a mine: the mines could lie like this, and every number would fit.")
    return Page(text.format(cell=cell_name(cell)))


def answer_pages(exercise: Exercise) -> list[Page]:
    """The proof of the cell that the player found, or else the simplest, and any other right cells."""
    puzzle = exercise.puzzle
    pages = reason_pages(puzzle.proof_of(exercise.found) if exercise.found else puzzle.steps)
    if exercise.found and len(pages) > 1:  # whose first would seem to be about another cell
        text = _("{cell} is safe. The reason takes a few steps.").format(cell=cell_name(exercise.found))
        pages.insert(0, Page(text, safe=(exercise.found,)))
    if set(puzzle.safe) - set(pages[-1].safe):
        cells = " ".join(map(cell_name, puzzle.safe))
        pages.append(Page(_("Any of these is right: {cells}").format(cells=cells), safe=tuple(puzzle.safe)))
    return pages


def real_game_page(real: RealGame) -> Page:
    """What the player did at that moment of their game, and what was there to be seen."""
    move = real.recording.moves[real.move]
    cell = move.board_cell
    if real.origin is Origin.STALLED:
        pause_ms = move.time_ms - real.recording.moves[real.move - 1].time_ms
        text = _("Your game: it took you {time} to find {safe}.")
        return Page(text.format(time=words.rough_time(pause_ms), safe=cell_name(cell)), safe=(cell,))
    if move.action is Action.CHORD:
        text = _("Your game: you chorded on {cell} with a wrong flag. {safe} could be proved safe.")
        role = Role.FIRST
    elif real.origin is Origin.DIED:
        text, role = _("Your game: you opened {cell}, a mine. {safe} could be proved safe."), Role.MINE
    else:
        text, role = _("Your game: you guessed at {cell}. {safe} could be proved safe."), Role.GUESS
    text = text.format(cell=cell_name(cell), safe=cell_name(real.answers[0]))
    return Page(text, safe=real.answers[:1], context=((cell, role),))


# Sets, records and the rush.


def set_headline(puzzle_set: PuzzleSet) -> str:
    right, total = puzzle_set.count(Score.RIGHT), len(puzzle_set.exercises)
    text = _("{right} of {total} at the first try").format(right=right, total=total)
    return sentences(_("Perfect!"), text) if right == total else text


def set_figures(puzzle_set: PuzzleSet) -> list[tuple[str, str]]:
    """Labels and values."""
    exercises, figures = puzzle_set.exercises, []
    if isinstance(exercises[0], Exercise):
        before, now = round(puzzle_set.rating_before), round(puzzle_set.progress.rating.points)
        figures.append((_("Rating"), f"{now} ({now - before:+})" if now != before else str(now)))
    else:
        in_par = [each.puzzle for each in exercises if isinstance(each, ClickExercise) and each.in_par]
        figures.append(
            (_("Clicks saved by chords"), str(sum(each.plain_clicks - each.par for each in in_par)))
        )
    if times := [exercise.stopwatch.elapsed_ms for exercise in exercises if exercise.score is Score.RIGHT]:
        figures.append((_("Usual time"), words.rough_time(median_low(times))))
    return figures


def still_due_text(due: int, wait_ms: int | None, *, any_done: bool) -> str:
    """After the puzzles from the player's games."""
    if due:
        return ngettext("{count} more is due.", "{count} more are due.", due).format(count=due)
    if wait_ms is not None:
        return _("That is all for now. The next one comes back in {time}.").format(time=time_span(wait_ms))
    if any_done:
        return _("You have learned them all.")
    return _(
        "No puzzles now. Play a few games: where you lose, take a needless risk or get stuck, "
        "that moment comes back here as a puzzle."
    )


def record_text(record: PatternRecord) -> str:
    if not record.attempts:
        return ""
    text = _("{solved} of the last {attempts} solved").format(solved=record.solved, attempts=record.attempts)
    return text if record.median_ms is None else f"{text} ({words.rough_time(record.median_ms)})"


def rush_summary(rush: Rush, scores: Sequence[RushScore], player: str) -> str:
    """`scores` are the leaderboard, with this rush in it unless it scored nothing."""
    ending = _("Out of lives.") if not rush.lives else _("Time is up.") if not rush.left_ms else ""
    solved = ngettext("You solved {count} puzzle.", "You solved {count} puzzles.", rush.solved)
    best = next((score.rush for score in scores if score.player == player), None)
    return sentences(
        ending, solved.format(count=rush.solved), _("That is your best!") if best == rush.uid else ""
    )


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
