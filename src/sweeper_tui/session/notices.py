"""What the player must hear of, whichever screen is showing."""

from typing import NamedTuple

from sweeper_tui.engine.errors import InputError


class Notice(NamedTuple):
    message: InputError
    is_problem: bool


class Notices:
    def __init__(self) -> None:
        self.waiting: list[Notice] = []
        """The first is on screen, until a key is pressed."""
        self.at_exit: list[InputError] = []
        """Printed once the terminal has been restored."""

    def add(self, message: InputError, *, is_problem: bool = True, again_at_exit: bool = False) -> None:
        if all(str(message) != str(notice.message) for notice in self.waiting):
            self.waiting.append(Notice(message, is_problem))
        if again_at_exit:
            self.at_exit.append(message)
