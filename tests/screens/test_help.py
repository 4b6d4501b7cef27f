"""Help is about the screen that it was opened from."""

import pytest

from sweeper_tui.ui.bindings import BINDINGS, Place
from sweeper_tui.ui.topics import Subject, Topic
from tests.screens.boards import CORNER
from tests.ui.test_languages import tour


def read_to_the_end(player):
    """Every screenful that Page Down comes to."""
    seen = [player.prose]
    while player.press("pgdn").prose != seen[-1]:
        seen.append(player.prose)
    return seen


def own_pages(player):
    """The pages before the whole table of keys."""
    pages = read_to_the_end(player.press("?"))
    whole_table = next(
        index for index, page in enumerate(pages) if "Open a cell, chord on a number, or" in page
    )
    return " ".join(pages[:whole_table])


def test_play_opens_on_a_picture_the_rules_and_the_mouse(player):
    first = player.play(CORNER).press("?").prose
    assert all(text in first for text in ("A 1 F 1", "B 2 2 1", "Open every cell", "Right click, or f"))
    assert "scroll" not in player.lines[-1]


def test_the_menu_s_help_is_about_playing(player):
    assert "f m Flag or unflag" in player.choose("Help").click("Keys").prose


def test_each_screen_lists_only_the_keys_that_it_handles(player):
    menu = own_pages(player)
    assert "Flag or unflag" not in menu
    assert "Sort by" not in menu
    playing = own_pages(player.play(CORNER))
    assert "Flag or unflag" in playing
    assert "Review a finished game" not in playing
    result = own_pages(player.press("q").open("E1").lose().wait(2))
    assert "Review a finished game" in result
    assert "Flag or unflag" not in result
    assert "left h a 4 One move back" in own_pages(player.press("q", "v"))


def test_the_figures_have_plain_meanings(player):
    figures = player.press("?").click("Figures").prose
    assert all(text in figures for text in ("3BV How much work", "Efficiency 3BV cleared", "Par The fewest"))


def test_every_binding_can_be_found_from_any_screen(player):
    seen = " ".join(read_to_the_end(player.choose("Statistics").press("?")))
    assert all(binding.description in seen for binding in BINDINGS)


def test_the_words_name_the_player_s_own_keys(launch):
    player = launch(glyphs="ascii", keys={"flag": ("w",)}).play(CORNER).press("?")
    assert "Right click, or w" in player.prose
    assert "up k 8 Move up" in player.click("Moving").prose


@pytest.mark.parametrize(("size", "language"), [((30, 10), "en"), ((30, 10), "zh_CN"), ((80, 24), "zh_TW")])
def test_every_page_of_every_topic_fits(launch, size, language):
    player = launch(size, language=language)
    for topic in Topic:
        player.stack.help(Subject(topic, Place.PLAY, ["open", "back"]))
        for _page in range(4):
            assert player.send().canvas.overflowed == [], player.text
            assert "{" not in player.press("end").text
            player.press("right")


def test_every_action_that_a_screen_handles_has_a_key_there(launch):
    for player in tour(launch()):
        screen = player.screen
        assert screen.actions.keys() <= set(player.context.keymap.actions(screen.place).values()), screen


def test_help_says_how_to_chord_with_the_buttons_as_they_are_set(launch):
    assert "Click on a number" in launch().play(CORNER).press("?").text
    assert "Both buttons on a number" in launch(classic_buttons=True).play(CORNER).press("?").text
