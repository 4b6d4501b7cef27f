"""Themes, glyphs and bindings."""

import itertools
import re
import unicodedata

import pytest
from wcwidth import wcwidth

from scripts.colour_distances import RED_GREEN, least_distance, rgb
from sweeper_tui.term.canvas import DEFAULT
from sweeper_tui.term.events import BlockWidth
from sweeper_tui.ui.bindings import BINDINGS
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.cells import Tint, tinted
from sweeper_tui.ui.glyphs import ASCII, BLOCKS, GLYPH_SETS, UNICODE
from sweeper_tui.ui.keymap import Keymap, key_named
from sweeper_tui.ui.lines import line_width
from sweeper_tui.ui.settings import THEMES
from sweeper_tui.ui.theme import Theme

DARK = [(0, 0, 0), (30, 30, 30)]
LIGHT = [(255, 255, 255)]
FIXED = range(16, 256)  # the first sixteen colours differ from terminal to terminal
ODDS = [cells.odds(chance) for chance in (0.02, 0.12, 0.2, 0.5, 0.9)]
KINDS = [*"012345678.F?*!XnsmgMSabc", *ODDS]
EVERY_SYMBOL = [*KINDS, *(tinted(symbol, tint) for symbol in KINDS for tint in Tint)]


def contrast(one, other):
    """WCAG's ratio."""

    def luminance(colour):
        linear = [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


def every_size(theme, glyphs):
    """Each size that cells can have, with their looks at it."""
    return [(size, cells.Looks(theme, glyphs, size)) for size in cells.cell_sizes(theme, glyphs)]


def spans(looks, symbol):
    return [span for look in looks[symbol] for line in look for span in line]


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("dark", [True, False, None])
def test_every_glyph_on_the_board_has_fixed_colours_that_can_be_read(name, dark):
    theme = Theme(name, 256, dark)
    styles = {theme.plate, theme.selection, theme.style(theme.board.label, theme.plate.paper)}
    styles |= {tint.text_style(theme) for tint in Tint}
    for _size, looks in (pair for glyphs in GLYPH_SETS.values() for pair in every_size(theme, glyphs)):
        for symbol in EVERY_SYMBOL:
            styles |= {style for text, style in spans(looks, symbol) if text.strip(" ▕⎥▀")}
    for style in styles:
        assert {style.ink, style.paper} <= set(FIXED), style
        assert contrast(rgb(style.ink), rgb(style.paper)) >= 4.5, style


@pytest.mark.parametrize(("name", "dark"), [("default", True), ("default", False), ("colour-blind", True)])
@pytest.mark.parametrize("sight", ["typical", *RED_GREEN])
def test_the_common_numbers_are_plainly_different_to_red_green_colour_blind_players(name, dark, sight):
    board = Theme(name, 256, dark).board
    assert least_distance(board.numbers[:4], sight) >= 15
    assert least_distance([board.safe.paper, board.danger.paper], sight) >= 15


@pytest.mark.parametrize("name", THEMES)
def test_a_dimmed_number_can_still_be_read(name):
    board = Theme(name, 256).board
    for floor in (board.floor.paper, board.floor.chequer):
        assert 3 <= contrast(rgb(board.dimmed), rgb(floor)) < 5.5


@pytest.mark.parametrize("glyphs", GLYPH_SETS.values(), ids=GLYPH_SETS)
@pytest.mark.parametrize("colours", [0, 8, 256])
def test_odds_never_run_into_their_neighbours(glyphs, colours):
    for size, looks in every_size(Theme("default", colours), glyphs):
        symbols = [*map(cells.odds, (0.18, 0.18, 0.64, 0.07, 0.999)), "2"]
        row = "".join(text for symbol in symbols for text, _style in looks[symbol][0][0])
        wanted = "1 1 6 0 9 2" if size.width == 2 else "18 18 64 7 99 2"
        assert re.findall(r"\d+", row) == wanted.split()


@pytest.mark.parametrize("glyphs", [UNICODE, ASCII])
def test_large_flat_tiles_fill_their_cells(glyphs):
    theme = Theme("default", 256)
    _size, looks = every_size(theme, glyphs)[0]
    even, _odd = looks["."]
    assert [{style.paper for _text, style in line} for line in even] == [{theme.board.tile.paper}] * 2


@pytest.mark.parametrize("glyphs", [UNICODE, BLOCKS])
@pytest.mark.parametrize("colours", [0, 8, 256])
def test_a_glyph_is_in_the_middle_of_any_tile_that_has_one(glyphs, colours):
    theme = Theme("default", colours)
    for size, looks in every_size(theme, glyphs)[:-1]:
        tile_width = size.width - cells.has_gaps(theme, glyphs, size)
        for symbol, glyph in {"3": "3", "F": "⚑", tinted("3", Tint.CURSOR): "3"}.items():
            row = "".join(text for text, _style in looks[symbol][0][0])
            assert 2 * row.index(glyph) + 1 == tile_width, row


def test_high_contrast_numbers_and_flags_reach_7_to_1():
    looks = cells.Looks(Theme("high-contrast", 256), ASCII, cells.CellSize(2, 1))
    for _text, style in (span for symbol in "12345678F" for span in spans(looks, symbol)):
        assert contrast(rgb(style.ink), rgb(style.paper)) >= 7, style


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("dark", [True, False])
def test_a_flag_is_on_a_tile_that_no_number_is_on(name, dark):
    board = Theme(name, 256, dark).board
    for floor in (board.floor.paper, board.floor.chequer):
        assert contrast(rgb(board.flag.paper), rgb(floor)) >= 1.9


@pytest.mark.parametrize(
    ("dark", "backgrounds", "least"), [(True, DARK, 4.5), (False, LIGHT, 4.5), (None, DARK + LIGHT, 3)]
)
def test_text_stands_out_from_the_terminal(dark, backgrounds, least):
    theme = Theme("default", 256, dark)
    for style, background in itertools.product((theme.dim, theme.accent, theme.good, theme.bad), backgrounds):
        assert style.paper == DEFAULT
        assert contrast(rgb(style.ink), background) >= least, style


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("colours", [0, 8, 16, 256])
def test_a_theme_keeps_within_the_terminal_s_colours_and_pairs(name, colours):
    theme = Theme(name, colours)
    for _size, looks in every_size(theme, BLOCKS):
        drawn = [span for symbol in EVERY_SYMBOL for span in spans(looks, symbol)]
        for text, style in drawn:
            assert max(style.ink, style.paper) < colours
            assert style.ink != style.paper or style.ink == DEFAULT or not text.strip(" ▀"), (text, style)
        # An eight-colour terminal has 64 pairs. The canvas starts afresh once half of 256 are taken.
        assert len({style[:2] for _text, style in drawn}) < (32 if colours == 8 else 100)


@pytest.mark.parametrize("glyphs", GLYPH_SETS.values(), ids=GLYPH_SETS)
@pytest.mark.parametrize("colours", [0, 8, 256])
def test_no_state_is_told_by_colour_alone(glyphs, colours):
    for _size, looks in every_size(Theme("default", colours), glyphs):
        symbols = [*"012345678.F?*!XnsgMSabc", tinted("1", Tint.CLUE), tinted("F", Tint.CLUE), *ODDS]
        symbols += [tinted(symbol, Tint.CURSOR) for symbol in "01.F"]

        def shape(look):
            top, *below = look
            style = top[0][1]
            raised = any("▀" in text and lip.ink != style.paper for line in below for text, lip in line)
            underlined = any(each.underline for text, each in top)
            return "".join(text for text, _style in top), underlined, style.reverse, raised

        assert len({shape(looks[symbol][0]) for symbol in symbols}) == len(symbols)


@pytest.mark.parametrize("glyphs", GLYPH_SETS.values(), ids=GLYPH_SETS)
@pytest.mark.parametrize("colours", [0, 8, 256])
def test_a_glyph_means_the_same_at_every_size_and_fills_one_cell(glyphs, colours):
    meanings = {}
    for size, looks in every_size(Theme("default", colours), glyphs):
        for symbol in EVERY_SYMBOL:
            assert {line_width(line) for look in looks[symbol] for line in look} == {size.width}
        for symbol in "012345678.F?*XsMSabc":
            if glyph := "".join(text for text, _style in looks[symbol][0][0]).strip(" ▕⎥")[:1]:
                assert meanings.setdefault(glyph, symbol) == symbol


@pytest.mark.parametrize("glyphs", GLYPH_SETS.values(), ids=GLYPH_SETS)
@pytest.mark.parametrize("name", THEMES)
def test_like_cells_have_an_edge_between_them(glyphs, name):
    for _size, looks in every_size(Theme(name, 256), glyphs):
        for symbol in (*"012.", *ODDS):
            even, odd = looks[symbol]
            (_text, first), (last_text, last) = even[0][0], even[0][-1]
            has_gap = len(even) > 1 and last.paper != first.paper
            has_line = last_text.endswith(("▕", "⎥"))
            assert has_gap or has_line or odd[0][0][1].paper != first.paper, symbol


def test_glyphs_have_a_certain_width():
    assert "".join(ASCII).isascii()
    for glyph in "".join(UNICODE).replace(" ", ""):
        assert (wcwidth(glyph), unicodedata.east_asian_width(glyph)) == (1, "N"), glyph


@pytest.mark.parametrize(("locale", "at_first"), [("en_GB.UTF-8", BLOCKS), ("ja_JP.UTF-8", UNICODE)])
def test_the_locale_chooses_the_glyphs_only_until_the_terminal_answers(launch, monkeypatch, locale, at_first):
    monkeypatch.setenv("LANG", locale)
    assert launch().context.glyphs == at_first
    assert launch().send(BlockWidth(1)).context.glyphs == BLOCKS
    assert launch().send(BlockWidth(2)).context.glyphs == UNICODE
    assert launch(glyphs="blocks").send(BlockWidth(2)).context.glyphs == BLOCKS


def test_the_default_keys_are_real_and_do_not_conflict():
    for binding in BINDINGS:
        assert tuple(map(key_named, binding.keys)) == binding.keys
        assert Keymap({}).keys_in(binding.action, binding.places) == binding.keys


@pytest.mark.parametrize("dark", [None, True])
def test_the_light_theme_needs_no_answer_from_the_terminal(dark):
    assert vars(Theme("light", 256, dark)) == vars(Theme("default", 256, dark=False))


@pytest.mark.parametrize("name", THEMES)
def test_bold_never_turns_a_black_number_grey_among_sixteen_colours(name):
    looks = cells.Looks(Theme(name, 16), ASCII, cells.CellSize(2, 1))
    symbols = [*"12345678", *(cells.tinted("2", tint) for tint in cells.Tint)]
    styles = [style for symbol in symbols for _text, style in looks[symbol][0][0]]
    black = [style for style in styles if style.ink == 0]
    assert black
    assert not any(style.bold for style in black)
