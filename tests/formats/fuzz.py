"""Random damage for every parser. `python -m tests.formats.fuzz ROUNDS` runs it at length."""

import random
import sys
from importlib import import_module

from sweeper_tui.cli.inspect import report
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Game
from sweeper_tui.formats import code
from tests.engine.model import random_field
from tests.formats import builders
from tests.formats.players import winning_game, with_mouse

TARGETS = [*builders.REPLAYS, "board.mbf", "board.text", "board.code"]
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
    if name in builders.REPLAYS:
        return builders.REPLAYS[name](field, with_mouse(winning_game(rng, field), pointer_moves=2)[0])
    if name == "board.mbf":
        return builders.mbf(field)
    return (str(field) if name == "board.text" else code.board_code(field, (0, 0))[:-7]).encode()


def _check_code(data: bytes) -> None:
    # A right checksum lets the damage through to the decoder.
    body = data.decode("latin-1")
    field, start = code.parse_code(body + code._checksum(body))
    assert field.spec.checked().contains(start)


def _check_file(name: str, data: bytes) -> None:
    replay = import_module(f"sweeper_tui.formats.{name.partition('.')[2]}").read(data)
    field, moves, player, _ = replay.recording
    figures, times = report(replay), [0, *(move.time_ms for move in moves)]
    assert (figures["bbbv_solved"] or 0) <= figures["bbbv"]
    assert times == sorted(times)
    assert player.isprintable()
    assert Game.on(field, moves).outcomes == replay.game.outcomes


def run(name: str, rng: random.Random, rounds: int) -> int:
    """How many damaged inputs were accepted. Anything but a sound result or an `InputError` is raised."""
    accepted = 0
    for number in range(rounds):
        if number % _ROUNDS_A_FILE == 0:
            sound = _sound_input(name, rng)
        data = damaged(rng, sound)
        try:
            _check_code(data) if name == "board.code" else _check_file(name, data)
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
