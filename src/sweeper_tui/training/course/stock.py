"""The units' boards, and the puzzles that the puzzle screen can't set. scripts/stock_course.py finds them."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from sweeper_tui.training.course.units import Part, Unit

STOCK_FILE = Path(__file__).with_name("stock.txt")
"""Each line has a unit's key, a part, a limit or 0, and the rows of a picture as `Assignment` reads it."""


class Stocked(NamedTuple):
    """A picture, and the most keys or clicks that it may take."""

    picture: str
    limit: int | None


def stock(unit: Unit, part: Part) -> list[Stocked]:
    lines = (line.split(maxsplit=3) for line in STOCK_FILE.read_text("utf-8").splitlines())
    return [
        Stocked(picture, int(limit) or None)
        for key, its_part, limit, picture in lines
        if (key, its_part) == (unit.key, part)
    ]


def deal(unit: Unit, part: Part, count: int, random: Random) -> list[Stocked]:
    """So many pictures in a row from the stock, which takes each kind in turn. Each may be mirrored."""
    stocked = stock(unit, part)
    first = random.randrange(len(stocked))
    dealt = (stocked[(first + number) % len(stocked)] for number in range(count))
    return [Stocked(_mirrored(picture, random), limit) for picture, limit in dealt]


def _mirrored(picture: str, random: Random) -> str:
    down, across = random.choice((1, -1)), random.choice((1, -1))
    return " ".join(row[::across] for row in picture.split()[::down])
