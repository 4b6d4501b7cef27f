"""What the coach keeps of one game, as plain values."""

from enum import StrEnum
from typing import Any, NamedTuple

from sweeper_tui.engine.spec import Cell
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.clicks import Habit
from sweeper_tui.training.coaching.losses import Cause, Loss
from sweeper_tui.training.coaching.movement import KeyUse, Shortcut
from sweeper_tui.training.coaching.turns import Part, Split

Subject = Part | Habit | Pattern
"""What a move can be an example of."""
_SUBJECTS: dict[str, Subject] = {subject.value: subject for subject in (*Part, *Habit, *Pattern)}


class TroubleKind(StrEnum):
    """How a moment went wrong. The values are stored."""

    DIED = "died"
    """By a mistake."""
    GUESSED = "guessed"
    """With a safe cell within two, and survived."""
    STALLED = "stalled"
    """A pattern took far longer than a plain move."""


class Trouble(NamedTuple):
    """A moment worth practising. `GameEngine.on(field, moves[:move])` is its position."""

    move: int
    cell: Cell
    """Where the player clicked."""
    kind: TroubleKind
    pattern: Pattern | None
    """What proved that cell, if anything with a name did."""

    @classmethod
    def from_json(cls, values: list[Any]) -> "Trouble":
        """The reverse of `json.dumps`, given what `json.loads` made of it."""
        move, (row, column), kind, pattern = values
        return cls(move, (row, column), TroubleKind(kind), pattern and Pattern(pattern))


class Findings(NamedTuple):
    """One game, as far as a report needs it."""

    won: bool
    by_mouse: bool
    bbbv: int
    bbbv_solved: int
    split: Split | None
    """None for a game that is too short to show a pace, or was left with the clock running."""
    turns: dict[Part, int]
    """How many turns gave their time beyond a tap to each part."""
    flags: int
    chords: int
    counts: dict[Habit, int]
    patterns_met: dict[Pattern, int]
    """How often each pattern had to be worked out."""
    pattern_pauses: dict[Pattern, int]
    """How many of those times were slow."""
    survival: float
    """The chance that all its guesses near a safe cell were safe."""
    keys: KeyUse | None
    """None if no movement keys were counted."""
    loss: Loss | None
    examples: dict[Subject, int]
    """A move that shows each: the slowest of a part or a pattern, and the first of a habit."""

    @classmethod
    def from_json(cls, values: list[Any]) -> "Findings":
        """The reverse of `json.dumps`, given what `json.loads` made of it."""
        plain = cls._make(values)
        return plain._replace(
            split=plain.split and Split._make(plain.split),
            turns=_by_subject(plain.turns),
            counts=_by_subject(plain.counts),
            patterns_met=_by_subject(plain.patterns_met),
            pattern_pauses=_by_subject(plain.pattern_pauses),
            keys=plain.keys and _key_use(KeyUse._make(plain.keys)),
            loss=plain.loss and _loss(Loss._make(plain.loss)),
            examples=_by_subject(plain.examples),
        )


def _by_subject(plain: dict[Any, int]) -> dict[Any, int]:
    return {_SUBJECTS[name]: number for name, number in plain.items()}


def _key_use(plain: KeyUse) -> KeyUse:
    return plain._replace(savings={shortcut: plain.savings[shortcut] for shortcut in Shortcut})


def _loss(plain: Loss) -> Loss:
    return plain._replace(
        cause=Cause(plain.cause),
        pattern=plain.pattern and Pattern(plain.pattern),
        safe=plain.safe and (plain.safe[0], plain.safe[1]),
    )
