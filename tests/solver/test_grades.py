"""Graded boards keep their promises, by an independent grader, and the hardest step is named."""

import random
from statistics import mean

import pytest

from sweeper_tui import Game, InputError, Minefield, generate
from sweeper_tui.cli import main
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.records import Grade
from sweeper_tui.solver.generating import graded
from sweeper_tui.solver.generating.generation import check_no_guess
from sweeper_tui.solver.generating.hardest import hardest_step
from sweeper_tui.solver.generating.stalls import Depth
from sweeper_tui.solver.patterns.catalogue import Pattern
from tests.solver.plain_grader import steps_needed
from tests.solver.test_generation import fingerprint

DEPTHS = {"guess": Depth.GUESS, "deep": Depth.DEEP, "total": Depth.MINE_TOTAL, "pair": Depth.TWO_NUMBERS}
AT_THE_LIMITS = {
    "easy": [(5, 3, 1), (5, 3, 6), (3, 40, 54)],
    "medium": [(6, 6, 6), (6, 6, 16), (12, 3, 16)],
    "hard": [(7, 7, 8), (7, 7, 22), (5, 10, 22)],
    "evil": [(8, 8, 10), (8, 8, 23), (20, 20, 15)],
}


def assert_keeps_its_promise(spec, grade, start, seed):
    field = generate(*spec, start=start, grade=grade, seed=seed)
    assert field.spec == spec
    assert field.zeros[start[0]] >> start[1] & 1
    needed = steps_needed(field, start)
    if grade == "easy":
        assert not needed
    elif grade == "medium":
        assert set(needed) == {"pair"}
    else:
        assert not needed["guess"]
        assert needed["deep"] >= (1 if grade == "hard" else 2 if field.width * field.height < 400 else 3)


@pytest.mark.parametrize("grade", Grade)
def test_a_board_keeps_the_promise_of_its_grade_from_any_start(grade):
    rng = random.Random(grade.value)
    for spec in [*LEVELS.values(), (30, 16, 130), *AT_THE_LIMITS[grade]]:
        for start in (0, 0), (rng.randrange(spec[1]), rng.randrange(spec[0])):
            assert_keeps_its_promise(spec, grade, start, rng.randrange(1000))


def test_counting_mines_is_no_way_round_the_steps_of_an_evil_board():
    for seed in range(6):
        field = generate(8, 8, 12, grade="evil", seed=seed)
        assert steps_needed(field, field.spec.centre, counting_mines=True)["deep"] >= 2


@pytest.mark.parametrize(("grade", "boards"), [("easy", 100), ("medium", 100), ("hard", 40), ("evil", 20)])
def test_dense_boards_take_as_many_clicks_as_uniform_ones(grade, boards):
    def mean_bbbv(**options):
        return mean(figures(Game.on(generate(30, 16, 130, seed=n, **options))).bbbv for n in range(boards))

    # The same seeds on both sides take most of the noise out of the comparison.
    assert mean_bbbv(grade=grade) == pytest.approx(mean_bbbv(), rel=0.01)


@pytest.mark.parametrize(
    ("spec", "grade", "words"),
    [
        ((3, 3, 1), "easy", "at least 15 cells"),
        ((101, 100, 1000), "easy", "at most 10000 cells"),
        ((7, 5, 6), "medium", "at least 36 cells"),
        ((30, 16, 5), "medium", "at least 6 mines"),
        ((30, 4, 20), "hard", "at least 5 rows and columns"),
        ((30, 16, 217), "hard", "at most 216 mines"),
        ((9, 9, 9), "evil", "at least 10 mines"),
        ((20, 20, 14), "evil", "at least 15 mines"),
        ((30, 16, 173), "evil", "at most 172 mines"),
    ],
)
def test_a_size_that_cannot_give_a_grade_says_why(spec, grade, words):
    with pytest.raises(InputError, match=words):
        check_no_guess(Spec(*spec), Grade(grade))
    with pytest.raises(InputError, match=words):
        generate(*spec, grade=grade)


def test_an_unknown_grade_is_refused():
    with pytest.raises(InputError, match="Choose from: easy, medium, hard, evil"):
        generate(9, 9, 10, grade="cruel")


def test_running_out_of_work_is_an_error_and_never_an_easier_board(monkeypatch):
    monkeypatch.setattr(graded, "DRAWS", 3)
    with pytest.raises(InputError, match="No board of this size and grade"):
        generate(30, 16, 99, grade="evil", seed=1)


def test_a_seed_gives_the_same_graded_board_everywhere():
    fields = [generate(30, 16, mines, grade=grade, seed=7) for grade in Grade for mines in (99, 130)]
    assert fingerprint(fields) == "5a506c0f8be4cc9a"


def test_the_command_prints_the_boards_of_the_python_api(capsys):
    assert main(["generate", "--grade", "Hard", "--start", "b7", "--seed", "5"]) == 0
    assert capsys.readouterr().out == f"{generate(9, 9, 10, start=(1, 6), grade='hard', seed=5)}\n"
    assert main(["generate", "--lang", "en", "--grade", "evil", "--size", "5x5", "--mines", "5"]) == 2
    assert "at least 8 rows and columns" in capsys.readouterr().err


def test_the_hardest_step_of_any_board_is_the_one_that_the_plain_grader_finds():
    seen = set()
    sizes = [(6, 6, 7), (3, 9, 5), (7, 5, 9)] * 30
    fields = [generate(*size, start=(0, 0), no_guess=n > 20, seed=n) for n, size in enumerate(sizes)]
    for field in fields + [generate(7, 7, 10, start=(0, 0), grade="hard", seed=n) for n in range(8)]:
        needed = steps_needed(field, (0, 0))
        expected = next(
            ((DEPTHS[kind], needed[kind]) for kind in DEPTHS if needed[kind]), (Depth.ONE_NUMBER, 0)
        )
        depth, times, step = hardest_step(field, (0, 0))
        assert (depth, times) == expected
        assert bool(step) == (Depth.ONE_NUMBER < depth < Depth.GUESS)
        if step:
            assert all(map(field.is_mine, step.mines))
            assert not any(map(field.is_mine, step.safe))
        seen.add(depth)
    assert seen == set(Depth)


def test_the_hardest_step_has_its_pattern():
    field = Minefield.parse(".*.*.\n.....\n.....")
    assert hardest_step(field, (2, 2)).step.pattern is Pattern.ONE_TWO_ONE
    assert hardest_step(field, (0, 1)).depth is Depth.GUESS
