"""Random layouts: uniform, portable, and safe at the start."""

import random
from collections import Counter
from math import comb

import pytest

from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.engine.spec import LEVELS, Spec
from tests.solver.uniformity import assert_uniform


def test_a_seed_gives_the_same_board_everywhere():
    assert str(place_mines(LEVELS["beginner"], (4, 4), seed=7)).split() == [
        ".........",
        "....*....",
        ".*.......",
        "..*......",
        ".*.......",
        "*......*.",
        ".........",
        ".*..**...",
        ".......*.",
    ]


def test_different_seeds_and_no_seed_give_different_boards():
    seeds = [0, 1, -1, 2**64, 10**5000, None, None]
    assert len({place_mines(LEVELS["expert"], (0, 0), seed) for seed in seeds}) == len(seeds)


def test_the_start_is_a_zero_wherever_the_mines_leave_room():
    chooser = random.Random(1)
    for seed in range(500):
        width, height = chooser.randint(2, 7), chooser.randint(2, 7)
        spec = Spec(width, height, chooser.randrange(1, width * height))
        start = chooser.randrange(height), chooser.randrange(width)
        field = place_mines(spec, start, seed)
        assert field.spec == spec
        assert not field.is_mine(start)
        if spec.mines < width * height - len(spec.neighbours(start)):
            assert not any(map(field.is_mine, spec.neighbours(start)))


@pytest.mark.parametrize(
    ("mines", "opening", "room"), [(1, True, 8), (3, True, 8), (2, False, 11), (9, True, 11)]
)
def test_every_layout_is_equally_likely(mines, opening, room):
    layouts = Counter(place_mines(Spec(4, 3, mines), (0, 0), seed, opening=opening) for seed in range(4000))
    assert_uniform(layouts, comb(room, mines))


@pytest.mark.parametrize("mines", [1, 500_000, 999_999])
def test_the_largest_board_at_any_density(mines):
    spec = Spec(1000, 1000, mines)
    assert place_mines(spec, (999, 999), seed=1).spec == spec


def test_choosing_none_or_more_than_there_are():
    chance = SeededRandom(Grid(4, 4), seed=1)
    assert chance.choose(0b1011, 0) == 0
    assert chance.choose(0b1011, 5) == 0b1011
    assert chance.choose(0, 1) == 0
