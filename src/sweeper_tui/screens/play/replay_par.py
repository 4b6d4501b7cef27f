"""The par route of a board, played in the replay viewer."""

from collections.abc import Sequence

from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.play.replay import ReplayScreen
from sweeper_tui.solver.clicks.par import Par
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.wording import clicks, words
from sweeper_tui.wording.i18n import _

# Slow enough to follow at normal speed.
_CLICK_MS = 600
# Nobody played this game, so there is nothing to judge or to race.
_NEED_A_PLAYER = ("review", "clicks", "next", "previous", "race")


class ParRouteScreen(ReplayScreen):
    """A replay with a click at each beat, and no clock."""

    topic = Topic.PAR_ROUTE

    def __init__(self, context: Context, field: Minefield, par: Par) -> None:
        moves = [move._replace(time_ms=number * _CLICK_MS) for number, move in enumerate(par.moves, 1)]
        super().__init__(context, Recording(field, moves))
        self._par = par
        for action in _NEED_A_PLAYER:
            del self.actions[action]

    def heading(self) -> tuple[str, str, str]:
        return _("Par route"), self.playback.state, ""

    def subtitle(self) -> Line:
        return self.pane.header.progress(self.game)

    def status(self) -> Sequence[Line]:
        if advice := self.adviser.lines(None):
            return advice
        made, par, theme = self.game.moves, self._par, self.context.theme
        text = clicks.par_text(par.clicks, par.proved)
        if made and not self.game.over:
            text = _("Click {number} of {count}: {move}").format(
                number=len(made), count=par.clicks, move=words.move_text(made[-1], self.game.spec)
            )
        caution = _("This route is hindsight: it knows where the mines are.")
        return [*self.paragraph(text, theme.text), *self.paragraph(caution, theme.dim)]

    def shortcuts(self) -> list[Shortcut]:
        return [*self.playback_shortcuts(), self.shortcut(_("play on"), "take_over"), self.back_shortcut()]
