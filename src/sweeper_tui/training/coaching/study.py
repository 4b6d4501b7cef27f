"""Going through one game for the coach."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from sweeper_tui.engine.game import Game
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move
from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.findings import Cost, Findings, Habit, Killer, Trouble, TroubleKind
from sweeper_tui.training.coaching.summary import time_spent
from sweeper_tui.training.coaching.turns import Turn, turns
from sweeper_tui.training.coaching.yardstick import Yardstick
from sweeper_tui.training.judging.judge import Judge, Judgement, Mark
from sweeper_tui.training.judging.knowledge import Knowledge

# A move further than this from the last is a jump, and a safe cell this near the last was at hand.
_JUMP = 3
_AT_HAND = 2
# A stall is longer than a plain move by this much, and by as much as the plain move takes.
_STALL_MS = 1500
# Of each kind, so that one careless game doesn't crowd out all the others.
_MOST_TROUBLES = 10


def study(field: Minefield, moves: Iterable[Move], by_mouse: bool, *, fair: bool = False) -> Findings:
    game = Game.on(field)
    judge = Judge(field, game.opened, fair=fair)
    judgements, detours = [], set()
    last: Cell | None = None
    for number, move in enumerate(moves):
        if last and _is_detour(last, move.cell, judge.knowledge):
            detours.add(number)
        judgements.append(judge.judge(move, game.apply(move), game))
        if judgements[-1].mark is not Mark.NO_EFFECT:
            last = move.cell
    made = turns(judgements, by_mouse)
    yardstick = Yardstick.of(made, by_mouse)
    fatal = next((judgement for judgement in judgements if judgement.fatal), None)
    return Findings(
        field.width * field.height,
        len(made) if yardstick else 0,
        _costs(made, yardstick, detours) if yardstick else {},
        time_spent(made, yardstick) if yardstick else {},
        _killer(fatal) if fatal else None,
        _troubles(made, yardstick),
    )


def _is_detour(last: Cell, cell: Cell, knowledge: Knowledge) -> bool:
    row, column = last
    if abs(cell[0] - row) <= _JUMP and abs(cell[1] - column) <= _JUMP:
        return False
    grid = knowledge.grid
    return any(
        grid.index((near_row, near_column)) in knowledge.safe
        for near_row in range(row - _AT_HAND, row + _AT_HAND + 1)
        for near_column in range(max(column - _AT_HAND, 0), min(column + _AT_HAND + 1, grid.width))
    )


def _costs(made: Sequence[Turn], yardstick: Yardstick, detours: set[int]) -> dict[Pattern | Habit, Cost]:
    charged: dict[Pattern | Habit, list[tuple[int, float, float]]] = defaultdict(list)
    for turn in made:
        if turn.wasted:
            charged[Habit.WASTED_CLICKS].append((turn.wasted, yardstick.wasted_ms(turn), 0))
        if turn.number in detours:
            charged[Habit.DETOURS].append((1, yardstick.travel_ms(turn), 0))
        if not turn.is_plain:
            for habit, ms, usual_ms in _thought(turn, yardstick):
                charged[habit].append((1, ms, usual_ms))
    return {
        habit: Cost(*(round(sum(column)) for column in zip(*charges, strict=True)))
        for habit, charges in charged.items()
    }


def _thought(turn: Turn, yardstick: Yardstick) -> Iterator[tuple[Pattern | Habit, float, float]]:
    """What to charge a move that isn't plain to, with the rest of its `Cost`."""
    judgement, extra, usual = turn.judgement, yardstick.extra_ms(turn), yardstick.usual_ms(turn)
    match judgement.mark:
        case Mark.CERTAIN:
            yield judgement.pattern or Habit.LONG_PROOFS, extra, usual
        case Mark.FORCED_GUESS:
            yield Habit.FORCED_GUESSES, extra, usual
        case Mark.NEEDLESS_GUESS if judgement.risk != 1:
            # It stakes all the time that the game has taken so far.
            yield Habit.NEEDLESS_GUESSES, extra + (judgement.risk or 0) * judgement.move.time_ms, usual
        case Mark.WRONG_FLAG:
            yield Habit.WRONG_FLAGS, extra + usual - yardstick.wasted_ms(turn), 0


def _killer(fatal: Judgement) -> Killer:
    if fatal.mark is Mark.UNJUDGED:
        return Killer.UNJUDGED
    if not fatal.is_mistake:
        return Killer.FORCED_GUESS
    if fatal.move.action == Action.CHORD:
        return Killer.WRONG_FLAG
    if fatal.risk != 1:
        return Killer.NEEDLESS_GUESS
    return Killer.MISREAD_PATTERN if fatal.deduced else Killer.SLIP


def _troubles(made: Sequence[Turn], yardstick: Yardstick | None) -> list[Trouble]:
    troubles = []
    found: Counter[TroubleKind] = Counter()
    for turn in made:
        if not turn.is_plain and (kind := _trouble(turn, yardstick)) and found[kind] < _MOST_TROUBLES:
            found[kind] += 1
            troubles.append(Trouble(turn.number, turn.judgement.move.cell, kind, turn.judgement.pattern))
    return troubles


def _trouble(turn: Turn, yardstick: Yardstick | None) -> TroubleKind | None:
    judgement = turn.judgement
    if judgement.mark in (Mark.NEEDLESS_GUESS, Mark.BLUNDER):
        return TroubleKind.DIED if judgement.fatal else TroubleKind.GUESSED
    if (
        yardstick
        and judgement.deduced
        and yardstick.extra_ms(turn) > max(_STALL_MS, yardstick.usual_ms(turn))
    ):
        return TroubleKind.STALLED
    return None
