"""Answering the puzzle on screen, from what the screen's board shows."""

from sweeper_tui.engine.coordinates import cell_name
from tests.puzzles.independent import cells_of, safe_cells


def right_cells(player):
    game = player.screen.game
    return safe_cells(game.visible_rows(), game.spec.mines)


def wrong_cells(player):
    return sorted(cells_of(player.screen.game.visible_rows(), ".") - set(right_cells(player)))


def solve(player, seconds=1):
    return player.wait(seconds).open(cell_name(right_cells(player)[0]))


def fail(player, seconds=1):
    return player.wait(seconds).open(cell_name(wrong_cells(player)[0]))


def give_up(player):
    """Miss, and ask for the answer."""
    return fail(player).press("n")


def opened(player, screen, *args, **options):
    """Open a screen by its navigator method, from the main menu."""
    player.stack.menu()
    getattr(player.stack, screen)(*args, **options)
    return player.send()
