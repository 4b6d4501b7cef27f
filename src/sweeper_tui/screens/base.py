"""What every screen has: actions, a message, a footer of keys, things to click and perhaps a dialog."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Dialog, Shortcut
from sweeper_tui.term.canvas import Style
from sweeper_tui.term.events import Button, Click, Event, Key, Paste, Point, Wheel
from sweeper_tui.text import printable, text_width
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.lines import Line, blank_row, centred, paragraph, put_centred, put_line
from sweeper_tui.wording.i18n import _, error_text

MESSAGE_ROWS = 2
_FOOTER_GAP = 3


class Spot(NamedTuple):
    row: int
    columns: range
    on_click: Callable[[], object]


class Screen:
    place: ClassVar[Place] = Place.LISTS
    is_menu: ClassVar[bool] = False

    def __init__(self, context: Context) -> None:
        self.context = context
        self.canvas = context.canvas
        self.actions: dict[str, Callable[[], object]] = {"back": context.pop, "help": self._help}
        self.dialog: Dialog | None = None
        self.message: tuple[str, Style] | None = None
        self.spots: list[Spot] = []
        self.covers_body = False
        self.margin = 0  # empty rows above the title, and between the message and the footer
        self._message_rows = MESSAGE_ROWS

    # What a screen provides.

    def draw_body(self) -> None:
        """Everything above the message."""
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        """The footer, most useful first. The last one stays however narrow the window is."""
        return [self.back_shortcut()]

    def status(self) -> Sequence[Line]:
        """What the message rows show when there is no message."""
        return ()

    def show(self) -> None:
        """Called on coming into view."""

    def hide(self) -> None:
        """Called on going out of view, which includes the end of the program."""

    def suspend(self) -> None:
        """Called before Ctrl-Z takes effect."""

    def wake_in(self) -> float | None:
        """Seconds until `tick` has something to do."""
        return None

    def tick(self) -> None:
        """Called each time the wait for input ends, before the input is handled."""

    def after_frame(self) -> None:
        """Called once a frame has been sent: the place for work that shouldn't delay a key."""

    def on_wheel(self, wheel: Wheel) -> None:
        if wheel.down:
            self.act("down" if wheel.down > 0 else "up")

    # What a screen can use.

    def say(self, text: str, style: Style | None = None) -> None:
        """Show a message until the next key or click."""
        self.message = printable(text), style or self.context.theme.text

    def shortcut(self, label: str, *actions: str) -> Shortcut:
        on_click = partial(self.act, actions[0]) if len(actions) == 1 else None
        keymap = self.context.keymap
        chooses = self.place is Place.LISTS and actions == ("open",) and "enter" in keymap.keys["open"]
        return Shortcut("enter" if chooses else keymap.label(*actions), label, on_click)

    def back_shortcut(self) -> Shortcut:
        return self.shortcut(
            _("menu") if len(self.context.stack) == 2 and self.context.stack[0].is_menu else _("back"), "back"
        )

    def paragraph(self, text: str, style: Style) -> list[Line]:
        """The text as lines for the message rows."""
        return paragraph(text, style, self.canvas.width - 2)

    def footnote(self, text: str) -> list[Line]:
        """A quiet remark, set off from the body by a blank row if there is one to spare."""
        lines = self.paragraph(printable(text), self.context.theme.dim)
        return [[], *lines] if len(lines) < MESSAGE_ROWS else lines

    def add_spot(self, row: int, column: int, width: int, on_click: Callable[[], object]) -> None:
        self.spots.append(Spot(row, range(column, column + width), on_click))

    def draw_title(self, title: str) -> None:
        put_centred(self.canvas, 0, [(title, self.context.theme.accent)])

    @property
    def body_rows(self) -> range:
        """The rows between the title and the message."""
        return range(1, self.canvas.height - self._message_rows - 1)

    # Input.

    def handle(self, event: Event) -> None:
        if isinstance(event, Key | Click | Paste):
            self.message = None
        if isinstance(event, Click):
            self.on_click(event)
        elif self.dialog:
            if isinstance(event, Key | Paste):
                self.dialog.handle(event)
        elif isinstance(event, Key):
            self.on_key(event)
        elif isinstance(event, Wheel):
            self.on_wheel(event)
        if self.dialog and self.dialog.closed:
            self.dialog = None

    def on_key(self, key: Key) -> None:
        if action := self.context.keymap.actions(self.place).get(key.name):
            self.act(action)

    def on_click(self, click: Click) -> None:
        spot = self._spot_at(click.pressed_at)
        if spot and spot is self._spot_at(click.released_at) and click.button is Button.LEFT:
            spot.on_click()

    def act(self, action: str) -> None:
        if handler := self.actions.get(action):
            handler()

    def _spot_at(self, point: Point) -> Spot | None:
        return next((spot for spot in self.spots if spot.row == point[0] and point[1] in spot.columns), None)

    def _help(self) -> None:
        from sweeper_tui.screens.menus.help import HelpScreen

        self.context.push(HelpScreen(self.context, self.place))

    # Drawing.

    def draw(self, stale: bool) -> None:
        """`stale` says that the canvas no longer holds this screen's last frame."""
        self.canvas.clear()
        self.spots = []
        self._message_rows = max(min(len(self._message_lines()), self.canvas.height // 2 - 1), MESSAGE_ROWS)
        self.draw_body()
        if self.dialog:
            self.spots = []
        self.draw_bottom()

    def draw_bottom(self) -> None:
        canvas = self.canvas
        lines = self._message_lines()
        # A long message grows upwards, over the body, and so is never cut short.
        first = canvas.height - 1 - self.margin - max(len(lines), MESSAGE_ROWS)
        for row in range(first, canvas.height):
            blank_row(canvas, row)
        for row, line in enumerate(lines, first):
            put_centred(canvas, row, line)
        self.covers_body = len(lines) > MESSAGE_ROWS
        self._draw_footer(self.dialog.shortcuts() if self.dialog else self.shortcuts())

    def _message_lines(self) -> Sequence[Line]:
        context = self.context
        if self.dialog:
            return self.dialog.lines(self.canvas.width - 2)
        if context.notices.waiting:
            return self.paragraph(printable(error_text(context.notices.waiting[0])), context.theme.bad)
        lines = list(self.paragraph(*self.message) if self.message else self.status())
        if problem := context.store.unsaved:
            text = _("Not saved yet, still trying: {problem}").format(problem=error_text(problem.cause))
            lines = [*lines[:1], *self.paragraph(printable(text), context.theme.bad)]
        return lines

    def _draw_footer(self, shortcuts: list[Shortcut]) -> None:
        def width(shown: list[Shortcut]) -> int:
            return (
                sum(text_width(f"{shortcut.keys} {shortcut.label}") + _FOOTER_GAP for shortcut in shown)
                - _FOOTER_GAP
            )

        canvas, theme = self.canvas, self.context.theme
        while len(shortcuts) > 1 and width(shortcuts) >= canvas.width:
            del shortcuts[-2]
        row, column = canvas.height - 1, centred(canvas, width(shortcuts))
        for shortcut in shortcuts:
            end = put_line(
                canvas, row, column, [(shortcut.keys, theme.text), (f" {shortcut.label}", theme.dim)]
            )
            if shortcut.on_click:
                self.add_spot(row, column, end - column, shortcut.on_click)
            column = end + _FOOTER_GAP
