"""Measuring, cutting and wrapping text by columns."""

import random

import pytest
from wcwidth import wcwidth

from sweeper_tui.text import KNOWN_WIDTHS, clip, clip_start, pad, printable, shorten, text_width, wrap
from tests.driver import MemoryCanvas

ALPHABET = "ab  é扫雷，。（）한😀\u0301⚑"


def columns(text):
    return sum(map(wcwidth, text))


def samples():
    rng = random.Random(1)
    for _ in range(2000):
        alphabet = rng.choice((ALPHABET, "abc "))
        yield "".join(rng.choices(alphabet, k=rng.randrange(30))), rng.randrange(20)


@pytest.mark.parametrize(("first", "last", "width"), KNOWN_WIDTHS)
def test_the_known_widths_agree_with_wcwidth(first, last, width):
    assert [hex(code) for code in range(first, last + 1) if wcwidth(chr(code)) != width] == []


def test_a_shortened_title_shows_that_it_goes_on():
    assert [shorten("1-2-1 and 1-2-2-1", width) for width in (17, 16, 8, 1)] == [
        "1-2-1 and 1-2-2-1",
        "1-2-1 and 1-2-..",
        "1-2-1..",
        ".",
    ]


def test_clipping_keeps_all_that_fits_and_padding_is_exact():
    for text, width in samples():
        assert text_width(text) == columns(text)
        starts, ends = zip(*((text[:i], text[i:]) for i in range(len(text) + 1)), strict=True)
        assert clip(text, width) == max((part for part in starts if columns(part) <= width), key=len)
        assert clip_start(text, width) == max((part for part in ends if columns(part) <= width), key=len)
        assert columns(pad(text, width)) == columns(pad(text, width, right_aligned=True)) == width


def test_wrapping_loses_only_spaces_and_each_line_fits():
    for text, width in samples():
        lines = wrap(text, width)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(columns(line) <= width or len(line) == 1 for line in lines)


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("", 5, []),
        ("open any cell", 8, ["open any", "cell"]),
        ("unbreakable", 5, ["unbre", "akabl", "e"]),
        ("扫雷游戏", 5, ["扫雷", "游戏"]),
        ("扫雷，好玩", 4, ["扫", "雷，", "好玩"]),
        ("扫雷（好）", 6, ["扫雷", "（好）"]),
    ],
)
def test_where_lines_break(text, width, lines):
    assert wrap(text, width) == lines


def test_control_and_invisible_characters_become_spaces():
    assert printable("a\x1b[2J\n\u202e雷\x9b") == "a [2J  雷 "


def test_the_canvas_keeps_just_the_characters_that_are_wholly_inside_it():
    for text, offset in samples():
        text, start = text.replace("\u0301", ""), offset - 10
        canvas = MemoryCanvas(7, 1)
        for row in (-1, 0, 1):
            canvas.put(row, start, text)
        expected, column = [" "] * canvas.width, start
        for character in text:
            end = column + wcwidth(character)
            if column >= 0 and end <= canvas.width:
                expected[column:end] = [character, ""][: end - column]
            column = end
        assert [shown for shown, _style in canvas.cells[0]] == expected
