"""What every part of a screen draws with: the canvas, the settings in force, and the places to click."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sweeper_tui.term.canvas import Canvas, Style
from sweeper_tui.text import printable
from sweeper_tui.ui import settings as settings_format
from sweeper_tui.ui.glyphs import GLYPH_SETS
from sweeper_tui.ui.keymap import Keymap
from sweeper_tui.ui.lines import Line, paragraph
from sweeper_tui.ui.settings import AUTO
from sweeper_tui.ui.theme import Theme
from sweeper_tui.wording import i18n

_EAST_ASIAN = ("zh", "ja", "ko")


class Box(NamedTuple):
    """A rectangle of the screen."""

    rows: range
    columns: range


class Spot(NamedTuple):
    """A stretch of one row that can be clicked."""

    row: int
    columns: range
    on_click: Callable[[], object]
    action: str = "open"
    """The key's action that the click stands for, so that it waits for the worker when the key would."""


class Display:
    """The canvas, with the settings and the theme, glyphs and keys that follow from them."""

    def __init__(self, canvas: Canvas, settings_path: Path, overrides: Mapping[str, Any]) -> None:
        """`overrides` are settings for this run only."""
        self.canvas = canvas
        self.settings_path = settings_path
        self.settings, self.settings_problems = settings_format.load(settings_path)
        self.dark: bool | None = None
        self.stale = True
        """Whether the whole screen must be drawn again."""
        self.wipes = 0
        """How often the canvas has been cleared. A part that draws only its changes watches this."""
        self.spots: list[Spot] = []
        """What can be clicked in the body of the last frame."""
        self.message_box: Box | None = None
        """Where the last frame had its message, if beside the board and not at the foot of the window."""
        self.odds_in_tens = False
        """Whether the board's cells are so narrow that its odds have one digit."""
        self.change_settings(overrides)

    def change_settings(self, changes: Mapping[str, Any]) -> None:
        self.settings = self.settings._replace(**changes)
        self.restyle()

    def restyle(self) -> None:
        """Put the settings into effect."""
        settings, canvas = self.settings, self.canvas
        self.theme = Theme(settings.theme, canvas.colours, self.dark)
        self.keymap = Keymap(settings.keys)
        language = i18n.system_language(os.environ) if settings.language == AUTO else settings.language
        i18n.use_language(language, canvas.encoding)
        self.glyphs = GLYPH_SETS[self._glyph_set(language)]
        self.stale = True

    def _glyph_set(self, language: str) -> str:
        if self.canvas.encoding != "utf-8":
            return "ascii"
        if self.settings.glyphs != AUTO:
            return self.settings.glyphs
        if self.settings.screen_reader or not self.canvas.has_symbols:
            return "ascii"
        self.canvas.measure_blocks()
        if self.canvas.block_width is None:  # until the terminal answers, be safe where wide blocks are usual
            locales = language, *i18n.system_locales(os.environ)
            return "unicode" if any(name.startswith(_EAST_ASIAN) for name in locales) else "blocks"
        return "blocks" if self.canvas.block_width == 1 else "unicode"

    def wipe(self) -> None:
        """Clear the canvas."""
        self.canvas.clear()
        self.stale = False
        self.wipes += 1

    def add_spot(self, row: int, column: int, width: int, on_click: Callable[[], object]) -> None:
        self.spots.append(Spot(row, range(column, column + width), on_click))

    @property
    def message_width(self) -> int:
        return len(self.message_box.columns) if self.message_box else self.canvas.width - 2

    def paragraph(self, text: str, style: Style) -> list[Line]:
        """The text as lines that fit where messages go."""
        return paragraph(printable(text), style, self.message_width)
