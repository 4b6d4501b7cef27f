"""The best guess, against brute-force optimal play and on positions with a known answer."""

import random
from collections import Counter
from functools import cache

import pytest

from sweeper_tui import Game, analyse
from sweeper_tui.engine.grid import indices
from sweeper_tui.engine.spec import Spec
from sweeper_tui.solver.counting.count import WORK, count
from sweeper_tui.solver.counting.frontier import Frontier
from sweeper_tui.solver.guessing.candidates import unavoidable
from sweeper_tui.solver.guessing.endgame import search_endgame
from sweeper_tui.solver.guessing.fifty_fifty import coin_flips
from sweeper_tui.solver.guessing.lookahead import Lookahead
from sweeper_tui.solver.guessing.recommendation import Why
from sweeper_tui.solver.logic.budget import Budget, OutOfWorkError
from sweeper_tui.solver.logic.position import Position
from tests.solver.brute_force import TOO_HARD, all_layouts, scattered_game, small_position, wins_by_first_move


@cache
def stuck_positions():
    """Tiny positions that need a guess: rows, mine total, frontier, and the layouts won from each cell."""
    rng = random.Random(1)
    found = []
    while len(found) < 250:
        rows, mines = small_position(rng, 9)
        position = Position.from_rows(rows, mines)
        counted = count(position)
        if position.opened and not counted.proved.safe and counted.proved.mines != position.hidden:
            found.append(
                (
                    rows,
                    mines,
                    Frontier.of(position, count(position, counted.proved)),
                    wins_by_first_move(rows, mines),
                )
            )
    return found


def test_the_endgame_is_played_perfectly():
    riskier = 0
    for rows, mines, _, wins in stuck_positions():
        guess = analyse("\n".join(rows), mines).guess
        assert guess.why is Why.ENDGAME
        assert wins[guess.cell] == max(wins.values())
        assert guess.win_chance == wins[guess.cell] / len(all_layouts(rows, mines))
        riskier += guess.risk > guess.safest_risk
    assert riskier


def test_a_narrow_search_promises_no_more_than_its_move_can_win():
    for rows, mines, frontier, wins in stuck_positions():
        cell, win_chance = search_endgame(frontier, Budget(WORK), breadth=1)
        assert 0 < win_chance <= wins[frontier.unknown.grid.cell(cell)] / len(all_layouts(rows, mines))


def test_the_search_stops_when_its_work_runs_out():
    position = Position.from_rows(["1...", "....", "...."], 4)
    with pytest.raises(OutOfWorkError):
        search_endgame(Frontier.of(position, count(position)), Budget(1000))


def test_each_outcome_of_a_guess_has_its_true_chance():
    for rows, mines, frontier, _ in stuck_positions():
        layouts, spec = all_layouts(rows, mines), Spec(len(rows[0]), len(rows), mines)
        for index in indices(frontier.unknown.bits):
            cell = frontier.unknown.grid.cell(index)
            shown = Counter(
                len(each.intersection(spec.neighbours(cell))) for each in layouts if cell not in each
            )
            chances = sorted(chance for chance, _ in frontier.outcomes(index, Budget(WORK)))
            assert chances == pytest.approx(sorted(times / len(layouts) for times in shown.values()))


def test_the_odds_two_guesses_on_are_those_of_the_layouts_that_show_both_numbers():
    rng = random.Random(3)
    checked = 0
    for rows, mines, frontier, _ in stuck_positions():
        grid, spec = frontier.unknown.grid, Spec(len(rows[0]), len(rows), mines)
        cells = list(indices(frontier.unknown.bits))
        layouts = all_layouts(rows, mines)
        truth = rng.choice(layouts)
        safe = [index for index in cells if grid.cell(index) not in truth]
        for index in rng.sample(safe, min(2, len(safe))):
            cell, around = grid.cell(index), set(spec.neighbours(grid.cell(index)))
            layouts = [one for one in layouts if cell not in one and len(one & around) == len(truth & around)]
            risks = [sum(grid.cell(other) in one for one in layouts) / len(layouts) for other in cells]
            (frontier,) = (
                after
                for _, after in frontier.outcomes(index, Budget(WORK))
                if list(map(after.risk, cells)) == pytest.approx(risks)
            )
            checked += 1
    assert checked > 300


def test_dropping_hopeless_guesses_early_changes_no_choice(monkeypatch):
    games = [Game(16, 16, 55, seed=seed) for seed in range(80)]
    for game in games:
        game.reveal((3, 3))
        while (safe := analyse(Position.of(game)).safe) and not game.over:
            for cell in safe:
                game.reveal(cell)
    pruned = [analyse(Position.of(game)).guess for game in games]
    deeper = Lookahead.deeper
    monkeypatch.setattr(Lookahead, "deeper", lambda self, prospects, _: deeper(self, prospects, -1.0))
    assert [analyse(Position.of(game)).guess for game in games] == pruned
    assert sum(guess is not None for guess in pruned) > 30


def test_taking_an_unavoidable_fifty_fifty_at_once_is_never_a_mistake():
    checked = 0
    for rows, mines, frontier, wins in stuck_positions():
        flips = list(coin_flips(frontier, Position.from_rows(rows, mines).opened, Budget(WORK)))
        for index in unavoidable(frontier, flips):
            assert wins[frontier.unknown.grid.cell(index)] == max(wins.values())
            checked += 1
    assert checked > 50


def test_the_first_move_leaves_room_for_an_opening():
    guess = analyse(("." * 30 + "\n") * 16, 99).guess
    assert (guess.cell, guess.why, guess.risk) == ((3, 3), Why.FIRST_MOVE, 99 / 480)
    assert analyse("..\n..", 1).best_move == (0, 0)


def test_one_mine_on_a_long_strip_is_no_endgame_to_search():
    assert analyse("1." + "." * 998, 2).guess.why is Why.SAFEST


def test_any_position_that_needs_a_guess_gets_one_that_may_be_safe():
    rng = random.Random(2)
    guessed = 0
    for _ in range(300):
        width, height = rng.randint(2, 14), rng.randint(2, 9)
        spec = Spec(width, height, rng.randint(1, width * height - 1))
        result = analyse(Position.of(scattered_game(rng, spec, rng.randint(0, 6))))
        if result.guess:
            row, column = result.guess.cell
            assert 0 < result.guess.risk == result.probabilities[row][column] < 1
            guessed += 1
    assert guessed > 100


def test_a_position_too_hard_to_count_gets_a_move_but_no_odds():
    rows, mines = TOO_HARD
    result = analyse("\n".join(rows), mines)
    assert not result.exact
    assert (result.guess.why, result.guess.risk) == (Why.UNCOUNTED, None)
    assert rows[result.best_move[0]][result.best_move[1]] == "."


def test_guesses_in_real_games_say_what_is_true_and_ignore_flags():
    reasons = set()
    for seed in range(40):
        game = Game(30, 16, 99, seed=seed)
        game.reveal((0, 0))
        while not game.over:
            result = analyse(Position.of(game))
            if guess := result.guess:
                reasons.add((guess.why, guess.risk > guess.safest_risk))
                chances = [chance for row in result.probabilities for chance in row if chance]
                assert guess.risk == result.probabilities[guess.cell[0]][guess.cell[1]] < 1
                assert (
                    guess.safest_risk
                    == result.probabilities[guess.safest[0]][guess.safest[1]]
                    == min(chances)
                )
                if guess.why in (Why.SAFEST, Why.FOLLOW_UP, Why.SAFEST_IS_DEAD):
                    assert (guess.risk == guess.safest_risk) == (guess.why is Why.SAFEST)
                if seed < 5:
                    assert analyse(str(game).replace(".", "F"), 99).guess == guess
            for cell in result.safe or [result.best_move]:
                if not game.is_open(cell):
                    game.reveal(cell)
    assert reasons >= {(Why.SAFEST, False), (Why.FOLLOW_UP, True), (Why.FIFTY_FIFTY, True)}
