"""Safe cells, mines and odds, against brute force and against ms-toollib."""

import random

import ms_toollib
import pytest

from sweeper_tui import Game, InputError, analyse
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.counting.count import count
from sweeper_tui.solver.logic.position import Position
from tests.solver.brute_force import all_layouts, hidden_cells, scattered_game, small_position


def assert_as_brute_force(rows, mines):
    layouts = all_layouts(rows, mines)
    result = analyse("\n".join(rows), mines)
    mined = {cell: sum(cell in layout for layout in layouts) for cell in hidden_cells(rows)}
    assert result.exact
    assert result.safe == [cell for cell, times in mined.items() if times == 0]
    assert result.mines == [cell for cell, times in mined.items() if times == len(layouts)]
    assert result.probabilities == [
        [mined.get((r, c), 0) / len(layouts) for c in range(len(row))] for r, row in enumerate(rows)
    ]


def assert_true_of(game, result):
    assert not any(map(game.field.is_mine, result.safe))
    assert all(map(game.field.is_mine, result.mines))


def test_one_two_one():
    result = analyse("...\n121", 2)
    assert (result.safe, result.mines) == ([(0, 1)], [(0, 0), (0, 2)])
    assert result.probabilities == [[1, 0, 1], [0, 0, 0]]
    assert (result.best_move, result.guess) == ((0, 1), None)


def test_the_mine_total_settles_cells_that_touch_no_number():
    assert analyse("1..\n...", 1).safe == [(0, 2), (1, 2)]
    assert analyse("1..\n...", 3).mines == [(0, 2), (1, 2)]


def test_flags_are_only_opinions():
    assert analyse("?F.\n121", 2).safe == [(0, 1)]


def test_a_cleared_board_has_no_move():
    result = analyse("1.\n11", 1)
    assert (result.best_move, result.guess) == (None, None)


def test_text_reads_the_same_however_it_was_saved():
    assert analyse("\ufeff\r\n. f . \r\n\r\n1 2 1\r\n", 2).probabilities == [[1, 0, 1], [0, 0, 0]]


def test_a_game_reads_as_its_text():
    game = scattered_game(random.Random(1), LEVELS["expert"], 20)
    assert analyse(Position.of(game)).probabilities == analyse(str(game), 99).probabilities


@pytest.mark.parametrize(
    ("text", "mines", "message"),
    [
        ("..\n.4", 3, "the 4 at B2"),
        ("000\n010\n000", 0, "the 1 at B2"),
        ("....\n.12.\n.41.\n....", 5, "at B2"),
        ("1.\n..", 2, "No layout of 2 mines"),
        ("1.\n..", -1, "No layout of -1 mines"),
        ("1.\n.", 1, "Line 2"),
        ("1.\n.9", 1, "Line 2"),
    ],
)
def test_bad_positions_are_named(text, mines, message):
    with pytest.raises(InputError, match=message):
        analyse(text, mines)


def test_odds_equal_brute_force():
    rng = random.Random(2)
    for _ in range(600):
        assert_as_brute_force(*small_position(rng))


def test_altered_positions_are_refused_exactly_when_no_layout_fits():
    rng = random.Random(3)
    refused = 0
    for _ in range(800):
        rows, mines = small_position(rng, 11)
        row, column = rng.randrange(len(rows)), rng.randrange(len(rows[0]))
        rows[row] = rows[row][:column] + rng.choice("0112233458.F?") + rows[row][column + 1 :]
        mines += rng.choice((-1, 0, 0, 1))
        if all_layouts(rows, mines):
            assert_as_brute_force(rows, mines)
        else:
            refused += 1
            with pytest.raises(InputError):
                analyse("\n".join(rows), mines)
    assert 100 < refused < 700


def test_any_text_gives_an_answer_or_a_clear_error():
    rng = random.Random(4)
    answered = 0
    for _ in range(3000):
        text = "".join(rng.choices("......1123f?8 \n\n\r\t\ufeff*9ß٣\0", k=rng.randrange(9)))
        try:
            result = analyse(text, rng.choice((0, 1, 2, 3, -1, 10**30)))
        except InputError as error:
            message = str(error)
            assert message.endswith((".", "?"))
        else:
            answered += 1
            assert result.best_move not in result.mines
    assert answered > 30


def test_odds_equal_ms_toollib_through_expert_games():
    compared = 0
    for seed in range(30):
        game = Game(30, 16, 99, seed=seed)
        game.reveal((3, 3))
        while not game.over:
            result = analyse(Position.of(game))
            assert_true_of(game, result)
            if not result.safe:
                rows = game.visible_rows()
                view = [[10 if symbol == "." else int(symbol) for symbol in row] for row in rows]
                theirs, _ = ms_toollib.cal_probability_onboard(view, 99)
                for r, c in hidden_cells(rows):
                    assert result.probabilities[r][c] == pytest.approx(theirs[r][c], abs=1e-9)
                compared += 1
            for cell in result.safe or [result.best_move]:
                if not game.is_open(cell):
                    game.reveal(cell)
    assert compared > 15


def test_scattered_clicks_on_expert_are_counted_exactly():
    game = scattered_game(random.Random(5), LEVELS["expert"], 100)
    result = analyse(Position.of(game))
    assert_true_of(game, result)
    assert sum(map(sum, result.probabilities)) == pytest.approx(99)


def test_a_position_too_hard_to_count_gives_proofs_and_no_estimates():
    game = scattered_game(random.Random(6), Spec(90, 90, 2800), 2000)
    result = analyse(Position.of(game))
    assert not result.exact
    assert result.safe
    assert result.mines
    assert_true_of(game, result)
    assert {chance for row in result.probabilities for chance in row} == {0, 1, None}


def test_whatever_the_work_allowed_only_truths_are_proved():
    rng = random.Random(7)
    outcomes = set()
    for work in (0, 1_000, 10_000, 100_000) * 10:
        position = Position.of(scattered_game(rng, LEVELS["intermediate"], 30))
        partial, whole = count(position, work=work), count(position)
        assert not partial.proved.safe & ~whole.proved.safe
        assert not partial.proved.mines & ~whole.proved.mines
        outcomes.add(partial.exact)
    assert outcomes == {False, True}


def test_hundreds_of_parts_that_share_the_mine_total_are_too_much_to_weigh():
    def pairs_of_threes(pairs):
        return analyse("\n".join(["......" * pairs, ".3.3.." * pairs, "......" * pairs]), 6 * pairs)

    assert pairs_of_threes(30).exact
    assert not pairs_of_threes(160).exact


def test_the_largest_board_is_counted_exactly():
    rows = ["1" + "." * 999] + ["." * 1000] * 999
    result = analyse("\n".join(rows), 200_000)
    assert result.probabilities[0][1] == 1 / 3
    assert result.probabilities[999][999] == 199_999 / 999_996
