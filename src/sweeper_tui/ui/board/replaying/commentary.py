"""What the replay viewer says in its two reviews of a game: of its mistakes, and of its clicks."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from typing import Protocol

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Recording
from sweeper_tui.training.click_review import ClickReview, Run
from sweeper_tui.training.coaching.game_review import Review
from sweeper_tui.training.judging.judge import Mark
from sweeper_tui.training.judging.reason import find_reason
from sweeper_tui.ui.board.replaying.overview import Moment, Share, Summary
from sweeper_tui.ui.board.replaying.timeline import Marker
from sweeper_tui.wording import clicks, words
from sweeper_tui.wording.coach import summary as summary_words
from sweeper_tui.wording.explaining.judgements import review_pages
from sweeper_tui.wording.explaining.pages import Page
from sweeper_tui.wording.i18n import _, sentences

_DEAREST_LISTED = 5


class Commentary(Protocol):
    """What a finished review has to say. A move is given by its index."""

    summary: Summary
    amounts: Sequence[int]
    """The height that each move adds to the timeline."""
    markers: Mapping[int, Marker]
    remarks: Sequence[str]
    """Paragraphs about the whole game, the most important first."""

    def pages(self, move: int, before: GameEngine) -> list[Page]:
        """What there is to say about a move. It may be slow, and any thread may call it."""

    def caption(self, move: int) -> str:
        """A line to go under the pages."""

    def next_stop(self, move: int, way: int) -> int | str:
        """The move to look at after this one, or before it if `way` is -1. If there is none, why not."""


class MistakeCommentary:
    """Each move as the judge sees it. The stops are the mistakes, in the order that they were made."""

    def __init__(self, review: Review) -> None:
        self._review = review
        found = review.summary
        self.summary = Summary(
            shares_heading=_("Where the time went"),
            shares=[
                Share(name, summary_words.seconds(ms), ms)
                for name, ms in summary_words.spending(found.spent_ms)
            ],
            moments_heading=_("Slowest moments"),
            moments=[Moment(turn.number, summary_words.slow_moment(turn)) for turn in found.slowest],
        )
        self.amounts: Sequence[int] = [judgement.thinking_ms for judgement in review.moves]
        self.markers: Mapping[int, Marker] = {
            move: Marker.MISTAKE if judgement.is_mistake else Marker.DOUBT
            for move, judgement in enumerate(review.moves)
            if judgement.is_mistake or judgement.is_guess or judgement.mark is Mark.UNJUDGED
        }
        self.remarks: Sequence[str] = [
            summary_words.marks_text(found),
            summary_words.luck_text(found, review.recording.fair),
        ]

    def pages(self, move: int, before: GameEngine) -> list[Page]:
        return review_pages(find_reason(self._review.moves[move], before))

    def caption(self, move: int) -> str:
        judgements = self._review.moves
        return _("Move {number} of {count}, after {time} of thought").format(
            number=move + 1, count=len(judgements), time=words.exact_time(judgements[move].thinking_ms)
        )

    def next_stop(self, move: int, way: int) -> int | str:
        if mistakes := _beyond(self._review.mistakes, move, way):
            return mistakes[0]
        none = _("No mistakes after this move.") if way > 0 else _("No mistakes before this move.")
        return sentences(none, summary_words.unjudged_text(len(_beyond(self._review.unjudged, move, way))))


def _beyond(moves: list[int], move: int, way: int) -> list[int]:
    """Those after this move, or before it, the nearest first."""
    return moves[bisect_right(moves, move) :] if way > 0 else moves[: bisect_left(moves, move)][::-1]


class ClickCommentary:
    """What each move cost against par. The stops are the runs of extra clicks, the dearest first."""

    def __init__(self, review: ClickReview, recording: Recording) -> None:
        self._review, self._recording = review, recording
        self._rank_of = {move: rank for rank, run in enumerate(review.runs) for move in run.moves}
        self._last_rank = -1
        dearest = review.runs[:_DEAREST_LISTED]
        self.summary = Summary(
            verdict=clicks.summary_text(review),
            shares_heading=_("Where the extra clicks went"),
            shares=[
                Share(clicks.waste_name(waste), str(cost), cost) for waste, cost in review.cost_by_waste()
            ],
            moments_heading=_("Most extra clicks in a row"),
            moments=list(map(self._moment, dearest)),
        )
        uncounted = len(recording.moves) - len(review.costs)
        self.amounts: Sequence[int] = review.costs + [0] * uncounted
        self.markers: Mapping[int, Marker] = {run.example: Marker.MISTAKE for run in dearest}
        self.remarks: Sequence[str] = clicks.par_remarks()

    def _moment(self, run: Run) -> Moment:
        cell = self._review.moves[run.example].cell
        place = cell_name(cell) if self._recording.field.spec.contains(cell) else ""
        return Moment(run.example, (f"+{run.cost}", place, clicks.waste_name(run.waste)))

    def pages(self, move: int, before: GameEngine) -> list[Page]:
        review = self._review
        if move >= len(review.moves):
            return [Page(_("This move hit a mine, so the count ends here."))]
        return [clicks.cost_page(before, review.moves[move], review.advice(move, before))]

    def caption(self, move: int) -> str:
        return _("Move {number} of {count}, with {extra} over par so far").format(
            number=move + 1, count=len(self._recording.moves), extra=sum(self._review.costs[:move])
        )

    def next_stop(self, move: int, way: int) -> int | str:
        # After stepping out of a run, the stops go on from that run. The overview comes before them all.
        if move in self._rank_of or move == 0:
            self._last_rank = self._rank_of.get(move, -1)
        rank = self._last_rank + way
        if rank < 0:
            return _("No moment cost more clicks.")
        if rank >= len(self._review.runs):
            return _("No more extra clicks to show.")
        self._last_rank = rank
        return self._review.runs[rank].example
