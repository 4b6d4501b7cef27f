"""The board that `--board`, `--code` or `--race` brings, and the cell to start it on."""

import argparse
import os
import sys
from contextlib import suppress
from typing import NamedTuple

from sweeper_tui.cli.shared.stored import chosen_game
from sweeper_tui.engine.coordinates import cell_name, parse_cell
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.measures.starts import first_opened
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.spec import Cell
from sweeper_tui.formats.code import looks_like_code, parse_challenge, parse_code
from sweeper_tui.formats.files import play_file
from sweeper_tui.formats.text import STANDARD_INPUT, read_text
from sweeper_tui.session.rivals import Rival
from sweeper_tui.solver.generating.start import no_guess_start


class Board(NamedTuple):
    """A board to practise on."""

    field: Minefield
    start: Cell | None
    fair: bool


def given_board(args: argparse.Namespace) -> Board | Rival:
    """The board, or the rival to race. A challenge code is raced unless `--start` is given."""
    if args.race is not None:
        return _rival(args)
    start: Cell | None
    if args.code is not None:
        code = code_text(args.code)
        challenge = parse_challenge(code)
        if challenge and args.start is None:
            return Rival.of(challenge)
        field, start = parse_code(code)
        fair = challenge is not None and challenge.fair
    else:
        replay = play_file(args.board)
        field, fair = replay.recording.field, replay.recording.fair
        start = replay.start or first_opened(field, replay.game.moves)
    return Board(field, _chosen_start(field, args.start, start), fair)


def _rival(args: argparse.Namespace) -> Rival:
    """The game that `--race` names: a file, a stored game's number or a challenge code."""
    given = args.race
    if os.path.exists(given) or given.isdecimal() or not looks_like_code(given):
        return Rival.of(chosen_game(args, given))
    if challenge := parse_challenge(given):
        return Rival.of(challenge)
    raise InputError("That code holds a board but no game to race. Play it with --code.")


def code_text(argument: str) -> str:
    """The code itself, or the text of the file that is named in its place. `-` is standard input."""
    if argument != STANDARD_INPUT and not os.path.exists(argument):
        return argument
    text = read_text(argument)
    if argument == STANDARD_INPUT and not os.isatty(0):
        _take_keys_from_the_terminal()
    return text


def _chosen_start(field: Minefield, typed: str | None, known: Cell | None) -> Cell | None:
    """The cell that was typed, or else the one that came with the board, or else one that needs no guess."""
    if typed is None and known:
        return known
    if typed is None:
        return no_guess_start(field)
    start = parse_cell(typed, field.spec)
    if field.is_mine(start):
        raise InputError(
            "{cell} is a mine on this board, so a game can't start there.", cell=cell_name(start)
        )
    return start


def _take_keys_from_the_terminal() -> None:
    """Make the terminal standard input again, after a pipe. If there is none, the game will say so."""
    with suppress(OSError), open("CONIN$" if sys.platform == "win32" else "/dev/tty", "r+b", 0) as terminal:
        os.dup2(terminal.fileno(), 0)
