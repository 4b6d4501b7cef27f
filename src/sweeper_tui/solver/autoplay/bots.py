"""Playing a game with a user's own solver, which is shown nothing but the position."""

import operator
import random
import reprlib
from collections.abc import Collection
from typing import Any, NamedTuple

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import GameEngine, Status
from sweeper_tui.engine.spec import Cell, Spec
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.autoplay.bot_code import BotFunction, describe_error, load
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
        load(self.name)

    def wins_game(self, spec: Spec, rule: FirstClick, seed: int) -> bool:
        return self.play(spec, rule, seed).status is Status.WON

    def play(self, spec: Spec, rule: FirstClick, seed: int) -> GameEngine:
        """The finished game. The first click is made for the bot, so that all bots get the same boards."""
        code = load(self.name)
        with code.running():
            return self._play(code.function, spec, rule, seed)

    def _play(self, function: BotFunction, spec: Spec, rule: FirstClick, seed: int) -> GameEngine:
        game = GameEngine.on(rule.board(spec, seed))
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


def _ask(function: BotFunction, game: GameEngine) -> list[Cell]:
    """The cells that the bot wants opened. Raises `InputError` if it fails or its answer can't be played."""
    try:
        answer = function(str(game), game.spec.mines)
    except (Exception, SystemExit) as error:
        raise InputError("It raised {error}", error=describe_error(error)) from None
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
