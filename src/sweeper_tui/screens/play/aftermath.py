"""What is worked out about a game once it has ended: the verdict, the hardest step, and the race."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper_tui.engine.game import GameEngine
from sweeper_tui.engine.measures.starts import first_opened
from sweeper_tui.engine.rows import columns
from sweeper_tui.engine.spec import Cell
from sweeper_tui.records import Mode
from sweeper_tui.session.rivals import Rival, finish
from sweeper_tui.session.saving import Ending
from sweeper_tui.solver.generating.hardest import hardest_step
from sweeper_tui.training.judging.verdict import judge_loss
from sweeper_tui.wording import races, rules
from sweeper_tui.wording.endings import loss_pages
from sweeper_tui.wording.explaining.pages import Page


class Aftermath(NamedTuple):
    """What the result screen adds once it is known."""

    reason: Sequence[Page] = ()  # the verdict on a loss, and then its steps
    hardest: str = ""  # the name of a no-guess board's hardest step
    headline: str = ""  # how a race ended
    remark: str = ""
    cells: Sequence[Cell] = ()  # where a race was decided


def work_out(ending: Ending, rival: Rival | None, *, for_beginner: bool) -> Aftermath:
    """Judge a game that has ended. It can take a while, and touches nothing that the screen can change."""
    field, moves, found = ending.recording.field, ending.recording.moves, Aftermath()
    if not ending.result.won:
        verdict = judge_loss(GameEngine.on(field, moves), fair=ending.recording.fair)
        ending.store_verdict(avoidable=verdict.avoidable)
        found = found._replace(reason=loss_pages(verdict, fair=ending.recording.fair, at_once=for_beginner))
    if ending.result.category.mode in (Mode.NO_GUESS, Mode.DAILY) and (start := first_opened(field, moves)):
        hardest = hardest_step(field, start)
        found = found._replace(hardest=rules.hardest_name(hardest), remark=rules.hardest_text(hardest))
    if rival and ending.result.won:
        found = _with_race(found, GameEngine.on(field, moves), rival)
    return found


def _with_race(found: Aftermath, game: GameEngine, rival: Rival) -> Aftermath:
    race = finish(game, rival)
    found = found._replace(headline=races.finish_text(rival, race))
    if not (race and race.margin_ms and race.gain_ms > 0):
        return found
    cells = [
        (row, column)
        for index in race.moves
        for row, bits in game.outcomes[index].changed.items()
        for column in columns(bits & game.opened[row])
    ]
    return found._replace(remark=races.stretch_text(race, game.moves[race.moves[-1]].board_cell), cells=cells)
