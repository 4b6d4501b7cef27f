"""`sweeper clicks`, on each way to give it a board."""

import pytest

from sweeper_tui import Action, Game, Minefield, Move, Status, board_code

RING = "...\n.*.\n...\n"


@pytest.fixture
def ring(tmp_path):
    (tmp_path / "ring.txt").write_text(RING)
    return tmp_path / "ring.txt"


def test_it_prints_par_and_the_moves(sweeper, ring):
    heading, _blank, *moves = sweeper("clicks", ring).out.splitlines()
    assert heading == "Par is 5 clicks."
    assert [move.split()[1] for move in moves] == ["open", "flag", "chord", "chord", "open"]


def test_the_moves_in_json_win_the_board_of_a_code(sweeper):
    field = Minefield.parse(RING)
    found = sweeper("clicks", board_code(field, (0, 0)), "--json").json
    assert (found["clicks"], found["proved"], found["played"]) == (5, True, None)
    moves = [Move(Action[move["action"].upper()], *move["cell"]) for move in found["moves"]]
    assert Game.on(field, moves).status is Status.WON


def test_a_stored_win_is_set_against_par(sweeper, launch):
    launch(name="Ann").play(RING).open("A1").win().quit()
    assert sweeper("clicks", 1).out.startswith("Par is 5 clicks. This game took 8: 3 over par.")


def test_what_is_not_proved_is_the_best_found_until_exact_proves_it(sweeper, tmp_path):
    game = Game(30, 16, 99, seed=4)
    game.reveal((8, 15))
    (tmp_path / "expert.txt").write_text(str(game.field))
    assert "(best found)" in sweeper("clicks", tmp_path / "expert.txt").out
    assert sweeper("clicks", tmp_path / "expert.txt", "--exact", "--json").json["proved"]


@pytest.mark.parametrize(
    ("given", "problem"), [("missing", "missing: "), ("7", "no game number 7"), ("1abcdefg", "code")]
)
def test_bad_input_names_the_cause(sweeper, given, problem):
    status, out, err = sweeper("clicks", given)
    assert (status, out) == (2, "")
    assert problem in err
