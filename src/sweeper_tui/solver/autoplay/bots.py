"""Someone's own solver, and the referee that shows it nothing but the position."""

import operator
import os
import random
import reprlib
import sys
import traceback
from collections.abc import Callable, Collection
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game, Status
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.autoplay.games import FirstClick

# A bot is too quick to watch, so its moves get a steady pace, with a pause each time that it is asked.
_PAUSE_MS = 300
_MOVE_MS = 100


class BotError(Exception):
    """A bot raised or made an illegal move."""

    def __init__(self, bot: str, seed: int, problem: InputError, position: str) -> None:
        super().__init__(bot, seed, problem, position)  # so that it can be pickled
        self.bot = bot
        self.seed = seed
        self.problem = problem
        self.position = position


class Bot(NamedTuple):
    """A `function(text, mines)` by its name, which every process can look up for itself."""

    name: str
    """`MODULE:FUNCTION`, where the module may be a file's path."""

    def check(self) -> None:
        """Raise `InputError` if it can't be loaded."""
        _load(self.name)

    def wins_game(self, spec: Spec, rule: FirstClick, seed: int) -> bool:
        return self.play(spec, rule, seed).status is Status.WON

    def play(self, spec: Spec, rule: FirstClick, seed: int) -> Game:
        """The finished game. The first click is made for the bot, so that all bots get the same boards."""
        function = _load(self.name)
        game = Game.on(rule.board(spec, seed))
        game.reveal(rule.start(spec))
        random.seed(seed)  # so that a bot that uses `random` plays the same game when it is watched
        time_ms = 0
        while not game.over:
            try:
                cells = _ask(function, game)
            except InputError as problem:
                raise BotError(self.name, seed, problem, str(game)) from None
            time_ms += _PAUSE_MS
            for cell in cells:
                if not game.is_open(cell):
                    time_ms += _MOVE_MS
                    game.reveal(cell, time_ms)
        return game


def our_moves(text: str, mines: int) -> list[Cell] | Cell | None:
    """Our solver as a bot."""
    analysis = analyse(text, mines)
    return analysis.safe or analysis.best_move


OUR_BOT = Bot(f"{__name__}:{our_moves.__name__}")


@cache
def _load(name: str) -> Callable[[str, int], object]:
    path, _, function_name = name.rpartition(":")
    folder, module_name = os.path.split(path.removesuffix(".py"))
    if not module_name or not function_name:
        raise InputError("'{name}' is not a bot. Give MODULE:FUNCTION, like mybot:play.", name=name)
    # An installed command doesn't look in the current folder by itself.
    sys.path.insert(0, os.path.abspath(folder))
    try:
        with redirect_stdout(sys.stderr):
            module = import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            raise InputError("There is no module '{module}' here or installed.", module=path) from None
        raise InputError("'{module}' can't be imported: {error}", module=path, error=_told(error)) from None
    function: Callable[[str, int], object] | None = getattr(module, function_name, None)
    if not callable(function):
        file = getattr(module, "__file__", None) or module_name
        raise InputError("{file} has no function '{function}'.", file=file, function=function_name)
    return function


def _ask(function: Callable[[str, int], object], game: Game) -> list[Cell]:
    try:
        # What a bot prints must not get into the report.
        with redirect_stdout(sys.stderr):
            answer = function(str(game), game.spec.mines)
    except (Exception, SystemExit) as error:
        raise InputError("It raised {error}", error=_told(error)) from None
    cells = _as_cells(answer)
    if not cells:
        raise InputError(
            "It returned {answer}, which is neither a (row, column) nor a list of them.",
            answer=reprlib.repr(answer),
        )
    for cell in cells:
        if not game.spec.contains(cell):
            last = game.spec.height - 1, game.spec.width - 1
            raise InputError(
                "It chose {cell}, but the board runs from (0, 0) to {last}.", cell=cell, last=last
            )
        if game.is_open(cell):
            raise InputError("It chose {cell}, which is already open.", cell=cell)
    return cells


def _as_cells(answer: Any) -> list[Cell]:
    """Empty if the answer is no cell and no collection of cells."""
    if isinstance(answer, Collection):
        for pairs in [answer], answer:
            try:
                return [(operator.index(row), operator.index(column)) for row, column in pairs]
            except (TypeError, ValueError):
                continue
    return []


def _told(error: BaseException) -> str:
    """The error in one line, with the last place that it passed in the bot's own file."""
    text = " ".join(traceback.format_exception_only(error)[-1].split())
    if isinstance(error, SyntaxError):
        return f"{text} ({error.filename}:{error.lineno})"
    ours = __file__, import_module.__code__.co_filename
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename not in ours and not frame.filename.startswith("<")
    ]
    places = [
        f" ({frame.filename}:{frame.lineno})" for frame in frames if frame.filename == frames[0].filename
    ]
    return text + "".join(places[-1:])
