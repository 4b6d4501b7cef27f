"""The characters that the game draws with.

Box drawing, blocks and most geometric shapes have ambiguous East Asian width: many Chinese terminals
give them two columns. So every glyph in the `unicode` set has a certain width and is no emoji, and the
`blocks` set adds block characters only in charts and between the rows of cells.
"""

from typing import NamedTuple


class Glyphs(NamedTuple):
    hidden: str
    near: str
    dot: str  # a fainter `hidden`, for tiles that have a colour
    flag: str
    mine: str
    exploded: str
    wrong_flag: str
    safe: str
    lip: str  # under a roomy tile
    ramp: str  # from little to much: the odds overlay
    up: str
    down: str
    left: str
    right: str
    rule: str
    separator: str
    bars: str  # the top of a chart's column, from nearly empty to full


ASCII = Glyphs(
    hidden=".",
    near=".",
    dot=".",
    flag="F",
    mine="*",
    exploded="*",
    wrong_flag="X",
    safe="o",
    lip="",
    ramp="_-=+%#",
    up="^",
    down="v",
    left="<",
    right=">",
    rule="-",
    separator="-",
    bars="_:#",
)
UNICODE = Glyphs(
    hidden="∙",
    near="∘",
    dot="⋅",
    flag="⚑",
    mine="✱",
    exploded="✹",
    wrong_flag="✗",
    safe="✓",
    lip="",
    ramp="⡀⣀⣄⣤⣦⣶⣷⣿",
    up="▴",
    down="▾",
    left="◂",
    right="▸",
    rule="╌",
    separator="∙",
    bars="⣀⣤⣶⣿",
)
GLYPH_SETS = {"blocks": UNICODE._replace(lip="▀", bars="▁▂▃▄▅▆▇█"), "unicode": UNICODE, "ascii": ASCII}
