"""Themes, glyphs and bindings."""

import itertools
import unicodedata

import pytest
from wcwidth import wcwidth

from sweeper_tui.term.canvas import DEFAULT
from sweeper_tui.ui.bindings import BINDINGS
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.glyphs import ASCII, GLYPH_SETS, UNICODE
from sweeper_tui.ui.keymap import Keymap, key_named
from sweeper_tui.ui.settings import THEMES
from sweeper_tui.ui.theme import Theme

DARK = [(0, 0, 0), (30, 30, 30)]
LIGHT = [(255, 255, 255)]
FIXED = range(16, 256)  # the first sixteen colours differ from terminal to terminal


def rgb(colour):
    if colour >= 232:
        return (8 + 10 * (colour - 232),) * 3
    levels = (0, 95, 135, 175, 215, 255)
    return tuple(levels[(colour - 16) // step % 6] for step in (36, 6, 1))


def contrast(one, other):
    """WCAG's ratio."""

    def luminance(colour):
        linear = [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize(("name", "least"), [("classic", 4.5), ("colour-blind", 4.5), ("high-contrast", 7)])
def test_every_number_stands_out_from_a_theme_s_own_floor(name, least):
    for style in Theme(name, 256).numbers[1:]:
        assert contrast(rgb(style.ink), rgb(style.paper)) >= least, style


@pytest.mark.parametrize(
    ("dark", "backgrounds", "least"), [(True, DARK, 4.5), (False, LIGHT, 4.5), (None, DARK + LIGHT, 3)]
)
def test_the_default_theme_s_numbers_and_text_stand_out_from_the_terminal(dark, backgrounds, least):
    theme = Theme("default", 256, dark)
    known = [
        s for s in (*theme.numbers[1:], theme.dim, theme.accent, theme.good, theme.bad) if s.ink in FIXED
    ]
    assert len(known) >= 9
    for style, background in itertools.product(known, backgrounds):
        assert style.paper == DEFAULT
        assert contrast(rgb(style.ink), background) >= least, style


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("dark", [True, False, None])
def test_highlights_can_be_read(name, dark):
    theme = Theme(name, 256, dark)
    for style in (theme.safe, theme.danger, theme.clue, theme.selection, *theme.heat):
        assert contrast(rgb(style.ink), rgb(style.paper)) >= 4.5, style


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("colours", [0, 8, 16, 256])
def test_a_theme_uses_only_colours_that_the_terminal_has_and_none_on_itself(name, colours):
    looks = cells.Looks(Theme(name, colours), UNICODE, cells.CELL_SIZES[0])
    for symbol in "12345678.F?*!Xnsmg" + cells.clue("3") + "".join(cells.odds(n / 10) for n in range(11)):
        style = looks[symbol].style
        assert max(style.ink, style.paper) < colours
        assert style.ink != style.paper or style.ink == DEFAULT, symbol


@pytest.mark.parametrize("glyphs", GLYPH_SETS.values(), ids=GLYPH_SETS)
@pytest.mark.parametrize("size", cells.CELL_SIZES)
@pytest.mark.parametrize("colours", [0, 256])
def test_no_state_is_told_by_colour_alone(glyphs, size, colours):
    looks = cells.Looks(Theme("default", colours), glyphs, size)
    symbols = [*"012345678.F*!Xns", cells.clue("1"), *map(cells.odds, (0.02, 0.2, 0.5, 0.9))]
    shapes = {(look.text, look.style.underline, bool(look.lip)) for look in map(looks.__getitem__, symbols)}
    assert len(shapes) == len(symbols)


def test_glyphs_have_a_certain_width():
    assert "".join(ASCII).isascii()
    for glyph in "".join(UNICODE):
        assert (wcwidth(glyph), unicodedata.east_asian_width(glyph)) == (1, "N"), glyph


def test_an_east_asian_locale_gets_only_those_glyphs(launch, monkeypatch):
    assert launch().context.glyphs != UNICODE
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    assert launch().context.glyphs == UNICODE


def test_the_default_keys_are_real_and_do_not_conflict():
    for binding in BINDINGS:
        assert tuple(map(key_named, binding.keys)) == binding.keys
        assert Keymap({}).conflict(binding.action, binding.keys) is None
