"""The pattern book, as a learner meets it."""

import pytest

from sweeper_tui.solver.patterns.catalogue import Pattern


def test_the_book_has_a_picture_a_reason_a_frequency_and_the_record(player):
    player.choose("Learn").choose("Pattern book").click("1-2-1 ")
    assert "The 2's mines can't lie side by side" in player.prose
    assert "2.5 times a game, or 14.2% of" in player.prose
    assert "No puzzles tried yet." in player.text
    assert "1-2-1" in player.press("enter").lines[0]
    assert "Your puzzles: 0 of the last 1 solved" in player.press("i", "q").prose


@pytest.mark.parametrize("language", ["en", "zh_CN", "zh_TW"])
@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
def test_every_page_of_the_book_fits(launch, language, size):
    player = launch(size=size, language=language)
    player.stack.pattern_book()
    pages = set()
    for _pattern in Pattern:
        pages.add(player.press("down").text)
        assert not player.canvas.overflowed, player.text
    assert len(pages) == len(Pattern)
