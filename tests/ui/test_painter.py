"""Drawing a board, a diagram and an explanation."""

import random

import pytest

from sweeper_tui.engine.spec import Spec
from sweeper_tui.ui.board.cells import cell_sizes
from sweeper_tui.ui.board.diagram import diagram
from sweeper_tui.ui.board.explanation import page_highlights, page_lines
from sweeper_tui.ui.board.painter import Painter
from sweeper_tui.ui.board.viewport import Viewport
from sweeper_tui.ui.glyphs import ASCII, BLOCKS, GLYPH_SETS
from sweeper_tui.ui.lines import line_width
from sweeper_tui.ui.theme import Theme
from sweeper_tui.wording.explaining.pages import Page, Role
from tests.driver import MemoryCanvas

THEME = Theme("default", 256, dark=True)


def text_of(lines):
    return ["".join(text for text, _style in line).rstrip() for line in lines]


def painter(spec, size, theme=THEME, glyphs=BLOCKS):
    canvas = MemoryCanvas(*size)
    return canvas, Painter(
        canvas, theme, glyphs, Viewport(spec, range(size[1]), size[0], cell_sizes(theme, glyphs))
    )


@pytest.mark.parametrize("seed", range(40))
def test_drawing_only_the_changes_gives_the_same_picture_as_drawing_afresh(seed):
    chance = random.Random(seed)
    spec = Spec(chance.choice([3, 9, 30, 120, 1000]), chance.choice([2, 9, 30]), 1)
    look = (
        (chance.randint(30, 90), chance.randint(6, 22)),
        Theme("default", chance.choice([0, 8, 256])),
        chance.choice(list(GLYPH_SETS.values())),
    )
    rows = ["".join(chance.choices("0123..F", k=spec.width)) for _ in range(spec.height)]
    canvas, board = painter(spec, *look)
    port = board.viewport
    for _ in range(8):
        anywhere = chance.randrange(spec.height), chance.randrange(spec.width)
        if chance.random() < 0.3:
            port.centre_on(anywhere)
        cursor = chance.choice([None, anywhere, port.nearest_shown(anywhere)])
        highlights = {port.nearest_shown((chance.randrange(9), anywhere[1])): chance.choice("ns!c")}
        board.draw(rows.__getitem__, highlights, cursor)
    fresh, other = painter(spec, *look)
    other.viewport.scroll_to(port.first_row, port.first_column)
    other.draw(rows.__getitem__, highlights, cursor)
    assert canvas.cells == fresh.cells
    assert not canvas.overflowed


def test_a_flag_just_out_of_view_dims_its_number():
    canvas = MemoryCanvas(30, 6)
    board = Painter(
        canvas, THEME, BLOCKS, Viewport(Spec(40, 9, 1), range(6), 30, cell_sizes(THEME, BLOCKS)), dims=True
    )
    board.viewport.scroll_to(1, 1)
    board.draw(["F" + "." * 39, ".11" + "." * 37, *["." * 40] * 7].__getitem__, {}, None)
    inks = [canvas.cells[y][x][1].ink for y, x in map(board.viewport.glyph_point, [(1, 1), (1, 2)])]
    assert inks == [THEME.board.dimmed, THEME.board.numbers[0]]


@pytest.mark.parametrize("size", [(70, 18), (100, 18), (130, 34)])
@pytest.mark.parametrize("glyphs", GLYPH_SETS.values(), ids=GLYPH_SETS)
def test_the_cursor_changes_its_own_cell_and_no_other(size, glyphs):
    canvas, board = painter(Spec(30, 16, 1), size, glyphs=glyphs)
    board.draw(lambda _row: "1F." * 10, {}, None)
    before = [list(row) for row in canvas.cells]
    board.draw(lambda _row: "1F." * 10, {}, (4, 7))
    points = [
        (y, x) for y, row in enumerate(before) for x, was in enumerate(row) if canvas.cells[y][x] != was
    ]
    assert set(map(board.viewport.cell_at, points)) == {(4, 7), None}


def test_every_column_s_own_label_shows_whole_under_the_cursor():
    canvas, board = painter(Spec(1000, 2, 1), (80, 4))
    for column in (*range(12), *range(95, 105), *range(990, 1000)):
        board.viewport.follow((0, column), margin=0)
        board.draw(lambda _row: "." * 1000, {}, (0, column))
        labels = list(map(int, text_of(canvas.cells)[0].split()))
        assert column + 1 in labels
        assert all(label % 5 == 0 or label in (1, column + 1) for label in labels)


def test_a_diagram_is_a_labelled_board_in_lines_of_one_width():
    lines = diagram(["F..", "121"], THEME, ASCII, {(0, 1): "s"})
    assert text_of(lines) == ["    1  2  3", " A  F  o  .", " B  1  2  1", ""]
    assert len(set(map(line_width, lines))) == 1


def test_an_explanation_keeps_a_right_flag_and_crosses_a_wrong_one():
    rows = ["FFF..", "12221"]
    known = ((0, 0), Role.KNOWN_MINE), ((0, 3), Role.KNOWN_MINE)
    page = Page("", clues=((1, 1),), mines=((0, 1), (0, 4)), safe=((0, 2),), context=known)
    lines = diagram(rows, THEME, ASCII, page_highlights(page, rows.__getitem__))
    assert text_of(lines)[1].split() == ["A", "F", "F", "X", "*", "*"]
    assert THEME.board.danger.paper not in {style.paper for text, style in lines[1] if "F" in text}


@pytest.mark.parametrize("width", [12, 80])
def test_an_explanation_s_words_have_the_colours_of_their_cells(width):
    rows = ["....", "1221"]
    context = ((1, 2), Role.SECOND), ((0, 1), Role.SHARED)
    page = Page("Here B2 and B3 both touch A2, so A4 is safe.", ((1, 1),), ((0, 3),), context=context)
    words = {text: style.paper for line in page_lines(page, THEME, width) for text, style in line}
    canvas, board = painter(Spec(4, 2, 1), (30, 4))
    board.draw(rows.__getitem__, page_highlights(page, rows.__getitem__), None)
    named = {"B2": (1, 1), "B3": (1, 2), "A2": (0, 1), "A4": (0, 3)}
    for name, cell in named.items():
        row, column = board.viewport.point(cell)
        assert canvas.cells[row][column][1].paper == words[name]
    assert len({words[name] for name in named}) == len(named)
