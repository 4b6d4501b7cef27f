"""`sweeper puzzle --json`."""

import pytest

from sweeper_tui.training.puzzles.puzzle import PATTERNS


def test_solve_gives_exactly_the_safe_cells_and_the_pattern(sweeper, tmp_path):
    puzzles = sweeper("puzzle", "--json", "--count", len(PATTERNS), "--seed", 5).json
    assert {puzzle["pattern"] for puzzle in puzzles} == set(PATTERNS)
    for puzzle in puzzles:
        assert list(puzzle) == ["position", "mines", "safe", "pattern", "rating"]
        (tmp_path / "position").write_text(puzzle["position"])
        solved = sweeper("solve", tmp_path / "position", "--mines", puzzle["mines"], "--json").json
        assert (solved["safe"], solved["hint"]["pattern"]) == (puzzle["safe"], puzzle["pattern"])


def test_a_seed_repeats_and_each_next_puzzle_adds_one(sweeper):
    three = sweeper("puzzle", "--json", "--seed", -1, "--count", 3).json
    assert sweeper("puzzle", "--json", "--seed", 1).json == three[2:]
    assert sweeper("puzzle", "--json", "--count", 3).json != sweeper("puzzle", "--json", "--count", 3).json


@pytest.mark.parametrize(
    ("typed", "pattern"),
    [("H2", "h2"), ("1>2<1", "split"), (" Mine count", "mine-count"), ("all-safe", "all-safe")],
)
def test_a_pattern_goes_by_its_id_or_its_name(sweeper, typed, pattern):
    puzzles = sweeper("puzzle", "--json", "--count", 3, "--pattern", typed).json
    assert [puzzle["pattern"] for puzzle in puzzles] == [pattern] * 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--json --pattern 9-9", "no puzzles for '9-9'. Choose from: all-mines, all-safe, 1-1,"),
        ("--json --count 0", "at least 1"),
        ("--json --seed x", "--seed"),
        ("--count 2", "goes with --json"),
        ("", "needs a terminal"),
    ],
)
def test_bad_arguments_are_named(sweeper, arguments, cause):
    status, out, err = sweeper("puzzle", *arguments.split())
    assert (status, out) == (2, "")
    assert cause in err
