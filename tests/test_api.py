"""What a script finds in the package."""

import sweeper_tui
from sweeper_tui import Action, Game, Move, Outcome, Refusal


def test_dir_shows_every_public_name_and_each_one_loads():
    assert set(dir(sweeper_tui)) == {*sweeper_tui.__all__, "__version__"}
    for name in sweeper_tui.__all__:
        assert getattr(sweeper_tui, name).__name__ == name


def test_a_move_can_be_made_and_its_outcome_read_with_public_names_alone():
    game = Game(9, 9, 10, seed=1)
    game.apply(Move(Action.FLAG, 0, 0))
    assert game.apply(Move(Action.OPEN, 0, 0)) == Outcome({}, Refusal.FLAGGED)
