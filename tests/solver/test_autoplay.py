"""The solver playing by itself, and `sweeper autoplay`."""

import json
from itertools import islice

import pytest

from sweeper_tui import Game, Status, analyse
from sweeper_tui.cli import autoplay, main
from sweeper_tui.engine.laying import lay_mines
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.autoplay import FirstClick, Score, play, wins_game

BEGINNER = ["autoplay", "--level", "beginner", "--seed", "5", "--jobs", "1"]


def wins_from_the_screen(spec, rule, seed):
    """The same game through the engine and the text on screen, where the solver can't see the mines."""
    game = Game.on(lay_mines(spec, rule.start(spec), seed, opening=rule is FirstClick.MODERN))
    game.reveal(rule.start(spec))
    while not game.over:
        result = analyse(str(game), spec.mines)
        for cell in result.safe or [result.best_move]:
            if not game.is_open(cell):
                game.reveal(cell)
    return game.status is Status.WON


def report(capsys, *arguments, status=0):
    assert main([*arguments, "--json"]) == status
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("rule", FirstClick)
@pytest.mark.parametrize(
    ("spec", "games"), [(Spec(8, 6, 12), 60), (LEVELS["expert"], 25), (Spec(3, 3, 7), 30)]
)
def test_autoplay_wins_the_games_that_a_player_taking_its_advice_would(spec, games, rule):
    results = [wins_game(spec, rule, seed) for seed in range(games)]
    assert results == [wins_from_the_screen(spec, rule, seed) for seed in range(games)]
    assert set(results) == {False, True}


def test_the_interval_is_wilsons():
    assert Score(100, 50).interval() == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Score(10, 10).interval() == pytest.approx((0.7225, 1), abs=1e-4)


def test_the_result_does_not_depend_on_the_jobs(capsys):
    alone = report(capsys, *BEGINNER, "--games", "300", "--rule", "classic")
    shared = report(capsys, *BEGINNER, "--games", "300", "--rule", "classic", "--jobs", "2")
    assert alone.pop("ms_per_game") > 0
    assert shared.pop("ms_per_game") > 0
    assert alone == shared
    assert alone["games"] == 300
    assert alone["interval"][0] < alone["wins"] / 300 == alone["win_rate"] < alone["interval"][1]
    assert alone["win_rate"] > 0.85


def test_the_report_in_words(capsys):
    assert main(["autoplay", "--size", "2x2", "--mines", "3", "--games", "10", "--seed", "1"]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == [
        "2x2 with 3 mines, modern rule, from seed 1",
        "Won 10 of 10: 100.00% (95% interval 72.25% to 100.00%)",
    ]


@pytest.mark.parametrize("batches", [0, 1])
def test_ctrl_c_reports_what_was_played(capsys, monkeypatch, batches):
    def interrupted(*arguments):
        yield from islice(play(*arguments), batches)
        raise KeyboardInterrupt

    monkeypatch.setattr(autoplay, "play", interrupted)
    played = report(capsys, *BEGINNER, status=130)
    assert played["interrupted"]
    assert played["games"] < 1000
    assert bool(played["wins"]) == bool(batches) == (played["win_rate"] is not None)


@pytest.mark.parametrize("option", ["--games=0", "--games=99999999999999999999", "--jobs=-1", "--rule=easy"])
def test_a_bad_option_is_named(capsys, option):
    assert main(["autoplay", option]) == 2
    assert option.split("=")[0] in capsys.readouterr().err
