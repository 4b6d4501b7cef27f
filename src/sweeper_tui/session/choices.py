"""What is remembered for the current player from one launch to the next."""

from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Table
from sweeper_tui.session.seat import Seat
from sweeper_tui.storage import players
from sweeper_tui.storage.connection import Connection


def difficulty(seat: Seat) -> Table:
    return seat.read(players.difficulty)


def remember_difficulty(seat: Seat, table: Table) -> None:
    seat.submit(lambda db, name: players.set_difficulty(db, name, table), key="difficulty", precious=False)


def remember_size(seat: Seat, spec: Spec) -> None:
    """The rules stay as they were last chosen, whatever a single game was started with."""

    def change(db: Connection, name: str) -> None:
        players.set_difficulty(db, name, players.difficulty(db, name)._replace(spec=spec))

    seat.submit(change, key="size", precious=False)
