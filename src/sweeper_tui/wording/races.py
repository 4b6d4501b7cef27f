"""How a race stands, and how it ended."""

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.spec import Cell
from sweeper_tui.session.rivals import Finish, Rival
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.words import exact_time, rough_time


def rival_name(rival: Rival) -> str:
    return rival.name or _("your rival")


def start_text(rival: Rival) -> str:
    text = _("The race against {name} begins when you open {cell}, the marked cell.")
    return text.format(name=rival_name(rival), cell=cell_name(rival.start))


def lead_text(rival: Rival, lead_ms: int | None) -> str:
    if lead_ms is None:
        text = _("You are past the point where {name} stopped.")
    elif abs(lead_ms) < 50:
        text = _("Level with {name}")
    else:
        text = _("{time} ahead of {name}") if lead_ms > 0 else _("{time} behind {name}")
    return text.format(name=rival_name(rival), time=rough_time(abs(lead_ms or 0)))


def finish_text(rival: Rival, finish: Finish | None) -> str:
    if finish is None:
        text = _("You beat {name}, who never finished.")
    elif finish.margin_ms:
        text = _("You beat {name} by {time}!") if finish.margin_ms > 0 else _("You lost to {name} by {time}.")
    else:
        text = _("A dead heat with {name}!")
    return text.format(name=rival_name(rival), time=exact_time(abs(finish.margin_ms if finish else 0)))


def stretch_text(finish: Finish, cell: Cell) -> str:
    if finish.margin_ms > 0:
        text = _("It was won around {cell}, where you gained {time} from {start} to {end}.")
    else:
        text = _("It was lost around {cell}, where you dropped {time} from {start} to {end}.")
    times = {"start": rough_time(finish.from_ms), "end": rough_time(finish.to_ms)}
    return text.format(cell=cell_name(cell), time=rough_time(finish.gain_ms), **times)
