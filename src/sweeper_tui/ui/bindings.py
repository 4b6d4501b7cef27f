"""The one table of key bindings. Dispatch, the footer, help, rebinding and the docs all come from it."""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from sweeper_tui.wording.i18n import N_

Actions = dict[str, Callable[[], object]]
"""What a screen or one of its parts does for each action."""


class Place(Flag):
    """Where a binding works. Two actions may share a key if they share no place."""

    PLAY = auto()
    RESULT = auto()
    LISTS = auto()
    REPLAY = auto()
    QUESTION = auto()


PLAY, RESULT, LISTS, REPLAY, QUESTION = Place
GAMES = PLAY | RESULT
BOARDS = GAMES | REPLAY
SCREENS = BOARDS | LISTS


class Binding(NamedTuple):
    """An action, its default keys, where they work, and what help says that they do."""

    action: str
    keys: tuple[str, ...]
    places: Place
    description: str


BINDINGS = (
    Binding("up", ("up", "k", "w", "8"), SCREENS, N_("Move up")),
    Binding("down", ("down", "j", "s", "2"), SCREENS, N_("Move down")),
    Binding("left", ("left", "h", "a", "4"), SCREENS, N_("Move left")),
    Binding("right", ("right", "l", "d", "6"), SCREENS, N_("Move right")),
    Binding("open", ("space", "enter", "5"), SCREENS, N_("Open a cell, chord on a number, or choose")),
    Binding("flag", ("f", "m"), PLAY, N_("Flag or unflag; on a number, flag around it")),
    Binding("remove", ("x", "delete"), PLAY | LISTS, N_("Remove a flag, or delete from a list")),
    Binding("swap_tap", ("g",), PLAY, N_("Swap what a tap does: open or flag")),
    Binding("pause", ("p",), PLAY | REPLAY, N_("Pause or go on")),
    Binding("new", ("n", "f2"), GAMES | LISTS, N_("New game")),
    Binding("hint", ("i",), BOARDS, N_("Hint; press again for more")),
    Binding("odds", ("o",), PLAY | REPLAY, N_("Show or hide the odds")),
    Binding("undo", ("u",), GAMES, N_("Undo")),
    Binding("obvious", ("e",), PLAY, N_("Make every move that single numbers give")),
    Binding("pencil", ("t",), PLAY, N_("Pencil in a mine, then a safe cell, then nothing")),
    Binding("wipe", ("z",), PLAY, N_("Wipe the pencil marks")),
    Binding("retry", ("r",), SCREENS, N_("Play the same board again")),
    Binding("help", ("?", "f1"), SCREENS, N_("Help")),
    Binding("back", ("q", "esc"), SCREENS, N_("Back")),
    Binding("next", ("tab",), SCREENS, N_("Next cell to solve, or next mistake")),
    Binding("previous", ("shift+tab",), SCREENS, N_("Previous cell to solve, or previous mistake")),
    Binding("go_to", (":",), GAMES, N_("Go to a cell by its name")),
    Binding("jump_up", ("shift+up", "K", "W"), SCREENS, N_("Jump five up")),
    Binding("jump_down", ("shift+down", "J", "S"), SCREENS, N_("Jump five down")),
    Binding("jump_left", ("shift+left", "H", "A"), BOARDS, N_("Jump five left, or five seconds back")),
    Binding("jump_right", ("shift+right", "L", "D"), BOARDS, N_("Jump five right, or five seconds on")),
    Binding("up_left", ("7",), GAMES, N_("Move up and left")),
    Binding("up_right", ("9",), GAMES, N_("Move up and right")),
    Binding("down_left", ("1",), GAMES, N_("Move down and left")),
    Binding("down_right", ("3",), GAMES, N_("Move down and right")),
    Binding("first", ("home",), SCREENS, N_("Left edge, or the start")),
    Binding("last", ("end",), SCREENS, N_("Right edge, or the end")),
    Binding("page_up", ("pgup",), SCREENS, N_("Top edge, or a page up")),
    Binding("page_down", ("pgdn",), SCREENS, N_("Bottom edge, or a page down")),
    Binding("review", ("v",), RESULT | LISTS | REPLAY, N_("Review a finished game")),
    Binding("clicks", ("c",), REPLAY, N_("Review a finished game's clicks against par")),
    Binding("details", ("c",), RESULT | LISTS, N_("A finished game's figures and board code")),
    Binding("race", ("b",), RESULT | LISTS | REPLAY, N_("Race a finished game")),
    Binding("copy", ("y",), RESULT | LISTS, N_("Copy a finished game's code, or a daily result")),
    Binding("rename", ("e",), LISTS, N_("Rename a player, or give a game to another")),
    Binding("merge", ("m",), LISTS, N_("Mark a player to merge into another")),
    Binding("sort", ("o",), LISTS, N_("Sort by the next column")),
    Binding("reverse", ("O",), LISTS, N_("Reverse the order")),
    Binding("filter_table", ("t",), LISTS, N_("Choose a level from a list")),
    Binding("filter_result", ("g",), LISTS, N_("Show wins, losses or both")),
    Binding("filter_player", ("p",), LISTS, N_("Show one player's games")),
    Binding("filter_flags", ("f",), LISTS, N_("Show games with or without flags")),
    Binding("faster", ("+", "="), REPLAY, N_("Play back faster")),
    Binding("slower", ("-",), REPLAY, N_("Play back slower")),
    Binding("take_over", ("t",), REPLAY, N_("Play on from the position shown")),
    Binding("yes", ("y",), QUESTION, N_("Answer yes")),
    Binding("no", ("n", "esc", "q"), QUESTION, N_("Answer no")),
    Binding("keep", ("c",), QUESTION, N_("Keep the game to continue later")),
)
