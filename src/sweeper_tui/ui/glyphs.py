"""The characters that the game draws with.

Box drawing, blocks and most geometric shapes have ambiguous East Asian width: some Chinese terminals
give them two columns. So every glyph in the `unicode` set has a certain width and is no emoji, and the
`blocks` set adds block characters only for edges, bars and charts.
"""

from typing import NamedTuple


class Glyphs(NamedTuple):
    """One set of characters for cells, edges, arrows and bars."""

    tile: str  # a hidden cell that has a colour
    hidden: str  # and one that has none, as far as there is room
    empty: str  # an open cell with no number, where nothing else shows it
    near: str
    flag: str
    mine: str
    exploded: str
    wrong_flag: str
    safe: str
    supposed_mine: str
    supposed_safe: str
    sets: str  # a hidden cell beside only the first of two numbers, only the second, and both
    brackets: str  # around the cursor, where they fit inside its cell
    edge: str  # a thin line down the right of a tile
    lip: str  # the top half of the row under a large tile, or under the board
    sides: str  # of the board's outline, where it has no colour
    up: str
    down: str
    left: str
    right: str
    rule: str
    progress: str
    rival: str  # on the progress bar
    separator: str
    bars: str  # the top of a chart's column, from nearly empty to full


ASCII = Glyphs(
    tile=".",
    hidden=".",
    empty=" ",
    near=".",
    flag="F",
    mine="*",
    exploded="!*!",
    wrong_flag="X",
    safe="o",
    supposed_mine="f",
    supposed_safe="s",
    sets="ab&",
    brackets="[]",
    edge="",
    lip="",
    sides="  ",
    up="^",
    down="v",
    left="<",
    right=">",
    rule="-",
    progress="=",
    rival="|",
    separator="-",
    bars="_:#",
)
UNICODE = Glyphs(
    tile=" ",
    hidden="░░░",
    empty="⋅",
    near="∘",
    flag="⚑",
    mine="✱",
    exploded="✹",
    wrong_flag="✗",
    safe="✓",
    supposed_mine="⚐",
    supposed_safe="◌",
    sets="▵▿⋄",
    brackets="",
    edge="⎥",
    lip="",
    sides="⎢⎥",
    up="▴",
    down="▾",
    left="◂",
    right="▸",
    rule="╌",
    progress="╍",
    rival="▾",
    separator="∙",
    bars="⣀⣤⣶⣿",
)
BLOCKS = UNICODE._replace(edge="▕", lip="▀", sides="▏▕", rule="─", progress="━", bars="▁▂▃▄▅▆▇█")
GLYPH_SETS = {"blocks": BLOCKS, "unicode": UNICODE, "ascii": ASCII}
