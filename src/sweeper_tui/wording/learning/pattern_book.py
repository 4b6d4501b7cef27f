"""Each pattern's picture and its reason.

In a picture a digit is a need, `M` a proved mine, `S` a proved safe cell, `u` a cell that stays
undecided and `F` a flag. A `.` is open, whatever its number, and so is all that lies around the picture.
"""

from typing import NamedTuple

from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.i18n import N_, _

_ROLES = {"M": Role.MINE, "S": Role.SAFE, "u": Role.SHARED, "F": Role.KNOWN_MINE}
_KEY = {"u": N_("undecided"), "M": N_("mine"), "S": N_("safe")}
_SHOWN = str.maketrans("MSu.", "...0")


class Entry(NamedTuple):
    picture: str
    """Rows, with spaces between them."""
    reason: str

    @property
    def rows(self) -> list[str]:
        """The picture as a player would see it."""
        return self.picture.translate(_SHOWN).split()

    def key(self) -> list[tuple[str, Role]]:
        """A word for each colour of the picture's hidden cells."""
        return [(_(word), _ROLES[symbol]) for symbol, word in _KEY.items() if symbol in self.picture]

    def page(self) -> Page:
        cells = tuple(
            ((row, column), _ROLES.get(symbol, Role.FIRST))
            for row, symbols in enumerate(self.picture.split())
            for column, symbol in enumerate(symbols)
            if symbol != "."
        )
        phrases = (_("shared cells"), Role.SHARED), (_("safe"), Role.SAFE)
        return Page(_(self.reason), context=cells, phrases=phrases)


REDUCTION = Entry(
    "SMSMS .232. ..F..",
    N_("Take each number's flags away from it, and read what is left. This 2-3-2 is a 1-2-1."),
)

BOOK = {
    Pattern.ALL_MINES: Entry(
        "MMM .3. ...", N_("When a number touches only as many hidden cells as it shows, they are all mines.")
    ),
    Pattern.ALL_SAFE: Entry(
        "FSS .1S ...", N_("When a number already touches all its mines, its other neighbours are safe.")
    ),
    Pattern.ONE_ONE: Entry(
        "uuS 11.",
        N_(
            "The outer 1 has its mine in the shared cells. "
            "That satisfies the inner 1, so its third cell is safe."
        ),
    ),
    Pattern.ONE_ONE_PLUS: Entry(
        "uuS 11S ..S",
        N_(
            "One 1 has its mine in the shared cells. "
            "That satisfies the other, so all its other cells are safe."
        ),
    ),
    Pattern.ONE_TWO: Entry(
        "uuM 12.",
        N_("The 1 allows only one mine in the shared cells, so the 2 needs its third cell. That is a mine."),
    ),
    Pattern.ONE_TWO_PLUS: Entry(
        "uuM 14M ..M",
        N_("The 1 allows only one mine in the shared cells, so the bigger number needs all its other cells."),
    ),
    Pattern.ONE_TWO_C: Entry(
        "SuuM .12.",
        N_(
            "The 1 allows only one mine in the shared cells, so the 2 needs its third cell. "
            "Its other mine satisfies the 1, whose other cells are safe."
        ),
    ),
    Pattern.ONE_TWO_C_PLUS: Entry(
        "SuuM .14M ...M",
        N_(
            "The bigger number needs all its own cells, and one mine in the shared cells. "
            "That mine satisfies the 1, whose other cells are safe."
        ),
    ),
    Pattern.ONE_TWO_ONE: Entry(
        "SMSMS .121.",
        N_(
            "Two mines side by side would be too many for a 1. "
            "So the mines face the 1s, and the rest is safe."
        ),
    ),
    Pattern.ONE_TWO_TWO_ONE: Entry(
        "SSMMSS .1221.",
        N_("This is a 1-2 from each end. The mines face the 2s and satisfy both 1s, so the rest is safe."),
    ),
    Pattern.H1: Entry(
        "SSS u1u .1.",
        N_(
            "The 1 outside the hole has its mine in the shared cells. "
            "That satisfies the 1 in the hole, so the cells beyond it are safe."
        ),
    ),
    Pattern.H2: Entry(
        "SSS .1. u1u",
        N_(
            "The 1 in the hole has its mine in the shared cells. "
            "That satisfies the 1 beyond it, whose other cells are safe."
        ),
    ),
    Pattern.H3: Entry(
        "SSS .1S .uu .1.",
        N_(
            "Two 1s need not be side by side. One has its mine in the shared cells, "
            "so the other's own cells are safe."
        ),
    ),
    Pattern.ONE_TWO_APART: Entry(
        "SSS .1. .uu M2.",
        N_(
            "A 1-2 works across a gap or a corner too. The bigger number needs its own cells "
            "and one mine in the shared cells, so the 1's own cells are safe."
        ),
    ),
    Pattern.CORRIDOR: Entry(
        "uuS 11S uuS",
        N_(
            "Numbers between two walls have four shared cells. "
            "The mine that one of these 1s needs there satisfies the other, whose own cells are safe."
        ),
    ),
    Pattern.T1: Entry(
        "SSS u1u u1.",
        N_(
            "One 1 has its mine in the three shared cells. "
            "That satisfies the other, whose own cells are safe."
        ),
    ),
    Pattern.TWO_TWO: Entry(
        "SSS u2u u2.",
        N_(
            "One 2 has both its mines in the three shared cells. "
            "They satisfy the other, whose own cells are safe."
        ),
    ),
    Pattern.T2: Entry(
        "SSS u1u u2. M..",
        N_(
            "The 1 allows only one mine in the three shared cells, so the 2 needs its own cell. "
            "Its other mine satisfies the 1, whose own cells are safe."
        ),
    ),
    Pattern.T3: Entry(
        "SSS u2u u3. M..",
        N_(
            "The 2 allows only two mines in the three shared cells, so the 3 needs its own cell. "
            "Its other mines satisfy the 2, whose own cells are safe."
        ),
    ),
    Pattern.T4: Entry(
        "SuuM S24. Su.M",
        N_(
            "The 2 allows only two mines in the three shared cells, so the 4 needs both its own cells. "
            "Its other mines satisfy the 2, whose own cells are safe."
        ),
    ),
    Pattern.T5: Entry(
        "SSS .1. u2u M..",
        N_(
            "This is a 1-2 with its shared cells on either side. They can hold only one mine, "
            "so the 2 needs its own cell, and the 1's own cells are safe."
        ),
    ),
    Pattern.CORNER_131: Entry(
        "SuuM .13u ..1u ...S",
        N_(
            "Each 1 allows only one mine in its shared cells, so the 3 needs the corner. "
            "Its other mines satisfy the 1s, whose own cells are safe."
        ),
    ),
    Pattern.CORNER_222: Entry(
        "MuuS .22u ..2u ...M",
        N_(
            "Each outer 2 has at least one mine in its shared cells, and the middle 2 allows no more. "
            "So the corner is safe, and the far cells are mines."
        ),
    ),
    Pattern.SPLIT: Entry(
        "SSuuuS .1u21.",
        N_(
            "A number splits its mines between two others. Each 1 allows only one in its shared cells, "
            "and the 2 needs both, so the 1s' own cells are safe."
        ),
    ),
    Pattern.SUM: Entry(
        ".uSu. 1u2u1",
        N_(
            "Two numbers together fill a third. Each 1 has its mine in its shared cells, "
            "and those two satisfy the 2, whose own cells are safe."
        ),
    ),
    Pattern.T_PATTERN: Entry(
        "MuuS .32S u1uu ..1.",
        N_(
            "All the cells of one 1 touch the 3, and all those of the other touch the 2. "
            "Take each 1 away, and what is left is a 1-2C."
        ),
    ),
    Pattern.CHAIN: Entry(
        "1u2u2u1S .u.u.u.S",
        N_(
            "Each number tells the next how many mines lie in their shared cells. "
            "Follow the count along, until a number has all its mines or no cell to spare."
        ),
    ),
    Pattern.MINE_COUNT: Entry(
        "uuSuu 1...1",
        N_(
            "Near the end, look at the mine counter. If two mines are left here, "
            "the 1s need both, so every other cell is safe."
        ),
    ),
}
