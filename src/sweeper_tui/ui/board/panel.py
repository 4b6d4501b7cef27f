"""The panel beside the board in a big window: the figures, the whole explanation and the latest moves."""

from collections.abc import Mapping, Sequence

from sweeper_tui.engine.game import Game
from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.board.explanation import page_lines
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, paragraph, put_line
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.words import move_text


class Panel:
    def __init__(self, display: Display, rows: range, columns: range) -> None:
        self._display, self._rows, self._columns = display, rows, columns
        self._drawn: object = None

    def draw(self, game: Game, pages: "Sequence[Page]", figures: Mapping[str, str] | None) -> None:
        shown = len(game.moves), game.moves[-1:], tuple(pages), figures
        if shown == self._drawn:
            return
        self._drawn = shown
        figures = figures or _figures_in_play(game)
        lines = [self._heading(_("Figures")), *(self._spread(*figure) for figure in figures.items()), []]
        if pages:
            explanation = self._explanation(pages)
            if len(lines) + len(explanation) >= len(self._rows):
                lines = []
            lines += [self._heading(_("Explanation")), *explanation, []]
        if game.moves and (room := len(self._rows) - len(lines) - 1) > 0:
            lines += [self._heading(_("Moves")), *self._moves(game, room)]
        for index, row in enumerate(self._rows):
            self._display.canvas.put(row, self._columns.start, " " * len(self._columns))
            put_line(
                self._display.canvas, row, self._columns.start, lines[index] if index < len(lines) else []
            )

    def _heading(self, text: str) -> Line:
        theme, rule = self._display.theme, self._display.glyphs.rule
        return [(f"{text} ", theme.strong), (rule * (len(self._columns) - text_width(text) - 1), theme.track)]

    def _spread(self, label: str, value: str) -> Line:
        theme = self._display.theme
        return [(pad(label, len(self._columns) - text_width(value)), theme.dim), (value, theme.text)]

    def _explanation(self, pages: "Sequence[Page]") -> list[Line]:
        """As many of the latest pages as fit. Only the last is in colour, as only its cells are."""
        theme, width = self._display.theme, len(self._columns)
        lines = page_lines(pages[-1], theme, width)
        for page in reversed(pages[:-1]):
            earlier = paragraph(page.text, theme.dim, width)
            if len(earlier) + 1 + len(lines) >= len(self._rows):
                break
            lines = [*earlier, [], *lines]
        return lines

    def _moves(self, game: Game, count: int) -> list[Line]:
        """The latest first."""
        theme = self._display.theme
        lines: list[Line] = []
        for index in reversed(range(len(game.moves))[-count:]):
            move = game.moves[index]
            number = f"{index + 1:>{len(str(len(game.moves)))}} "
            time = f"{move.time_ms / 1000:.1f}" if self._display.settings.timer or game.over else ""
            deed = pad(move_text(move, game.spec), len(self._columns) - len(number + time))
            style = theme.dim if game.outcomes[index].refusal else theme.text
            lines.append([(number, theme.dim), (deed, style), (time, theme.dim)])
        return lines


def _figures_in_play(game: Game) -> dict[str, str]:
    """Nothing that depends on hidden cells, such as the 3BV."""
    return {
        _("Safe cells left"): str(game.safe_left),
        _("Flags"): f"{game.spec.mines - game.mines_left}/{game.spec.mines}",
        _("Clicks"): str(len(game.moves)),
    }
