"""A small position as lines of text, to set among the words of a page."""

from collections.abc import Mapping, Sequence

from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.term.canvas import PLAIN, Canvas, Style
from sweeper_tui.ui.board.cells import cell_sizes
from sweeper_tui.ui.board.painter import Painter
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.glyphs import Glyphs
from sweeper_tui.ui.lines import Line, joined
from sweeper_tui.ui.theme import Theme


def diagram(
    rows: Sequence[str],
    theme: Theme,
    glyphs: Glyphs,
    highlights: Mapping[Cell, str] | None = None,
    *,
    width: int = 80,
    height: int = 0,
) -> list[Line]:
    """The rows of symbols as a labelled board, in lines of equal width.

    The cells are the roomiest that fit `width` and `height`. Every row is shown, whatever the height.
    """
    height = max(height, len(rows) + 2)
    port = Viewport(Spec(len(rows[0]), len(rows), 0), range(height), width, cell_sizes(theme, glyphs))
    sheet = _Sheet(width, height)
    Painter(sheet, theme, glyphs, port).draw(rows.__getitem__, highlights or {}, None)
    return [sheet.line(row, port.outline) for row in range(port.outline_top, port.outline_bottom)]


class _Sheet(Canvas):
    """A canvas in memory, from which what the painter drew is read back as lines."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.clear()

    def clear(self) -> None:
        self._rows = [[(" ", PLAIN)] * self.width for _row in range(self.height)]

    def _write(self, row: int, column: int, text: str, style: Style) -> None:
        self._rows[row][column : column + len(text)] = [(character, style) for character in text]

    def line(self, row: int, columns: range) -> Line:
        return joined(self._rows[row][columns.start : columns.stop])
