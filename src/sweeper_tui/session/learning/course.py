"""Where the current player stands in the course and on the ladders of goals, and what comes next."""

from functools import cached_property
from typing import NamedTuple

from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.records import Result, new_uid
from sweeper_tui.session.player_context import PlayerContext
from sweeper_tui.storage import course as stored
from sweeper_tui.storage import players
from sweeper_tui.storage.database import Connection
from sweeper_tui.training.course.goals import Goal, highest_goal
from sweeper_tui.training.course.mastery import ANSWERS_REMEMBERED, FirstAnswer, Mastery, mastery
from sweeper_tui.training.course.units import FIRST_STEPS, PUZZLES_PER_UNIT, UNITS, Part, Section, Unit


class UnitProgress(NamedTuple):
    """What a player has done in one unit, and how well they know it."""

    unit: Unit
    done: frozenset[Part]
    answers: list[FirstAnswer]
    """The latest, oldest first."""
    mastery: Mastery

    @property
    def is_finished(self) -> bool:
        return len(self.done) == len(self.unit.parts)

    @property
    def next_part(self) -> Part:
        """The first that isn't done. After the last, the puzzles are the ones to repeat."""
        to_repeat = Part.LESSON if self.unit is FIRST_STEPS else Part.PUZZLES
        return next((part for part in self.unit.parts if part not in self.done), to_repeat)


class Course:
    """The course as it stood when this was made."""

    def __init__(self, player_context: PlayerContext) -> None:
        self._now_ms = player_context.clock.unix_ms()
        self._done_keys, answers, self.best_times = player_context.read(_read_course)
        self.units = {unit: self._progress(unit, answers[unit]) for unit in UNITS}

    @property
    def required(self) -> list[UnitProgress]:
        """All but the optional units."""
        return [progress for unit, progress in self.units.items() if unit.section is not Section.RARE]

    @property
    def reviews(self) -> list[UnitProgress]:
        """The units whose mastery has faded."""
        return [progress for progress in self.units.values() if progress.mastery is Mastery.FADED]

    @cached_property
    def next_unit(self) -> UnitProgress | None:
        """What Continue opens: the next unit to finish, and then any that isn't mastered.

        It goes on from the unit that was worked on last, so that skipping ahead moves it too.
        """
        latest = self._latest_unit()
        start = UNITS.index(latest)
        onward = [self.units[unit] for unit in UNITS[start:] + UNITS[:start]]
        onward.sort(
            key=lambda progress: progress.unit.section is Section.RARE and progress.unit is not latest
        )
        unfinished = [
            progress for progress in onward if not (progress.is_finished or self._is_known(progress))
        ]
        unmastered = [
            progress
            for unit, progress in self.units.items()
            if progress.mastery is not Mastery.MASTERED and unit is not FIRST_STEPS
        ]
        return next(iter(unfinished + unmastered), None)

    def _progress(self, unit: Unit, answers: list[FirstAnswer]) -> UnitProgress:
        done = {part for part in unit.parts if _stored_key(unit, part) in self._done_keys}
        if len(answers) >= PUZZLES_PER_UNIT:
            done.add(Part.PUZZLES)
        return UnitProgress(
            unit, frozenset(done), answers, mastery(answers, unit.quick_seconds, self._now_ms)
        )

    def _latest_unit(self) -> Unit:
        unit_of = {_stored_key(unit, part): unit for unit in UNITS for part in unit.parts}
        return next((unit_of[key] for key in reversed(self._done_keys) if key in unit_of), FIRST_STEPS)

    def _is_known(self, progress: UnitProgress) -> bool:
        """Whether the player has shown that they don't need a unit which they never began."""
        if progress.unit is FIRST_STEPS:
            return any(time_ms is not None for time_ms in self.best_times.values())
        return progress.mastery is not Mastery.NOT_YET and Part.LESSON not in progress.done


class Climb(NamedTuple):
    """What a ranked win did on its level's ladder."""

    level: str
    best_ms: int
    """The player's best time, with this win counted."""
    reached: Goal | None
    """The highest goal that this win was the first to reach."""
    is_first_win: bool
    """On this level."""


def finish_part(player_context: PlayerContext, unit: Unit, part: Part) -> None:
    """Store a finished lesson or board. The puzzles are done by their answers alone."""
    key = _stored_key(unit, part)
    if key not in player_context.read(stored.done):
        uid, now_ms = new_uid(), player_context.clock.unix_ms()
        player_context.submit(lambda db, player: stored.add_done(db, player, uid=uid, key=key, at_ms=now_ms))


def stage_reached(player_context: PlayerContext, unit: Unit) -> int:
    """Where the player left the unit's lesson, counted from 0."""
    stage = player_context.read(lambda db, player: players.recall(db, player, f"stage of {unit.key}"))
    return int(stage) if stage.isdecimal() else 0


def remember_stage(player_context: PlayerContext, unit: Unit, stage: int) -> None:
    key = f"stage of {unit.key}"
    player_context.submit(
        lambda db, player: players.remember(db, player, key, str(stage)), key=key, durable=False
    )


def has_won(player_context: PlayerContext) -> bool:
    """Whether the player has a ranked win on any board."""
    return player_context.read(stored.has_won)


def climb(player_context: PlayerContext, win: Result) -> Climb | None:
    """None on a custom board, which has no ladder."""
    level = win.category.level
    if level is None:
        return None
    before_ms = player_context.read(lambda db, player: stored.best_time(db, player, LEVELS[level], win.uid))
    best_ms = win.time_ms if before_ms is None else min(win.time_ms, before_ms)
    goal = highest_goal(level, best_ms)
    reached = None if goal == highest_goal(level, before_ms) else goal
    return Climb(level, best_ms, reached, is_first_win=before_ms is None)


def _stored_key(unit: Unit, part: Part) -> str:
    return unit.key if part is Part.LESSON else f"{unit.key}/{part}"


def _read_course(
    db: Connection, player: str
) -> tuple[list[str], dict[Unit, list[FirstAnswer]], dict[str, int | None]]:
    """The keys of what is done, each unit's latest answers, and the best time on each level."""
    answers = {}
    for unit in UNITS:
        if unit.patterns:
            rows = stored.pattern_answers(db, player, unit.patterns, ANSWERS_REMEMBERED)
        else:
            rows = stored.drill_answers(db, player, unit.key, ANSWERS_REMEMBERED)
        answers[unit] = [FirstAnswer(at_ms, bool(right), time_ms) for at_ms, right, time_ms in rows]
    best_times = {level: stored.best_time(db, player, spec) for level, spec in LEVELS.items()}
    return stored.done(db, player), answers, best_times
