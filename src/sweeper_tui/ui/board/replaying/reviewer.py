"""Which view of a game the replay viewer shows, and the slow work that each view needs."""

from collections.abc import Callable, Container
from enum import Enum, auto

from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Reporter
from sweeper_tui.solver.clicks.par import check_has_par
from sweeper_tui.training.click_review import ClickCounter
from sweeper_tui.training.coaching.game_review import review_game
from sweeper_tui.ui.board.replaying.commentary import ClickCommentary, Commentary, MistakeCommentary
from sweeper_tui.ui.board.replaying.overview import Overview
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.worker import Worker
from sweeper_tui.wording.i18n import _

# Counting clicks takes long enough to be worth stepping through the game meanwhile. Only these wait for it.
_NEED_THE_CLICKS = {"next", "previous", "open"}


class View(Enum):
    """What the viewer shows beside the moves: nothing, or one of the two reviews."""

    REPLAY = auto()
    MISTAKES = auto()
    CLICKS = auto()


class Reviewer:
    """Makes each view's commentary once, when it is first needed."""

    def __init__(
        self,
        display: Display,
        worker: Worker,
        recording: Recording,
        go_to: Callable[[int], object],
        holds: Container[str],
    ) -> None:
        """`go_to` is for a move chosen in an overview. The actions in `holds` wait for the judge."""
        self.view = View.REPLAY
        self._display, self._worker, self._recording = display, worker, recording
        self._go_to, self._holds = go_to, holds
        self._click_counter = ClickCounter(recording)
        self._commentaries: dict[View, Commentary] = {}
        self._overviews: dict[View, Overview] = {}

    @property
    def commentary(self) -> Commentary | None:
        return self._commentaries.get(self.view)

    @property
    def overview(self) -> Overview | None:
        return self._overviews.get(self.view)

    @property
    def is_ready(self) -> bool:
        return self.view is View.REPLAY or self.view in self._commentaries

    def switch_to(self, view: View) -> None:
        if view is View.CLICKS:
            check_has_par(self._recording.field.spec)
        self.view = view

    def prepare(self, then: Callable[[], object]) -> None:
        """Have the worker make the commentary of the present view. `then` follows once it is there."""
        view, recording = self.view, self._recording

        def judge(report: Reporter) -> Commentary:
            return MistakeCommentary(review_game(recording, report))

        def count_clicks(report: Reporter) -> Commentary:
            return ClickCommentary(self._click_counter.review(report), recording)

        def keep(commentary: Commentary) -> None:
            self._commentaries[view] = commentary
            self._overviews[view] = Overview(self._display, commentary.summary, self._go_to)
            then()

        if view is View.CLICKS:
            self._worker.start(_("Counting the clicks..."), count_clicks, keep, _NEED_THE_CLICKS)
        else:
            self._worker.start(_("Reviewing the game..."), judge, keep, self._holds)
