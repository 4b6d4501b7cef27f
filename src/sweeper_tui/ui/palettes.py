"""The colours of each theme, as numbers in the terminal's palette. Ink is foreground, paper background."""

from typing import NamedTuple

from sweeper_tui.term.canvas import DEFAULT

# The terminal's own sixteen. They differ from one terminal to the next, so only small palettes use them.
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
    track: int  # rules, and the empty part of a bar


class Face(NamedTuple):
    """The colours of one kind of cell."""

    ink: int
    paper: int
    lip: int  # the side of a raised tile
    chequer: int | None = None  # the paper of every other cell, where no line can part them


class BoardColours(NamedTuple):
    """The colours of the board's rim and of each kind of cell."""

    plate: Pair  # the board's rim, and the labels on it
    label: int  # the cursor's own labels
    line: int  # between tiles
    floor: Face  # an open cell
    numbers: tuple[int, ...]  # 1 to 8; `python -m scripts.colour_distances` measures how far apart they look
    dimmed: int  # a number that has all its flags
    tile: Face
    near: Face  # a tile beside the cursor's number
    flag: Face
    mine: Face
    cursor: Face = Face(16, 220, 172)
    pencil: Face = Face(16, 189, 146)
    safe: Face = Face(16, 84, 35)
    danger: Face = Face(231, 160, 88)
    clue: Face = Face(16, 253, 247)
    # Two numbers that an explanation compares, and the cells that they share.
    first: Face = Face(16, 213, 170)
    second: Face = Face(16, 87, 37)
    shared: Face = Face(16, 215, 172)
    # From low odds to high.
    heat: tuple[Face, ...] = (
        Face(16, 158, 108, 151),
        Face(16, 193, 107, 150),
        Face(16, 229, 143, 186),
        Face(16, 222, 136, 179),
        Face(16, 217, 131, 174),
    )


# By whether the terminal's background is dark. One that doesn't say gets mid-tones that read on both.
_TEXT = {
    None: TextColours(244, 166, 28, 196, (16, 214), (33, 34, 196, 99, 166, 37, 163), track=244),
    True: TextColours(246, 221, 78, 203, (16, 221), (75, 78, 203, 141, 215, 44, 212), track=239),
    False: TextColours(242, 130, 28, 160, (16, 221), (32, 34, 160, 98, 172, 37, 169), track=251),
}
_BLUE_AND_ORANGE = {None: (33, 166), True: (75, 215), False: (26, 130)}

_DARK = BoardColours(
    plate=(247, 236),
    label=220,
    line=16,
    floor=Face(245, 234, 234, 235),
    numbers=(75, 120, 204, 225, 208, 37, 231, 248),
    dimmed=243,
    tile=Face(16, 68, 25, 69),
    near=Face(16, 111, 68),
    flag=Face(222, 25, 18),
    mine=Face(16, 174, 131),
)
_LIGHT = BoardColours(
    plate=(240, 254),
    label=16,
    line=231,
    floor=Face(242, 231, 231, 255),
    numbers=(26, 22, 125, 17, 52, 23, 16, 240),
    dimmed=244,
    tile=Face(16, 111, 68, 117),
    near=Face(16, 153, 110),
    flag=Face(231, 61, 60),
    mine=Face(16, 217, 174),
    clue=Face(231, 238, 16),
)
_CLASSIC = _LIGHT._replace(
    plate=(16, 246),
    label=16,
    line=242,
    floor=Face(240, 254, 254, 253),
    numbers=(21, 22, 124, 18, 88, 23, 16, 240),
    dimmed=243,
    tile=Face(16, 250, 241, 249),
    near=Face(16, 152, 241),
    flag=Face(231, 131, 88),
    mine=Face(16, 250, 241, 249),
    pencil=Face(16, 230, 241),
)
# Blue against orange, and light against dark: the contrasts that survive every common colour blindness.
_COLOUR_BLIND = _DARK._replace(
    label=231,
    numbers=(75, 227, 208, 231, 204, 152, 187, 248),
    tile=Face(16, 244, 240, 245),
    near=Face(16, 249, 244),
    flag=Face(231, 25, 18),
    mine=Face(16, 180, 137),
    cursor=Face(16, 226, 142),
    safe=Face(16, 75, 26),
    danger=Face(16, 208, 130),
    first=Face(16, 215, 172),
    second=Face(16, 117, 68),
    shared=Face(231, 90, 53),
    heat=(
        Face(16, 117, 31, 74),
        Face(16, 195, 109, 152),
        Face(16, 230, 144, 187),
        Face(16, 222, 136, 179),
        Face(16, 215, 130, 172),
    ),
)
_HIGH_CONTRAST = _DARK._replace(
    plate=(231, 238),
    label=226,
    line=16,
    floor=Face(246, 16, 16, 234),
    numbers=(51, 48, 211, 226, 177, 208, 231, 252),
    dimmed=244,
    tile=Face(16, 250, 243, 248),
    near=Face(16, 231, 248),
    flag=Face(231, 21, 18),
    mine=Face(16, 217, 174),
    cursor=Face(16, 226, 142),
    pencil=Face(16, 223, 180),
    safe=Face(16, 46, 28),
    danger=Face(231, 124, 52),
)

_BASIC_TEXT = TextColours(
    DEFAULT, DEFAULT, GREEN, RED, None, (BLUE, GREEN, RED, MAGENTA, YELLOW, CYAN, BLUE), track=DEFAULT
)


def _flat(ink: int, paper: int) -> Face:
    """A face with no darker shade for its lip, as a small palette has none."""
    return Face(ink, paper, paper)


_BASIC = BoardColours(
    plate=(BRIGHT + WHITE, BRIGHT + BLACK),
    label=BRIGHT + YELLOW,
    line=BLACK,
    floor=_flat(WHITE, BLACK),
    numbers=tuple(BRIGHT + ink for ink in (CYAN, GREEN, RED, MAGENTA, YELLOW, BLUE, WHITE, WHITE)),
    dimmed=WHITE,
    tile=_flat(BLACK, WHITE),
    near=_flat(BLACK, CYAN),
    flag=_flat(RED, WHITE),
    mine=_flat(BLACK, WHITE),
    cursor=_flat(BLACK, BRIGHT + YELLOW),
    pencil=_flat(BLUE, WHITE),
    safe=_flat(BLACK, GREEN),
    danger=_flat(BRIGHT + WHITE, RED),
    clue=_flat(BLACK, CYAN),
    first=_flat(BRIGHT + WHITE, MAGENTA),
    second=_flat(BLACK, CYAN),
    shared=_flat(BRIGHT + WHITE, BLUE),
    heat=(*[_flat(BLACK, CYAN)] * 2, *[_flat(BLACK, BRIGHT + WHITE)] * 2, _flat(BRIGHT + WHITE, MAGENTA)),
)
_BASIC_BOARDS = {
    "default": _BASIC,
    "light": _BASIC,
    "classic": _BASIC._replace(
        floor=_flat(BLACK, WHITE),
        dimmed=BRIGHT + BLACK,
        numbers=(BLUE, BLACK, RED, MAGENTA, RED, BLUE, BLACK, BLACK),
        tile=_flat(BRIGHT + WHITE, BLUE),
        mine=_flat(BRIGHT + WHITE, BLUE),
        shared=_flat(BLACK, BRIGHT + WHITE),
        flag=_flat(BRIGHT + WHITE, RED),
        danger=_flat(BRIGHT + WHITE, MAGENTA),
    ),
    "colour-blind": _BASIC._replace(
        numbers=tuple(BRIGHT + ink for ink in (CYAN, YELLOW, WHITE, MAGENTA, CYAN, YELLOW, WHITE, MAGENTA)),
        safe=_flat(BLACK, CYAN),
        danger=_flat(BRIGHT + WHITE, MAGENTA),
    ),
    "high-contrast": _BASIC._replace(
        numbers=tuple(BRIGHT + ink for ink in (CYAN, GREEN, YELLOW, MAGENTA, WHITE, CYAN, GREEN, YELLOW)),
    ),
}


def palette(theme: str, colours: int, dark: bool | None) -> tuple[TextColours, BoardColours]:
    """A theme's colours on a terminal that has this many. `dark` is its background, if that is known."""
    if colours < 256:
        text, board, blue, orange = _BASIC_TEXT, _BASIC_BOARDS[theme], CYAN, MAGENTA
        if colours == 8:  # which has no grey
            board = board._replace(plate=(DEFAULT, DEFAULT), label=DEFAULT)
    else:
        fixed = {"classic": _CLASSIC, "colour-blind": _COLOUR_BLIND, "high-contrast": _HIGH_CONTRAST}
        dark = False if theme == "light" else dark
        text, board = _TEXT[dark], fixed.get(theme, _LIGHT if dark is False else _DARK)
        blue, orange = _BLUE_AND_ORANGE[dark]
    if theme == "colour-blind":
        text = text._replace(good=blue, bad=orange)
    if theme == "high-contrast":
        text = text._replace(dim=DEFAULT)
    return text, board
