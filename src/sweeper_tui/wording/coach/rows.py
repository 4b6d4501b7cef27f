"""The coach's report as sections of rows, which the screen and the command both show."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.training.coaching.findings import Subject
from sweeper_tui.training.coaching.losses import Cause, Loss
from sweeper_tui.training.coaching.report import (
    PERIOD,
    Example,
    Trend,
)
from sweeper_tui.wording.i18n import _

KeyNames = Callable[..., str]
"""Names the player's keys for some actions, as `Keymap.label` does."""


class Tone(Enum):
    """How a figure should look."""

    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    BAD = auto()


Figure = tuple[str, Tone]
BLANK: Figure = "", Tone.QUIET
TONES = {Trend.IMPROVING: Tone.GOOD, Trend.WORSENING: Tone.BAD}


class Row(NamedTuple):
    """One finding."""

    subject: Cause | Subject
    name: str
    amount: float
    """What its bar shows, in the unit of its section."""
    figures: list[Figure]
    """One for each heading of its section."""
    text: str
    examples: Sequence[Example]
    stands_out: bool = False
    """Whether the section's answer points to it."""
    pattern: Pattern | None = None
    """The one to practise."""
    loss: Loss | None = None
    """The position to show."""


class Section(NamedTuple):
    """One question, its answer, and the findings behind that."""

    title: str
    basis: str
    """The games that it goes by."""
    answer: str
    headings: Sequence[str] = ()
    rows: Sequence[Row] = ()
    total: tuple[str, list[Figure]] | None = None
    """A last line of the table, with a name and figures."""
    note: str = ""
    """A remark under the table."""


def lately_heading() -> str:
    """The heading over changes."""
    return _("Last {count}").format(count=PERIOD)


def per_game_text(per_game: float) -> str:
    return f"{per_game:.1f}" if per_game < 100 else f"{per_game:.0f}"


def trend_figure(trend: Trend, periods: tuple[float, float] | None) -> Figure:
    """The count before and now, if it has really changed."""
    if trend not in TONES or periods is None:
        return BLANK
    before, after = map(per_game_text, periods)
    return _("from {before} to {after}").format(before=before, after=after), TONES[trend]
