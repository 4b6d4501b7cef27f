"""No-guess boards: cleared by logic, uniform, within limits, and the same for a seed."""

import datetime
import hashlib
import random
from collections import Counter
from itertools import combinations
from statistics import mean

import pytest

from sweeper_tui import Game, InputError, Minefield, generate
from sweeper_tui.cli import main
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.placement import place_mines, room_for_mines
from sweeper_tui.engine.seeded_random import SeededRandom
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.counting.count import WORK, count
from sweeper_tui.solver.generating.clearing import has_coin_flip, is_solvable, sweep
from sweeper_tui.solver.generating.daily import daily_board
from sweeper_tui.solver.generating.generation import check_no_guess, is_uniform
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.logic.rules import by_one_number, by_two_numbers
from tests.solver.plain_logic import clears
from tests.solver.uniformity import assert_uniform


def random_layouts(spec, how_many):
    grid = Grid(spec.width, spec.height)
    chance = SeededRandom(grid, seed=spec.mines)
    for _ in range(how_many):
        start = chance.choose(grid.board, 1)
        room = room_for_mines(grid, start, spec.mines)
        yield grid, start, room, chance.choose(room, spec.mines)


def fingerprint(fields):
    return hashlib.sha256("\n\n".join(map(str, fields)).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    "spec",
    [
        *LEVELS.values(),
        (30, 20, 130),
        (30, 16, 130),
        (30, 16, 170),
        (9, 9, 36),
        (4, 4, 7),
        (60, 3, 63),
        (3, 5, 1),
    ],
)
def test_logic_clears_the_board_from_any_start(spec):
    width, height, _ = spec
    for seed, start in enumerate(
        [(0, 0), (height - 1, width - 1), (0, width // 2), (height // 2, width // 2)]
    ):
        field = generate(*spec, start=start, no_guess=True, seed=seed)
        assert field.spec == spec
        assert field.zeros[start[0]] >> start[1] & 1
        assert clears(field, start)


@pytest.mark.parametrize("spec", [(100, 100, 2000), (100, 100, 3600), (250, 3, 337), (40, 250, 3600)])
def test_the_largest_boards_are_cleared_from_what_is_visible(spec):
    field = generate(*spec, start=(0, 0), no_guess=True, seed=1)
    assert field.spec == spec
    grid = Grid(field.width, field.height)
    layout, opened, mines = grid.from_rows(field.rows), 1, 0
    while opened | layout != grid.board and mines != layout:
        position = Position.showing(grid, layout, opened)
        proved = by_one_number(position)
        safe, mines = proved if proved.safe else by_two_numbers(position, proved)
        assert safe or mines == layout
        opened |= safe


def test_every_small_board_that_passes_the_check_can_be_made_from_every_cell():
    for width, height in (5, 3), (3, 6), (4, 4), (5, 5):
        for mines in range(1, width * height * 45 // 100 + 1):
            check_no_guess(Spec(width, height, mines))
            for index in range(width * height):
                start = divmod(index, width)
                assert clears(generate(width, height, mines, start=start, no_guess=True, seed=index), start)


def test_every_solvable_board_is_equally_likely():
    room = [(r, c) for r in range(4) for c in range(4) if max(r, c) > 1]
    fields = [Minefield.from_cells(4, 4, mines) for mines in combinations(room, 3)]
    solvable = {field for field in fields if clears(field, (0, 0))}
    seen = Counter(generate(4, 4, 3, start=(0, 0), no_guess=True, seed=seed) for seed in range(4000))
    assert set(seen) == solvable != set(fields)
    assert_uniform(seen, len(solvable))


def test_expert_boards_are_as_hard_as_uniform_ones():
    # One board's 3BV varies by about 19, so this mean varies by 0.6.
    fields = [generate(30, 16, 99, no_guess=True, seed=seed) for seed in range(1000)]
    assert 170 < mean(figures(Game.on(field)).bbbv for field in fields) < 173.6


def test_the_levels_and_their_like_are_uniform():
    assert all(map(is_uniform, [*LEVELS.values(), Spec(16, 30, 99), Spec(30, 20, 130), Spec(50, 50, 500)]))
    assert not any(
        map(is_uniform, [Spec(30, 16, 130), Spec(100, 100, 2000), Spec(100, 4, 60), Spec(9, 9, 16)])
    )


@pytest.mark.parametrize("spec", [Spec(5, 4, 4), Spec(6, 6, 8), Spec(9, 3, 5), Spec(7, 2, 2), Spec(3, 3, 5)])
def test_solvable_means_just_what_the_plain_solver_can_clear(spec):
    for grid, start, room, layout in random_layouts(spec, 120):
        field = Minefield(spec.width, grid.to_rows(layout))
        assert is_solvable(grid, layout, room, WORK) == clears(field, grid.cells(start)[0])


def test_knowing_the_layout_proves_no_more_and_no_less_than_reading_the_numbers():
    def stuck_with(rule):
        opened = start
        while safe := rule(Position.showing(grid, layout, opened)).safe:
            opened |= safe
        return grid.board ^ (opened | layout)

    coin_flips = 0
    for grid, start, room, layout in random_layouts(LEVELS["expert"], 60):  # noqa: B007 - used by stuck_with
        unopened = sweep(grid, layout, room) & ~layout
        if unopened:
            assert not unopened & ~stuck_with(by_one_number)
            assert not stuck_with(by_two_numbers) & ~unopened
        left = stuck_with(lambda position: count(position).proved)
        assert is_solvable(grid, layout, room, WORK) == (not left)
        coin_flips += has_coin_flip(grid, layout, room)
    assert coin_flips > 15


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ((101, 100, 100), "at most 10000 cells"),
        ((251, 10, 100), "at most 250 rows or columns"),
        ((30, 16, 217), "at most 216 mines"),
        ((100, 100, 3601), "at most 3600 mines"),
        ((9, 9, 0), "Mines must be"),
    ],
)
def test_boards_beyond_the_limits_are_refused(spec, words):
    with pytest.raises(InputError, match=words):
        check_no_guess(Spec(*spec))
    with pytest.raises(InputError, match=words):
        generate(*spec, no_guess=True)


@pytest.mark.parametrize("spec", [(2, 2, 1), (3, 3, 1), (20, 2, 5)])
def test_a_board_that_cannot_exist_is_an_error_and_not_an_ordinary_board(spec):
    with pytest.raises(InputError, match="needs at least"):
        check_no_guess(Spec(*spec))
    with pytest.raises(InputError, match="can be made without guesses"):
        generate(*spec, no_guess=True, seed=1)


def test_a_tiny_board_is_made_where_the_start_allows_it():
    assert clears(generate(3, 3, 1, start=(0, 0), no_guess=True, seed=1), (0, 0))


def test_the_start_must_be_on_the_board():
    with pytest.raises(InputError, match="off the board"):
        generate(9, 9, 10, start=(9, 0))


def test_an_ordinary_board_is_the_one_that_a_game_lays():
    game = Game(30, 16, 99, seed=3)
    game.reveal((8, 15))
    assert generate(30, 16, 99, seed=3) == game.field == place_mines(game.spec, (8, 15), 3)


def test_a_seed_gives_the_same_no_guess_board_everywhere():
    fields = [generate(30, 16, mines, no_guess=True, seed=7) for mines in (99, 170)]
    assert fingerprint(fields) == "a05f3fa1bd661078"


def test_the_daily_boards_never_change():
    days = [datetime.date(2027, 1, 1) + datetime.timedelta(days) for days in range(0, 3650, 37)]
    assert fingerprint(
        daily_board(level, day)[part] for level in LEVELS for day in days for part in (0, 1)
    ) == ("3af9ce41110317e3")


@pytest.mark.parametrize("level", LEVELS)
def test_the_daily_board_needs_no_guess(level):
    day = datetime.date.fromordinal(random.Random(level).randrange(730_000, 750_000))
    field, start = daily_board(level, day)
    assert field.spec == LEVELS[level]
    assert clears(field, start)
    assert field != daily_board(level, day + datetime.timedelta(1))[0]


def test_the_command_prints_the_boards_of_the_python_api(capsys):
    assert (
        main(["generate", "--level", "expert", "--no-guess", "--start", "b7", "--seed", "5", "--count", "2"])
        == 0
    )
    fields = [generate(30, 16, 99, start=(1, 6), no_guess=True, seed=seed) for seed in (5, 6)]
    assert capsys.readouterr().out == f"{fields[0]}\n\n{fields[1]}\n"


def test_the_command_needs_no_options(capsys):
    assert main(["generate"]) == 0
    assert Minefield.parse(capsys.readouterr().out).spec == LEVELS["beginner"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--count 0", "--count must be at least 1"),
        ("--start Z1", "off the board"),
        ("--size 30x16 --mines 300 --no-guess", "at most 216 mines"),
    ],
)
def test_the_command_explains_bad_input(capsys, arguments, words):
    assert main(["generate", "--lang", "en", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert words in printed.err
    assert not printed.out
