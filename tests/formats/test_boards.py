"""Boards in text and links, and the start that is found for them."""

import pytest

from sweeper_tui import Game, analyse, generate
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import Spec
from sweeper_tui.formats.code import board_code, parse_code
from sweeper_tui.solver.generating.start import no_guess_start
from tests.formats.builders import board_file, link

FIELD = Minefield.parse("..*..\n.....\n..*..")
QUERY = "b=1&m=0k0a20000000ok00g"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "gb18030"])
@pytest.mark.parametrize(
    "text",
    [
        str(FIELD).replace("\n", "\r\n"),
        board_file(FIELD),
        board_file(FIELD).replace("\n", "\r"),
        board_file(FIELD).replace("Ada", "王芳").upper(),
        board_code(FIELD, (0, 0)) + "\n",
        link(FIELD),
    ],
    ids=["rows", "board", "CR", "upper case", "code", "link"],
)
def test_a_board_in_any_text(read, text, encoding):
    assert read("a.board", text.encode(encoding)).game.field == FIELD


def test_a_board_in_emoji(read):
    assert read("a.board", "[real]\n💣1️⃣\n1️⃣1️⃣".encode()).game.field == Minefield.parse("*.\n..")


@pytest.mark.parametrize(
    "text",
    [
        QUERY,
        f"https://example.org/calculator/?{QUERY}",
        f"<https://example.org/#/game/board-editor?{QUERY}>.",
        "example.org/?from=x&M=0K0A20000000\nOK00G&amp;B=1#top",
    ],
)
def test_a_link_is_a_code(text):
    field, start = parse_code(text)
    assert (field.spec, figures(Game.on(field)).bbbv, field.is_mine(start)) == ((9, 9, 10), 13, False)


@pytest.mark.parametrize(
    "spec", [Spec(16, 16, 40), Spec(30, 16, 99), Spec(40, 5, 9), Spec(2, 2, 3), Spec(7, 101, 9)]
)
def test_a_link_of_any_size(spec):
    field = place_mines(spec, (0, 0), 1)
    found, start = parse_code(link(field))
    assert (found, field.is_mine(start)) == (field, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://example.org/", "holds no board"),
        ("?b=123&m=0", "holds no board"),
        (QUERY[:-1], "incomplete"),
        (QUERY + "0", "incomplete"),
        (QUERY.replace("k", "z"), "mistyped"),
        ("?b=99999999&m=0", "Width must be"),
        ("?b=22&m=0", "Mines must be"),
    ],
)
def test_a_bad_link(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_code(text)


def logic_wins(field, start):
    game = Game.on(field)
    safe = [start]
    while safe and not game.over:
        for cell in safe:
            game.reveal(cell)
        safe = analyse(str(game), field.spec.mines).safe
    return game.safe_left == 0


@pytest.mark.parametrize("seed", range(12))
def test_a_no_guess_board_gets_a_start_from_which_logic_clears_it(seed):
    field = generate(30, 16, 99, start=(1, 6), no_guess=True, seed=seed)
    assert logic_wins(field, no_guess_start(field))
    assert logic_wins(*parse_code(link(field)))


def test_a_start_is_found_whenever_a_zero_has_one():
    found = set()
    for seed in range(40):
        field = place_mines(Spec(7, 6, 8), (0, 0), seed)
        zeros = [(row, column) for row in range(6) for column in range(7) if field.zeros[row] >> column & 1]
        good = [cell for cell in zeros if logic_wins(field, cell)]
        assert no_guess_start(field) in (good or [None])
        found.add(bool(good))
    assert found == {True, False}
