"""A game's figures as the row that is stored for it."""

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.records import Category, Kind, Result


def result_of(game: Game, category: Category, uid: str, kind: Kind, name: str, played_at_ms: int) -> Result:
    found = figures(game)
    return Result(
        category,
        uid,
        kind,
        name,
        played_at_ms,
        won=found.won,
        time_ms=found.time_ms,
        bbbv=found.bbbv,
        bbbv_solved=found.bbbv_solved,
        left_clicks=found.left,
        right_clicks=found.right,
        double_clicks=found.double,
    )
