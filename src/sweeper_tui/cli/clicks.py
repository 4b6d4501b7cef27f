"""`sweeper clicks`: a board's par, and the moves that win it in that many clicks."""

import argparse
import json
import os

from sweeper_tui.cli.shared.options import add_data_dir, add_json
from sweeper_tui.cli.shared.stored import stored_game
from sweeper_tui.engine.game import GameEngine, Status
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.code import looks_like_code, parse_code
from sweeper_tui.formats.files import read_recording
from sweeper_tui.solver.clicks.par import fewest_clicks
from sweeper_tui.wording.clicks import against_par_text, par_text
from sweeper_tui.wording.i18n import _, sentences
from sweeper_tui.wording.words import move_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "board",
        metavar="FILE|ID|CODE",
        help=_("a replay or board file, a stored game's number, or a board code or link"),
    )
    parser.add_argument(
        "--exact", action="store_true", help=_("search on for a proof, which can take a minute")
    )
    add_json(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    recording = _recording(args)
    par = fewest_clicks(recording.field, exact=args.exact)
    game = GameEngine.on(recording.field, recording.moves)
    played = len(game.moves) if game.status is Status.WON else None
    if args.json:
        moves = [{"action": move.action.name.lower(), "cell": move.cell} for move in par.moves]
        print(json.dumps({"clicks": par.clicks, "proved": par.proved, "played": played, "moves": moves}))
    else:
        comparison = against_par_text(played, par.clicks) if played else ""
        print(sentences(par_text(par.clicks, par.proved), comparison), end="\n\n")
        width = len(str(par.clicks))
        for number, move in enumerate(par.moves, 1):
            print(f"{number:{width}}  {move_text(move, game.spec)}")
    return 0


def _recording(args: argparse.Namespace) -> Recording:
    given = args.board
    if not os.path.exists(given):
        if given.isdecimal():
            return stored_game(args, given)
        if looks_like_code(given):
            return Recording(parse_code(given)[0])
    return read_recording(given)
