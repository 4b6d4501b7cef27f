"""Choosing among the tables with left and right."""

from collections.abc import Callable, Iterable
from functools import partial

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Table
from sweeper_tui.text import text_width
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import centred
from sweeper_tui.wording import words

_GAP = 2


class TableTabs:
    """The three levels, always, and the other tables that have games."""

    def __init__(self, display: Display, current: Table, on_change: Callable[[], object]) -> None:
        self.current = current
        self._display, self._on_change = display, on_change
        self._tables = [current]
        self.actions: Actions = {"left": partial(self._turn, -1), "right": partial(self._turn, 1)}

    def offer(self, tables: Iterable[Table]) -> None:
        self._tables = sorted({self.current, *tables, *map(Table, LEVELS.values())}, key=Table.order)

    def _turn(self, way: int) -> None:
        self._choose(self._tables[(self._tables.index(self.current) + way) % len(self._tables)])

    def _choose(self, table: Table) -> None:
        self.current = table
        self._on_change()

    def draw(self, row: int) -> None:
        display = self._display
        canvas, theme, glyphs = display.canvas, display.theme, display.glyphs
        tabs = [(f" {words.table_name(table)} ", table) for table in self._tables]
        at = self._tables.index(self.current)
        # Drop the tab farthest from the current one until the rest fit between the arrows.
        while len(tabs) > 1 and sum(text_width(name) + _GAP for name, _table in tabs) + 6 > canvas.width:
            if at > len(tabs) - 1 - at:
                tabs, at = tabs[1:], at - 1
            else:
                tabs.pop()
        pieces = [
            (glyphs.left, theme.dim, partial(self._turn, -1)),
            *(
                (name, theme.tab if table == self.current else theme.dim, partial(self._choose, table))
                for name, table in tabs
            ),
            (glyphs.right, theme.dim, partial(self._turn, 1)),
        ]
        column = centred(canvas, sum(text_width(text) + _GAP for text, *_rest in pieces) - _GAP)
        for text, style, on_click in pieces:
            canvas.put(row, column, text, style)
            display.add_spot(row, column - 1, text_width(text) + _GAP, on_click)
            column += text_width(text) + _GAP
