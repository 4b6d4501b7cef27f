"""The game's name in large letters, one number colour each."""

from sweeper_tui.term.canvas import Canvas, Style
from sweeper_tui.ui.lines import centred
from sweeper_tui.ui.theme import Theme

_LETTERS = {
    "S": ("###", "#  ", "###", "  #", "###"),
    "W": ("#   #", "#   #", "# # #", "# # #", " # # "),
    "E": ("###", "#  ", "## ", "#  ", "###"),
    "P": ("###", "# #", "###", "#  ", "#  "),
    "R": ("###", "# #", "## ", "# #", "# #"),
}
_NAME = "SWEEPER"
HEIGHT = 5
WIDTH = sum(2 * len(_LETTERS[letter][0]) + 2 for letter in _NAME) - 2


def draw_logo(canvas: Canvas, top: int, theme: Theme) -> None:
    left = centred(canvas, WIDTH)
    for letter, ink in zip(_NAME, theme.logo, strict=True):
        style = Style(ink, reverse=True)
        for row, pixels in enumerate(_LETTERS[letter], top):
            for x, pixel in enumerate(pixels):
                if pixel == "#":
                    canvas.put(row, left + 2 * x, "  ", style)
        left += 2 * len(_LETTERS[letter][0]) + 2
