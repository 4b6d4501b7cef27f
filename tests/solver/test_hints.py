"""Hints are true, their reasons prove them, and they read well."""

import random
import textwrap
from collections import Counter

import pytest

from sweeper_tui import Game, analyse, generate
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.grid import Grid
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.explaining import explanation
from sweeper_tui.solver.explaining.hints import Advice, Hint, find_hint
from sweeper_tui.solver.explaining.steps import Rule
from sweeper_tui.solver.guessing.recommendation import Guess, Why
from sweeper_tui.solver.logic.nearby import distance, nearest
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.wording.explaining.hints import hint_pages, move_pages
from sweeper_tui.wording.explaining.pages import Page, Role, percent
from tests.solver.brute_force import scattered_game
from tests.solver.games import at, drawn, positions_of_a_game, too_hard_to_count
from tests.solver.plain_logic import assuming, clue_at, hidden, proves, safe_cells


def hint_for(game, near="A1"):
    return find_hint(Position.of(game), at(near))


def texts(picture, near="A1"):
    return [page.text for page in hint_pages(hint_for(drawn(picture), near))]


def roles(page):
    cells = sorted(page.roles)
    return {
        role: " ".join(cell_name(cell) for cell in cells if page.roles[cell] is role)
        for role in page.roles.values()
    }


def check_reason(game, hint):
    """Each step follows from its own numbers, the provable flags and the steps before it."""
    position = Position.of(game)
    mines = set(position.grid.cells(position.flags)).intersection(analyse(position).mines)
    safe = set()
    for step in hint.steps:
        assert mines.issuperset(step.known_mines)
        assert safe.issuperset(step.known_safe)
        clues = [clue_at(game, cell) for cell in step.clues]
        clues = assuming(assuming(clues, set(step.known_mines), True), set(step.known_safe), False)
        for number, (_, missing) in zip(step.numbers + step.others, clues, strict=True):
            assert (number.value, number.need) == (clue_at(game, number.cell)[1], missing)
        check_arithmetic(step, clues)
        if step.mines_left is not None:
            assert step.mines_left == game.spec.mines - len(mines)
            clues.append((hidden(game) - mines - safe, step.mines_left))
        assert step.safe or step.mines
        for cell in step.safe + step.mines:
            assert game.field.is_mine(cell) == (cell in step.mines)
            assert proves(clues, cell, cell in step.mines)
        mines.update(step.mines)
        safe.update(step.safe)
    assert hint.cell == hint.steps[-1].safe[0]


def check_arithmetic(step, clues):
    """The figures that the words give are the true ones."""

    def joined(side):
        cells = [cell for cells, _ in side for cell in cells]
        assert len(cells) == len(set(cells))
        return set(cells), sum(mines for _, mines in side)

    if step.rule is Rule.OVERLAP:
        sides = clues[: len(step.numbers)], clues[len(step.numbers) :]
        first, second = (Counter(cell for cells, _ in side for cell in cells) for side in sides)
        assert (first - second, second - first) == (Counter(step.mines), Counter(step.safe))
        assert sum(need for _, need in sides[0]) - sum(need for _, need in sides[1]) == len(step.mines)
    elif step.rule is Rule.TOTAL_SPENT:
        assert joined(clues)[1] == step.mines_left


def check_pages(hint):
    pages = hint_pages(hint)
    assert all(len(textwrap.wrap(page.text, 78)) <= 2 for page in pages)
    assert pages[-1] == move_pages(hint)[-1]
    assert cell_name(hint.cell) in pages[-1].text
    for page in pages:
        assert "".join(text for text, _ in page.spans) == page.text
    if hint.steps:
        assert pages[0] == Page(pages[0].text)
        assert not pages[1].safe or hint.steps[0].rule is Rule.TOO_LONG
        assert pages[-1].safe[0] == hint.cell


def test_every_reason_in_real_games_proves_its_hint():
    chooser = random.Random(1)
    rules = Counter()
    for seed in range(150):
        spec = LEVELS["expert"] if seed < 6 else Spec(8, 7, 14)
        for game in positions_of_a_game(spec, seed, flagging=seed % 3 / 2):
            hint = find_hint(
                Position.of(game), (chooser.randrange(spec.height), chooser.randrange(spec.width))
            )
            check_pages(hint)
            if hint.steps:
                check_reason(game, hint)
            rules.update(step.rule for step in hint.steps)
    assert set(Rule) - set(rules) <= {Rule.TOO_LONG, Rule.TOTAL_TRIAL, Rule.TRIAL}
    assert Rule.TOO_LONG not in rules


def test_hints_on_scattered_positions_with_careless_flags():
    chooser = random.Random(2)
    seen, rules = set(), set()
    for _ in range(500):
        game = scattered_game(chooser, Spec(5, 4, chooser.randint(2, 8)), chooser.randint(1, 8))
        if game.over:
            continue
        flags = {cell for cell in sorted(hidden(game)) if chooser.random() < 0.15}
        for cell in flags:
            game.flag(cell)
        hint, safe = hint_for(game), safe_cells(game)
        assert hint.advice is (Advice.WRONG_FLAG if safe & flags else Advice.SAFE if safe else Advice.GUESS)
        assert hint.flagged == (hint.cell in flags)
        check_pages(hint)
        if safe:
            check_reason(game, hint)
        seen.add(hint.advice)
        rules.update(step.rule for step in hint.steps)
    assert len(seen) == 3
    assert Rule.TRIAL in rules


def test_a_hint_gives_itself_away_in_steps():
    assert [(page.text, roles(page)) for page in hint_pages(hint_for(drawn("ooo.* ooF.. ooo.*")))] == [
        ("No need to guess: there is a cell that can be proved safe.", {}),
        ("Look at the 1 at A3.", {Role.FIRST: "A3"}),
        (
            "The 1 at A3 already has its mine. So A4 and B4 are safe.",
            {Role.FIRST: "A3", Role.SAFE: "A4 B4", Role.KNOWN_MINE: "B3"},
        ),
    ]


def test_an_unflagged_mine_is_explained_first():
    assert texts("ooo.* oo*.. ooo.*")[2:] == [
        "The 1 at A2 touches only one hidden cell. So B3 is a mine.",
        "The 1 at A3 already has its mine. So A4 and B4 are safe.",
    ]


def test_two_overlapping_numbers():
    assert texts("oooo oooo *..* ....")[1:] == [
        "Look at the 1 at B3 and the 1 at B4.",
        "Pattern: 1-1. The 1 at B3 needs 1 more mine, and the 1 at B4 needs 1. "
        "Both touch C3 and C4: the shared cells.",
        "The 1 at B4 still needs 1 mine, and has only the shared cells left. "
        "That gives the 1 at B3 all its mines. So C2 is safe.",
    ]


def test_a_reduction_is_said_and_its_flag_stays_a_flag():
    hint = hint_for(drawn("ooooo ooooo ooFoo ooooo .*.*. *.*.*"))
    assert hint.pattern is Pattern.ONE_TWO_ONE
    page = move_pages(hint)[0]
    assert page.text == "Take each number's flags away, and 2-3-2 counts as 1-2-1."
    assert roles(page)[Role.KNOWN_MINE] == "C3"


def test_each_number_of_a_pair_says_what_it_counts_as():
    flagged, unflagged = (texts(f"oooo oooo o{mine}oo oooo *..* ....", "D2") for mine in "F*")
    assert "The 2 at D3 has a flag already, so it counts as a 1." in flagged
    assert "The 2 at D3 touches a known mine, so it counts as a 1." in unflagged


def test_words_take_the_colours_of_their_cells():
    needs, mine, safe = move_pages(hint_for(drawn("oooo.* ooooo. .*.**. ......")))[-3:]
    numbers = {Role.FIRST: "B3", Role.SECOND: "B2", Role.SHARED: "C2 C3"}
    assert roles(needs) == {**numbers, Role.FIRST_OWN: "C4", Role.SECOND_OWN: "C1"}
    assert roles(safe) == {**numbers, Role.MINE: "C4", Role.SAFE: "C1"}
    assert mine.spans == [
        ("The 1 at B2", Role.SECOND),
        (" allows only 1 mine in ", None),
        ("the shared cells", Role.SHARED),
        (". ", None),
        ("The 2 at B3", Role.FIRST),
        (" needs 1 elsewhere, and has only one other cell. So ", None),
        ("C4", Role.MINE),
        (" is a mine.", None),
    ]


def test_a_name_is_not_coloured_as_part_of_a_longer_one():
    spans = Page("C2, C23 and AC2", safe=(at("C2"),)).spans
    assert spans == [("C2", Role.SAFE), (", C23 and AC2", None)]


def test_the_mine_total():
    assert texts("oo oo *. ..")[1:] == [
        "Count the mines that are left, and look at the 1 at B1.",
        "Pattern: Mine count. Only 1 mine is left. It must be next to the 1 at B1. So D1 is safe.",
    ]


def test_a_wrong_flag_comes_before_any_other_safe_cell():
    pages = texts("oooo oooo *X.* ....", near="C3")
    assert pages[0].startswith("One of your flags is wrong")
    assert pages[-1].endswith("So the flag on C2 is wrong.")


def test_a_flag_that_cannot_be_proved_is_not_trusted():
    assert hint_for(drawn("oo oo F. .*")).advice is Advice.GUESS


def test_of_equally_simple_cells_the_nearest_is_chosen():
    game = drawn("oooooo oooooo .*..*. ......")
    assert [hint_for(game, near).cell for near in ("A1", "A6")] == [at("C3"), at("C4")]


def test_one_number_is_preferred_wherever_the_cursor_is():
    for game in positions_of_a_game(LEVELS["intermediate"], seed=1, flagging=1):
        mines = set(analyse(Position.of(game)).mines)
        clues = [clue_at(game, (r, c)) for r in range(16) for c in range(16) if game.is_open((r, c))]
        easy = {cell for cells, number in clues if len(cells & mines) == number for cell in cells - mines}
        if easy:
            hint = hint_for(game, "C12")
            assert [step.rule for step in hint.steps] == [Rule.SATISFIED]
            assert distance(hint.cell, at("C12")) == min(distance(cell, at("C12")) for cell in easy)


def test_a_forced_guess_has_its_odds():
    first, second = texts("oo oo *.")
    assert "guess" in first
    assert "the chance of a mine is 50%" in second


@pytest.mark.parametrize("why", [Why.FIFTY_FIFTY, Why.SAFEST_IS_DEAD, Why.FOLLOW_UP, Why.ENDGAME])
def test_a_guess_that_is_not_the_safest_says_why(why):
    hint = Hint(Advice.GUESS, at("P30"), True, guess=Guess(at("P30"), 0.5, at("P29"), 0.25, why))
    check_pages(hint)
    assert ("50/50" if why is Why.FIFTY_FIFTY else "P29 is safer (25%), but") in move_pages(hint)[-1].text


def test_an_untouched_board_and_a_finished_one():
    (page,) = hint_pages(hint_for(Game(30, 16, 99)))
    assert page.text.startswith("Nothing is open yet")
    assert page.guess is not None
    assert texts("oo o*") == ["Every safe cell is open."]


def test_a_position_too_hard_to_count_claims_no_odds():
    hint = hint_for(too_hard_to_count())
    assert hint.advice is Advice.UNKNOWN
    check_pages(hint)
    assert "%" not in move_pages(hint)[-1].text


def test_a_safe_cell_is_still_given_when_the_search_for_a_reason_runs_out(monkeypatch):
    monkeypatch.setattr(explanation, "_WORK", 0)
    hint = hint_for(drawn("oooo oooo *..* ...."))
    check_pages(hint)
    assert "too long to show. So C2 is safe." in move_pages(hint)[-1].text


def test_a_huge_board_is_explained_near_the_cursor():
    field = generate(300, 300, 14_000, seed=1)
    game = Game.on(field)
    for row in range(0, 300, 3):
        for column in range(0, 300, 3):
            if field.zeros[row] >> column & 1 and not game.is_open((row, column)):
                game.reveal((row, column))
    hint = find_hint(Position.of(game), (250, 40))
    check_reason(game, hint)
    assert distance(hint.cell, (250, 40)) < 20**2


def test_the_nearest_cell_of_a_set():
    chooser, grid = random.Random(3), Grid(12, 40)
    everywhere = grid.cells(grid.board)
    for _ in range(200):
        centre, *cells = chooser.choices(everywhere, k=chooser.randint(2, 30))
        found = nearest(grid, grid.bits(cells), centre)
        assert found in cells
        assert distance(found, centre) == min(distance(cell, centre) for cell in cells)


def test_only_a_certainty_is_0_or_100_percent():
    chances = 0, 1e-300, 0.004, 0.006, 1 / 3, 0.994, 0.996, 1 - 2**-53, 1
    assert " ".join(map(percent, chances)) == "0% <1% <1% 1% 33% 99% >99% >99% 100%"
