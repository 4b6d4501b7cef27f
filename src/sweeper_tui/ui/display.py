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


class Spot(NamedTuple):
    row: int
    columns: range
    on_click: Callable[[], object]


class Display:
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
        glyphs = settings.glyphs
        if glyphs == AUTO:
            east_asian = any(
                name.startswith(_EAST_ASIAN) for name in (language, *i18n.system_locales(os.environ))
            )
            plain = settings.screen_reader or not canvas.has_symbols
            glyphs = "ascii" if plain else "unicode" if east_asian else "blocks"
        self.glyphs = GLYPH_SETS[glyphs if canvas.encoding == "utf-8" else "ascii"]
        self.stale = True

    def wipe(self) -> None:
        self.canvas.clear()
        self.stale = False
        self.wipes += 1

    def add_spot(self, row: int, column: int, width: int, on_click: Callable[[], object]) -> None:
        self.spots.append(Spot(row, range(column, column + width), on_click))

    def paragraph(self, text: str, style: Style) -> list[Line]:
        """The text as lines that fit the window."""
        return paragraph(printable(text), style, self.canvas.width - 2)
