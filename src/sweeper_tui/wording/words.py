"""How times, dates, tables and figures are written for the player."""

import time

from sweeper_tui.engine import view
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action, Move, Refusal
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.records import Category, Grade, Kind, Mode
from sweeper_tui.wording.i18n import N_, _

_LEVELS = {"beginner": N_("Beginner"), "intermediate": N_("Intermediate"), "expert": N_("Expert")}
_MODES = {
    Mode.CLASSIC: N_("classic"),
    Mode.NO_GUESS: N_("no-guess"),
    Mode.FAIR: N_("fair"),
    Mode.DAILY: N_("daily"),
}
_GRADES = {Grade.EASY: N_("easy"), Grade.MEDIUM: N_("medium"), Grade.HARD: N_("hard"), Grade.EVIL: N_("evil")}
_KINDS = {Kind.RANKED: N_("ranked"), Kind.PRACTICE: N_("practice"), Kind.IMPORTED: N_("imported")}
_ACTIONS = {
    Action.OPEN: N_("open"),
    Action.CHORD: N_("chord"),
    Action.FLAG: N_("flag"),
    Action.UNFLAG: N_("unflag"),
    Action.QUESTION: N_("mark"),
}
_REFUSALS = {
    Refusal.GAME_OVER: N_("The game is over."),
    Refusal.OFF_BOARD: N_("That is off the board."),
    Refusal.ALREADY_OPEN: N_("{cell} is already open."),
    Refusal.FLAGGED: N_("{cell} is flagged. Remove the flag to open it."),
    Refusal.ALREADY_MARKED: N_("{cell} is already marked."),
    Refusal.NO_FLAG: N_("There is no flag on {cell}."),
    Refusal.NOT_OPEN: N_("{cell} isn't open yet, so there is no number to chord."),
    Refusal.WRONG_FLAG_COUNT: N_("Wrong number of flags: {cell} needs {number} around it, and has {flags}."),
    Refusal.NOTHING_TO_OPEN: N_("{cell} is already open, with nothing left to open around it."),
}


def size_name(spec: Spec) -> str:
    return f"{spec.width}x{spec.height}/{spec.mines}"


def level_name(category: Category) -> str:
    return _(_LEVELS[category.level]) if category.level else size_name(category.spec)


def category_name(category: Category) -> str:
    if category.mode is Mode.CLASSIC:
        return level_name(category)
    return f"{level_name(category)} {mode_name(category.mode)}" + (
        f" {grade_name(category.grade)}" if category.grade else ""
    )


def mode_name(mode: Mode) -> str:
    return _(_MODES[mode])


def grade_name(grade: Grade | None) -> str:
    return _(_GRADES[grade]) if grade else _("any")


def kind_name(kind: Kind) -> str:
    return _(_KINDS[kind])


def unless_ranked(kind: Kind) -> str:
    """What follows the outcome of a game that doesn't count."""
    return "" if kind is Kind.RANKED else f" ({kind_name(kind)})"


def move_text(move: Move, spec: Spec) -> str:
    """As in "flag B7". A click beside the board has no cell."""
    place = cell_name(move.cell) if spec.contains(move.cell) else ""
    return f"{_(_ACTIONS[move.action])} {place}".rstrip()


def refusal_text(refusal: Refusal, game: GameEngine, cell: Cell) -> str:
    flags = sum(game.visible_at(near) == view.FLAG for near in game.spec.neighbours(cell))
    return _(_REFUSALS[refusal]).format(cell=cell_name(cell), number=game.visible_at(cell), flags=flags)


def clock_time(milliseconds: int) -> str:
    """0:42, or 1:02:03."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def exact_time(milliseconds: int) -> str:
    """Seconds to the millisecond, as players quote their times."""
    return _("{seconds} s").format(seconds=f"{milliseconds // 1000}.{milliseconds % 1000:03}")


def rough_time(milliseconds: float) -> str:
    return _("{seconds} s").format(seconds=f"{milliseconds / 1000:.1f}")


def local_date(unix_ms: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(unix_ms // 1000))


def switch(on: bool) -> str:
    return _("on") if on else _("off")


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"
