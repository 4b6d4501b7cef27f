"""The solver playing by itself, and `sweeper autoplay`."""

import json
import random
from itertools import islice

import pytest

from scripts import tune_guesses
from sweeper_tui.cli import autoplay, main
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.autoplay.bots import OUR_BOT
from sweeper_tui.solver.autoplay.contests import play
from sweeper_tui.solver.autoplay.games import FirstClick, wins_game
from sweeper_tui.solver.autoplay.scores import Contest, Score

BEGINNER = ["autoplay", "--level", "beginner", "--seed", "5", "--jobs", "1"]


def report(capsys, *arguments, status=0):
    assert main([*arguments, "--json"]) == status
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("rule", FirstClick)
@pytest.mark.parametrize(
    ("spec", "games"), [(Spec(8, 6, 12), 60), (LEVELS["expert"], 25), (Spec(3, 3, 7), 30)]
)
def test_autoplay_wins_the_games_that_a_player_taking_its_advice_would(spec, games, rule):
    """As a bot, the solver plays through the engine and sees only text, never the mines."""
    results = [wins_game(spec, rule, seed) for seed in range(games)]
    assert results == [OUR_BOT.wins_game(spec, rule, seed) for seed in range(games)]
    assert set(results) == {False, True}


def test_the_interval_is_wilsons():
    assert Score(100, 50).interval() == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Score(10, 10).interval() == pytest.approx((0.7225, 1), abs=1e-4)


def test_the_paired_interval_holds_the_true_difference_19_times_in_20():
    rng = random.Random(1)
    held = 0
    for _ in range(1000):
        results = rng.choices(["both", "player", "rival", "neither"], [35, 8, 3, 54], k=200)
        both, player, rival = map(results.count, ["both", "player", "rival"])
        low, high = Contest(Score(200, both + player), Score(200, both + rival), both).interval()
        held += low < 0.05 < high
    assert 930 < held < 975


def test_tuning_finds_the_weights_that_win_most(monkeypatch, capsys):
    def wins_game(spec, rule, seed, weights):
        return random.Random(seed).random() < 0.9 - (weights.next_risk - 0.65) ** 2

    monkeypatch.setattr(tune_guesses, "wins_game", wins_game)
    tune_guesses.main(["next_risk=0.2", "--rounds", "30", "--games", "300", "--check", "300", "--jobs", "1"])
    *_, weights, verdict = capsys.readouterr().out.splitlines()
    assert 0.55 < float(dict(pair.split("=") for pair in weights.split())["next_risk"]) < 0.75
    assert verdict.count("+") == 3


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
