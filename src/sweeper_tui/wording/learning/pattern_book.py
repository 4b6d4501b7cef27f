"""Each pattern's picture and its reason.

In a picture a digit is a need, `M` a proved mine, `S` a proved safe cell, `u` a cell that stays
undecided and `F` a flag. A `.` is open, whatever its number, and so is all that lies around the picture.
"""

from typing import NamedTuple

from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.wording.explaining.pages import Page, Role
from sweeper_tui.wording.i18n import N_, _

_ROLES = {"M": Role.MINE, "S": Role.SAFE, "u": Role.SHARED, "F": Role.KNOWN_MINE}
_SHOWN = str.maketrans("MSu.", "...0")


class Entry(NamedTuple):
    """A page of the pattern book."""

    picture: str
    """Rows, with spaces between them."""
    reason: str
    undecided: str = N_("shared")
    """The key's word for the cells marked `u`."""

    @property
    def rows(self) -> list[str]:
        """The picture as a player would see it."""
        return self.picture.translate(_SHOWN).split()

    def key(self) -> list[tuple[str, Role]]:
        """A word for each colour of the picture's hidden cells."""
        words = {"u": _(self.undecided), "M": _("mine"), "S": _("safe")}
        return [(word, _ROLES[symbol]) for symbol, word in words.items() if symbol in self.picture]

    def page(self) -> Page:
        """The reason, in the colours of the picture."""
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
    N_("Each of these numbers has a flag already, so it counts as one less. That makes this 2-3-2 a 1-2-1."),
)

BOOK = {
    Pattern.ALL_MINES: Entry(
        "MMM .3. ...", N_("This 3 touches only three hidden cells, so they are all mines.")
    ),
    Pattern.ALL_SAFE: Entry(
        "FSS .1S ...", N_("This 1 already has its mine, under the flag. So its other cells are safe.")
    ),
    Pattern.ONE_ONE: Entry(
        "uuS 11.",
        N_(
            "Both 1s touch the shared cells. The left 1 touches no others, so one of them is a mine. "
            "That is the right 1's mine too, so its third cell is safe."
        ),
    ),
    Pattern.ONE_ONE_PLUS: Entry(
        "uuS 11S ..S",
        N_(
            "The left 1 touches only the shared cells, so one of them is a mine. "
            "That is the right 1's mine too, so all its other cells are safe."
        ),
    ),
    Pattern.ONE_TWO: Entry(
        "uuM 12.",
        N_(
            "The 1 allows only one mine in the shared cells. "
            "The 2 needs one more, so its third cell is a mine."
        ),
    ),
    Pattern.ONE_TWO_PLUS: Entry(
        "uuM 14M ..M",
        N_(
            "The 1 allows only one mine in the shared cells. "
            "The 4 needs three more, so its three other cells are all mines."
        ),
    ),
    Pattern.ONE_TWO_C: Entry(
        "SuuM .12.",
        N_(
            "The 1 allows only one mine in the shared cells, so the 2's third cell is a mine. "
            "The 2's other mine is then shared with the 1, so the 1's other cell is safe."
        ),
    ),
    Pattern.ONE_TWO_C_PLUS: Entry(
        "SuuM .14M ...M",
        N_(
            "The 1 allows only one mine in the shared cells, so the 4's three other cells are mines. "
            "Its last mine is shared with the 1, so the 1's other cell is safe."
        ),
    ),
    Pattern.ONE_TWO_ONE: Entry(
        "SMSMS .121.",
        N_(
            "The 2's mines can't lie side by side, or a 1 would touch both. "
            "So there is one opposite each 1, and the rest is safe."
        ),
    ),
    Pattern.ONE_TWO_TWO_ONE: Entry(
        "SSMMSS .1221.",
        N_(
            "Read it as a 1-2 from each end: there is a mine opposite each 2. "
            "Both 1s then have their mine, so the rest is safe."
        ),
    ),
    Pattern.H1: Entry(
        "SSS u1u .1.",
        N_(
            "The lower 1 touches only the shared cells, so one of them is a mine. "
            "That is the mine of the 1 in the hole too, so the cells beyond it are safe."
        ),
    ),
    Pattern.H2: Entry(
        "SSS .1. u1u",
        N_(
            "The lower 1 touches only the shared cells, so one of them is a mine. "
            "That is the mine of the 1 deeper in too, so the cells beyond it are safe."
        ),
    ),
    Pattern.H3: Entry(
        "SSS .1S .uu .1.",
        N_(
            "A 1-1 also works across a gap or a corner. "
            "The lower 1 has its mine in the shared cells, so the upper 1's other cells are safe."
        ),
    ),
    Pattern.ONE_TWO_APART: Entry(
        "SSS .1. .uu M2.",
        N_(
            "A 1-2 also works across a gap or a corner. The 2 gets only one mine from the shared cells, "
            "so its third cell is a mine, and the 1's other cells are safe."
        ),
    ),
    Pattern.CORRIDOR: Entry(
        "uuS 11S uuS",
        N_(
            "These 1s have four shared cells, two on each side. "
            "The left 1 has its mine among them, so the right 1's other cells are safe."
        ),
    ),
    Pattern.T1: Entry(
        "SSS u1u u1.",
        N_(
            "The lower 1 touches only the three shared cells, so one of them is a mine. "
            "That is the upper 1's mine too, so its other cells are safe."
        ),
    ),
    Pattern.TWO_TWO: Entry(
        "SSS u2u u2.",
        N_(
            "The lower 2 touches only the three shared cells, so two of them are mines. "
            "Those are the upper 2's mines too, so its other cells are safe."
        ),
    ),
    Pattern.T2: Entry(
        "SSS u1u u2. M..",
        N_(
            "The 1 allows only one mine in the three shared cells, so the 2's fourth cell is a mine. "
            "Its other mine is shared with the 1, so the 1's other cells are safe."
        ),
    ),
    Pattern.T3: Entry(
        "SSS u2u u3. M..",
        N_(
            "The 2 allows only two mines in the three shared cells, so the 3's fourth cell is a mine. "
            "The other two are shared with the 2, so the 2's other cells are safe."
        ),
    ),
    Pattern.T4: Entry(
        "SuuM S24. Su.M",
        N_(
            "The 2 allows only two mines in the three shared cells, so the 4's other cells are mines. "
            "Its last two are shared with the 2, so the 2's other cells are safe."
        ),
    ),
    Pattern.T5: Entry(
        "SSS .1. u2u M..",
        N_(
            "This is a 1-2 with one of the shared cells on each side. "
            "They hold just one mine, so the 2's third cell is a mine, and the 1's other cells are safe."
        ),
    ),
    Pattern.CORNER_131: Entry(
        "SuuM .13u ..1u ...S",
        N_(
            "Each 1 allows only one mine in its shared cells, so the 3's third mine is in the corner. "
            "Its other two are shared with the 1s, so their other cells are safe."
        ),
    ),
    Pattern.CORNER_222: Entry(
        "MuuS .22u ..2u ...M",
        N_(
            "Each outer 2 needs at least one mine in its shared cells. "
            "That gives the middle 2 both its mines, so the corner is safe, and the two end cells are mines."
        ),
    ),
    Pattern.SPLIT: Entry(
        "SSuuuS .1u21.",
        N_(
            "Each 1 allows only one mine in its shared cells, so the 2 has one on each side. "
            "Both 1s then have their mine, so their other cells are safe."
        ),
    ),
    Pattern.SUM: Entry(
        ".uSu. 1u2u1",
        N_(
            "Each 1 touches only shared cells, so there is a mine on each side of the 2. "
            "That gives the 2 both its mines, so its other cell is safe."
        ),
    ),
    Pattern.T_PATTERN: Entry(
        "MuuS .32S u1uu ..1.",
        N_(
            "The 3 touches all the cells of one 1, and the 2 all those of the other. "
            "So in their other cells they count as a 2 and a 1, which makes a two-way 1-2."
        ),
    ),
    Pattern.CHAIN: Entry(
        "1u2u2u1S .u.u.u.S",
        N_(
            "Start at the left 1: its shared cells hold one mine, so the next two hold one, and so on. "
            "The last 1 then has its mine, and its other cells are safe."
        ),
    ),
    Pattern.MINE_COUNT: Entry(
        "uuSuu 1...1",
        N_(
            "Near the end, look at the mine counter. Say that two mines are left here. "
            "Each 1 needs one of them, so the middle cell is safe."
        ),
        undecided=N_("mine or safe"),
    ),
}
