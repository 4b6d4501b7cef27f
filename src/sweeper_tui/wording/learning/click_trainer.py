"""What the click trainer says: the task, hints, and the best way click by click."""

from collections.abc import Sequence

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action, Move, cells_of
from sweeper_tui.engine.spec import Cell
from sweeper_tui.session.learning.exercise import ClickExercise, Score
from sweeper_tui.training.puzzles.clicks import ClickPuzzle
from sweeper_tui.wording import words
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _, ngettext, sentences


def task_text(exercise: ClickExercise) -> str:
    """What to do, or how a game ended that wasn't in par."""
    game, par = exercise.game, exercise.puzzle.par
    if game.exploded:
        return _("{cell} was a mine. Undo, and look at the numbers around it.").format(
            cell=cell_name(game.exploded[0])
        )
    if game.over:
        return _("Cleared in {clicks} clicks. It can be done in {par}: try again?").format(
            clicks=exercise.clicks, par=par
        )
    if exercise.clicks >= par:
        return _("That is {par} clicks already. Undo, and look for a shorter way.").format(par=par)
    return sentences(
        _("Open every safe cell in {par} clicks.").format(par=par),
        _("A flag is one click, and so is a chord."),
    )


def hint_pages(way: Sequence[Move] | None) -> list[Page]:
    """From the moves that still finish in par: how many chords, where the first is, and the next click."""
    if way is None:
        return [Page(_("Par can't be reached from here. Undo a click or two."))]
    chords = cells_of(way, Action.CHORD)
    if not chords:
        return [Page(_("No chord pays from here. Open the safe cells one by one.")), _move_page(way[0])]
    count = ngettext(
        "The best way from here has {count} chord.", "The best way from here has {count} chords.", len(chords)
    )
    return [
        Page(count.format(count=len(chords))),
        Page(_("Get ready to chord on {cell}.").format(cell=cell_name(chords[0])), clues=(chords[0],)),
        _move_page(way[0]),
    ]


def _move_page(move: Move) -> Page:
    cell = move.board_cell
    name = cell_name(cell)
    if move.action is Action.FLAG:
        return Page(_("Flag {cell}.").format(cell=name), mines=(cell,))
    if move.action is Action.CHORD:
        return Page(_("Chord on {cell}.").format(cell=name), clues=(cell,))
    if move.action is Action.OPEN:
        return Page(_("Open {cell}.").format(cell=name), safe=(cell,))
    return Page(_("Take the flag off {cell}.").format(cell=name), safe=(cell,))


def click_page(puzzle: ClickPuzzle, number: int, opened: Sequence[Cell]) -> Page:
    """A click of the best way, which opens these cells, and what it is for."""
    move, later = puzzle.best[number], puzzle.best[number + 1 :]
    chords = cells_of(later, Action.CHORD)
    if move.action is Action.FLAG:
        served = sum(chord in puzzle.start.spec.neighbours(move.board_cell) for chord in chords)
        why = (
            _("This one flag serves {count} chords.").format(count=served)
            if served > 1
            else _("A chord needs it.")
        )
    elif move.action is Action.CHORD or len(opened) > 1:
        why = ngettext("It opens {count} cell.", "It opens {count} cells.", len(opened)).format(
            count=len(opened)
        )
    elif move.cell in chords:
        why = _("Its number makes a good chord.")
    else:
        why = _("A chord would save nothing here.")
    page = _move_page(move)
    text = _("Click {number}: {move}").format(number=number + 1, move=page.text)
    return page._replace(text=sentences(text, why), safe=tuple(opened))


def saving_page(puzzle: ClickPuzzle) -> Page:
    text = _("That is {par} clicks. With no flags and chords it takes {plain}.")
    return Page(text.format(par=puzzle.par, plain=puzzle.plain_clicks))


def verdict(exercise: ClickExercise) -> list[str]:
    """The verdict, and then short remarks for the same line."""
    if not exercise.in_par:
        return [_("Here is the best way.")]
    if exercise.score is Score.MISSED:
        return [_("Now it is in par!")]
    return [_("In par!"), words.rough_time(exercise.stopwatch.elapsed_ms)]
