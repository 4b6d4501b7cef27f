"""What help is asked about."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from sweeper_tui.ui.bindings import Place


class Topic(Enum):
    """A screen names one as its `topic`. ui/help_pages.py has the pages of each."""

    MENUS = auto()
    PLAY = auto()
    RESULT = auto()
    REPLAY = auto()
    PAR_ROUTE = auto()
    SOLVER = auto()
    GAMES = auto()
    DETAILS = auto()
    STATISTICS = auto()
    KEYS = auto()
    PUZZLES = auto()
    LESSONS = auto()
    COACH = auto()


USUAL_TOPICS = {Place.PLAY: Topic.PLAY, Place.RESULT: Topic.RESULT, Place.REPLAY: Topic.REPLAY}


class Subject(NamedTuple):
    """The screen that help was opened from."""

    topic: Topic
    place: Place
    actions: Collection[str]
