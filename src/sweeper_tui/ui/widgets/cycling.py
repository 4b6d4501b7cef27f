"""Going round a list of choices."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def cycled(options: Sequence[T], current: T, way: int = 1) -> T:
    """The next or the previous one, round the ends. The first, if `current` isn't among them."""
    return options[(options.index(current) + way) % len(options)] if current in options else options[0]
