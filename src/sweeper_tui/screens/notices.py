"""Problems that the player must hear of, whichever screen is showing."""

from sweeper_tui.engine.errors import InputError


class Notices:
    def __init__(self) -> None:
        self.waiting: list[InputError] = []
        """The first is on screen, until a key is pressed."""
        self.at_exit: list[InputError] = []
        """Printed once the terminal has been restored."""

    def add(self, problem: InputError, *, again_at_exit: bool = False) -> None:
        if str(problem) not in map(str, self.waiting):
            self.waiting.append(problem)
        if again_at_exit:
            self.at_exit.append(problem)
