"""Turning moves into mouse buttons, for the formats that record nothing else.

Every move stays one click of its own kind, so the figures survive. Question marks don't: EVF has none,
and no single click makes every change of mark that a key can. Such a move becomes a click beside the board,
which counts only once a cell is open. So a game that goes no further than its first cell loses it.
"""

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.moves import Action, Move, Recording, Refusal
from sweeper_tui.engine.spec import Cell
from sweeper_tui.formats.replay import check_duration
from sweeper_tui.formats.replays.mouse import CELL_PIXELS, Input, MouseEvent

_RIGHT_CLICK = (Input.RIGHT_DOWN, Input.RIGHT_UP)
_CLICKS = {
    Action.OPEN: (Input.LEFT_DOWN, Input.LEFT_UP),
    Action.CHORD: (Input.LEFT_DOWN, Input.RIGHT_DOWN, Input.LEFT_UP, Input.RIGHT_UP),
}


def as_events(recording: Recording) -> tuple[GameEngine, list[MouseEvent]]:
    """The recording's game, and events that play one with the same figures."""
    field = recording.field
    game = GameEngine.on(field, recording.moves)
    check_duration(game)
    # A file counts no chord beside the board. One on a mine is sure to be wasted too.
    mine = next(field.mine_cells())
    events: list[MouseEvent] = []
    now = 0
    for move in _with_clean_start(_as_toggles(game), game):
        now = max(now, move.time_ms)
        if cell := move.cell or (mine if move.action == Action.CHORD else None):
            y, x = (index * CELL_PIXELS + CELL_PIXELS // 2 for index in cell)
        else:
            x, y = field.width * CELL_PIXELS, field.height * CELL_PIXELS
        events += [(kind, now, x, y) for kind in _CLICKS.get(move.action, _RIGHT_CLICK)]
    if game.over and game.moves[-1].action == Action.CHORD:
        events.pop()  # The first release ended the game.
    return game, events


def _as_toggles(game: GameEngine) -> list[Move]:
    """The moves, such that a mark on a hidden cell always sets or lifts a flag. The rest go off the board."""
    flagged: set[Cell] = set()
    moves = []
    for move, outcome in zip(game.moves, game.outcomes, strict=True):
        stays = outcome.refusal is not Refusal.OFF_BOARD
        if stays and move.action not in _CLICKS and outcome.refusal is not Refusal.ALREADY_OPEN:
            stays = (move.action == Action.FLAG) != (move.cell in flagged)
            if stays:
                flagged ^= {move.board_cell}
        moves.append(move if stays else Move.beside_board(move.action, move.time_ms))
    return moves


def _with_clean_start(moves: list[Move], game: GameEngine) -> list[Move]:
    """The moves, with only the flags that stay put ahead of the first opened cell.

    ms-toollib forgets other clicks before the start, so they are wasted just after it instead. If the first
    cell ends the game there is no such moment, and the moves stay as they are.
    """
    opens = (n for n, move in enumerate(moves) if move.action == Action.OPEN and game.outcomes[n].changed)
    start = next(opens, None)
    if start is None or (game.over and start == len(moves) - 1):
        return moves
    standing: dict[Cell, Move] = {}
    wasted = []
    for move in moves[:start]:
        if move.action == Action.FLAG and move.cell:
            standing[move.cell] = move
            continue
        wasted.append(Move.beside_board(move.action))
        if move.action not in _CLICKS and move.cell in standing:
            del standing[move.cell]
            wasted.append(Move.beside_board(Action.FLAG))
    return [*standing.values(), moves[start], *wasted, *moves[start + 1 :]]
