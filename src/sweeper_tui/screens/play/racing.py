"""Someone to measure a game against: the rival in a race, or in a ranked game the player's own best."""

from sweeper_tui.records import Reporter
from sweeper_tui.screens.context import Context
from sweeper_tui.session.game import Session
from sweeper_tui.session.rivals import Pacer, own_best
from sweeper_tui.ui.board import rival_board
from sweeper_tui.ui.board.pane import Pane
from sweeper_tui.ui.board.rival_board import RivalBoard
from sweeper_tui.ui.lines import Line
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.races import lead_text, rival_name

_FRAME_MS = 200


class Race:
    """The other game's progress, for the header's bar, the message line and a small board beside ours."""

    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session, self._rival = context, session, session.rival
        self._pace: Pacer | None = self._rival.pace if self._rival else None
        self._wants_best = session.ranked and context.settings.pace
        self._board: RivalBoard | None = None
        if self._rival and self._rival.game:
            self._board = rival_board.RivalBoard(context, rival_name(self._rival), self._rival.game)

    @property
    def has_board(self) -> bool:
        return self._board is not None

    @property
    def state(self) -> str:
        """What the header says of a game that isn't ranked."""
        return _("race") if self._rival else "" if self._session.ranked else _("practice")

    @property
    def _is_live(self) -> bool:
        """Whether to show the other game's progress. A screen reader would speak every change."""
        return self._session.started and not self._context.settings.screen_reader

    @property
    def _may_find_best(self) -> bool:
        return self._wants_best and self._is_live and not self._context.worker.task

    def wake_in(self) -> float | None:
        if self._may_find_best:
            return 0
        if not (self._rival and self._session.running and self._is_live):
            return None
        return (_FRAME_MS - self._session.elapsed_ms % _FRAME_MS) / 1000

    def find_best(self) -> None:
        """Load the player's best game, once this one has begun and the worker is free, so no key waits."""
        if self._may_find_best:
            player_context, category = self._session.player_context, self._session.category
            player, self._wants_best = player_context.player.id, False

            def find(_report: Reporter) -> None:
                # Kept even if a move has cancelled the job, as it is the same whatever the board shows.
                best = own_best(player_context.store.database, category, player)
                self._pace = best.pace if best else None

            self._context.worker.start("", find, lambda _nothing: None, always=True)

    def opened(self) -> int | None:
        """The cells that the other game had open by now."""
        return self._pace.opened_at(self._session.elapsed_ms) if self._pace and self._is_live else None

    def draw_board(self, pane: Pane) -> None:
        if self._board:
            self._board.draw(pane, self._session.elapsed_ms if self._session.started else None)

    def lines(self) -> list[Line]:
        """Who leads, and by how much, for the message rows."""
        if not (self._rival and self._is_live):
            return []
        session, theme = self._session, self._context.theme
        lead_ms = self._rival.lead_ms(
            session.game.spec.safe_cells - session.game.safe_left, session.elapsed_ms
        )
        return self._context.paragraph(
            lead_text(self._rival, lead_ms), theme.bad if (lead_ms or 0) < 0 else theme.good
        )
