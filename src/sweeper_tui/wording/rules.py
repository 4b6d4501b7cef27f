"""What each kind of game and each grade promises, and the hardest step of a board."""

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.records import Grade, Mode
from sweeper_tui.solver.generating.hardest import Hardest
from sweeper_tui.solver.generating.stalls import Depth
from sweeper_tui.wording.i18n import N_, _, ngettext, sentences
from sweeper_tui.wording.patterns import pattern_name

_PROMISES = {
    Mode.CLASSIC: N_("Classic: a random board, which may force you to guess."),
    Mode.NO_GUESS: N_("No-guess: logic alone clears the board."),
    Mode.FAIR: N_("Fair: a forced guess always survives, and a needless one always loses."),
    None: N_("Any grade: as hard or as easy as it happens to be."),
    Grade.EASY: N_("Easy: single numbers clear it."),
    Grade.MEDIUM: N_("Medium: it needs two numbers together, and never more."),
    Grade.HARD: N_("Hard: at least one step takes three or more numbers together."),
    Grade.EVIL: N_("Evil: at least three steps take three or more numbers (two on a small board)."),
}


def promise(choice: Mode | Grade | None) -> str:
    return _(_PROMISES[choice])


def hardest_name(hardest: "Hardest") -> str:
    """Its pattern, or else how much it takes."""
    if hardest.step and hardest.step.pattern:
        return pattern_name(hardest.step.pattern)
    return {
        Depth.ONE_NUMBER: _("one number"),
        Depth.TWO_NUMBERS: _("two numbers"),
        Depth.MINE_TOTAL: _("the mine total"),
        Depth.DEEP: _("many numbers"),
        Depth.GUESS: _("a guess"),
    }[hardest.depth]


def hardest_text(hardest: "Hardest") -> str:
    if hardest.step:
        cell = cell_name((*hardest.step.safe, *hardest.step.mines)[0])
        text = _("Hardest step: {name}, at {cell}.").format(name=hardest_name(hardest), cell=cell)
    else:
        text = _("Hardest step: {name}.").format(name=hardest_name(hardest))
    deep = ngettext("The board has {count} deep step.", "The board has {count} deep steps.", hardest.times)
    return sentences(text, deep.format(count=hardest.times) if hardest.depth is Depth.DEEP else "")
