"""The colours of each theme, as numbers in the terminal's palette."""

from typing import NamedTuple

from sweeper_tui.term.canvas import DEFAULT

# The terminal's own sixteen. Their escape sequences are half as long as those of the other 240.
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
BRIGHT = 8

Pair = tuple[int, int]
"""(ink, paper)"""


class TextColours(NamedTuple):
    """For everything but the board, always on the terminal's own background."""

    dim: int
    accent: int
    good: int
    bad: int
    selection: Pair | None  # None is reverse video
    logo: tuple[int, ...]


class BoardColours(NamedTuple):
    floor: int  # the background of open cells
    numbers: tuple[int, ...]  # 1 to 8
    faint: int  # the dot on an empty cell
    mine: int
    tile: Pair
    lip: int  # the edge under a roomy tile
    near: Pair  # a tile beside the cursor's number
    flag: int
    cursor: Pair | None = None  # None is reverse video, which shows on any background
    safe: Pair = (16, 78)
    danger: Pair = (231, 160)
    clue: Pair = (16, 117)
    heat: tuple[Pair, ...] = ((16, 158), (16, 153), (16, 146), (16, 223), (16, 216))  # low odds to high


class Palette(NamedTuple):
    text: TextColours
    board: BoardColours


# By whether the terminal's background is dark. One that doesn't say gets mid-tones that read on both.
_TEXT = {
    None: TextColours(
        dim=244, accent=166, good=28, bad=196, selection=(16, 214), logo=(33, 34, 196, 99, 166, 37, 163)
    ),
    True: TextColours(
        dim=246, accent=221, good=78, bad=203, selection=(16, 221), logo=(75, 78, 203, 141, 215, 44, 212)
    ),
    False: TextColours(
        dim=242, accent=130, good=28, bad=160, selection=(16, 221), logo=(32, 34, 160, 98, 172, 37, 169)
    ),
}
# Common numbers, flags and the faint dots come from the terminal's own sixteen where those are sure to read.
# They are most of a finished board, and their short sequences keep a redraw small on a slow link.
_ON_OWN_BACKGROUND = {
    None: BoardColours(
        floor=DEFAULT,
        numbers=(33, GREEN, RED, 99, 166, 30, 163, 244),
        faint=BRIGHT + BLACK,
        mine=DEFAULT,
        tile=(DEFAULT, 67),
        lip=60,
        near=(DEFAULT, 32),
        flag=RED,
    ),
    True: BoardColours(
        floor=DEFAULT,
        numbers=(75, GREEN, BRIGHT + RED, BRIGHT + MAGENTA, 215, 44, 147, 250),
        faint=BRIGHT + BLACK,
        mine=DEFAULT,
        tile=(DEFAULT, 60),
        lip=238,
        near=(DEFAULT, 26),
        flag=BRIGHT + YELLOW,
        heat=((195, 23), (195, 24), (231, 60), (231, 96), (231, 131)),
    ),
    False: BoardColours(
        floor=DEFAULT,
        numbers=(26, 28, RED, 91, 130, 23, 162, 240),
        faint=WHITE,
        mine=DEFAULT,
        tile=(DEFAULT, 110),
        lip=67,
        near=(DEFAULT, 153),
        flag=RED,
    ),
}
_CLASSIC = BoardColours(
    253, (21, 22, 124, 18, 88, 23, 16, 240), 248, 16, (236, 247), 242, (16, 250), 160, (231, 18)
)
# Blue against orange, and light against dark: the contrasts that survive every common colour blindness.
_COLOUR_BLIND = BoardColours(
    floor=234,
    numbers=(75, 227, 208, 231, 175, 37, 187, 246),
    faint=239,
    mine=231,
    tile=(16, 243),
    lip=238,
    near=(16, 247),
    flag=208,
    cursor=(16, 231),
    safe=(16, 75),
    danger=(16, 208),
    clue=(16, 227),
    heat=((16, 153), (16, 195), (16, 230), (16, 222), (16, 214)),
)
_HIGH_CONTRAST = BoardColours(
    floor=16,
    numbers=(51, 46, 217, 226, 213, 214, 231, 252),
    faint=243,
    mine=231,
    tile=(16, 250),
    lip=243,
    near=(16, 231),
    flag=226,
    cursor=(16, 226),
    safe=(16, 46),
    danger=(231, 124),
    clue=(16, 51),
)

_BASIC_TEXT = TextColours(
    dim=DEFAULT,
    accent=DEFAULT,
    good=GREEN,
    bad=RED,
    selection=None,
    logo=(BLUE, GREEN, RED, MAGENTA, YELLOW, CYAN, BLUE),
)
_BASIC = BoardColours(
    floor=DEFAULT,
    numbers=(BRIGHT + BLUE, GREEN, BRIGHT + RED, MAGENTA, RED, CYAN, DEFAULT, DEFAULT),
    faint=DEFAULT,
    mine=DEFAULT,
    tile=(BLACK, WHITE),
    lip=BRIGHT + BLACK,
    cursor=(BLACK, BRIGHT + YELLOW),
    near=(BLACK, CYAN),
    flag=BRIGHT + RED,
    safe=(BLACK, GREEN),
    danger=(BRIGHT + WHITE, RED),
    clue=(BLACK, CYAN),
    heat=((BLACK, CYAN), (BLACK, WHITE), (BLACK, YELLOW), (BLACK, YELLOW), (BRIGHT + WHITE, MAGENTA)),
)
_BASIC_ON_BLACK = _BASIC._replace(floor=BLACK, faint=WHITE, mine=BRIGHT + WHITE, flag=BRIGHT + YELLOW)
_BASIC_BOARDS = {
    "default": _BASIC,
    "classic": _BASIC._replace(
        floor=WHITE,
        numbers=(BLUE, BLACK, RED, MAGENTA, RED, BLUE, BLACK, BLACK),
        faint=BLACK,
        mine=BLACK,
        tile=(WHITE, BRIGHT + BLACK),
        lip=BRIGHT + BLACK,
        flag=RED,
    ),
    "colour-blind": _BASIC_ON_BLACK._replace(
        numbers=tuple(BRIGHT + ink for ink in (CYAN, YELLOW, WHITE, MAGENTA, CYAN, YELLOW, WHITE, MAGENTA)),
        safe=(BLACK, CYAN),
        danger=(BLACK, YELLOW),
        clue=(BRIGHT + WHITE, MAGENTA),
    ),
    "high-contrast": _BASIC_ON_BLACK._replace(
        numbers=tuple(BRIGHT + ink for ink in (CYAN, GREEN, YELLOW, MAGENTA, WHITE, CYAN, GREEN, YELLOW)),
    ),
}


def palette(theme: str, colours: int, dark: bool | None) -> Palette:
    if colours < 256:
        text, board, blue, orange = _BASIC_TEXT, _BASIC_BOARDS[theme], CYAN, MAGENTA
    else:
        fixed = {"classic": _CLASSIC, "colour-blind": _COLOUR_BLIND, "high-contrast": _HIGH_CONTRAST}
        text, board = _TEXT[dark], fixed.get(theme, _ON_OWN_BACKGROUND[dark])
        blue, _green, _red, _purple, orange, *_ = _ON_OWN_BACKGROUND[dark].numbers
    if theme == "colour-blind":
        text = text._replace(good=blue, bad=orange)
    if theme == "high-contrast":
        text = text._replace(dim=DEFAULT)
    return Palette(text, board)
