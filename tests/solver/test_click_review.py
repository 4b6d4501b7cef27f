"""What each move of a game cost in clicks, and the better moves, on games with every kind of move."""

import random

import pytest

from sweeper_tui import Action, Game, Move, Recording, analyse
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.clicks.par import fewest_clicks
from sweeper_tui.training.click_review import ClickCounter


def sloppy_win(spec, seed):
    """Random moves that never hit a mine: wrong flags, idle chords and all."""
    chooser, game = random.Random(seed), Game.on(place_mines(spec, spec.centre, seed))
    game.reveal(spec.centre)
    while not game.over:
        cell = chooser.randrange(spec.height), chooser.randrange(spec.width)
        if chooser.random() < 0.3:
            game.apply(Move(chooser.choice([Action.FLAG, Action.UNFLAG]), *cell))
        elif not game.reveal(cell).changed and chooser.random() < 0.9:
            game.undo()
        if game.exploded or (not game.outcomes[-1].changed and chooser.random() < 0.5):
            game.undo()
    return Recording(game.field, game.moves)


def reviewed(recording):
    return ClickCounter(recording).review(lambda _done, _total: None)


def positions(recording):
    game = Game.on(recording.field)
    for move in recording.moves:
        yield game.fork()
        game.apply(move)
    yield game


@pytest.mark.parametrize("seed", range(6))
def test_each_cost_is_the_change_in_the_fewest_clicks(seed):
    recording = sloppy_win(Spec(6, 6, 6), seed)
    left = [fewest_clicks(game, exact=True).clicks for game in positions(recording)]
    assert reviewed(recording).costs == [1 + left[n + 1] - left[n] for n in range(len(recording.moves))]


@pytest.mark.parametrize("seed", range(4))
def test_the_costs_add_up_and_better_moves_are_proved_safe_and_on_par(seed):
    recording = sloppy_win(LEVELS["beginner"], seed)
    review, suggested = reviewed(recording), 0
    assert sum(review.costs) == len(recording.moves) - fewest_clicks(recording.field).clicks
    for index, game in zip(range(len(review.costs)), positions(recording), strict=False):
        better, known = review.advice(index, game).better, analyse(game)
        for move in better:
            changed = game.apply(move).changed
            direct = [move.cell] if move.action is not Action.CHORD else game.spec.neighbours(move.cell)
            aimed_at = {(row, column) for row, column in direct if changed.get(row, 0) >> column & 1}
            assert aimed_at
            assert aimed_at <= set(known.mines if move.action is Action.FLAG else known.safe)
        assert fewest_clicks(game).clicks <= review.plans[index].clicks - len(better)
        suggested += len(better)
    assert suggested > 5


def test_the_par_route_costs_nothing():
    spec = LEVELS["expert"]
    field = place_mines(spec, spec.centre, 2)
    review = reviewed(Recording(field, fewest_clicks(field).moves))
    assert (sum(review.costs), review.runs, review.won) == (0, [], True)


def test_a_loss_is_counted_up_to_the_fatal_move():
    field, moves, *_ = sloppy_win(LEVELS["beginner"], 1)
    game = Game.on(field, moves[:10])
    game.reveal(next(cell for cell in field.mine_cells() if game.visible_at(cell) == "."))
    review = reviewed(Recording(field, game.moves))
    assert (len(review.costs), review.won) == (10, False)


def test_a_count_that_is_stopped_goes_on_where_it_was():
    def stop(_done, _total):
        raise InterruptedError

    recording = sloppy_win(LEVELS["beginner"], 0)
    counter = ClickCounter(recording)
    for _ in range(5):
        with pytest.raises(InterruptedError):
            counter.review(stop)
    reports = []
    assert counter.review(lambda done, _total: reports.append(done)) == reviewed(recording)
    assert reports[0] == 5
