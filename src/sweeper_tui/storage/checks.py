"""Checking what is read from the database."""

from collections.abc import Iterable

from sweeper_tui.records import LARGEST_NUMBER


def check_values(*, texts: Iterable[object] = (), numbers: Iterable[object] = ()) -> None:
    """Stop what was read from a damaged row here, where the database can still be blamed for it."""
    for text in texts:
        if type(text) is not str:
            raise TypeError(text)
    for number in numbers:
        if type(number) is not int or not 0 <= number <= LARGEST_NUMBER:
            raise TypeError(number)
