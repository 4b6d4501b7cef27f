"""Passing a game on: a code or a daily result, copied to the clipboard and shown in one piece."""

from collections.abc import Callable
from functools import partial

from sweeper_tui.engine.measures.starts import start_of
from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.code import board_code, challenge_code
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.text import text_width
from sweeper_tui.ui.lines import Line
from sweeper_tui.ui.widgets.footer import MESSAGE_ROWS, Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.wording.i18n import _, sentences

_ROOM_FOR_ADVICE = 80


class ShareScreen(Screen):
    """The codes and texts of a finished game, to copy to the clipboard."""

    def __init__(self, context: Context, recording: Recording | None, daily_result: str = "") -> None:
        super().__init__(context)
        self.text = ""
        self._copied = False
        offers: list[tuple[str, Callable[[], str], str]] = []
        if daily_result:
            offers.append((_("Daily result"), lambda: daily_result, _("It gives away nothing of the board.")))
        if recording:
            race = _("A friend can race this game with: sweeper --code CODE")
            offers.append((_("Challenge code"), partial(challenge_code, recording), race))
            play = _("A friend can play this board with: sweeper --code CODE")
            offers.append((_("Board code"), lambda: board_code(recording.field, start_of(recording)), play))
        self.menu = Menu(context)
        self.menu.set_items(
            [Item(label, partial(self._copy, make), note=note) for label, make, note in offers]
        )
        self.actions |= {**self.menu.actions, "copy": self.menu.actions["open"]}
        self._begun = False

    def wake_in(self) -> float | None:
        return None if self._begun else 0

    def tick(self) -> None:
        if not self._begun:
            self._begun = True
            self.act("copy")

    def _copy(self, make: Callable[[], str]) -> None:
        def copy(text: str) -> None:
            self.text, self._copied = text, self.canvas.copy(text)

        self.text = ""
        self.context.worker.start(
            _("Making the code..."), lambda _report: make(), copy, holds={"open", "copy"}
        )

    def draw_body(self) -> None:
        rows, needed = self.body_rows, self._rows_needed
        if needed + self.menu.height + 2 <= len(rows):
            self.draw_title(_("Share"))
            self.menu.draw(rows[1 : self.menu.height + 1])
            rows = rows[self.menu.height + 2 :]
        elif needed <= len(rows):
            self.draw_title(self.menu.chosen.label)
        else:
            self.draw_title(_("Share"))
            self.menu.draw(rows)
            return
        self.canvas.put_unbroken(rows.start, self.text)

    @property
    def _rows_needed(self) -> int:
        return -(-text_width(self.text) // self.canvas.width)

    def status(self) -> list[Line]:
        theme = self.context.theme
        if not self.text:
            return []
        copied = _("Copied, if your terminal allows that.") if self._copied else _("It could not be copied.")
        if self._rows_needed > self.canvas.height - MESSAGE_ROWS - 2:
            copied = sentences(copied, _("It is too long to show here."))
        elif self.context.settings.mouse and self.canvas.width >= _ROOM_FOR_ADVICE:
            advice = _("To select it by hand, hold {key}.").format(key=self.canvas.selection_key)
            copied = sentences(copied, advice)
        lines = self.paragraph(copied, theme.good if self._copied else theme.dim)
        note = self.paragraph(self.menu.chosen.note, theme.dim)
        return [*lines, *note] if len(lines) + len(note) <= MESSAGE_ROWS else lines

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("move"), "up", "down"),
            self.shortcut(_("copy"), "open"),
            self.back_shortcut(),
        ]
