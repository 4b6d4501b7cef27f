"""What the replay viewer and the solver's demonstration have in common: playing, pausing and speed."""

from functools import partial

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.spec import Cell
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.play.board_screen import BoardScreen
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.session import Session
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.lines import Line
from sweeper_tui.wording.i18n import _

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32)


class PlaybackScreen(BoardScreen):
    place = Place.REPLAY

    def __init__(self, context: Context, game: Game, *, playing: bool) -> None:
        super().__init__(context, game)
        self.playing = playing
        self.speed: float = 1
        self.start: Cell | None = None
        self._ticked_at = context.clock.seconds()
        self.actions |= {
            "open": self.toggle,
            "pause": self.toggle,
            **dict.fromkeys(("faster", "up"), partial(self._change_speed, 1)),
            **dict.fromkeys(("slower", "down"), partial(self._change_speed, -1)),
            "odds": self._toggle_odds,
            "take_over": lambda: self._practise(len(self.game.moves) - self.game.over),
            "retry": partial(self._practise, 0),
        }

    def advance(self, milliseconds: float) -> None:
        """Let this much of the game's own time pass."""
        raise NotImplementedError

    def toggle(self) -> None:
        self.playing = not self.playing

    def show(self) -> None:
        self._ticked_at = self.context.clock.seconds()  # time behind another screen isn't played

    def hide(self) -> None:
        self.playing = False

    suspend = hide

    def tick(self) -> None:
        now = self.context.clock.seconds()
        if self.playing:
            self.advance((now - self._ticked_at) * 1000 * self.speed)
        self._ticked_at = now

    def heading(self, name: str) -> Line:
        theme = self.context.theme
        state = f"{self.speed:g}x" if self.playing or self.speed != 1 else ""
        if not self.playing:
            state = f"{_('paused')} {state}".rstrip()
        return [(name, theme.accent), (f" {self.context.glyphs.separator} {state}", theme.dim)]

    def _change_speed(self, way: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + way, 0), len(SPEEDS) - 1)]

    def _toggle_odds(self) -> None:
        self.adviser.shows_odds = not self.adviser.shows_odds

    def _practise(self, moves: int) -> None:
        assert self.game.field is not None
        session = Session.practice(self.game.field, self.context.clock, self.start, self.game.moves[:moves])
        self.context.push(PlayScreen(self.context, session))
