"""Going through one game for the coach."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from statistics import median

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.moves import Action, Recording
from sweeper_tui.records import Reporter
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.clicks import ClickCounter, Habit
from sweeper_tui.training.coaching.findings import Findings, Subject, Trouble, TroubleKind
from sweeper_tui.training.coaching.losses import describe_loss, is_near_guess
from sweeper_tui.training.coaching.movement import key_use
from sweeper_tui.training.coaching.trips import Trip
from sweeper_tui.training.coaching.turns import Part, Split, Turn, find_turns, split_time
from sweeper_tui.training.judging.judge import Judge, Judgement, Mark
from sweeper_tui.training.judging.review import reporting

_FEWEST_TURNS = 6
# A longer turn is time away from the game.
_LONGEST_TURN_MS = 120_000
# A pause takes this many times as long as a plain move of the same distance, and this much longer.
_PAUSE_TIMES = 3
_PAUSE_MS = 500
# Only a pause of this length is worth a puzzle.
_STALL_MS = 2000
# Of each kind, so that one careless game doesn't crowd out all the others.
_MOST_TROUBLES = 10


def study(
    recording: Recording, trips: Sequence[Trip] = (), progress: Reporter | None = None
) -> tuple[Findings, list[Trouble]]:
    """What a game shows of its player, and its moments to practise. `trips` are its movement keys."""
    game, judgements, clicks = _play_through(recording, progress)
    result = figures(game)
    turns = find_turns(judgements)
    split = _split(turns, result.time_ms)
    pauses = _pauses(turns) if split else []
    guesses = [turn for turn in turns if is_near_guess(turn.judgement)]
    habits = clicks.moves_by_habit()
    habits[Habit.PATTERN_PAUSES] = [turn.number for turn in pauses]
    habits[Habit.NEAR_GUESSES] = [turn.number for turn in guesses]
    findings = Findings(
        won=result.won,
        by_mouse=recording.by_mouse,
        bbbv=result.bbbv,
        bbbv_solved=result.bbbv_solved,
        split=split,
        turns=dict(Counter(turn.part for turn in turns)),
        flags=clicks.flags,
        chords=clicks.chords,
        counts={habit: len(moves) for habit, moves in habits.items() if moves},
        patterns_met=_patterns(turns),
        pattern_pauses=_patterns(pauses),
        survival=prod(1 - (turn.judgement.risk or 0) for turn in guesses),
        keys=key_use(recording.field, game.moves, trips) if trips else None,
        loss=describe_loss(game, judgements[len(game.moves) - 1]) if game.exploded else None,
        examples=_examples(turns, pauses, habits),
    )
    return findings, _troubles(turns, guesses, pauses)


def _play_through(
    recording: Recording, progress: Reporter | None
) -> tuple[GameEngine, list[Judgement], ClickCounter]:
    game = GameEngine.on(recording.field)
    judge = Judge(recording.field, game.opened, fair=recording.fair)
    uses_chords = any(move.action == Action.CHORD for move in recording.moves)
    clicks = ClickCounter(game, judge.knowledge, uses_chords=uses_chords)
    judgements = []
    for number, move in enumerate(reporting(recording.moves, progress) if progress else recording.moves):
        clicks.before(move)
        outcome = game.apply(move)
        clicks.after(number, move, outcome)
        judgements.append(judge.judge(move, outcome, game))
    return game, judgements, clicks


def _split(turns: Sequence[Turn], total_ms: int) -> Split | None:
    """None for a game that shows no pace: a very short one, one without times, or one left running."""
    if len(turns) < _FEWEST_TURNS or not 0 < max(turn.ms for turn in turns) <= _LONGEST_TURN_MS:
        return None
    return split_time(turns, total_ms)


def _pauses(turns: Sequence[Turn]) -> list[Turn]:
    """The slow deductions. Each is set against plain moves about as far away, to leave travel out."""
    plain = [turn for turn in turns if turn.part is not Part.HARD] or turns
    longest_ms = {}
    for is_far in (False, True):
        usual = median(turn.ms for turn in [turn for turn in plain if turn.is_far == is_far] or plain)
        longest_ms[is_far] = max(usual + _PAUSE_MS, usual * _PAUSE_TIMES)
    return [turn for turn in turns if _is_deduction(turn) and turn.ms > longest_ms[turn.is_far]]


def _is_deduction(turn: Turn) -> bool:
    return turn.judgement.deduced and turn.judgement.mark is Mark.CERTAIN


def _patterns(turns: Sequence[Turn]) -> dict[Pattern, int]:
    """How many of the turns needed each named pattern."""
    return dict(Counter(filter(None, (turn.judgement.pattern for turn in turns if _is_deduction(turn)))))


def _examples(
    turns: Sequence[Turn], pauses: Sequence[Turn], habits: dict[Habit, list[int]]
) -> dict[Subject, int]:
    examples: dict[Subject, int] = {habit: moves[0] for habit, moves in habits.items() if moves}
    # From the quickest, so that the slowest is left.
    for turn in sorted(turns, key=lambda turn: turn.judgement.thinking_ms):
        examples[turn.part] = turn.number
    for turn in sorted(pauses, key=lambda turn: turn.ms):
        if turn.judgement.pattern:
            examples[turn.judgement.pattern] = turn.number
    return examples


def _troubles(turns: Sequence[Turn], guesses: Sequence[Turn], pauses: Sequence[Turn]) -> list[Trouble]:
    by_kind = {
        TroubleKind.DIED: [turn for turn in turns[-1:] if turn.judgement.fatal and turn.judgement.is_mistake],
        TroubleKind.GUESSED: [turn for turn in guesses if not turn.judgement.fatal],
        TroubleKind.STALLED: [turn for turn in pauses if turn.ms >= _STALL_MS],
    }
    return sorted(
        Trouble(turn.number, turn.judgement.move.board_cell, kind, turn.judgement.pattern)
        for kind, found in by_kind.items()
        for turn in found[:_MOST_TROUBLES]
    )
