"""What is remembered for the current player from one launch to the next."""

from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import players
from sweeper_tui.storage.connection import Connection


def difficulty(player_context: PlayerContext) -> Category:
    return player_context.read(players.difficulty)


def remember_difficulty(player_context: PlayerContext, category: Category) -> None:
    player_context.submit(
        lambda db, name: players.set_difficulty(db, name, category), key="difficulty", durable=False
    )


def remember_size(player_context: PlayerContext, spec: Spec) -> None:
    """The rules stay as they were last chosen, whatever a single game was started with."""

    def change(db: Connection, name: str) -> None:
        players.set_difficulty(db, name, players.difficulty(db, name)._replace(spec=spec))

    player_context.submit(change, key="size", durable=False)
