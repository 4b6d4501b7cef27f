"""Random damage for every parser. `python -m tests.formats.fuzz ROUNDS` runs it at length."""

import random
import sys
from unittest.mock import patch

from sweeper_tui import Game
from sweeper_tui.cli.inspect import report
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats import code, code_bits, files
from sweeper_tui.solver.analysis import analyse
from sweeper_tui.solver.reading import read_position
from sweeper_tui.text import printable
from tests.engine.model import random_field
from tests.formats import builders
from tests.formats.mvf_builders import CLONES
from tests.formats.players import winning_game, with_mouse

_REPLAYS = builders.REPLAYS | CLONES
_OTHERS = ["set.evfs", "board.mbf", "board.text", "board.board", "link.text", "board.code", "challenge.code"]
TARGETS = [*_REPLAYS, *_OTHERS, "pasted.position", "mine.position", "board.position"]
_ROUNDS_A_FILE = 100
_TELLING_BYTES = b"\0\1\2\3\x7f\x80\xff\n\r 019-.:*(["


def damaged(rng: random.Random, data: bytes) -> bytes:
    changed = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 8])):
        # Half of the damage goes to the header, where a byte matters most.
        at = rng.randint(0, rng.choice([len(changed), min(len(changed), 120)]))
        elsewhere = rng.randrange(len(data))
        telling = bytes([rng.choice(_TELLING_BYTES)])
        new = rng.choice([b"", rng.randbytes(1), telling, telling * 30, data[elsewhere : elsewhere + 40]])
        changed[at : at + rng.choice([0, 1, len(new), len(new), 20])] = new
    return bytes(changed)


def _sound_input(name: str, rng: random.Random) -> bytes:
    field = random_field(rng, 8)
    game = winning_game(rng, field)
    events = with_mouse(game, pointer_moves=2)[0]
    if name in _REPLAYS:
        return _REPLAYS[name](field, events)
    seen = str(Game.on(field, game.moves[:1]))
    others = {
        "set.evfs": builders.evfs(builders.evf4(field, events), builders.evf3(field, events)),
        "board.mbf": builders.mbf(field),
        "board.text": str(field),
        "board.board": builders.board_file(field),
        "link.text": builders.link(field),
        "board.code": code.board_code(field, (0, 0))[:-7],
        "challenge.code": code.challenge_code(Recording(field, game.moves, "Ada"))[:-7],
        "pasted.position": seen.replace(".", "x").replace("0", "."),
        "mine.position": "{}x{}x{}\n".format(*field.spec) + seen.replace(".", "H"),
        "board.position": builders.board_file(field),
    }
    return others[name].encode() if isinstance(others[name], str) else others[name]


def _check_code(_name: str, data: bytes) -> None:
    # A right checksum lets the damage through to the decoder.
    body = data.decode("latin-1")
    whole = body + code_bits.checksum(body)
    field, start = code.parse_code(whole)
    assert field.spec.checked().contains(start)
    if rival := code.parse_challenge(whole):
        assert printable(rival.player) == rival.player
        assert rival.opened_at(rival.time_ms // 3) <= rival.pace[-1] <= Game.on(field).safe_left


def _check_position(name: str, data: bytes) -> None:
    result = analyse(read_position(data.decode("latin-1"), 3 if name.startswith("pasted") else None))
    assert not set(result.safe) & set(result.mines)


def _check_file(name: str, data: bytes) -> None:
    with patch.object(files, "read_bytes", lambda _path: data):
        for _name, found in files.play_each(name):
            if isinstance(found, InputError):
                raise found
            _check_replay(found)


def _check_replay(replay) -> None:
    field, moves, player, *_ = replay.recording
    figures, times = report(replay), [0, *(move.time_ms for move in moves)]
    assert (figures["bbbv_solved"] or 0) <= figures["bbbv"]
    assert times == sorted(times)
    assert printable(player) == player
    assert Game.on(field, moves).outcomes == replay.game.outcomes


def run(name: str, rng: random.Random, rounds: int) -> int:
    """How many damaged inputs were accepted. Anything but a sound result or an `InputError` is raised."""
    accepted = 0
    check = {"code": _check_code, "position": _check_position}.get(name.partition(".")[2], _check_file)
    for number in range(rounds):
        if number % _ROUNDS_A_FILE == 0:
            sound = _sound_input(name, rng)
        data = damaged(rng, sound)
        try:
            check(name, data)
        except InputError as error:
            message = str(error)
        else:
            accepted += 1
            continue
        assert message.isprintable()
    return accepted


if __name__ == "__main__":
    seed = random.randrange(2**32)
    for target in TARGETS:
        print(f"{target}, seed {seed}:", run(target, random.Random(seed), int(sys.argv[1])), "accepted")
