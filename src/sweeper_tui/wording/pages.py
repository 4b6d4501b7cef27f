"""A page of an explanation: its text, and the cells to highlight."""

from typing import NamedTuple

from sweeper_tui.engine.spec import Cell

# Two risks that are closer than this differ only by rounding.
SAME_RISK = 1e-9


class Page(NamedTuple):
    text: str
    clues: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: Cell | None = None


def percent(chance: float) -> str:
    """A whole percentage. Only a certainty is 0% or 100%."""
    whole = round(100 * chance)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"
