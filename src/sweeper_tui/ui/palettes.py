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


class BoardColours(NamedTuple):
    floor: int  # the background of open cells
    numbers: tuple[int, ...]  # 1 to 8
    faint: int  # the dot on an empty cell
    mine: int
    tile: Pair
    lip: int  # the edge under a roomy tile
    near: Pair  # a tile beside the cursor's number
    flag: int
    cursor: Pair = (BLACK, BRIGHT + YELLOW)
    safe: Pair = (16, 78)
    danger: Pair = (231, 160)
    clue: Pair = (16, 117)
    heat: tuple[Pair, ...] = ((16, 151), (16, 187), (16, 222), (16, 215), (16, 209))  # low odds to high


class Palette(NamedTuple):
    text: TextColours
    board: BoardColours


# By whether the terminal's background is dark. One that doesn't say gets mid-tones that read on both.
_TEXT = {
    None: TextColours(dim=244, accent=166, good=28, bad=196),
    True: TextColours(dim=246, accent=220, good=78, bad=203),
    False: TextColours(dim=242, accent=130, good=28, bad=160),
}
_ON_OWN_BACKGROUND = {
    None: BoardColours(
        DEFAULT, (33, 28, 196, 99, 166, 30, 163, 244), 244, DEFAULT, (BLACK, 67), 60, (BLACK, 74), 196
    ),
    True: BoardColours(
        DEFAULT, (75, 78, 203, 141, 215, 44, 212, 250), 59, 253, (BLACK, 60), 238, (BLACK, 68), 203
    ),
    False: BoardColours(
        DEFAULT, (26, 28, 160, 91, 130, 23, 162, 240), 250, 234, (BLACK, 110), 67, (BLACK, 153), 160
    ),
}
_CLASSIC = BoardColours(253, (21, 22, 124, 18, 88, 23, 16, 240), 248, 16, (240, 247), 242, (16, 250), 160)
# Blue against orange, and light against dark: the contrasts that survive every common colour blindness.
_COLOUR_BLIND = BoardColours(
    floor=234,
    numbers=(75, 227, 208, 231, 175, 37, 187, 246),
    faint=239,
    mine=231,
    tile=(236, 242),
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

_BASIC_TEXT = TextColours(dim=DEFAULT, accent=MAGENTA, good=GREEN, bad=RED)
_BASIC = BoardColours(
    floor=DEFAULT,
    numbers=(BRIGHT + BLUE, GREEN, BRIGHT + RED, MAGENTA, RED, CYAN, DEFAULT, DEFAULT),
    faint=DEFAULT,
    mine=DEFAULT,
    tile=(WHITE, BLUE),
    lip=BLUE,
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
        cursor=(BLACK, BRIGHT + WHITE),
        safe=(BLACK, CYAN),
        danger=(BLACK, YELLOW),
        clue=(BRIGHT + WHITE, MAGENTA),
    ),
    "high-contrast": _BASIC_ON_BLACK._replace(
        numbers=tuple(BRIGHT + ink for ink in (CYAN, GREEN, YELLOW, MAGENTA, WHITE, CYAN, GREEN, YELLOW)),
        tile=(BLACK, WHITE),
        lip=WHITE,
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
