"""How far apart the board's colours look, also to players who are colour-blind.

Each figure is the CIEDE2000 difference of the closest pair: under 5 they nearly merge, and from 15 they are
plainly different colours. ColorAide simulates the complete lack of each kind of cone.
"""

from collections.abc import Sequence
from itertools import combinations

from coloraide import Color

from sweeper_tui.ui.palettes import palette
from sweeper_tui.ui.settings import THEMES

RED_GREEN = ("protan", "deutan")
SIGHTS = ("typical", *RED_GREEN, "tritan")
_FIRST_GREY = 232
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)


def rgb(colour: int) -> tuple[int, ...]:
    """One of xterm's colours from 16 to 255."""
    if colour >= _FIRST_GREY:
        return (8 + 10 * (colour - _FIRST_GREY),) * 3
    return tuple(_CUBE_LEVELS[(colour - 16) // step % 6] for step in (36, 6, 1))


def least_distance(colours: Sequence[int], sight: str) -> float:
    seen = [Color("srgb", [level / 255 for level in rgb(colour)]) for colour in colours]
    if sight != "typical":
        seen = [colour.filter(sight).clip() for colour in seen]
    return min(one.delta_e(other, method="2000") for one, other in combinations(seen, 2))


def main() -> None:
    print(f"{'':36}", *(f"{sight:>8}" for sight in SIGHTS))
    for theme in THEMES:
        _text, board = palette(theme, 256, dark=True)
        groups = {
            "2 and 3": board.numbers[1:3],
            "1 to 4": board.numbers[:4],
            "1 to 6": board.numbers[:6],
            "safe and mine": (board.safe.paper, board.danger.paper),
            "a hint's three sets": (board.first.paper, board.second.paper, board.shared.paper),
        }
        for name, colours in groups.items():
            print(f"{theme:15} {name:20}", *(f"{least_distance(colours, sight):8.0f}" for sight in SIGHTS))


if __name__ == "__main__":
    main()
