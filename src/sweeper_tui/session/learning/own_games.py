"""Puzzles from the player's own games: finding the moments that give one, and cutting it when it is due.

The moments that a search finds are stored, so a change to how they are chosen must empty `game_puzzles`.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Reporter
from sweeper_tui.session import studies
from sweeper_tui.session.learning.exercise import AnyExercise, Exercise, Origin, RealGame
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.session.learning.reviews import LATEST_GAMES, Moment, Reviews
from sweeper_tui.session.learning.sets import PuzzleSet
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import learning
from sweeper_tui.storage.database import Connection, StorageError
from sweeper_tui.storage.finished import games
from sweeper_tui.training.puzzles.cutting import Cutting, cut_near
from sweeper_tui.training.puzzles.patch import TURNS

# So that one careless game doesn't crowd out all the others.
_MOST_PER_GAME = 3
# How many rows and columns from the click the safe cell may lie. After a stall it is the cell clicked.
_REACH = {Origin.DIED: 3, Origin.GUESSED: 2, Origin.STALLED: 0}


def search(player_context: PlayerContext, report: Reporter) -> Reviews:
    """Look through the games that haven't been searched for puzzles yet. Slow; any thread may call it."""
    database = player_context.store.database
    reviews = database.read(Reviews.read, player_context.player.id)
    unsearched = [uid for uid, found in reviews.games.items() if found is None]
    if not unsearched:
        return reviews
    candidates: dict[str, dict[int, Origin]] = defaultdict(dict)
    for _due_ms, moment in reviews.coming_back():
        candidates[moment.game_uid][moment.move] = moment.origin
    for each in studies.moments(database, studies.own_games(player_context), report, count=LATEST_GAMES):
        candidates[each.uid].setdefault(each.trouble.move, Origin(each.trouble.kind))
    for done, uid in enumerate(unsearched):
        report(done, len(unsearched))
        recording = database.read(_recording, uid) if candidates[uid] else None
        reviews.games[uid] = found = moments_to_practise(recording, candidates[uid]) if recording else {}
        with suppress(StorageError):  # then it is only searched again next time
            database.write(learning.keep_game_puzzles, uid, found)
    return reviews


def moments_to_practise(recording: Recording, candidates: dict[int, Origin]) -> dict[int, Origin]:
    """Those of the moves that give a puzzle, a loss first, and each deduction only once."""
    chosen: dict[int, Origin] = {}
    asked: set[Cell] = set()
    for move, origin in sorted(candidates.items(), key=lambda candidate: candidate[1] is not Origin.DIED):
        cutting = cut_at(recording, move, origin)
        if cutting and asked.isdisjoint(cutting.cells_read):
            chosen[move] = origin
            asked.update(cutting.cells_read)
        if len(chosen) == _MOST_PER_GAME:
            break
    return chosen


def cut_at(recording: Recording, move: int, origin: Origin) -> Cutting | None:
    """The puzzle that the player faced just before a move. It is the same each time."""
    click = recording.moves[move].cell if move < len(recording.moves) else None
    if click is None:
        return None
    game = GameEngine.on(recording.field, recording.moves[:move])
    return cut_near(game, click, _REACH[origin], Random(move).random, needs_pattern=origin is Origin.STALLED)


class DueSet(PuzzleSet):
    """The puzzles that have come back, and then new ones. Only answers are stored, so each is cut afresh."""

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress, self._cut_next)
        progress.player_context.store.flush()
        self._reviews: Reviews | None = None
        self._due: list[Moment] = []

    def _cut_next(self, so_far: Sequence[AnyExercise], report: Reporter) -> Exercise | None:
        player_context = self.progress.player_context
        if self._reviews is None:
            self._reviews = search(player_context, report)
            self._due = self._reviews.due(player_context.clock.unix_ms())
        exercise = None
        while exercise is None and len(so_far) < len(self._due):
            moment = self._due[len(so_far)]
            repeat = self._reviews.repeats.get(moment.name)
            exercise = _exercise(self.progress, moment, repeat.answers if repeat else 0)
            if exercise is None:
                self._due.remove(moment)
        self.size = min(self.size, len(self._due))
        return exercise


def _exercise(progress: Progress, moment: Moment, answers: int) -> Exercise | None:
    recording = progress.player_context.store.database.read(_recording, moment.game_uid)
    cutting = recording and cut_at(recording, moment.move, moment.origin)
    if not (recording and cutting):
        return None
    # First as it was played, and then turned a new way each time, so that the idea is learned.
    puzzle = cutting.turned(3 * answers % TURNS)
    before = GameEngine.on(recording.field, recording.moves[: moment.move])
    real_game = RealGame(recording, moment.move, before, moment.origin, cutting.answers)
    return Exercise(progress, puzzle, name=moment.name, real_game=real_game)


def _recording(db: Connection, uid: str) -> Recording | None:
    """None if the game is gone, or its replay is damaged."""
    result = games.find(db, uid)
    with suppress(InputError):
        return games.recording(db, result.id) if result and result.id else None
    return None
