"""The steps after `4.sql` that SQL can't make: ratings and verdicts from before 0.3.0."""

from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.spec import Spec
from sweeper_tui.storage import packing

# The puzzle rating of 0.2.0: Elo, with a stake that shrank with each answer.
_FIRST_RATING, _ELO_SCALE = 900.0, 400
_FIRST_STAKE, _STAKE_KEPT, _LEAST_STAKE = 200, 0.96, 32


def finish(db: Connection, *, for_one_read: bool) -> None:
    """A copy that is made `for_one_read` keeps its old verdicts, as judging takes time."""
    _freeze_old_ratings(db)
    if not for_one_read:
        _judge_old_losses(db)
    db.execute("DROP TABLE old_verdicts")


def _freeze_old_ratings(db: Connection) -> None:
    """Store the ratings before and after each answer from 0.2.0, as that release showed them."""
    answers = db.execute(
        """SELECT player, uid, rating, solved FROM puzzle_attempts
        WHERE is_first AND player_rating IS NULL ORDER BY player, at_ms, uid"""
    ).fetchall()
    for _player, own_answers in groupby(answers, itemgetter(0)):
        before = _FIRST_RATING
        for count, (_player, uid, puzzle, solved) in enumerate(own_answers):
            stake = max(_FIRST_STAKE * _STAKE_KEPT**count, _LEAST_STAKE)
            expected = 1 / (1 + 10 ** ((puzzle - before) / _ELO_SCALE))
            after = max(before + stake * (solved - expected), 0)
            update = "UPDATE puzzle_attempts SET player_rating = ?, frozen_rating = ? WHERE uid = ?"
            db.execute(update, [before, after, uid])
            before = after


def _judge_old_losses(db: Connection) -> None:
    """Judge again the losses that 0.2.0 or 0.1.0 judged. Where that can't be done, the old verdict stands."""
    losses = db.execute(
        """SELECT games.id, width, height, mines, mode, field, moves FROM old_verdicts JOIN games USING (uid)
        JOIN replays ON game_id = games.id JOIN tables ON tables.id = table_id"""
    ).fetchall()
    if not losses:
        return
    from sweeper_tui.training.judging.verdict import judge_loss  # slow to load, and a new database has none

    for game_id, width, height, mines, mode, field, moves in losses:
        with suppress(InputError):
            board = packing.unpack_field(Spec(width, height, mines), field)
            verdict = judge_loss(GameEngine.on(board, packing.expand_moves(moves)), fair=mode == "fair")
            update = "UPDATE games SET avoidable = coalesce(?, avoidable) WHERE id = ?"
            db.execute(update, [verdict.avoidable, game_id])
