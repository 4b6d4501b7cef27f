"""A rival's board beside the player's. It shows only which cells are open."""

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.term.canvas import DEFAULT, Style
from sweeper_tui.text import pad
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.board.replaying.replay_cursor import ReplayCursor
from sweeper_tui.ui.display import Display


class RivalBoard:
    """Plays a rival's game along with the clock, and draws it small."""

    def __init__(self, display: Display, name: str, finished: GameEngine) -> None:
        assert finished.field is not None
        self._display, self._name = display, name
        self._cursor = ReplayCursor(finished.field, finished.moves)
        self._game = self._cursor.game
        self._drawn: object = None

    def draw(self, pane: Pane, time_ms: int | None) -> None:
        """Draw the board as it stood at this time, or untouched for None."""
        game, columns = self._game, pane.beside
        if not columns:
            return
        self._cursor.wind_to(0 if time_ms is None else self._cursor.made_by(time_ms))
        shown = self._display.wipes, game.safe_left
        if shown == self._drawn:
            return
        self._drawn = shown
        canvas, theme, top = self._display.canvas, self._display.theme, pane.viewport.top
        canvas.put(top - 1, columns.start, pad(self._name, len(columns)), theme.dim)
        cell_width = len(columns) // game.spec.width
        # Half blocks keep narrow cells square.
        rows_a_line = 2 if cell_width == 1 and theme.in_colour and self._display.glyphs.lip else 1
        for line, row in enumerate(range(0, game.spec.height, rows_a_line), top):
            for column in range(game.spec.width):
                text, style = self._look(row, column, halves=rows_a_line == 2)
                canvas.put(line, columns.start + column * cell_width, text * cell_width, style)

    def _look(self, row: int, column: int, *, halves: bool) -> tuple[str, Style]:
        """A cell's character and style. With `halves`, the cell below shares the character."""
        theme, glyphs = self._display.theme, self._display.glyphs
        if not theme.in_colour:
            return " " if self._is_cleared(row, column) else glyphs.hidden[0], theme.text
        upper = self._colour(row, column)
        lower = self._colour(row + 1, column) if halves else upper
        return (
            (" ", theme.style(DEFAULT, upper)) if upper == lower else (glyphs.lip, theme.style(upper, lower))
        )

    def _is_cleared(self, row: int, column: int) -> bool:
        """A mine that the rival hit would pass for a safe cell."""
        return self._game.is_open((row, column)) and (row, column) not in self._game.exploded

    def _colour(self, row: int, column: int) -> int:
        board = self._display.theme.board
        if row >= self._game.spec.height:
            return DEFAULT
        if not self._is_cleared(row, column):
            return board.tile.paper
        return board.safe.paper if board.floor.paper == DEFAULT else board.floor.chequer or board.floor.paper
