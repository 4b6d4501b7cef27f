"""The coach's advice is real: it finds a weakness that was planted, and blames no pattern otherwise."""

import random
from functools import cache

import pytest

from benchmarks.simulated_players import SLOWER_MS, played, timed
from sweeper_tui import Game, Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Spec
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.findings import Habit, Killer, Trouble, TroubleKind
from sweeper_tui.training.coaching.report import FEWEST_GAMES, Trend, report
from sweeper_tui.training.coaching.study import study
from sweeper_tui.training.coaching.summary import Activity, summarise
from sweeper_tui.training.judging.judge import Mark
from sweeper_tui.training.judging.review import judgements

# As dense as Expert, and quicker to play.
BOARD = Spec(16, 14, 46)


@cache
def games(count, weakness=None):
    return tuple(played(BOARD, seed, weakness) for seed in range(count))


@cache
def studied(some, by_mouse=True, *slowness):
    chooser = random.Random(1)
    return [study(game.field, timed(game, chooser, by_mouse, *slowness), by_mouse) for game in some]


@pytest.mark.parametrize(
    ("pattern", "by_mouse"),
    [(Pattern.ONE_TWO_ONE, True), (Pattern.ONE_ONE, False), (Pattern.ONE_TWO_C, True)],
)
def test_a_slow_pattern_is_named_first_with_about_its_true_cost(pattern, by_mouse):
    first, *others = report(studied(games(60), by_mouse, pattern)).habits
    assert first.habit is pattern
    assert first.ms_each == pytest.approx(SLOWER_MS, rel=0.3)
    assert not any(isinstance(other.habit, Pattern) for other in others)


@pytest.mark.parametrize("habit", [Habit.WASTED_CLICKS, Habit.NEEDLESS_GUESSES, Habit.DETOURS])
def test_another_weakness_is_named_first_and_no_pattern_takes_the_blame(habit):
    first, *others = report(studied(games(15, habit))).habits
    assert first.habit is habit
    assert not any(isinstance(other.habit, Pattern) for other in others)


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_player_with_no_weakness_gets_no_blame_though_patterns_lie_further_off(by_mouse):
    found = report(studied(games(60), by_mouse))
    assert found.habits == []
    assert found.spent_ms[Activity.TRAVEL] > found.spent_ms[Activity.BASIC_PATTERNS]


def test_the_trend_follows_the_player():
    slow, quicker = (studied(games(60), True, Pattern.ONE_ONE, ms) for ms in (1500, 500))
    trends = [report(history).habits[0].trend for history in (slow + quicker, quicker + slow, slow + slow)]
    assert trends == [Trend.IMPROVING, Trend.WORSENING, Trend.STEADY]


def test_too_few_games_give_no_habits():
    found = report(studied(games(15, Habit.WASTED_CLICKS)[: FEWEST_GAMES - 1]))
    assert (found.timed_games, found.habits) == (FEWEST_GAMES - 1, [])


def test_a_long_think_is_a_stall_to_practise():
    game = games(60)[0]
    pattern = next(click.pattern for click in game.clicks if click.pattern)
    found = study(game.field, timed(game, random.Random(1), True, pattern, 5000), True)
    number, click = next(each for each in enumerate(game.clicks) if each[1].pattern)
    assert found.troubles[0] == Trouble(number, click.cell, TroubleKind.STALLED, pattern)


@pytest.mark.parametrize(
    ("rows", "moves", "killer"),
    [
        ("... ... .*. *.*", [(2, 1)], Killer.MISREAD_PATTERN),
        ("... ... *** ...", [(2, 1)], Killer.SLIP),
        (".. .. *. .. *.", [(2, 0)], Killer.FORCED_GUESS),
        ("... ... .*. ... *.*", [(4, 0)], Killer.NEEDLESS_GUESS),
    ],
)
def test_what_ended_a_game(rows, moves, killer):
    field = Minefield.parse("\n".join(rows.split()))
    found = study(field, [Move(Action.OPEN, *cell) for cell in [(0, 0), *moves]], True)
    assert found.killer is killer
    assert [trouble.kind for trouble in found.troubles] == [TroubleKind.DIED] * (
        killer is not Killer.FORCED_GUESS
    )
    assert found.turns == 0


def test_a_summary_shares_out_all_the_time_and_multiplies_the_luck():
    for game in games(15, Habit.WASTED_CLICKS):
        moves = timed(game, random.Random(2), True)
        judged = list(judgements(game.field, moves))
        summary = summarise(judged, True)
        assert sum(summary.spent_ms.values()) == moves[-1].time_ms
        assert summary.slowest[0].ms >= max(each.thinking_ms for each in judged)
    game = Game.on(Minefield.parse("..\n..\n*.\n..\n*."))
    game.reveal((0, 0))
    game.reveal((2, 1), 900)
    summary = summarise(list(judgements(game.field, game.moves)), False)
    assert (summary.luck, summary.marks[Mark.FORCED_GUESS], summary.spent_ms) == (
        0.5,
        1,
        {Activity.GUESSES: 900},
    )


def test_a_move_to_smaller_boards_is_not_an_improvement():
    larger = studied(games(60), True, Pattern.ONE_ONE, 1500)
    smaller = [game._replace(cells=81) for game in studied(games(60), True, Pattern.ONE_ONE, 500)[:40]]
    assert report(larger + smaller).habits[0].trend is Trend.STEADY
