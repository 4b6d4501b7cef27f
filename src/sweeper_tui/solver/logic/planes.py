"""A number from 0 to 15 for every cell, as four sets: the cells with 1 in their number, with 2, 4 and 8.

These are bit planes, and the technique is bit slicing. A cell that shows 5 is in the first set and the
third. Adding and comparing then work as they do in a circuit, on the whole board at once.
"""

from collections.abc import Iterator

from sweeper_tui.engine.grid import Grid

Planes = tuple[int, int, int, int]


def count_around(grid: Grid, bits: int) -> Planes:
    """How many of each cell's eight neighbours are in the set. Places off the board hold rubbish.

    It adds the two cells beside each to the three above and the three below, with full adders. A name
    ends in the value of its binary digit.
    """
    stride = grid.stride
    left, right = bits << 1, bits >> 1
    beside_1, beside_2 = left ^ right, left & right
    row_1, row_2 = beside_1 ^ bits, beside_2 | beside_1 & bits
    above_1, above_2, below_1, below_2 = row_1 << stride, row_2 << stride, row_1 >> stride, row_2 >> stride
    odd_1, odd_2 = above_1 ^ below_1, above_2 ^ below_2
    carry_2, carry_4 = above_1 & below_1 | odd_1 & beside_1, above_2 & below_2 | odd_2 & beside_2
    twos = odd_2 ^ beside_2
    fours = twos & carry_2
    return odd_1 ^ beside_1, twos ^ carry_2, fours ^ carry_4, fours & carry_4


def plus_one(planes: Planes, bits: int) -> Planes:
    """The numbers, with one added in the cells of the set."""
    ones, twos, fours, eights = planes
    carry_2 = ones & bits
    carry_4 = twos & carry_2
    return ones ^ bits, twos ^ carry_2, fours ^ carry_4, eights ^ fours & carry_4


def minus(first: Planes, second: Planes) -> tuple[Planes, int]:
    """The differences, and the cells where they would be negative."""
    borrow = 0
    digits = []
    for one, other in zip(first, second, strict=True):
        odd = one ^ other
        digits.append(odd ^ borrow)
        borrow ^= odd & (other ^ borrow)
    return (digits[0], digits[1], digits[2], digits[3]), borrow


def equal(first: Planes, second: Planes, among: int) -> int:
    """The cells of `among` where the two numbers are the same."""
    return among & ~(
        first[0] ^ second[0] | first[1] ^ second[1] | first[2] ^ second[2] | first[3] ^ second[3]
    )


def by_value(planes: Planes, among: int) -> Iterator[tuple[int, int]]:
    """Each number that occurs in `among`, smallest first, with its cells."""
    value = 0
    while among:
        cells = among
        for place, plane in enumerate(planes):
            cells = cells & plane if value >> place & 1 else cells ^ cells & plane
        if cells:
            yield value, cells
            among ^= cells
        value += 1
