"""What a lesson says as it is played."""

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.solver.explaining.steps import Step
from sweeper_tui.training.course.assignment import Assignment, Goal, Slip
from sweeper_tui.wording.explaining.hints import reason_pages, where_to_look
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.i18n import N_, _, sentences
from sweeper_tui.wording.learning.lessons import FIRST_STEPS, Lesson, Stage
from sweeper_tui.wording.patterns import pattern_name

_SLIPS = {
    Slip.ELSEWHERE: N_("In a real game you may start anywhere. Here, please open the marked cell."),
    Slip.NOT_A_CHORD: N_("{cell} is safe, but try the chord: open the number itself."),
    Slip.IS_A_MINE: N_("Careful: {cell} is certainly a mine. Put a flag on it."),
    Slip.IS_SAFE: N_("{cell} can be proved safe, so it needs no flag."),
    Slip.UNPROVED: N_("Nothing proves a mine on {cell} yet."),
}
_DONE = {
    Goal.BEGIN: N_("A blank cell has no mine around it, so its neighbours opened too."),
    Goal.CHORD: N_("A chord trusts your flags, so a wrong flag can set off a mine."),
}


def contents(lesson: Lesson) -> str:
    if lesson is FIRST_STEPS:
        return _("For someone who has never played. It takes about three minutes.")
    names = (pattern_name(stage.pattern) for stage in lesson.stages if stage.pattern)
    return _(", ").join(dict.fromkeys(names))


def stage_page(stage: Stage, assignment: Assignment, open_key: str, flag_key: str) -> Page:
    """The task, or how it turned out."""
    if assignment.game.exploded:
        return Page(_("That was a mine, which ends a game. Look for a number that leaves no doubt."))
    if assignment.solved and stage.goal is not Goal.READ:
        return Page(_(_DONE[stage.goal]) if stage.goal in _DONE else _("Solved, with no guessing."))
    if stage.text:
        text = sentences(_(stage.text).format(open=open_key, flag=flag_key))
    else:
        text = _("Your turn. Flag each mine and open each safe cell that the pattern proves.")
    if stage.goal is Goal.BEGIN:
        return _pointing_at_start(text, assignment)
    game, numbers = assignment.game, tuple(assignment.pointed_out)
    around = (cell for number in numbers for cell in game.spec.neighbours(number) if not game.is_open(cell))
    context = tuple((cell, Role.FIRST_OWN) for cell in around if stage.goal is Goal.READ)
    return Page(text, numbers, context=context, phrases=((_("this 1"), Role.FIRST),))


def slip_page(slip: Slip, move: Move, assignment: Assignment) -> Page:
    name = cell_name(move.cell)
    if slip is Slip.UNPROVED and move.action == Action.OPEN:
        text = _("{cell} can't be proved safe. This layout fits every number, and has a mine there.")
        context = tuple((cell, Role.KNOWN_MINE) for cell in assignment.layout_against(move))
        return Page(text.format(cell=name), mines=(move.cell,), context=context)
    text = _(_SLIPS[slip]).format(cell=name)
    return _pointing_at_start(text, assignment) if slip is Slip.ELSEWHERE else Page(text)


def _pointing_at_start(text: str, assignment: Assignment) -> Page:
    return Page(text, safe=tuple(assignment.safe), phrases=((_("the marked cell"), Role.SAFE),))


def help_pages(steps: tuple[Step, ...]) -> list[Page]:
    where = where_to_look(steps) if steps else None
    return [where, *reason_pages(steps)] if where else reason_pages(steps)


def ending_page(lesson: Lesson, following: Lesson | None) -> Page:
    done = _("You won, and you know how to play.") if lesson is FIRST_STEPS else _("Lesson done.")
    if following is None:
        return Page(sentences(done, _("That was the last. Puzzles will make the patterns quick.")))
    return Page(sentences(done, _("Next: {title}").format(title=_(following.title))))
