"""Minesweeper for the terminal, and its rules and solver for scripts."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sweeper_tui.engine.errors import InputError
    from sweeper_tui.engine.game import Status
    from sweeper_tui.engine.minefield import Minefield
    from sweeper_tui.solver.analysis import Analysis, analyse
    from sweeper_tui.solver.fair.game import Game
    from sweeper_tui.solver.generating.generation import generate

__version__ = "0.1.0"
__all__ = ["Analysis", "Game", "InputError", "Minefield", "Status", "analyse", "generate"]

# Each name is imported on first use, so that starting the game doesn't load the solver.
_HOMES = {
    "Analysis": "solver.analysis",
    "Game": "solver.fair.game",
    "InputError": "engine.errors",
    "Minefield": "engine.minefield",
    "Status": "engine.game",
    "analyse": "solver.analysis",
    "generate": "solver.generating.generation",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
