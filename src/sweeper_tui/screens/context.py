"""What the screens share: the display, the current player, the way to other screens, and slow work."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sweeper_tui.screens.navigator import Navigator
from sweeper_tui.session.clock import Clock
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.term.canvas import Canvas
from sweeper_tui.term.events import Point
from sweeper_tui.term.mouse import Mouse
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.worker import Worker
from sweeper_tui.wording.i18n import _


class Context(Display):
    """What every screen is given. There is one for the whole run."""

    navigator: Navigator

    def __init__(
        self,
        canvas: Canvas,
        clock: Clock,
        database_path: Path,
        settings_path: Path,
        *,
        overrides: Mapping[str, Any] | None = None,
        name: str | None = None,
    ) -> None:
        super().__init__(canvas, settings_path, overrides or {})
        self.clock = clock
        self.player_context = PlayerContext(database_path, clock, _("Player"), name)
        self.worker = Worker(clock.seconds)
        self.mouse = Mouse()
        self.pointer: Point | None = None
        """Where the mouse was last seen."""
        self.uses_pointer = False
        """Whether the player is clicking or tapping, and not steering with keys."""
        self.cursor_follows = False
        """Whether a board's cursor follows the pointer, as it does from a click until a movement key."""
        self.tips_given: set[str] = set()
        self.tap_flags = False
        """Whether a tap or a left click flags a hidden cell, for touch screens."""
        for problem in self.settings_problems:
            self.player_context.notices.add(problem, again_at_exit=True)
