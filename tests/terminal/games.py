"""The board that the terminal tests play on, and playing a board out by keys."""

from sweeper_tui import Game
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.storage.database import Database
from sweeper_tui.storage.unfinished import saves
from tests.terminal.console import arrows

BOARD = """\
*.*....
.......
.......
.......
*.....*
"""
UNTOUCHED = [".......", ".......", "...o...", ".......", "......."]
"""Logic clears the board from its centre, so that is marked as the start."""
OPENED = ["...1000", "1211000", "0000000", "1100011", ".10001."]
"""After opening the centre, C4."""
WON = ["F2F1000", "1211000", "0000000", "1100011", "F10001F"]


def saved_games(folder):
    return [
        Game.on(saved.field, saved.moves)
        for saved in Database(folder / "sweeper.db").read(
            lambda db: [saves.load(db, game.uid) for game in saves.listing(db)]
        )
    ]


def winning_keys(field=None):
    """Arrows and spaces that win, once the centre has been opened."""
    game = Game.on(field or Minefield.parse(BOARD))
    cursor, keys = game.spec.centre, ""
    game.reveal(cursor)
    for row in range(game.spec.height):
        for column in range(game.spec.width):
            cell = row, column
            if not (game.field.is_mine(cell) or game.is_open(cell)):
                game.reveal(cell)
                keys += arrows(cursor, cell) + " "
                cursor = cell
    return keys


def open_centre(game):
    game.send(" ").until(lambda: game.board == OPENED)
    return game
