"""A page of an explanation: its text, and the cells to highlight."""

import re
from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.spec import Cell
from sweeper_tui.wording.i18n import sentences

# Two risks that are closer than this differ only by rounding.
SAME_RISK = 1e-9


class Role(Enum):
    """The part that a cell plays in an explanation. Words about it take the same colour."""

    FIRST = auto()
    """A number to look at. Where two sides are compared, the one that needs more."""
    SECOND = auto()
    FIRST_OWN = auto()
    """A hidden cell that only the first side touches."""
    SECOND_OWN = auto()
    SHARED = auto()
    KNOWN_MINE = auto()
    """A mine that the page takes as given. If it has a flag, it stays a flag."""
    MINE = auto()
    """A mine that the page proves."""
    SAFE = auto()
    GUESS = auto()


class Page(NamedTuple):
    """What one press of the hint key shows: at most two lines of text, and the cells that they are about."""

    text: str
    clues: tuple[Cell, ...] = ()
    """The numbers of the first side."""
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: Cell | None = None
    context: tuple[tuple[Cell, Role], ...] = ()
    """The cells in other roles."""
    phrases: tuple[tuple[str, Role], ...] = ()
    """Words of the text, already translated, that have a role. The text itself has no markup."""

    @property
    def roles(self) -> dict[Cell, Role]:
        """Every cell to highlight. The last is the one that the page is mainly about."""
        return {
            **dict(self.context),
            **dict.fromkeys(self.clues, Role.FIRST),
            **dict.fromkeys(self.mines, Role.MINE),
            **dict.fromkeys(reversed(self.safe), Role.SAFE),
            **({self.guess: Role.GUESS} if self.guess else {}),
        }

    @property
    def spans(self) -> list[tuple[str, Role | None]]:
        """The text in pieces. The phrases have their roles, and so does the name of any highlighted cell."""
        roles = {cell_name(cell).lower(): role for cell, role in self.roles.items()}
        roles |= {sentences(phrase).lower(): role for phrase, role in self.phrases}
        if not roles:
            return [(self.text, None)]
        choices = "|".join(map(re.escape, sorted(roles, key=len, reverse=True)))
        pieces = re.split(f"(?i)(?<![a-z0-9])({choices})(?![a-z0-9])", self.text)
        return [(piece, roles.get(piece.lower())) for piece in pieces if piece]


def percent(chance: float) -> str:
    """A whole percentage. Only a certainty is 0% or 100%."""
    whole = round(100 * chance)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"
