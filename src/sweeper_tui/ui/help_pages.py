"""The pages of help for each topic."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sweeper_tui.ui.bindings import BINDINGS, Binding, Place
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.help_layout import HelpPage, HelpPart, KeyList, Picture
from sweeper_tui.ui.topics import Subject, Topic
from sweeper_tui.wording import help as words
from sweeper_tui.wording.i18n import N_

# With more keys than this, those for getting about have a page of their own.
_MOST_KEYS = 14
_MOVING = {
    *("up", "down", "left", "right", "up_left", "up_right", "down_left", "down_right", "go_to"),
    *("jump_up", "jump_down", "jump_left", "jump_right", "first", "last", "page_up", "page_down"),
}


class Guide(NamedTuple):
    """A topic's pages, before and after those of its keys."""

    before: Sequence[HelpPage]
    after: Sequence[HelpPage]
    meanings: Mapping[str, str]


_BASICS = HelpPage(
    N_("Basics"),
    [Picture(("1F1", "221", "F10"), (words.GOAL, words.NUMBERS)), words.BOARD_MOUSE],
)
_FURTHER = HelpPage(N_("Going further"), [Picture(("F1.", "11.", "..."), (words.CHORDS,)), words.STUCK])
_FIGURES = HelpPage(N_("Figures"), [words.FIGURES])


def _about(*parts: HelpPart) -> list[HelpPage]:
    return [HelpPage(N_("This screen"), parts)]


_GUIDES = {
    Topic.MENUS: Guide([], [_BASICS, _FIGURES], words.IN_LISTS),
    Topic.PLAY: Guide([_BASICS, _FURTHER], [_FIGURES], words.ON_BOARDS),
    Topic.RESULT: Guide(_about(words.RESULT), [_FIGURES], words.AFTER_A_GAME),
    Topic.REPLAY: Guide(_about(words.REPLAY), [_FIGURES], words.IN_REPLAYS),
    Topic.PAR_ROUTE: Guide(_about(words.PAR_ROUTE), [_FIGURES], words.IN_REPLAYS),
    Topic.SOLVER: Guide(_about(words.SOLVER, _BASICS.parts[0]), [], words.IN_REPLAYS),
    Topic.GAMES: Guide(_about(words.GAMES), [_FIGURES], words.IN_RECORDS),
    Topic.DETAILS: Guide([_FIGURES], [], words.IN_LISTS),
    Topic.STATISTICS: Guide(_about(words.STATISTICS), [_FIGURES], words.IN_STATISTICS),
    Topic.KEYS: Guide(_about(words.KEYS), [], words.IN_KEYS),
    Topic.PUZZLES: Guide(_about(words.PUZZLES, words.BOARD_MOUSE[:3]), [_BASICS], words.IN_PUZZLES),
    Topic.LESSONS: Guide(_about(words.LESSONS, words.BOARD_MOUSE[:3]), [_BASICS], words.ON_BOARDS),
    Topic.COACH: Guide(_about(words.COACH, words.MENU_MOUSE), [_FIGURES], words.IN_COACHING),
}


def _meanings(subject: Subject) -> Mapping[str, str]:
    """Learning has lists, boards to solve and answers to read, all under one topic."""
    if subject.topic in (Topic.PUZZLES, Topic.LESSONS):
        if subject.place is Place.LISTS:
            return words.IN_LISTS
        if "flag" not in subject.actions:
            return words.IN_PUZZLE_ANSWERS if subject.topic is Topic.PUZZLES else words.IN_ANSWERS
    return _GUIDES[subject.topic].meanings


def help_pages(subject: Subject, display: Display) -> list[HelpPage]:
    keymap, guide = display.keymap, _GUIDES[subject.topic]
    meanings = _meanings(subject)

    def key_list(wanted: Callable[[Binding], bool]) -> KeyList:
        """Actions that do the same here share a row."""
        rows: dict[str, list[str]] = {}
        for binding in filter(wanted, BINDINGS):
            if binding.action in subject.actions and (keys := keymap.keys_in(binding.action, subject.place)):
                rows.setdefault(meanings.get(binding.action, binding.description), []).extend(keys)
        return KeyList([(keys, meaning) for meaning, keys in rows.items()])

    mouse = [words.MENU_MOUSE] if subject.topic is Topic.MENUS else []
    keys = [HelpPage(N_("Keys"), [*mouse, every := key_list(lambda _binding: True)])]
    if len(every.rows) > _MOST_KEYS:
        keys = [
            HelpPage(N_("Keys"), [*mouse, key_list(lambda binding: binding.action not in _MOVING)]),
            HelpPage(N_("Moving"), [key_list(lambda binding: binding.action in _MOVING)]),
        ]
    whole_table = KeyList(
        [(keymap.working_keys(binding.action), binding.description) for binding in BINDINGS]
    )
    return [*guide.before, *keys, *guide.after, HelpPage(N_("All keys"), [whole_table])]
