"""A row of tabs, turned with left and right or clicked."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from sweeper_tui.text import clip, text_width
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import centred
from sweeper_tui.ui.widgets.selection import cycled

T = TypeVar("T")

_GAP = 2
_ARROWS_WIDTH = 6


class Tabs(Generic[T]):
    """A choice among some `values`, each shown by its `name`."""

    def __init__(
        self, display: Display, current: T, name: Callable[[T], str], on_change: Callable[[], object]
    ) -> None:
        self.current, self.name = current, name
        self.values = [current]
        self._display, self._on_change = display, on_change
        self.actions: Actions = {"left": partial(self.turn, -1), "right": partial(self.turn, 1)}

    def set_values(self, values: Iterable[T]) -> None:
        """Replace the tabs. The current one stays if it is among them, or if there are none."""
        self.values = list(values) or [self.current]
        if self.current not in self.values:
            self.current = self.values[0]

    def turn(self, step: int) -> None:
        self.choose(cycled(self.values, self.current, step))

    def choose(self, value: T) -> None:
        self.current = value
        self._on_change()

    def draw(self, row: int) -> None:
        display = self._display
        canvas, theme, glyphs = display.canvas, display.theme, display.glyphs
        pieces = [
            (name, theme.tab if value == self.current else theme.dim, partial(self.choose, value))
            for name, value in self._fitting(canvas.width - _ARROWS_WIDTH)
        ]
        if len(self.values) > 1:
            arrows = theme.dim if len(pieces) == len(self.values) else theme.accent
            pieces.insert(0, (glyphs.left, arrows, partial(self.turn, -1)))
            pieces.append((glyphs.right, arrows, partial(self.turn, 1)))
        column = centred(canvas, sum(text_width(text) + _GAP for text, *_rest in pieces) - _GAP)
        for text, style, on_click in pieces:
            canvas.put(row, column, text, style)
            display.add_spot(row, column - 1, text_width(text) + _GAP, on_click)
            column += text_width(text) + _GAP

    def _fitting(self, room: int) -> list[tuple[str, T]]:
        """The current tab, and as many of the nearest as there is room for."""
        at = self.values.index(self.current)
        shown: dict[int, str] = {}
        for index in sorted(range(len(self.values)), key=lambda index: abs(index - at)):
            name = f" {self.name(self.values[index])} "
            if shown and text_width(name) + _GAP > room:
                break
            shown[index] = clip(name, room)
            room -= text_width(name) + _GAP
        return [(shown[index], self.values[index]) for index in sorted(shown)]
