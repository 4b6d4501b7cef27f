"""The bit tricks on one row, checked on every short row and on long random ones."""

import itertools
import random
import re

from sweeper_tui.engine.rows import as_hex_digits, columns, fill_runs, hex_text, runs, widen


def spans(bits: int) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer("1+", f"{bits:b}"[::-1])]


def filled_slowly(seeds: int, passable: int) -> int:
    whole_runs = [(1 << stop) - (1 << start) for start, stop in spans(passable)]
    return sum(run for run in whole_runs if run & seeds)


def test_widen():
    assert widen(0b1001001) == 0b11111111
    assert widen(0b0001000) == 0b0011100


def test_columns_and_runs():
    for bits in range(512):
        assert list(columns(bits)) == [column for column in range(9) if bits >> column & 1]
        assert list(runs(bits)) == spans(bits)


def test_fill_runs_on_every_short_row():
    for seeds, passable in itertools.product(range(256), repeat=2):
        if seeds & passable == seeds:
            assert fill_runs(seeds, passable) == filled_slowly(seeds, passable)


def test_fill_runs_on_long_rows():
    rng = random.Random(1)
    for _ in range(500):
        walls, seeds = (sum(1 << at for at in rng.sample(range(1000), rng.randint(0, 30))) for _ in range(2))
        passable = (1 << 1000) - 1 - walls
        assert fill_runs(seeds & passable, passable) == filled_slowly(seeds & passable, passable)


def test_rows_add_up_cell_by_cell():
    assert hex_text(as_hex_digits(0b0011) + as_hex_digits(0b0110), 5) == "12100"
