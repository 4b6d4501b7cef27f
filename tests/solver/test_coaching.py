"""What the coach finds in games whose faults are known."""

import json
import random
from collections import deque
from functools import cache

import pytest

from benchmarks.simulated_players import played, timed, walked
from scripts.fit_reference import fit
from sweeper_tui import Game, generate
from sweeper_tui.engine.moves import Action, Recording
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.records import Category
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching import comparing
from sweeper_tui.training.coaching.clicks import Habit
from sweeper_tui.training.coaching.comparing import NAMEABLE, Win
from sweeper_tui.training.coaching.findings import Findings, Trouble, TroubleKind
from sweeper_tui.training.coaching.game_review import review_game
from sweeper_tui.training.coaching.losses import Cause
from sweeper_tui.training.coaching.movement import Shortcut, fewest_keys, key_use
from sweeper_tui.training.coaching.reference import REFERENCES
from sweeper_tui.training.coaching.report import NoPeers, StudiedGame, Trend, report
from sweeper_tui.training.coaching.study import study
from sweeper_tui.training.coaching.trips import Trip, TripLog, unpack_trips
from sweeper_tui.training.coaching.turns import Part
from sweeper_tui.training.judging.judge import Mark
from tests.coaching import CHORD, FLAG, LOSSES, OPEN, game_of, lost_by

# As dense as Expert, and quicker to play.
BOARD = Spec(16, 14, 46)
EXPERT = REFERENCES["expert"]


@cache
def games(count, weakness=None):
    return tuple(played(BOARD, seed, weakness) for seed in range(count))


@cache
def studied(some, by_mouse=True, *slowness):
    chooser = random.Random(1)
    recordings = [
        Recording(game.field, timed(game, chooser, by_mouse, *slowness), by_mouse=by_mouse) for game in some
    ]
    return [study(recording)[0] for recording in recordings]


def findings_of(game):
    return study(Recording(game.field, game.moves))[0]


def report_on(history, spec=BOARD):
    """`history` is findings, oldest first."""
    return report(Category(spec), [StudiedGame(at, found) for at, found in enumerate(history)][::-1])


def counted(found):
    return {count.subject: count for count in found.counts}


# Why do I lose?


@pytest.mark.parametrize("cause", LOSSES)
def test_what_ended_a_game(cause):
    game = lost_by(cause)
    findings, troubles = study(Recording(game.field, game.moves))
    assert findings.loss.cause is cause
    assert [trouble.kind for trouble in troubles] == [TroubleKind.DIED] * cause.is_avoidable


def test_a_forced_guess_is_poor_if_another_was_much_safer():
    loss = findings_of(game_of(".*. ... ..*", [(OPEN, 0, 1)])).loss
    assert (loss.cause, loss.risk, loss.least_risk) == (
        Cause.POOR_GUESS,
        pytest.approx(1 / 3),
        pytest.approx(1 / 5),
    )


def test_a_loss_is_pictured_as_the_player_saw_it():
    loss = findings_of(lost_by(Cause.WRONG_FLAG)).loss
    assert loss.picture == ["000", "111", "X!.", "..."]
    assert loss.safe in [(2, 0), (2, 2)]


def test_the_commonest_cause_is_named_from_the_third_loss_on():
    history = [findings_of(lost_by(cause)) for cause in (Cause.LUCK, Cause.MISCOUNT, Cause.MISCOUNT)]
    assert report_on(history[1:]).losses.causes == []
    first, second = report_on(history).losses.causes
    assert (first.cause, first.examples, second.cause) == (Cause.MISCOUNT, [(2, 1), (1, 1)], Cause.LUCK)


def test_careless_guesses_are_a_risk_and_careful_play_is_none():
    careless = report_on(studied(games(10, Habit.NEAR_GUESSES))).losses
    assert (careless.lost, careless.causes) == (0, [])
    assert careless.near_guesses.per_game > 0.5
    assert 0.2 < careless.survival < 0.95
    assert report_on(studied(games(40))).losses.near_guesses is None


# Where does my time go?


def test_the_parts_add_up_and_are_those_of_the_review():
    for game in games(10, Habit.STRAY_CLICKS):
        recording = Recording(game.field, timed(game, random.Random(2), True))
        spent_ms = study(recording)[0].split.spent_ms()
        assert sum(spent_ms.values()) == recording.moves[-1].time_ms
        assert min(spent_ms.values()) >= 0
        assert review_game(recording).summary.spent_ms == spent_ms


@pytest.mark.parametrize("part", [Part.READING, Part.TRAVEL, Part.HARD])
def test_a_long_wait_goes_to_the_part_of_its_move(part):
    game = games(40)[0]
    moves = timed(game, random.Random(3), True)
    before = study(Recording(game.field, moves))[0]
    waited = before.examples[part]
    moves[waited:] = [move._replace(time_ms=move.time_ms + 4000) for move in moves[waited:]]
    after = study(Recording(game.field, moves))[0].split.spent_ms()
    assert {each: after[each] - ms for each, ms in before.split.spent_ms().items() if after[each] != ms} == {
        part: 4000
    }


def test_a_summary_multiplies_the_luck():
    summary = review_game(game_of(".. .. *. .. *.", [(OPEN, 2, 1)])).summary
    assert (summary.luck, summary.marks[Mark.FORCED_GUESS], summary.slowest[0].ms) == (0.5, 1, 1000)


def typical_wins(chooser, ms=60_000, no_flags=False, count=20):
    """Noisy games of the reference's own typical player."""
    peer = EXPERT.peer(ms, no_flags)
    noisy = [peer._make(value * chooser.gauss(1, 0.04) for value in peer) for _ in range(count)]
    return [Win(split, EXPERT.scale.usual_bbbv, no_flags) for split in noisy]


def with_more(split, part):
    if part is Part.MOVES:
        return split._replace(turns=split.turns * 1.2, hand=split.hand * 1.2)
    return split._replace(**{part.value: getattr(split, part) + 6000})


@pytest.mark.parametrize("part", NAMEABLE)
def test_the_part_in_which_a_player_differs_is_named(part):
    wins = [win._replace(split=with_more(win.split, part)) for win in typical_wins(random.Random(1))]
    peers = comparing.against_peers(wins, EXPERT)
    assert peers.weak is part
    assert sum(peers.same_speed.values()) == pytest.approx(0, abs=1)
    assert sum(peers.faster.values()) == pytest.approx(0.15 * comparing.usual_ms(wins, EXPERT))


@pytest.mark.parametrize("no_flags", [False, True])
def test_a_typical_player_of_either_style_differs_in_nothing(no_flags):
    peers = comparing.against_peers(typical_wins(random.Random(1), no_flags=no_flags), EXPERT)
    assert (peers.weak, peers.strong) == (None, None)


def test_the_fit_finds_the_reference_that_made_its_players():
    chooser, players = random.Random(1), []
    for number in range(12):
        peer, no_flags = EXPERT.peer(40_000 + 5000 * number, number % 3 == 0), number % 3 == 0
        bbbvs = [chooser.randint(120, 230) for _ in range(6)]
        ratios = [bbbv / EXPERT.scale.usual_bbbv for bbbv in bbbvs]
        splits = [
            peer.scaled(turns=r**EXPERT.scale.turns_power, time=r**EXPERT.scale.time_power) for r in ratios
        ]
        players.append([Win(split, bbbv, no_flags) for split, bbbv in zip(splits, bbbvs, strict=True)])
    found = fit(players)
    assert found.scale[1:] == EXPERT.scale[1:]
    assert found.by_speed[1:] == pytest.approx(EXPERT.by_speed[1:], abs=0.001)
    assert found.by_style[1:] == pytest.approx(EXPERT.by_style[1:], abs=0.001)


@pytest.mark.parametrize(
    ("spec", "changes", "count", "reason"),
    [
        (BOARD, {}, 10, NoPeers.LEVEL),
        (LEVELS["expert"], {"by_mouse": False}, 10, NoPeers.KEYS),
        (LEVELS["expert"], {}, 9, NoPeers.FEW_WINS),
        (LEVELS["expert"], {"split": EXPERT.peer(200_000, 0)}, 10, NoPeers.SPEED),
        (LEVELS["expert"], {"split": EXPERT.peer(25_000, 0)}, 10, NoPeers.SPEED),
    ],
)
def test_nobody_is_compared_with_players_unlike_them(spec, changes, count, reason):
    win = studied(games(40))[0]._replace(split=EXPERT.peer(60_000, 0), bbbv=170, bbbv_solved=170)
    assert report_on([win._replace(**changes)] * count, spec).time.peers is reason


@pytest.mark.parametrize("by_mouse", [True, False])
def test_only_a_real_change_is_named(by_mouse):
    usual = studied(games(40), by_mouse)
    slow = [game._replace(split=game.split._replace(travel=2.5 * game.split.travel)) for game in usual]
    for history, trend in [
        (slow[:20] + usual[20:], Trend.IMPROVING),
        (usual[:20] + slow[20:], Trend.WORSENING),
        (usual, Trend.STEADY),
        (usual[1:], Trend.UNKNOWN),
    ]:
        time = report_on(history).time
        assert time.trend(Part.TRAVEL) is trend
        assert not time.past or set(time.past.changes) <= {Part.TRAVEL}


# Counts.


def test_wasted_clicks_are_counted_by_kind():
    moves = [(CHORD, 1, 0), (FLAG, 3, 0), (Action.UNFLAG, 3, 0), (OPEN, 0, 0), (FLAG, 2, 1), (CHORD, 1, 0)]
    found = findings_of(game_of("... ... .*. *.* ...", [*moves, (CHORD, 1, 0), (FLAG, 3, 2)]))
    kinds = (
        Habit.UNREADY_CHORDS,
        Habit.REMOVED_FLAGS,
        Habit.STRAY_CLICKS,
        Habit.EMPTY_CHORDS,
        Habit.UNUSED_FLAGS,
    )
    assert found.counts == dict.fromkeys(kinds, 1)
    assert [found.examples[kind] for kind in kinds] == [1, 3, 4, 7, 8]


def test_cells_opened_one_by_one_beside_a_ready_chord():
    rows = "..... ..... *...* ..*.. *...* .*.*."
    start = [(FLAG, 2, 0), (FLAG, 2, 4), (FLAG, 3, 2), (CHORD, 2, 1)]
    singly = findings_of(game_of(rows, [*start, (OPEN, 3, 3), (OPEN, 3, 4)]))
    assert Habit.MISSED_CHORDS not in findings_of(game_of(rows, [*start, (CHORD, 2, 3)])).counts
    assert singly.counts[Habit.MISSED_CHORDS] == 1


def test_someone_who_never_chords_hears_nothing_of_chords():
    history = [
        game._replace(counts={Habit.UNREADY_CHORDS: 3}, examples={Habit.UNREADY_CHORDS: 1})
        for game in studied(games(40))
    ]
    assert {subject: count.per_game for subject, count in counted(report_on(history)).items()} == {
        Habit.STRAY_CLICKS: 3
    }


def test_taking_up_chords_is_not_getting_worse_at_them():
    before = studied(games(40))
    after = [game._replace(chords=30, counts={Habit.MISSED_CHORDS: 5}) for game in before]
    assert counted(report_on(before + after))[Habit.MISSED_CHORDS].trend is Trend.STEADY


def test_a_trend_follows_its_count():
    careless, careful = studied(games(10, Habit.STRAY_CLICKS)) * 2, studied(games(40))[:20]
    better, worse = (
        counted(report_on(each))[Habit.STRAY_CLICKS] for each in (careless + careful, careful + careless)
    )
    assert (better.trend, worse.trend) == (Trend.IMPROVING, Trend.WORSENING)
    assert better.periods == worse.periods[::-1] == (pytest.approx(2 * better.per_game), 0)


@pytest.mark.parametrize(
    ("slow_at", "by_mouse"),
    [(Pattern.ONE_TWO_ONE, True), (Pattern.ONE_ONE, False), (None, True), (None, False)],
)
def test_only_a_slow_pattern_is_named(slow_at, by_mouse):
    found = report_on(studied(games(40), by_mouse, *filter(None, [slow_at])))
    assert [subject for subject in counted(found) if isinstance(subject, Pattern)] == list(
        filter(None, [slow_at])
    )


def test_a_long_think_is_a_stall_to_practise():
    game = games(40)[0]
    number, click = next(each for each in enumerate(game.clicks) if each[1].pattern)
    _findings, troubles = study(
        Recording(game.field, timed(game, random.Random(1), True, click.pattern, 5000))
    )
    assert troubles[0] == Trouble(number, click.cell, TroubleKind.STALLED, click.pattern)


# Movement keys.


def plain_fewest(game, start, end):
    """A search cell by cell, with each key as the manual describes it."""
    spec = game.spec
    cells = [(row, column) for row in range(spec.height) for column in range(spec.width)]
    numbers = {cell for cell in cells if game.visible_at(cell) in "12345678"}
    stops = [cell for cell in cells if game.visible_at(cell) == "." and numbers & set(spec.neighbours(cell))]
    presses, queue = {start: 0}, deque([start])
    while end not in presses:
        row, column = cell = queue.popleft()
        jumps = [(row, column - 5), (row, column + 5), (row - 5, column), (row + 5, column)]
        reached = [
            *spec.neighbours(cell),
            *((min(max(r, 0), spec.height - 1), min(max(c, 0), spec.width - 1)) for r, c in jumps),
        ]
        reached += ([stop for stop in stops if stop > cell] + stops)[:1]
        reached += (stops + [stop for stop in stops if stop < cell])[-1:]
        for other in reached:
            if other not in presses:
                presses[other] = presses[cell] + 1
                queue.append(other)
    return presses[end]


@pytest.mark.parametrize("seed", range(6))
def test_the_fewest_keys_agree_with_a_plain_search(seed):
    chooser, game = random.Random(seed), games(40)[seed]
    moves = timed(game, chooser, False)
    for _ in range(15):
        made = chooser.randrange(1, len(moves))
        start, end = ((chooser.randrange(BOARD.height), chooser.randrange(BOARD.width)) for _ in range(2))
        found = key_use(game.field, moves, [Trip(made, start, end, keys=99)])
        before = Game.on(game.field, moves[:made])
        assert found.fewest == fewest_keys(before, start, end) == plain_fewest(before, start, end)


@pytest.mark.parametrize(("end", "best"), [((0, 20), Shortcut.JUMP), ((3, 3), Shortcut.DIAGONAL)])
def test_the_key_that_would_save_most(end, best):
    savings = key_use(generate(30, 16, 99, seed=1), [], [Trip(0, (0, 0), end, keys=sum(end))]).savings
    assert max(savings, key=savings.get) is best


def test_trips_are_counted_between_moves_on_keys():
    log = TripLog()
    for move, cells, by_mouse in (0, [(4, 4)], False), (1, [(4, 5), (4, 6)], False), (2, [(4, 7)], True):
        for cell in cells:
            log.count_key(cell)
        log.arrive(move, (4, 7), by_mouse=by_mouse)
    assert unpack_trips(log.packed()) == [Trip(1, (4, 5), (4, 7), 2)]
    assert unpack_trips(log.packed()[:-1]) == unpack_trips(TripLog().packed()) == []


def test_findings_come_back_from_json_as_they_were():
    game = games(40)[0]
    by_keys = study(Recording(game.field, timed(game, random.Random(1), False)), walked(game))[0]
    for found in by_keys, findings_of(lost_by(Cause.MISSED_PATTERN)):
        assert repr(Findings.from_json(json.loads(json.dumps(found)))) == repr(found)
