"""A chi-squared test that outcomes are equally likely."""

from collections import Counter
from math import sqrt


def assert_uniform(seen: Counter, outcomes: int) -> None:
    assert len(seen) == outcomes
    expected = seen.total() / outcomes
    chi_squared = sum((count - expected) ** 2 / expected for count in seen.values())
    freedom = outcomes - 1
    assert chi_squared < freedom + 4 * sqrt(2 * freedom)
