"""Minesweeper for the terminal, and its rules and solver for scripts."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sweeper_tui.engine.errors import InputError
    from sweeper_tui.engine.game import Status
    from sweeper_tui.engine.measures.metrics import Figures, figures
    from sweeper_tui.engine.minefield import Minefield
    from sweeper_tui.engine.moves import Recording
    from sweeper_tui.formats.challenge import Challenge
    from sweeper_tui.formats.code import board_code, challenge_code, parse_challenge, parse_code
    from sweeper_tui.formats.files import read_recording, read_recordings, write_recording
    from sweeper_tui.solver.analysis import Analysis, analyse
    from sweeper_tui.solver.explaining.hints import Hint, find_hint
    from sweeper_tui.solver.explaining.steps import Step
    from sweeper_tui.solver.fair.game import Game
    from sweeper_tui.solver.generating.generation import generate
    from sweeper_tui.solver.patterns.catalogue import Pattern
    from sweeper_tui.training.coaching.game_review import Review, review_game
    from sweeper_tui.training.judging.judge import Judgement, Mark
    from sweeper_tui.wording.explaining.hints import hint_text

__version__ = "0.2.0"
__all__ = [
    "Analysis",
    "Challenge",
    "Figures",
    "Game",
    "Hint",
    "InputError",
    "Judgement",
    "Mark",
    "Minefield",
    "Pattern",
    "Recording",
    "Review",
    "Status",
    "Step",
    "analyse",
    "board_code",
    "challenge_code",
    "figures",
    "find_hint",
    "generate",
    "hint_text",
    "parse_challenge",
    "parse_code",
    "read_recording",
    "read_recordings",
    "review_game",
    "write_recording",
]

# Each name is imported on first use, so that starting the game doesn't load the solver.
_HOMES = {
    "Analysis": "solver.analysis",
    "Challenge": "formats.challenge",
    "Figures": "engine.measures.metrics",
    "Game": "solver.fair.game",
    "Hint": "solver.explaining.hints",
    "InputError": "engine.errors",
    "Judgement": "training.judging.judge",
    "Mark": "training.judging.judge",
    "Minefield": "engine.minefield",
    "Pattern": "solver.patterns.catalogue",
    "Recording": "engine.moves",
    "Review": "training.coaching.game_review",
    "Status": "engine.game",
    "Step": "solver.explaining.steps",
    "analyse": "solver.analysis",
    "board_code": "formats.code",
    "challenge_code": "formats.code",
    "figures": "engine.measures.metrics",
    "find_hint": "solver.explaining.hints",
    "generate": "solver.generating.generation",
    "hint_text": "wording.explaining.hints",
    "parse_challenge": "formats.code",
    "parse_code": "formats.code",
    "read_recording": "formats.files",
    "read_recordings": "formats.files",
    "review_game": "training.coaching.game_review",
    "write_recording": "formats.files",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
