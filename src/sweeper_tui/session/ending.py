"""A game that has just been won or lost: storing it, its place, its verdict and its player's name."""

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Kind, Mode, Result, SavedGame, Standing, clean_name
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import finishing
from sweeper_tui.storage.connection import Connection
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.results import result_of
from sweeper_tui.storage.writer import Job
from sweeper_tui.training.judging.verdict import Verdict, judge_loss


class Ending:
    def __init__(self, player_context: PlayerContext, game: Game, last: SavedGame, *, by_mouse: bool) -> None:
        assert last.field is not None
        kind = Kind.RANKED if last.ranked else Kind.PRACTICE
        result = result_of(game, last.category, last.uid, kind, player_context.player.name, last.saved_at_ms)
        self._recording = Recording(
            last.field, last.moves, fair=last.category.mode is Mode.FAIR, by_mouse=by_mouse
        )
        self._player_context, self._last, self._result = (
            player_context,
            last,
            result._replace(by_mouse=by_mouse),
        )
        self._jobs: list[Job[Standing]] = []

    @property
    def standing(self) -> Standing | None:
        """None until the database has taken the game."""
        return next((job.value for job in reversed(self._jobs) if job.done), None)

    @property
    def result(self) -> Result:
        return self.standing.result if self.standing else self._result

    @property
    def recording(self) -> Recording:
        return self._recording._replace(player=self.result.name, played_at_ms=self.result.played_at_ms)

    @property
    def is_ranked_win(self) -> bool:
        return self.result.won and self.result.kind is Kind.RANKED

    @property
    def asks_name(self) -> bool:
        return self.is_ranked_win and not self._player_context.given_name

    def store(self) -> None:
        """Storing it again changes nothing but its player."""
        result, last = self._result, self._last

        def change(db: Connection, name: str) -> Standing:
            return finishing.finish(db, result._replace(name=name), last._replace(player=name))

        self._jobs.append(self._player_context.submit(change))

    def name_player(self, typed: str) -> None:
        """Give the game to this player, who plays on from here."""
        name = clean_name(typed)
        if name and name != self._result.name:  # leaving the stand-in as it is chooses no name
            self._player_context.switch_to(name)
            self.store()
            self._player_context.store.settle()

    def verdict(self) -> "Verdict":
        """Judge a loss, and store whether it was avoidable. Any thread may call this."""
        verdict, result = judge_loss(Game.on(self.recording.field, self.recording.moves)), self._result
        avoidable = verdict.avoidable
        self._result = result._replace(avoidable=avoidable)
        self._player_context.store.submit(lambda db: games.set_verdict(db, result, avoidable))
        return verdict
