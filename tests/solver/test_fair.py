"""Fair rules: who survives, where the mines go, and that a game stays a minefield and its moves."""

import random
from collections import Counter

import pytest

from sweeper_tui import Game, InputError, Minefield, Status, analyse, generate
from sweeper_tui.engine.moves import Action, Move, Recording
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.formats.files import read_recording, write_recording
from sweeper_tui.solver.fair.game import check_fair
from sweeper_tui.solver.sealed import Undecided, is_sealed_guess
from sweeper_tui.training.judging.judge import Mark
from sweeper_tui.training.judging.verdict import judge_loss
from tests.solver.brute_force import all_layouts, hidden_cells
from tests.solver.games import drawn, too_hard_to_count
from tests.solver.uniformity import assert_uniform


def made_fair(game, seed=0):
    return Game.on(game.field, game.moves, fair=True, seed=seed)


def assert_replays(game):
    again = Game.on(game.field, game.moves)
    assert (again.outcomes, str(again), again.status) == (game.outcomes, str(game), game.status)
    assert game.field.spec == game.spec


def random_click(game, rng):
    """Put flags down as needed for a click or a chord, and return its cell and the cells it will open."""
    width, height, _ = game.spec
    cell = rng.randrange(height), rng.randrange(width)
    if not game.is_open(cell):
        game.unflag(cell)
        return cell, {cell}
    closed = [near for near in game.spec.neighbours(cell) if not game.is_open(near)]
    flags = rng.sample(closed, game.number(cell))
    for near in closed:
        (game.flag if near in flags else game.unflag)(near)
    return cell, set(closed) - set(flags)


def test_every_click_and_chord_ends_as_brute_force_says_it_must():
    rng = random.Random(1)
    seen = Counter()
    for seed in range(120):
        game = Game(4, 4, rng.randint(2, 5), seed=seed, fair=True)
        game.reveal((0, rng.randrange(4)))
        for _ in range(12):
            if game.over or rng.random() < 0.1:
                game.undo()
            if game.status is Status.READY:
                break
            cell, opening = random_click(game, rng)
            rows = game.visible_rows()
            layouts = all_layouts(rows, game.spec.mines)
            safe = set(hidden_cells(rows)).difference(*layouts)
            possible = any(layout.isdisjoint(opening) for layout in layouts)
            analysis = analyse(game)
            undecided = Undecided.of(analysis.position, analysis.proved)
            sealed = opening.isdisjoint(analysis.mines) and all(
                is_sealed_guess(analysis.position.grid.index(near), undecided) for near in opening - safe
            )
            game.reveal(cell)
            assert (not game.exploded) == (possible and (sealed or not safe))
            assert frozenset(game.field.mine_cells()) in layouts
            assert not game.exploded or judge_loss(game).avoidable
            assert_replays(game)
            seen[game.moves[-1].action, bool(safe), bool(game.exploded)] += bool(opening)
    assert len(+seen) == 8


@pytest.mark.parametrize(
    ("picture", "cell", "opening", "survives"),
    [
        ("*.o*. o.... ...*.", (0, 0), {(0, 0)}, True),
        ("*.o*. o.... ...*.", (2, 3), {(2, 3)}, True),
        ("*Xo*. o.... ...*.", (0, 2), {(0, 3), (1, 1), (1, 2), (1, 3)}, True),
        ("oo*.. ..... *..*.", (2, 4), {(2, 4)}, False),
        ("oF... .o... ...** ....*", (1, 1), {(0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)}, False),
    ],
)
def test_mines_move_to_every_layout_that_fits_equally_often(picture, cell, opening, survives):
    before = drawn(picture)
    layouts = all_layouts(before.visible_rows(), before.spec.mines)
    fitting = {layout for layout in layouts if layout.isdisjoint(opening) == survives}
    seen = Counter()
    for seed in range(20 * len(fitting)):
        game = made_fair(before, seed)
        game.reveal(cell)
        seen[frozenset(game.field.mine_cells())] += 1
    assert set(seen) == fitting
    assert_uniform(seen, len(fitting))


def play_logically(game, rng):
    guesses = 0
    while not game.over:
        analysis = analyse(game)
        cells = analysis.safe
        if not cells:
            guesses += 1
            cells = [rng.choice(sorted(set(hidden_cells(game.visible_rows())) - set(analysis.mines)))]
        for cell in cells:
            game.apply(Move(Action.OPEN, *cell))
    return guesses


def test_whoever_guesses_only_when_forced_wins_every_expert_game():
    moved = 0
    for seed in range(8):
        game = Game(*LEVELS["expert"], seed=seed, fair=True)
        game.reveal(game.spec.centre)
        guesses = play_logically(game, random.Random(seed))
        assert game.status is Status.WON
        assert_replays(game)
        if game.field != generate(*game.spec, seed=seed):
            assert guesses
            moved += 1
    assert moved > 3


def test_a_seed_and_the_moves_give_the_same_game():
    games = [Game(9, 9, 30, seed=5, fair=True) for _ in range(2)]
    for game in games:
        game.reveal(game.spec.centre)
        play_logically(game, random.Random(1))
    assert games[0].field == games[1].field != generate(9, 9, 30, seed=5)


def test_a_needless_guess_loses_with_a_verdict_that_shows_the_safe_cell():
    game = made_fair(drawn("oo*.. ..... *..*."))
    safe = analyse(game).safe
    game.reveal((2, 4))
    verdict = judge_loss(game)
    assert verdict.judgement.mark is Mark.NEEDLESS_GUESS
    assert verdict.reason.safe in safe


def test_a_game_comes_back_from_a_replay_file_and_goes_on_under_the_same_rules(tmp_path):
    game = made_fair(drawn("*.o*. o.... ...*."))
    game.reveal((0, 0))
    write_recording(tmp_path / "fair.evf", Recording(game.field, game.moves, fair=True))
    read = read_recording(tmp_path / "fair.evf")
    resumed = Game.on(read.field, read.moves, fair=read.fair)
    assert str(resumed) == str(game)
    play_logically(resumed, random.Random(1))
    assert resumed.fair
    assert resumed.status is Status.WON


def test_undo_leaves_the_mines_where_they_went_so_a_cell_shows_the_same_number_again():
    game = made_fair(drawn("*.o*. o.... ...*."))
    before = str(game)
    game.reveal((0, 0))
    after, field = str(game), game.field
    game.undo()
    assert str(game) == before
    game.reveal((0, 0))
    assert (str(game), game.field) == (after, field)


def test_the_first_click_on_a_given_board_is_a_forced_guess():
    game = Game.on(Minefield.parse("*..\n...\n..*"), fair=True)
    game.reveal((0, 0))
    assert game.fair
    assert not game.exploded


def test_a_guess_that_is_too_hard_to_judge_survives():
    game = made_fair(too_hard_to_count())
    analysis = analyse(game)
    assert not analysis.exact
    assert not analysis.safe
    before = game.visible_rows()
    row, column = mine = next(cell for cell in game.field.mine_cells() if min(cell) > 19)
    game.reveal(mine)
    assert not game.exploded
    assert_replays(game)
    assert game.visible_rows()[row][:column] == before[row][:column]


def test_a_guess_is_not_called_needless_unless_the_count_is_complete():
    hard = too_hard_to_count()
    # Two more rows, with a zero whose flag keeps a provably safe cell shut.
    field = Minefield(41, [*hard.field.rows, 0, 0, 0])
    flags = [Move(Action.FLAG, *cell) for cell in field.spec.neighbours((43, 0))]
    game = Game.on(field, [*hard.moves, *flags, Move(Action.OPEN, 43, 0)], fair=True)
    analysis = analyse(game)
    assert analysis.safe
    assert not analysis.exact
    game.reveal((43, 20))
    assert (game.exploded, game.field) == ([], field)


def test_the_size_limit():
    assert Game(100, 100, 2000, fair=True).reveal((0, 0)).changed
    assert not Game(101, 100, 2000).fair
    for refused in lambda: Game(101, 100, 2000, fair=True), lambda: check_fair(Spec(101, 100, 2000)):
        with pytest.raises(InputError, match="at most 10000 cells"):
            refused()
