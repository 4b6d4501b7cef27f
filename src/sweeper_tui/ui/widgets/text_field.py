"""A line of text being typed."""

from collections.abc import Callable

from sweeper_tui.term.events import Key, Paste
from sweeper_tui.text import clip_start, is_text, printable, text_width
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.theme import Theme


class TextField:
    """An editable line. Its first text is selected: typing replaces that, and Backspace edits it."""

    def __init__(self, text: str, limit: int, accepts: Callable[[str], bool] = is_text) -> None:
        self.text = text
        self.selected = bool(text)
        self._limit = limit
        self._accepts = accepts

    def edit(self, event: Key | Paste) -> None:
        if isinstance(event, Paste):
            self._type(printable(event.text).strip())
        elif event.name == "space":
            if self.text and not self.selected:
                self._type(" ")
        elif len(event.name) == 1:
            self._type(event.name)
        elif event.name == "ctrl+u" or (event.name == "delete" and self.selected):
            self.text, self.selected = "", False
        elif event.name == "backspace":
            self.text, self.selected = self.text[:-1], False
        elif event.name in ("right", "end"):
            self.selected = False

    def _type(self, typed: str) -> None:
        if typed := "".join(filter(self._accepts, typed)):
            self.text = (typed if self.selected else self.text + typed)[: self._limit]
            self.selected = False

    def line(self, theme: Theme, width: int) -> Line:
        """The end of the text and a caret, in exactly `width` columns."""
        shown = clip_start(self.text[-width:], width - 1)
        blank = theme.text._replace(underline=True)
        rest = (" " * (width - 1 - text_width(shown)), blank)
        if self.selected:
            return [(shown, theme.selection), (" ", blank), rest]
        return [(shown, blank._replace(bold=True)), (" ", theme.cursor), rest]
