"""What the screens share: the stack that they are on, and the settings in force."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sweeper_tui.screens.notices import Notices
from sweeper_tui.screens.store import Store
from sweeper_tui.session import Clock
from sweeper_tui.term.canvas import Canvas
from sweeper_tui.ui import settings as settings_format
from sweeper_tui.ui.glyphs import GLYPH_SETS
from sweeper_tui.ui.keymap import Keymap
from sweeper_tui.ui.settings import AUTO
from sweeper_tui.ui.theme import Theme
from sweeper_tui.wording import i18n

if TYPE_CHECKING:
    from sweeper_tui.screens.base import Screen

_EAST_ASIAN = ("zh", "ja", "ko")


class Context:
    def __init__(
        self,
        canvas: Canvas,
        clock: Clock,
        database_path: Path,
        settings_path: Path,
        *,
        overrides: Mapping[str, str] | None = None,
        name: str | None = None,
    ) -> None:
        """`overrides` are settings for this run only, and `name` spares the player the name prompt."""
        self.canvas = canvas
        self.clock = clock
        self.name = name
        self.stack: list[Screen] = []
        self.notices = Notices()
        self.store = Store(database_path, self.notices)
        self.settings_path = settings_path
        self.settings, problems = settings_format.load(settings_path)
        for problem in problems:
            self.notices.add(problem, again_at_exit=True)
        self.dark: bool | None = None
        self.stale = True  # whether the whole screen must be drawn again
        self.change_settings(overrides or {})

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
            glyphs = "ascii" if not canvas.has_symbols else "unicode" if east_asian else "blocks"
        self.glyphs = GLYPH_SETS[glyphs if canvas.encoding == "utf-8" else "ascii"]
        self.stale = True

    def push(self, screen: "Screen") -> None:
        self._switch_to([*self.stack, screen])

    def replace(self, screen: "Screen") -> None:
        self._switch_to([*self.stack[:-1], screen])

    def start_over(self, screen: "Screen") -> None:
        """Show the screen with only the menu behind it."""
        self._switch_to([*self.stack[:1], screen])

    def pop(self) -> None:
        self._switch_to(self.stack[:-1])

    def _switch_to(self, stack: "list[Screen]") -> None:
        if self.stack:
            self.stack[-1].hide()
        self.stack = stack
        self.stale = True
        if stack:
            stack[-1].show()
