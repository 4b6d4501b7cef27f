"""What a player's games on one level add up to: why they are lost, where the time goes, and what recurs."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum, StrEnum, auto
from math import exp, lgamma
from statistics import fmean
from typing import NamedTuple

from sweeper_tui.records import Category, Mode
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching import comparing
from sweeper_tui.training.coaching.clicks import Habit
from sweeper_tui.training.coaching.comparing import Gap, Peers, Win
from sweeper_tui.training.coaching.findings import Findings, Subject
from sweeper_tui.training.coaching.losses import Cause, Loss
from sweeper_tui.training.coaching.movement import Shortcut
from sweeper_tui.training.coaching.reference import REFERENCES
from sweeper_tui.training.coaching.turns import Part, Split

FEWEST_LOSSES = 3
PERIOD = 20
"""The games on each side of a comparison with the player's past."""
_FEWEST_WINS = 3
_LEAST_PER_GAME = 0.1
_LEAST_CHANGE = 0.1
_FEWEST_PAUSES = 4
# About twenty patterns are tested at once, so each must be this unlikely to be chance.
_PAUSES_BY_CHANCE = 0.005
_CHORDING = (Habit.UNREADY_CHORDS, Habit.EMPTY_CHORDS, Habit.UNUSED_FLAGS, Habit.MISSED_CHORDS)


class StudiedGame(NamedTuple):
    """A stored game, and what was found in it."""

    id: int
    findings: Findings


class Example(NamedTuple):
    """A moment in a stored game: just before the move with this number."""

    game_id: int
    move: int


class Trend(StrEnum):
    """The latest games against earlier ones. The values are printed."""

    IMPROVING = "improving"
    WORSENING = "worsening"
    STEADY = "steady"
    """No change stands out from chance."""
    UNKNOWN = "unknown"
    """There are too few games."""


class NoPeers(Enum):
    """Why a player can't be compared with others."""

    LEVEL = auto()
    KEYS = auto()
    FEW_WINS = auto()
    SPEED = auto()


class CauseCount(NamedTuple):
    """The losses with one cause."""

    cause: Cause
    examples: list[Example]
    """One for each, the latest first."""
    latest: Loss
    pattern: Pattern | None
    """The one that was missed most often."""


class Count(NamedTuple):
    """How often a habit comes up in a game. For a pattern, that is the pauses at it."""

    subject: Habit | Pattern
    per_game: float
    trend: Trend
    periods: tuple[float, float] | None
    """The count in the earlier games and in the latest."""
    examples: list[Example]


class Losses(NamedTuple):
    """The answer to "Why do I lose?"."""

    games: int
    lost: int
    causes: list[CauseCount]
    """The commonest first. Empty until there are `FEWEST_LOSSES`."""
    near_guesses: Count | None
    survival: float | None
    """The chance of surviving those of a game. None under fair rules, where they all lose."""


class Past(NamedTuple):
    """The latest `PERIOD` games against as many earlier ones, on whole boards of one 3BV."""

    change_ms: float
    """In the whole time, or 0 if that could be chance."""
    changes: Gap
    """Only those that can't be chance."""


class Time(NamedTuple):
    """The answer to "Where does my time go?"."""

    games: int
    wins_only: bool
    by_mouse: bool
    uses_chords: bool
    split: Split
    """The mean of the games, as they were played."""
    turns: dict[Part, float]
    """The turns of each part in a game. The hand has a share in them all."""
    peers: Peers | NoPeers
    past: Past | None
    examples: dict[Part, list[Example]]
    """Slow turns. For `MOVES`, the games with most for their boards, and for `HAND` the quickest wins."""

    def trend(self, part: Part) -> Trend:
        return _trend(self.past.changes.get(part, 0)) if self.past else Trend.UNKNOWN


class Keys(NamedTuple):
    """The movement keys in a game."""

    pressed: float
    fewest: float
    best_shortcut: Shortcut | None
    saving: float
    """What that one would save."""
    trend: Trend
    """Of the keys to spare."""
    periods: tuple[float, float] | None
    examples: list[Example]


class Report(NamedTuple):
    """All that the coach has to say of one player on one level."""

    category: Category
    losses: Losses
    time: Time | None
    """None if no game was long enough to time."""
    keys: Keys | None
    counts: list[Count]
    """The most frequent first."""


def report(
    category: Category, games: Sequence[StudiedGame], older_wins: Sequence[StudiedGame] = ()
) -> Report:
    """The report on a run of games, newest first. `older_wins` add to what is known of the player's time."""
    by_mouse = _is_usually_by_mouse([*games, *older_wins])
    latest, older = (
        [game for game in some if game.findings.split and game.findings.by_mouse == by_mouse]
        for some in (games, older_wins)
    )
    timed = latest + older
    if not timed:
        return Report(category, _losses(category, games, ()), None, None, [])
    wins = [game for game in timed if game.findings.won]
    shown = wins if len(wins) >= _FEWEST_WINS else timed
    # Someone who seldom wins would wait for months, so then games that got half way count too.
    # Older wins are then left out, or the earlier games would be of another kind than the latest.
    comparable = wins if len(wins) >= 2 * PERIOD else _half_solved(latest)
    time = _time(category, shown, wins, comparable)
    counts = _counts(shown, comparable, uses_chords=time.uses_chords)
    return Report(category, _losses(category, games, comparable), time, _keys(shown, timed), counts)


def _is_usually_by_mouse(games: Sequence[StudiedGame]) -> bool:
    """Of the latest timed games. Times with the mouse and times on keys are never mixed."""
    latest = [game for game in games if game.findings.split][:PERIOD]
    return 2 * sum(game.findings.by_mouse for game in latest) > len(latest)


def _share_solved(game: StudiedGame) -> float:
    return game.findings.bbbv_solved / game.findings.bbbv


def _half_solved(games: Sequence[StudiedGame]) -> list[StudiedGame]:
    return [game for game in games if _share_solved(game) >= 0.5]


def _split(game: StudiedGame) -> Split:
    assert game.findings.split is not None
    return game.findings.split


def _examples(games: Sequence[StudiedGame], subject: Subject) -> list[Example]:
    return [
        Example(game.id, game.findings.examples[subject])
        for game in games
        if subject in game.findings.examples
    ]


def _trend(change: float) -> Trend:
    if not change:
        return Trend.STEADY
    return Trend.IMPROVING if change < 0 else Trend.WORSENING


# Why do I lose?


def _losses(category: Category, games: Sequence[StudiedGame], comparable: Sequence[StudiedGame]) -> Losses:
    by_cause: dict[Cause, list[tuple[int, Loss]]] = {cause: [] for cause in Cause}
    for game in games:
        if loss := game.findings.loss:
            by_cause[loss.cause].append((game.id, loss))
    lost = sum(map(len, by_cause.values()))
    causes = [
        _cause_count(cause, found) for cause, found in by_cause.items() if found and lost >= FEWEST_LOSSES
    ]
    causes.sort(key=lambda each: -len(each.examples))
    near_guesses = _count(Habit.NEAR_GUESSES, games, comparable) if games else None
    if not near_guesses or near_guesses.per_game < _LEAST_PER_GAME:
        return Losses(len(games), lost, causes, None, None)
    survival = None if category.mode is Mode.FAIR else fmean(game.findings.survival for game in games)
    return Losses(len(games), lost, causes, near_guesses, survival)


def _cause_count(cause: Cause, losses: Sequence[tuple[int, Loss]]) -> CauseCount:
    patterns = Counter(loss.pattern for _game_id, loss in losses if loss.pattern)
    return CauseCount(
        cause,
        examples=[Example(game_id, loss.move) for game_id, loss in losses],
        latest=losses[0][1],
        pattern=max(patterns, key=patterns.__getitem__, default=None),
    )


# Where does my time go?


def _time(
    category: Category,
    games: Sequence[StudiedGame],
    wins: Sequence[StudiedGame],
    comparable: Sequence[StudiedGame],
) -> Time:
    split = Split.mean(list(map(_split, games)))
    beyond_taps = Part.READING, Part.TRAVEL, Part.HARD
    turns = {part: fmean(game.findings.turns.get(part, 0) for game in games) for part in beyond_taps}
    examples = {part: _examples(games, part) for part in beyond_taps}
    by_moves = sorted(games[:PERIOD], key=lambda game: game.findings.bbbv_solved / _split(game).turns)
    examples[Part.MOVES] = [Example(game.id, 0) for game in by_moves]
    examples[Part.HAND] = [Example(game.id, 0) for game in sorted(wins, key=lambda game: _split(game).ms)]
    return Time(
        games=len(games),
        wins_only=all(game.findings.won for game in games),
        by_mouse=games[0].findings.by_mouse,
        uses_chords=fmean(game.findings.chords for game in games) >= 1,
        split=split,
        turns=turns | {Part.MOVES: split.turns, Part.HAND: split.turns},
        peers=_peers(category, wins, by_mouse=games[0].findings.by_mouse),
        past=_past(category, comparable),
        examples=examples,
    )


def _peers(category: Category, games: Sequence[StudiedGame], *, by_mouse: bool) -> Peers | NoPeers:
    reference = REFERENCES.get(category.level or "") if category.mode is Mode.CLASSIC else None
    if reference is None:
        return NoPeers.LEVEL
    if not by_mouse:
        return NoPeers.KEYS
    if len(games) < comparing.FEWEST_FOR_PEERS:
        return NoPeers.FEW_WINS
    wins = [Win(_split(game), game.findings.bbbv, no_flags=not game.findings.flags) for game in games]
    if not reference.fastest_ms <= comparing.usual_ms(wins, reference) <= reference.slowest_ms:
        return NoPeers.SPEED
    return comparing.against_peers(wins, reference)


def _past(category: Category, games: Sequence[StudiedGame]) -> Past | None:
    if len(games) < 2 * PERIOD:
        return None
    # On other boards, powers that are a little off only add noise, which makes a change harder to name.
    scale = REFERENCES.get(category.level or "", REFERENCES["intermediate"]).scale
    scale = scale._replace(usual_bbbv=fmean(game.findings.bbbv for game in games))

    def on_whole_usual_board(game: StudiedGame) -> Split:
        whole = _split(game).scaled(turns=1 / _share_solved(game), time=1 / _share_solved(game))
        return scale.to_usual_board(whole, game.findings.bbbv)

    splits = list(map(on_whole_usual_board, games))
    earlier, later = splits[-PERIOD:], splits[:PERIOD]
    before, after = [split.ms for split in earlier], [split.ms for split in later]
    return Past(
        change_ms=fmean(after) - fmean(before) if comparing.differ(before, after) else 0,
        changes=comparing.against_past(earlier, later),
    )


# Counts.


def _counts(
    games: Sequence[StudiedGame], comparable: Sequence[StudiedGame], *, uses_chords: bool
) -> list[Count]:
    if not uses_chords:
        games, comparable = list(map(_without_chords, games)), list(map(_without_chords, comparable))
    habits = [_count(habit, games, comparable) for habit in Habit if habit is not Habit.NEAR_GUESSES]
    counts = [count for count in habits if count.per_game >= _LEAST_PER_GAME]
    counts += [_count(pattern, games, comparable) for pattern in _slow_patterns(games)]
    return sorted(counts, key=lambda count: -count.per_game)


def _without_chords(game: StudiedGame) -> StudiedGame:
    """To someone who never chords, a click on a number is just a click that did nothing."""
    counts, examples = Counter(game.findings.counts), dict(game.findings.examples)
    for habit in (Habit.UNREADY_CHORDS, Habit.EMPTY_CHORDS):
        if habit in examples:
            counts[Habit.STRAY_CLICKS] += counts[habit]
            examples.setdefault(Habit.STRAY_CLICKS, examples[habit])
    kept = {habit: count for habit, count in counts.items() if habit not in _CHORDING}
    return game._replace(findings=game.findings._replace(counts=kept, examples=examples))


def _slow_patterns(games: Sequence[StudiedGame]) -> list[Pattern]:
    """Those at which the player pauses more often than at their other patterns. Everyone pauses at some."""
    met: Counter[Pattern] = Counter()
    pauses: Counter[Pattern] = Counter()
    for game in games:
        met.update(game.findings.patterns_met)
        pauses.update(game.findings.pattern_pauses)
    return [
        pattern
        for pattern, count in pauses.items()
        if count >= _FEWEST_PAUSES
        and _chance_of_so_many(count, met[pattern], pauses.total(), met.total()) < _PAUSES_BY_CHANCE
    ]


def _chance_of_so_many(pauses: int, met: int, all_pauses: int, all_met: int) -> float:
    """Fisher's exact test: the chance that one pattern would get so many pauses if they fell at random."""
    all_ways = _log_choices(all_met, all_pauses)
    return sum(
        exp(_log_choices(met, count) + _log_choices(all_met - met, all_pauses - count) - all_ways)
        for count in range(pauses, min(met, all_pauses) + 1)
    )


def _log_choices(n: int, k: int) -> float:
    """The logarithm of `comb(n, k)`, which itself is slow for thousands of games."""
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)


def _count(
    subject: Habit | Pattern, games: Sequence[StudiedGame], comparable: Sequence[StudiedGame]
) -> Count:
    def times(findings: Findings) -> float:
        if isinstance(subject, Pattern):
            return findings.pattern_pauses.get(subject, 0)
        return findings.counts.get(subject, 0)

    if subject in _CHORDING:  # or taking up chords would look like getting worse at them
        comparable = [game for game in comparable if game.findings.chords]
    trend, periods = _count_trend(times, comparable)
    per_game = fmean(times(game.findings) for game in games)
    return Count(subject, per_game, trend, periods, _examples(games, subject))


def _count_trend(
    times: Callable[[Findings], float], games: Sequence[StudiedGame]
) -> tuple[Trend, tuple[float, float] | None]:
    """The trend of a count for a whole board, and that count in the earlier games and in the latest."""
    if len(games) < 2 * PERIOD:
        return Trend.UNKNOWN, None
    counts = [times(game.findings) / _share_solved(game) for game in games]
    earlier, later = counts[-PERIOD:], counts[:PERIOD]
    before, after = fmean(earlier), fmean(later)
    is_real = abs(after - before) >= _LEAST_CHANGE * before and comparing.differ(earlier, later)
    return _trend(after - before if is_real else 0), (before, after)


def _keys(shown: Sequence[StudiedGame], timed: Sequence[StudiedGame]) -> Keys | None:
    """Games from before version 0.3.0 have no keys counted. Until a shown game has, any timed one will do."""
    with_keys = [game for game in timed if game.findings.keys]
    games = [game for game in shown if game.findings.keys] or with_keys
    uses = {game.id: game.findings.keys for game in games if game.findings.keys}
    if not uses or games[0].findings.by_mouse:
        return None
    savings = {shortcut: fmean(use.savings[shortcut] for use in uses.values()) for shortcut in Shortcut}
    best = max(savings, key=savings.__getitem__)
    trend, periods = _count_trend(_spare_keys, _half_solved(with_keys))
    return Keys(
        pressed=fmean(use.pressed for use in uses.values()),
        fewest=fmean(use.fewest for use in uses.values()),
        best_shortcut=best if savings[best] >= 1 else None,
        saving=savings[best],
        trend=trend,
        periods=periods,
        examples=[Example(game_id, use.worst_move) for game_id, use in uses.items()],
    )


def _spare_keys(findings: Findings) -> float:
    return findings.keys.pressed - findings.keys.fewest if findings.keys else 0
