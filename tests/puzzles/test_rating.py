"""How the rating chooses puzzles for simulated players."""

from random import Random
from statistics import mean

import pytest

from benchmarks.puzzles import SETTLING, career, steady, uneven


@pytest.mark.parametrize(
    "skill", [steady(250), steady(900), uneven(1300, Random(1))], ids=["weak", "steady", "uneven"]
)
def test_a_simulated_player_solves_about_three_in_four(skill):
    careers = [list(career(skill, Random(seed), 90)) for seed in range(13, 18)]  # one alone is mostly luck
    assert mean(attempt.chance for each in careers for attempt in each[SETTLING:]) == pytest.approx(
        0.75, abs=0.07
    )
