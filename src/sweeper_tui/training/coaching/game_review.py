"""A whole game's review in one call, for scripts."""

from collections.abc import Iterable
from typing import NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Reporter
from sweeper_tui.training.coaching.summary import Summary, summarise
from sweeper_tui.training.judging.judge import Judgement, Mark
from sweeper_tui.training.judging.reason import Reason, find_reason
from sweeper_tui.training.judging.review import judgements, reporting


class Review(NamedTuple):
    """A game with a judgement on each of its moves, and a summary."""

    recording: Recording
    moves: list[Judgement]
    """One for each move."""
    summary: Summary
    mistakes: list[int]
    """The places in `moves` of the needless guesses, blunders and wrong flags."""
    unjudged: list[int]

    def reasons(self, numbers: Iterable[int]) -> dict[int, Reason]:
        """The whole reason behind each of these `moves`: what was missed, its steps and its pattern."""
        game, found = GameEngine.on(self.recording.field), {}
        made = 0
        for number in sorted({range(len(self.moves))[number] for number in numbers}):
            for move in self.recording.moves[made:number]:
                game.apply(move)
            found[number], made = find_reason(self.moves[number], game), number
        return found


def review_game(game: GameEngine | Recording, progress: Reporter | None = None) -> Review:
    """Judge every move by what the player could see. `progress` is told the moves done, and of how many."""
    if game.field is None:
        raise InputError("A game can't be reviewed before its first click.")
    if isinstance(game, GameEngine):
        # Only the kind of game that can be played under fair rules says whether it is.
        game = Recording(game.field, tuple(game.moves), fair=getattr(game, "fair", False))
    moves = reporting(game.moves, progress) if progress else game.moves
    judged = list(judgements(game.field, moves, fair=game.fair))
    mistakes = [number for number, each in enumerate(judged) if each.is_mistake]
    unjudged = [number for number, each in enumerate(judged) if each.mark is Mark.UNJUDGED]
    return Review(
        game, judged, summarise(judged, game.moves[-1].time_ms if game.moves else 0), mistakes, unjudged
    )
