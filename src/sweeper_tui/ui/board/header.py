"""The game's name, counters and progress. They are drawn again only when they change."""

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.text import shorten
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, blank_row, fill_box, line_width, put_centred, put_line
from sweeper_tui.wording.i18n import _


class Header:
    """Two rows above a board. Beside a board it is narrower, and the name has a third row above them."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self.tap_flags = False
        """Whether a tap on a cell flags it instead of opening it, which the header then says."""
        self.place(0, range(0))

    def place(self, row: int, columns: range, *, beside_board: bool = False) -> None:
        self.row, self.columns, self._beside_board = row, columns, beside_board
        self._drawn: object = None

    def draw(
        self, game: GameEngine, name: str, state: str = "", time: str = "", subtitle: Line | None = None
    ) -> None:
        """Draw the name and the counters, and under them the subtitle or else the game's progress.

        `state` follows the name, and is the last to give way, as it says whether the game is ranked.
        """
        mines_left = 0 if game.over and not game.exploded else game.mines_left
        shown = name, state, mines_left, time, game.safe_left, subtitle, self.tap_flags
        if shown == self._drawn:
            return
        self._drawn = shown
        display = self._display
        canvas, theme, columns = display.canvas, display.theme, self.columns
        after_name = [(f" {display.glyphs.separator} {state}", theme.dim)] if state else []
        counters = self._counters(mines_left, time, labelled=True)
        if subtitle is None:
            subtitle = [] if display.settings.screen_reader else self.progress(game)
        if self._beside_board:
            title = [(shorten(name, len(columns) - line_width(after_name)), theme.accent), *after_name]
            if line_width(counters) > len(columns):
                counters = self._counters(mines_left, time, labelled=False)
            fill_box(canvas, range(self.row - 1, self.row + 2), columns, [title, counters, subtitle])
            return
        blank_row(canvas, self.row)
        blank_row(canvas, self.row + 1)
        if line_width([(name, theme.accent), *after_name, *counters]) + 2 > len(columns):
            counters = self._counters(mines_left, time, labelled=False)
        put_line(canvas, self.row, columns.stop - line_width(counters), counters)
        room = len(columns) - line_width([*after_name, *counters]) - 1
        put_line(canvas, self.row, columns.start, [(shorten(name, room), theme.accent), *after_name])
        put_centred(canvas, self.row + 1, subtitle)

    def progress(self, game: GameEngine, rival_opened: int | None = None) -> Line:
        """A bar as wide as the header, of the safe cells that are open. Only a win fills it.

        A mark on it shows how many another game had open by now.
        """
        theme, glyphs = self._display.theme, self._display.glyphs
        safe, length = game.spec.safe_cells, len(self.columns) - len(" 100%")
        opened = safe - game.safe_left
        filled = max(length * opened // safe, bool(opened))
        style = theme.accent if game.safe_left else theme.good

        def stretch(start: int, stop: int) -> Line:
            done = min(max(filled, start), stop)
            return [(glyphs.progress * (done - start), style), (glyphs.rule * (stop - done), theme.track)]

        bar = stretch(0, length)
        if rival_opened is not None:
            at = max(length * rival_opened // safe - 1, 0)
            bar = [*stretch(0, at), (glyphs.rival, theme.strong), *stretch(at + 1, length)]
        return [*bar, (f"{100 * opened // safe:4}%", theme.dim)]

    def _counters(self, mines_left: int, time: str, *, labelled: bool) -> Line:
        """The mines left and the time, with words or else with glyphs."""
        theme = self._display.theme
        marker = (
            f" {self._display.glyphs.flag} {_('Tap flags')} "
            if labelled
            else f" {self._display.glyphs.flag} "
        )
        return [
            *([(marker, theme.selection), ("  " if labelled else " ", theme.text)] if self.tap_flags else []),
            (f"{_('Mines')} " if labelled else f"{self._display.glyphs.mine} ", theme.dim),
            (str(mines_left), theme.bad if mines_left < 0 else theme.strong),
            *([(f"   {_('Time')} " if labelled else " ", theme.dim), (time, theme.strong)] if time else []),
        ]
