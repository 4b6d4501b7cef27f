import random
import zlib

import pytest

from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import Spec
from sweeper_tui.storage import packing


@pytest.mark.parametrize("seed", range(20))
def test_boards_and_moves_come_back(seed):
    rng = random.Random(seed)
    width, height = rng.choice([2, 7, 8, 9, 30, 1000]), rng.randint(2, 20)
    field = place_mines(Spec(width, height, rng.randrange(1, width * height)), (0, 0), seed)
    moves = [
        Move(rng.choice(list(Action)), rng.randint(-1, 999), rng.randint(-1, 999), rng.getrandbits(40))
        for _ in range(rng.choice([0, 1, 300]))
    ]
    assert packing.unpack_field(field.spec, packing.pack_field(field)) == field
    shrunk = packing.shrink_moves(moves)
    assert packing.expand_moves(shrunk) == moves


def test_the_layout_is_as_documented():
    assert packing.pack_field(Minefield.parse("*.......*\n.*.......")) == bytes([1, 1, 2, 0])
    moves = [Move(Action.FLAG, 1, 258, 3), Move(Action.OPEN, -1, -1, 256)]
    regrouped = bytes([2, 0, 1, 255, 0, 255, 2, 255, 1, 255, 3, 0, 0, 1]) + bytes(12)
    assert zlib.decompress(packing.shrink_moves(moves)) == regrouped


@pytest.mark.parametrize("data", [b"", b"\1", b"\1\0\0", b"\1\0\0\0\0", b"\3\0\0\0", b"\0\2\0\0"])
def test_a_damaged_board_is_refused(data):
    with pytest.raises(InputError, match="damaged"):
        packing.unpack_field(Spec(9, 2, 1), data)


@pytest.mark.parametrize(
    "data",
    [b"", b"junk", zlib.compress(bytes(13))[:-1], zlib.compress(bytes(12)), zlib.compress(b"\x09" * 13)],
)
def test_damaged_moves_are_refused(data):
    with pytest.raises(InputError, match="damaged"):
        packing.expand_moves(data)
