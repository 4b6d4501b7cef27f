"""The panel beside the board in a big window."""

from collections.abc import Mapping, Sequence

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.board.explanation import page_lines
from sweeper_tui.ui.display import Box, Display
from sweeper_tui.ui.lines import Line, fill_box, paragraph
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _


class Panel:
    """Shows the game's figures, and the pages of an explanation that have been read so far."""

    def __init__(self, display: Display, box: Box) -> None:
        self._display, self._box = display, box
        self._width, self._height = len(box.columns), len(box.rows)
        self._drawn: object = None

    def draw(self, game: GameEngine, pages: Sequence[Page], figures: Mapping[str, str] | None) -> None:
        figures = figures or _figures_in_play(game)
        shown = tuple(pages), figures
        if shown == self._drawn:
            return
        self._drawn = shown
        lines = [self._heading(_("Figures")), *(self._figure(*figure) for figure in figures.items()), []]
        if pages:
            explanation = self._explanation(pages)
            if len(lines) + len(explanation) >= self._height:
                lines = []
            lines += [self._heading(_("Explanation")), *explanation]
        fill_box(self._display.canvas, *self._box, lines)

    def _heading(self, text: str) -> Line:
        theme, rule = self._display.theme, self._display.glyphs.rule
        return [(f"{text} ", theme.strong), (rule * (self._width - text_width(text) - 1), theme.track)]

    def _figure(self, label: str, value: str) -> Line:
        theme = self._display.theme
        return [(pad(label, self._width - text_width(value)), theme.dim), (value, theme.text)]

    def _explanation(self, pages: Sequence[Page]) -> list[Line]:
        """As many of the latest pages as fit. Only the last is in colour, as only its cells are."""
        theme = self._display.theme
        lines = page_lines(pages[-1], theme, self._width)
        for page in reversed(pages[:-1]):
            earlier = paragraph(page.text, theme.dim, self._width)
            if len(earlier) + 1 + len(lines) >= self._height:
                break
            lines = [*earlier, [], *lines]
        return lines


def _figures_in_play(game: GameEngine) -> dict[str, str]:
    """Nothing that depends on hidden cells, such as the 3BV."""
    return {
        _("Safe cells left"): str(game.safe_left),
        _("Flags"): f"{game.spec.mines - game.mines_left}/{game.spec.mines}",
        _("Clicks"): str(len(game.moves)),
    }
