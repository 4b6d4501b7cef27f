"""An example of each rule of the game."""

import pytest

from sweeper_tui import Game, Status
from sweeper_tui.engine import view
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Refusal
from sweeper_tui.engine.spec import LEVELS


def game_on(*rows: str) -> Game:
    return Game.on(Minefield.parse("\n".join(rows)))


def walled() -> Game:
    return game_on("..*..", ".....", "..*..")


def test_the_three_levels():
    assert LEVELS == {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (30, 16, 99)}


@pytest.mark.parametrize(
    "spec", [(2, 2, 1), (2, 2, 3), (9, 9, 10), (9, 9, 73), (1000, 2, 1999), (2, 1000, 1)]
)
def test_exactly_the_mines_asked_for_are_laid_at_the_first_reveal_and_it_is_safe(spec):
    for seed in range(10):
        game = Game(*spec, seed=seed)
        game.flag((0, 0))
        assert (game.field, game.status) == (None, Status.READY)
        game.reveal((1, 1))
        assert game.field.spec == spec
        assert game.status in (Status.PLAYING, Status.WON)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ((1, 5, 1), "Width"),
        ((1001, 5, 1), "Width"),
        ((5, 1, 1), "Height"),
        ((5, 1001, 1), "Height"),
        ((5, 5, 0), "Mines must be from 1 to 24"),
        ((5, 5, 25), "Mines must be from 1 to 24"),
    ],
)
def test_impossible_boards_are_refused(spec, cause):
    with pytest.raises(InputError, match=cause):
        Game(*spec)


@pytest.mark.parametrize(("start", "mines"), [((4, 4), 72), ((0, 0), 77), ((8, 3), 75)])
def test_the_first_reveal_opens_an_area_whenever_the_mines_leave_room(start, mines):
    game = Game(9, 9, mines, seed=1)
    game.reveal(start)
    assert game.visible_row(start[0])[start[1]] == "0"


def test_a_board_with_one_safe_cell_is_won_by_the_first_click():
    game = Game(9, 9, 80)
    game.reveal((3, 7))
    assert game.status is Status.WON


def test_the_layout_can_be_supplied_once_the_start_is_known():
    field, starts = Minefield.parse("*.\n.."), []
    game = Game(2, 2, 1, placement=lambda start: starts.append(start) or field)
    game.reveal((1, 0))
    game.reveal((1, 1))
    assert (game.field, starts) == (field, [(1, 0)])


def test_a_number_opens_alone_and_a_zero_floods():
    game = walled()
    game.reveal((1, 3))
    assert game.visible_rows() == [".....", "...2.", "....."]
    game.reveal((0, 0))
    assert game.visible_rows() == ["01...", "02.2.", "01..."]


def test_a_flood_covers_the_largest_board():
    game = Game.on(Minefield.from_cells(1000, 1000, [(500, 500)]))
    game.reveal((0, 0))
    assert game.status is Status.WON


def test_a_flag_stops_a_flood_and_lifting_it_does_not_resume_the_flood():
    game = game_on(".....*", "......")
    game.flag((0, 2))
    game.flag((1, 2))
    game.reveal((0, 0))
    game.unflag((0, 2))
    assert game.visible_rows() == ["00....", "00F..."]


def test_a_chord_on_a_zero_opens_what_a_flag_kept_closed():
    game = game_on("....*", ".....")
    game.flag((0, 0))
    game.reveal((0, 2))
    game.unflag((0, 0))
    game.reveal((1, 1))
    assert game.visible_rows() == ["0001.", "0001."]


def test_a_question_mark_stops_nothing():
    game = walled()
    game.apply(Move(Action.QUESTION, 2, 0))
    assert (game.visible_row(2), game.mines_left) == ("?....", 2)
    game.reveal((0, 0))
    assert game.visible_row(2) == "01..."


@pytest.mark.parametrize("flags", [[], [(0, 2)], [(0, 2), (2, 2), (1, 2)]])
def test_a_chord_with_too_few_or_too_many_flags_does_nothing(flags):
    game = walled()
    game.reveal((1, 3))
    for cell in flags:
        game.flag(cell)
    assert game.reveal((1, 3)) == ({}, Refusal.WRONG_FLAG_COUNT)


def test_a_chord_with_the_right_flags_opens_the_other_neighbours():
    game = walled()
    game.reveal((1, 3))
    game.flag((0, 2))
    game.flag((2, 2))
    game.reveal((1, 3))
    assert game.visible_rows() == ["..F10", "..220", "..F10"]


def test_a_chord_on_a_wrong_flag_loses_and_the_final_board_shows_why():
    game = game_on("*.*", "...", "..*")
    game.reveal((1, 0))
    game.flag((0, 1))
    game.flag((2, 2))
    game.reveal((1, 0))
    assert (game.status, game.exploded) == (Status.LOST, [(0, 0)])
    rows = [view.final_row(game.field, row, game.opened[row], game.flags[row], False) for row in range(3)]
    assert rows == ["!X*", "13.", "01F"]


def test_flags_may_outnumber_the_mines_and_never_win():
    game = game_on("*.", "..")
    game.reveal((1, 1))
    game.flag((0, 0))
    assert (game.status, game.mines_left) == (Status.PLAYING, 0)
    game.flag((0, 1))
    game.flag((1, 0))
    assert (game.status, game.mines_left) == (Status.PLAYING, -2)


def test_opening_every_safe_cell_wins_and_then_nothing_is_logged():
    game = game_on("*.", "..")
    for cell in [(0, 1), (1, 0), (1, 1)]:
        game.reveal(cell)
    assert game.status is Status.WON
    assert game.reveal((0, 0)).refusal is Refusal.GAME_OVER
    assert (game.status, len(game.moves)) == (Status.WON, 3)


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (Move(Action.OPEN, 0, 0), Refusal.ALREADY_OPEN),
        (Move(Action.FLAG, 0, 0), Refusal.ALREADY_OPEN),
        (Move(Action.OPEN, 0, 2), Refusal.FLAGGED),
        (Move(Action.FLAG, 0, 2), Refusal.ALREADY_MARKED),
        (Move(Action.UNFLAG, 0, 4), Refusal.NO_FLAG),
        (Move(Action.OPEN, -1, 0), Refusal.OFF_BOARD),
        (Move(Action.FLAG, 0, 5), Refusal.OFF_BOARD),
        (Move(Action.CHORD, 0, 4), Refusal.NOT_OPEN),
        (Move(Action.CHORD, 1, 1), Refusal.WRONG_FLAG_COUNT),
        (Move(Action.CHORD, 0, 0), Refusal.NOTHING_TO_OPEN),
    ],
)
def test_a_move_that_does_nothing_says_why_and_is_still_logged(move, refusal):
    game = walled()
    game.reveal((0, 0))
    game.flag((0, 2))
    assert game.apply(move) == ({}, refusal)
    assert game.visible_rows() == ["01F..", "02...", "01..."]
    assert game.moves[-1] == move


def test_undo_with_no_moves_and_cells_off_the_board():
    game = Game.on(Minefield.parse("*.\n.*"))
    with pytest.raises(InputError, match="nothing to undo"):
        game.undo()
    assert not any(map(game.field.is_mine, [(-1, -1), (2, 0), (0, 2)]))
