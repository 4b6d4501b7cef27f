"""The event loop."""

from sweeper_tui.engine.errors import InputError
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.term.canvas import Terminal
from sweeper_tui.term.events import Background, Click, Event, Key, Press, Quit, Window
from sweeper_tui.ui.lines import paragraph, put_centred
from sweeper_tui.wording.i18n import _, error_text

MIN_WIDTH, MIN_HEIGHT = 30, 10
# While a write is under way or failing, the screen looks this often to see how it went.
_WRITE_CHECK_SECONDS = 1.0


class App:
    def __init__(self, terminal: Terminal, context: Context) -> None:
        self.terminal = terminal
        self.context = context
        self.exit_status = 0
        self._cramped = False
        self._notice_shown = False
        self._awaits_write = False

    def run(self) -> int:
        try:
            self.start()
            while self.context.stack:
                self.step(self.terminal.wait(self.wake_in()))
        finally:
            self._close()
        return self.exit_status

    def start(self) -> None:
        self.context.stack[-1].show()
        self._measure()
        self.step([])

    def step(self, events: list[Event]) -> None:
        """Handle everything that is waiting, then send one frame: that is why a held key never lags."""
        context = self.context
        if not self._cramped:
            context.stack[-1].tick()
        for event in events:
            if not context.stack:
                return
            self._handle(event)
        if context.stack:
            # Noted before drawing, or a write that ended just after it would never be shown as done.
            self._awaits_write = context.store.writing
            self._draw()
            self.terminal.show()
            self.terminal.use_mouse(context.settings.mouse)
            context.stack[-1].after_frame()

    def wake_in(self) -> float | None:
        seconds = None if self._cramped else self.context.stack[-1].wake_in()
        if self._awaits_write or self.context.store.writing:
            return min(_WRITE_CHECK_SECONDS, _WRITE_CHECK_SECONDS if seconds is None else seconds)
        return seconds

    def _handle(self, event: Event) -> None:
        context = self.context
        if isinstance(event, Quit):
            self.exit_status = event.exit_status
            self._close()
        elif isinstance(event, Window):
            if event is Window.SUSPEND:
                context.stack[-1].suspend()
                context.store.settle()
                self.terminal.suspend()
            self._measure()
        elif isinstance(event, Background):
            context.dark = event.dark
            context.restyle()
        elif not self._cramped:
            self._pass_on(context.stack[-1], event)

    def _pass_on(self, screen: Screen, event: Event) -> None:
        if isinstance(event, Press | Click) or self.context.stale:
            self._draw()  # what is under the pointer depends on the events before this one
        if self._notice_shown and isinstance(event, Key | Click):
            self._notice_shown = False
            del self.context.notices.waiting[0]
        try:
            screen.handle(event)
        except InputError as error:
            if screen.dialog and screen.dialog.closed:
                screen.dialog = None
            screen.say(error_text(error), self.context.theme.bad)

    def _measure(self) -> None:
        self.terminal.fit_window()
        canvas, screen = self.terminal.canvas, self.context.stack[-1]
        cramped = canvas.width < MIN_WIDTH or canvas.height < MIN_HEIGHT
        if cramped != self._cramped:
            (screen.hide if cramped else screen.show)()
        self._cramped = cramped
        self.context.stale = True

    def _draw(self) -> None:
        context = self.context
        stale, context.stale = context.stale, False
        if self._cramped:
            self._draw_too_small()
        else:
            screen = context.stack[-1]
            context.store.report_damage()
            screen.draw(stale)
            self._notice_shown = bool(context.notices.waiting) and not screen.dialog

    def _draw_too_small(self) -> None:
        canvas = self.terminal.canvas
        canvas.clear()
        text = _("Window too small. It needs {width}x{height}.").format(width=MIN_WIDTH, height=MIN_HEIGHT)
        lines = paragraph(text, self.context.theme.text, canvas.width)
        for row, line in enumerate(lines, max((canvas.height - len(lines)) // 2, 0)):
            put_centred(canvas, row, line)

    def _close(self) -> None:
        stack, self.context.stack = self.context.stack, []
        if stack:
            stack[-1].hide()
