"""One row of cells as one integer, so that an operation covers the row at once. Bit c is column c."""

from collections.abc import Iterator


def widen(bits: int) -> int:
    """The cells and their left and right neighbours. The caller cuts off what passes the last column."""
    return bits | bits << 1 | bits >> 1


def fill_runs(seeds: int, passable: int) -> int:
    """Every unbroken run of `passable` cells that holds one of `seeds`."""
    # Adding a seed carries it up to the end of its run. Downwards, each pass doubles the reach.
    filled = (((passable + seeds) ^ passable) & passable) | seeds
    reach = 1
    while more := (filled >> reach) & passable & ~filled:
        filled |= more
        passable &= passable >> reach
        reach *= 2
    return filled


def columns(bits: int) -> Iterator[int]:
    """The columns in the set, from the left."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def runs(bits: int) -> Iterator[tuple[int, int]]:
    """The first column of each unbroken run, and the column after its last."""
    edges = columns(bits ^ bits << 1)
    return zip(edges, edges, strict=True)


def as_hex_digits(bits: int) -> int:
    """Give each cell a hexadecimal digit of its own, 0 or 1, so that rows can be added cell by cell."""
    return int(f"{bits:b}", 16)


def hex_text(digits: int, width: int) -> str:
    """One character per cell for a sum of `as_hex_digits` rows, first column first."""
    return f"{digits:0{width}x}"[::-1][:width]
