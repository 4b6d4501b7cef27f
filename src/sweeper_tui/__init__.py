"""Minesweeper for the terminal, and its rules and solver for scripts."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sweeper_tui.engine.errors import InputError
    from sweeper_tui.engine.game import Status
    from sweeper_tui.engine.measures.metrics import Figures, figures
    from sweeper_tui.engine.minefield import Minefield
    from sweeper_tui.engine.moves import Action, Move, Outcome, Recording, Refusal
    from sweeper_tui.engine.spec import Spec
    from sweeper_tui.formats.challenge import Challenge
    from sweeper_tui.formats.code import board_code, challenge_code, parse_challenge, parse_code
    from sweeper_tui.formats.files import read_recording, read_recordings, write_recording
    from sweeper_tui.solver.analysis import Analysis, analyse
    from sweeper_tui.solver.clicks.par import Par, fewest_clicks
    from sweeper_tui.solver.explaining.hints import Advice, Hint, find_hint
    from sweeper_tui.solver.explaining.steps import Number, Rule, Step
    from sweeper_tui.solver.fair.game import Game
    from sweeper_tui.solver.generating.generation import generate
    from sweeper_tui.solver.guessing.recommendation import Guess, Why
    from sweeper_tui.solver.logic.position import Position
    from sweeper_tui.solver.patterns.catalogue import Family, Pattern
    from sweeper_tui.training.coaching.game_review import Review, review_game
    from sweeper_tui.training.coaching.summary import Summary
    from sweeper_tui.training.judging.judge import Judgement, Mark
    from sweeper_tui.training.judging.reason import Reason
    from sweeper_tui.wording.explaining.hints import hint_text

__version__ = "0.3.0"
__all__ = [
    "Action",
    "Advice",
    "Analysis",
    "Challenge",
    "Family",
    "Figures",
    "Game",
    "Guess",
    "Hint",
    "InputError",
    "Judgement",
    "Mark",
    "Minefield",
    "Move",
    "Number",
    "Outcome",
    "Par",
    "Pattern",
    "Position",
    "Reason",
    "Recording",
    "Refusal",
    "Review",
    "Rule",
    "Spec",
    "Status",
    "Step",
    "Summary",
    "Why",
    "analyse",
    "board_code",
    "challenge_code",
    "fewest_clicks",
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

# The module of each public name. It is imported on first use, so that a script loads only what it calls.
_MODULES = {
    "Action": "engine.moves",
    "Advice": "solver.explaining.hints",
    "Analysis": "solver.analysis",
    "Challenge": "formats.challenge",
    "Family": "solver.patterns.catalogue",
    "Figures": "engine.measures.metrics",
    "Game": "solver.fair.game",
    "Guess": "solver.guessing.recommendation",
    "Hint": "solver.explaining.hints",
    "InputError": "engine.errors",
    "Judgement": "training.judging.judge",
    "Mark": "training.judging.judge",
    "Minefield": "engine.minefield",
    "Move": "engine.moves",
    "Number": "solver.explaining.steps",
    "Outcome": "engine.moves",
    "Par": "solver.clicks.par",
    "Pattern": "solver.patterns.catalogue",
    "Position": "solver.logic.position",
    "Reason": "training.judging.reason",
    "Recording": "engine.moves",
    "Refusal": "engine.moves",
    "Review": "training.coaching.game_review",
    "Rule": "solver.explaining.steps",
    "Spec": "engine.spec",
    "Status": "engine.game",
    "Step": "solver.explaining.steps",
    "Summary": "training.coaching.summary",
    "Why": "solver.guessing.recommendation",
    "analyse": "solver.analysis",
    "board_code": "formats.code",
    "challenge_code": "formats.code",
    "fewest_clicks": "solver.clicks.par",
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
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
