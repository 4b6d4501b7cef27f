"""Random histories of several windows and databases, checked against what each window showed.

SWEEPER_TEST_ROUNDS makes it a long run.
"""

import os

import pytest

from sweeper_tui.records import Kind
from sweeper_tui.session.player_context import PlayerContext
from tests.session.peopled_world import PeopledWorld, contents
from tests.session.world import World, run

ROUNDS = int(os.environ.get("SWEEPER_TEST_ROUNDS", 6))


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_the_rules_of_imports_and_ownership_hold_after_every_step(tmp_path, monkeypatch, seed):
    run(world := PeopledWorld(tmp_path, seed), monkeypatch)
    for machine in world.machines:
        machine.refuses = False
    for window in world.windows:
        world.attempt(window, world.close)
    for machine in world.machines:
        assert PlayerContext(machine.path, world.clock, "Player").store.recover() is None
    world.check()
    for moment, (machine, *_rest) in world.shown.items():
        assert (world.uids[moment], moment) in contents(machine.path).games.keys() | machine.ever_deleted
    assert world.shown
    assert world.tally["imported"]


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_nothing_shown_is_lost_nothing_goes_back_and_no_time_is_free(tmp_path, monkeypatch, seed):
    run(world := World(tmp_path, seed), monkeypatch)
    apart, together = world.finish()

    for machine, before, after in zip(world.machines, apart, together, strict=True):
        its_own = {moment for moment, (where, *_rest) in world.shown.items() if where is machine}
        assert its_own <= {game.played_at_ms for game in before}
        assert set(before) <= set(after)
        wanted = {moment for moment in world.shown if world.uids[moment] not in machine.gone}
        assert sorted(game.played_at_ms for game in after) == sorted(
            wanted | {game.played_at_ms for game in before}
        )
    for game in (game for stored in apart for game in stored if game.won and game.kind is Kind.RANKED):
        _machine, seen_ms, helped = world.shown[game.played_at_ms]
        assert game.time_ms >= seen_ms
        assert not helped
    assert world.shown
    assert world.tally["resumed"]
