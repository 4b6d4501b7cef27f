"""The event loop."""

from collections import deque
from collections.abc import Callable

from sweeper_tui.app.navigator import ScreenStack, preload_screens
from sweeper_tui.engine.errors import InputError
from sweeper_tui.screens.context import Context
from sweeper_tui.session.saving import TakenOverError
from sweeper_tui.term.canvas import Terminal
from sweeper_tui.term.events import (
    Answer,
    Background,
    BlockWidth,
    Event,
    Hover,
    Key,
    MouseEvent,
    Press,
    Quit,
    Release,
    TmuxVersion,
    Wheel,
    Window,
)
from sweeper_tui.ui.lines import paragraph, put_centred
from sweeper_tui.ui.worker import PROGRESS_SECONDS
from sweeper_tui.wording.i18n import _, error_text

MIN_WIDTH, MIN_HEIGHT = 30, 10
# While a write is under way or failing, the screen looks this often to see how it went.
_WRITE_CHECK_SECONDS = 1.0


class App:
    """The running program: it hands the terminal's events to the top screen, and draws the frames."""

    def __init__(self, terminal: Terminal, context: Context, stack: ScreenStack) -> None:
        self.terminal, self.context, self.stack = terminal, context, stack
        self.exit_status = 0
        context.worker.wake = terminal.wake
        self._store, self._notices = context.player_context.store, context.player_context.notices
        self._queue: deque[Event] = deque()  # input that waits for the worker
        self._cramped = False
        self._notice_shown = False
        self._awaits_write = False

    def run(self) -> int:
        """Play until the last screen closes, and return the exit status."""
        try:
            self.start()
            preload_screens()
            while not self.stack.closed:
                self.step(self._wait())
        finally:
            self.stack.close()
        return self.exit_status

    def start(self) -> None:
        """Draw the first frame. It waits for no answer from the terminal, but uses any that has come."""
        self._measure()
        waiting = self.terminal.early_input()
        self.step([event for event in waiting if isinstance(event, Answer)])
        # A new game is shown before the database is opened, so only now can it tell who is playing.
        self.context.player_context.keep_given_name()
        self.stack.ask_stranger()
        self.step([event for event in waiting if not isinstance(event, Answer)])

    def step(self, events: list[Event]) -> None:
        """Handle everything that is waiting, then send one frame: that is why a held key never lags."""
        stack = self.stack
        if not self._cramped:
            self._attempt(self.context.worker.deliver)
            self._attempt(stack.top.tick)
        for event in events:
            self._handle(event)
        self._pass_on_queue()
        if not (stack.closed or self._cramped or self.context.worker.task):
            self._attempt(stack.top.resume_work)
        if not stack.closed:
            # Noted before drawing, or a write that ended just after it would never be shown as done.
            self._awaits_write = self._store.writing
            self._draw()
            self.terminal.show()
            self.terminal.use_mouse(self.context.settings.mouse)
            stack.top.after_frame()

    def wake_in(self) -> float | None:
        """Seconds until something needs doing without any input, if anything will."""
        due = [None if self._cramped else self.stack.top.wake_in()]
        if self.context.worker.task and not self._cramped:
            due.append(PROGRESS_SECONDS)
        if self._awaits_write or self._store.writing:
            due.append(_WRITE_CHECK_SECONDS)
        return min((seconds for seconds in due if seconds is not None), default=None)

    def _wait(self) -> list[Event]:
        """Wait for input, or until something is due. The pointer's moves get a frame only if they show."""
        clock, seconds = self.context.clock.seconds, self.wake_in()
        due = None if seconds is None else clock() + seconds
        while (events := self.terminal.wait(seconds)) and all(map(self._is_idle_hover, events)):
            self._handle(events[-1])
            if due is not None and (seconds := due - clock()) <= 0:
                return []
        return events

    def _is_idle_hover(self, event: Event) -> bool:
        # The worker's call to wake up may have come in the same wait.
        if not isinstance(event, Hover) or self.context.worker.task:
            return False
        return not self.stack.top.shows_hover(event)

    def _handle(self, event: Event) -> None:
        if self.stack.closed:
            return
        if isinstance(event, Quit):
            self.exit_status = event.exit_status
            self.stack.close()
        elif isinstance(event, Window):
            if event is Window.SUSPEND:
                self.stack.top.suspend()
                self._store.flush()
                self.terminal.suspend()
            self._measure()
        elif isinstance(event, Answer):
            self._take_answer(event)
        elif (
            (task := self.context.worker.task) and task.is_slow and self.stack.top.action_of(event) == "back"
        ):
            self._queue.clear()
            self.stack.top.cancel_work()
        elif not self._cramped:
            if isinstance(event, MouseEvent):
                self._queue += self.context.mouse.complete(event, self.context.clock.seconds())
            else:
                self._queue.append(event)
            self._pass_on_queue()

    def _take_answer(self, answer: Answer) -> None:
        context = self.context
        match answer:
            case TmuxVersion():
                context.mouse.tmux = answer
                return
            case Background():
                context.dark = answer.dark
            case BlockWidth():
                context.canvas.block_width = answer.columns
                if answer.columns > 1:
                    self.terminal.fit_window()  # which repaints it all, as blocks may have spilled anywhere
        context.restyle()

    def _pass_on_queue(self) -> None:
        """Give the queued events to the screen in order, up to the first that must wait for the worker."""
        worker, stack = self.context.worker, self.stack
        while self._queue and not (stack.closed or self._cramped):
            if worker.task and stack.top.action_of(self._queue[0]) in worker.task.holds:
                return
            event = self._queue.popleft()
            if isinstance(event, Press | Release) or self.context.stale:
                self._draw()  # what is under the pointer depends on the events before this one
            if self._notice_shown and isinstance(event, Key | Release):
                self._notice_shown = False
                del self._notices.waiting[0]
            if isinstance(event, MouseEvent | Wheel):
                self.context.pointer = event.at
            self._attempt(stack.top.handle, event)

    def _attempt(self, call: Callable[..., object], *arguments: object) -> None:
        """Call into a screen, and show the player any error that is meant for them."""
        try:
            call(*arguments)
        except TakenOverError as error:
            self._notices.add(error)
            self.stack.back()
        except InputError as error:
            self.stack.top.say(error_text(error), self.context.theme.bad)

    def _measure(self) -> None:
        """Take the window's size. In too small a window, the screen counts as out of view."""
        self.terminal.fit_window()
        canvas, screen = self.terminal.canvas, self.stack.top
        cramped = canvas.width < MIN_WIDTH or canvas.height < MIN_HEIGHT
        if cramped != self._cramped:
            self._attempt(screen.hide if cramped else screen.show)
        self._cramped = cramped
        self.context.stale = True

    def _draw(self) -> None:
        if self._cramped:
            self._draw_too_small()
        else:
            screen = self.stack.top
            self._store.report_damage()
            known = len(self._notices.waiting)
            screen.draw()
            if len(self._notices.waiting) > known:  # a list reads its rows as it draws them
                screen.draw()
            self._notice_shown = bool(self._notices.waiting) and not screen.dialog

    def _draw_too_small(self) -> None:
        canvas = self.terminal.canvas
        self.context.wipe()
        text = _("Window too small. It needs {width}x{height}.").format(width=MIN_WIDTH, height=MIN_HEIGHT)
        lines = paragraph(text, self.context.theme.text, canvas.width)
        for row, line in enumerate(lines, max((canvas.height - len(lines)) // 2, 0)):
            put_centred(canvas, row, line)
