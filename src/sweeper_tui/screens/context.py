"""What the screens share: the stack they are on, how things look, and the way to storage."""

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from sweeper_tui.engine.errors import InputError
from sweeper_tui.session import Clock
from sweeper_tui.storage.database import Database, StorageError
from sweeper_tui.storage.records import Table
from sweeper_tui.term.canvas import Canvas
from sweeper_tui.ui import i18n
from sweeper_tui.ui import settings as settings_format
from sweeper_tui.ui.glyphs import GLYPH_SETS
from sweeper_tui.ui.keymap import Keymap
from sweeper_tui.ui.settings import AUTO
from sweeper_tui.ui.theme import Theme

if TYPE_CHECKING:
    from sweeper_tui.screens.base import Screen
    from sweeper_tui.storage.database import Connection
    from sweeper_tui.storage.writer import Job, Writer

P = ParamSpec("P")
T = TypeVar("T")

# How long a screen waits for the database before it says that there is a problem.
PATIENCE_SECONDS = 1.0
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
        self.database = Database(database_path, replaces_damaged=True, patience=PATIENCE_SECONDS)
        self.settings_path = settings_path
        self.settings, problems = settings_format.load(settings_path)
        self.notices: list[InputError] = list(problems)
        self.farewells: list[InputError] = list(problems)
        self.dark: bool | None = None
        self.stale = True  # whether the whole screen must be drawn again
        self.writes = False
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

    @cached_property
    def writer(self) -> "Writer":
        from sweeper_tui.storage.writer import Writer

        self.writes = True
        return Writer(self.database)

    def write(
        self, change: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs
    ) -> "Job[T]":
        """Make a change and wait for it. If the database refuses, it is tried again in the background."""
        job = self.writer.submit(lambda db: change(db, *args, **kwargs))
        self.settle()
        return job

    def settle(self) -> None:
        if self.writes:
            self.writer.settle(PATIENCE_SECONDS)

    def read(self, query: "Callable[Concatenate[Connection, P], T]", *args: P.args, **kwargs: P.kwargs) -> T:
        """If the database can't be read, the player is told and the answer is an empty database's."""
        self.settle()
        try:
            return self.database.read(query, *args, **kwargs)
        except StorageError as error:
            self.notify(error)
            return self.database.read_empty(query, *args, **kwargs)

    def remember_difficulty(self, table: Table) -> None:
        def remember(db: "Connection") -> None:
            from sweeper_tui.storage import remembered

            remembered.set_difficulty(db, table)

        self.writer.submit(remember, key="difficulty", precious=False)

    def close(self) -> None:
        """Finish writing. What the player must still be told is left in `farewells`."""
        if self.writes and (refused := self.writer.close()):
            from sweeper_tui.storage.rescue import rescue

            self.farewells += filter(None, [self.unsaved, rescue(refused, self.database.path)])
        if aside := self.database.set_aside_as:
            self.farewells.append(_set_aside(aside))
        if self.writes:
            self.writer.raise_any_bug()

    def notify(self, problem: InputError) -> None:
        if str(problem) not in map(str, self.notices):
            self.notices.append(problem)

    def notice(self) -> str | None:
        """What the player should know before anything that a screen has to say."""
        if aside := self.database.set_aside_as:
            self.database.set_aside_as = None
            self.notify(_set_aside(aside))
            self.farewells.append(_set_aside(aside))
        return i18n.error_text(self.notices[0]) if self.notices else None

    @property
    def writing(self) -> bool:
        return self.writes and self.writer.busy

    @property
    def unsaved(self) -> StorageError | None:
        return self.writer.problem if self.writes else None


def _set_aside(path: Path) -> InputError:
    return InputError("The database was damaged. It is kept, untouched, as {path}", path=path)
