"""What every screen has: actions, a message, a footer of keys, things to click and perhaps a dialog."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Protocol

from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.screens.context import Context
from sweeper_tui.term.canvas import Style
from sweeper_tui.term.events import Button, Event, Hover, Key, MouseEvent, Paste, Point, Press, Release, Wheel
from sweeper_tui.ui.bindings import Actions, Place
from sweeper_tui.ui.display import Spot
from sweeper_tui.ui.lines import Line, put_centred
from sweeper_tui.ui.topics import USUAL_TOPICS, Subject, Topic
from sweeper_tui.ui.widgets.dialogs import Dialog, Question
from sweeper_tui.ui.widgets.footer import MESSAGE_ROWS, Footer, Shortcut
from sweeper_tui.wording.i18n import _, error_text

if TYPE_CHECKING:  # the main menu draws no board, and shouldn't wait for that code to load
    from sweeper_tui.screens.board_input import BoardInput

# A tip outlasts the clicks of this many seconds, or a fast player would never see it.
_TIP_SECONDS = 8


class Say(Protocol):
    """Shows a message. It is all of a screen that most of its parts need."""

    def __call__(self, text: str, style: Style | None = None) -> None: ...


class Screen:
    """One page of the game. A subclass draws the body, and adds its own `actions` for the keys."""

    place: ClassVar[Place] = Place.LISTS
    topic: ClassVar[Topic | None] = None
    """What help is about, if not what is usual in its place."""
    draws_changes: ClassVar[bool] = False
    """Whether its parts draw only what has changed, so that the canvas isn't cleared for each frame."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.canvas, self.player_context, self.navigator = (
            context.canvas,
            context.player_context,
            context.navigator,
        )
        self.actions: Actions = {"back": self.navigator.back, "help": self._help}
        self.board: BoardInput | None = None
        """What takes the mouse, if the screen shows a board."""
        self.message: tuple[str, Style] | None = None
        self.covers_body = False
        self.margin = 0  # empty rows between the message and the footer
        self._tip = ""
        self._tip_until = 0.0
        self._dialog: Dialog | None = None
        self._footer = Footer(context)
        self._shortcuts: dict[tuple[str, ...], Shortcut] = {}
        self._message_rows = MESSAGE_ROWS

    # What a screen provides.

    def draw_body(self) -> None:
        """Everything above the message."""
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        """The footer, most useful first. The last one stays however narrow the window is."""
        return [*self.menu_shortcuts(), self.back_shortcut()]

    def status(self) -> Sequence[Line]:
        """What the message rows show when there is no message."""
        return ()

    def irreversible(self) -> dict[str, str]:
        """The actions that can't be undone just now, each with what to ask before a guessed key does it."""
        questions = {"copy": _("Copy, in place of what is on the clipboard?")}
        if self.board and self.board.takes_turns:
            questions["open"] = _("Open at {cell}?").format(cell=cell_name(self.board.cell))
        return questions

    def show(self) -> None:
        """Called on coming into view."""

    def hide(self) -> None:
        """Called on going out of view, which includes the end of the program."""

    def suspend(self) -> None:
        """Called before Ctrl-Z takes effect."""

    def cancel_work(self) -> None:
        """Called for the back key while the worker is busy."""
        self.context.worker.cancel()

    def resume_work(self) -> None:
        """Called before each frame while the worker is idle, to restart a job that was cut off."""

    def wake_in(self) -> float | None:
        """Seconds until `tick` has something to do."""
        return None

    def tick(self) -> None:
        """Called each time the wait for input ends, before the input is handled."""

    def after_frame(self) -> None:
        """Called once a frame has been sent: the place for work that shouldn't delay a key."""

    def on_wheel(self, wheel: Wheel) -> None:
        if self.board:
            self.board.scroll(wheel)
        elif wheel.down:
            self.act("down" if wheel.down > 0 else "up")

    # What a screen can use.

    def say(self, text: str, style: Style | None = None) -> None:
        """Show a message until the next key or click."""
        self.message = text, style or self.context.theme.text

    def give_tip(self, text: str) -> None:
        """Show a message once in a run of the game. It stays over the others until a key that works."""
        context = self.context
        if text not in context.tips_given:
            context.tips_given.add(text)
            self._tip, self._tip_until = text, context.clock.seconds() + _TIP_SECONDS

    def ask(self, dialog: Dialog) -> None:
        """Give the message rows and the keys to a dialog, until it closes."""
        self._dialog = dialog

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog if self._dialog and not self._dialog.closed else None

    def shortcut(self, label: str, *actions: str) -> Shortcut:
        if (label, *actions) not in self._shortcuts:
            keymap = self.context.keymap
            chooses = (
                self.place is Place.LISTS
                and actions == ("open",)
                and "enter" in keymap.keys_in("open", self.place)
            )
            on_click = partial(self.act, actions[0]) if len(actions) == 1 else None
            self._shortcuts[label, *actions] = Shortcut(
                "enter" if chooses else keymap.label(*actions, place=self.place), label, on_click, actions[0]
            )
        return self._shortcuts[label, *actions]

    def menu_shortcuts(self) -> list[Shortcut]:
        return [self.shortcut(_("move"), "up", "down"), self.shortcut(_("choose"), "open")]

    def back_shortcut(self) -> Shortcut:
        return self.shortcut(_("menu") if self.navigator.back_is_menu else _("back"), "back")

    def paragraph(self, text: str, style: Style) -> list[Line]:
        """The text as lines for the message rows."""
        return self.context.paragraph(text, style)

    def footnote(self, text: str) -> list[Line]:
        """A quiet remark, set off from the body by a blank row if there is one to spare."""
        lines = self.paragraph(text, self.context.theme.dim)
        return [[], *lines] if len(lines) < MESSAGE_ROWS else lines

    def draw_title(self, title: str) -> None:
        put_centred(self.canvas, 0, [(title, self.context.theme.accent)])

    @property
    def body_rows(self) -> range:
        """The rows between the title and the message."""
        return range(1, self.canvas.height - self._message_rows - 1)

    @property
    def spots(self) -> list[Spot]:
        return self._footer.spots if self.dialog else [*self._footer.spots, *self.context.spots]

    # Input.

    def action_of(self, event: Event) -> str:
        """What the event asks for, if anything. A click that isn't on a control counts as opening."""
        if isinstance(event, Key) and not self.dialog:
            return self.context.keymap.action(event.name, self.place)
        if isinstance(event, Release) and (spot := self._clicked_spot(event)):
            return spot.action
        return "open" if isinstance(event, Press | Release) else ""

    def shows_hover(self, hover: Hover) -> bool:
        """Whether this move of the pointer would change the screen."""
        return self.board is not None and not self.dialog and self.board.shows_hover(hover)

    def handle(self, event: Event) -> None:
        self._follow_pointer()
        if isinstance(event, Key | Paste):
            self.message = None
        if isinstance(event, Key) and self._is_unknown(event):
            self.give_tip(
                _(
                    "The game can't tell which key that letter is on. "
                    "Switch to a Latin layout, or choose your own keys in Settings."
                )
            )
        elif isinstance(event, Key) or (isinstance(event, Release) and self._ends_tip(event)):
            self._tip = ""
        if isinstance(event, MouseEvent):
            self._on_mouse(event)
        elif dialog := self.dialog:
            if isinstance(event, Key | Paste):
                dialog.handle(event)
        elif isinstance(event, Key):
            self.on_key(event)
        elif isinstance(event, Wheel):
            self.on_wheel(event)

    def _follow_pointer(self) -> bool:
        """Bring the cursor to the pointer, unless a dialog may be about its cell. True if it moved."""
        return self.board is not None and not self.dialog and self.board.follow_pointer()

    def on_key(self, key: Key) -> None:
        if not (action := self.action_of(key)):
            return
        is_guess = action in self.actions and self.context.keymap.is_guess(key.name, self.place)
        if is_guess and (question := self.irreversible().get(action)):
            answers = {"yes": (_("go ahead"), partial(self.act, action))}
            self.ask(Question(self.context, question, answers, guessed=key.name))
        else:
            self.act(action)

    def _is_unknown(self, key: Key) -> bool:
        """Whether it is a letter that no binding can match. Other dialogs than questions take any letter."""
        return self.context.keymap.is_unknown(key.name) and isinstance(self.dialog, Question | None)

    def _ends_tip(self, release: Release) -> bool:
        return self.context.clock.seconds() >= self._tip_until or bool(self._clicked_spot(release))

    def _on_mouse(self, event: MouseEvent) -> None:
        """A click on a control goes to that, and everything else to the board."""
        spot = self._clicked_spot(event) if isinstance(event, Release) else None
        if self.board and not (spot or self.dialog):
            if isinstance(event, Press):
                self.message = None
            self.board.handle(event)
        elif isinstance(event, Release):
            self.message = None
            if self.board:
                self.board.cancel()
            if spot:
                self.context.uses_pointer = True
                spot.on_click()

    def act(self, action: str) -> None:
        if handler := self.actions.get(action):
            handler()

    def _help(self) -> None:
        if self.board:
            self.board.cancel()
        topic = self.topic or USUAL_TOPICS.get(self.place, Topic.MENUS)
        self.navigator.help(Subject(topic, self.place, self.actions))

    def _clicked_spot(self, release: Release) -> Spot | None:
        """The control on which the left button went down and came up."""
        if release.button is not Button.LEFT or release.pressed_at is None:
            return None
        spot = self._spot_at(release.at)
        return spot if spot is self._spot_at(release.pressed_at) else None

    def _spot_at(self, point: Point) -> Spot | None:
        row, column = point
        return next((spot for spot in self.spots if spot.row == row and column in spot.columns), None)

    # Drawing.

    def draw(self) -> None:
        context = self.context
        if context.stale:
            self._shortcuts = {}
        self._follow_pointer()
        lines = self._message_lines()
        box, context.message_box = context.message_box, None  # a board may ask for it again
        odds_in_tens = context.odds_in_tens
        covered, self.covers_body = self.covers_body, len(lines) > MESSAGE_ROWS and not box
        if context.stale or covered or self.covers_body or not self.draws_changes:
            context.wipe()
            if self._follow_pointer():  # the board has moved, as after a resize
                lines = self._message_lines()
        context.spots = []
        self._message_rows = max(min(len(lines), self.canvas.height // 2 - 1), MESSAGE_ROWS)
        self.draw_body()
        if (context.message_box, context.odds_in_tens) != (box, odds_in_tens):  # the message is out of date
            context.stale = True
            self.draw()
            return
        self._footer.draw(lines, (self.dialog or self).shortcuts(), self.margin)

    def _message_lines(self) -> Sequence[Line]:
        context, theme = self.context, self.context.theme
        tip = self.paragraph(self._tip, theme.accent) if self._tip else []
        if self.dialog:
            lines = [*tip, *self.dialog.lines(context.message_width)]
        elif waiting := self.player_context.notices.waiting:
            return self.paragraph(
                error_text(waiting[0].message), theme.bad if waiting[0].is_problem else theme.good
            )
        elif (task := context.worker.task) and task.is_slow:
            share = "" if task.share is None else f" {task.share:.0%}"
            cancel = _("Press {key} to cancel.").format(key=context.keymap.label("back"))
            lines = [*self.paragraph(task.label + share, theme.accent), *self.paragraph(cancel, theme.dim)]
        else:
            lines = tip or list(self.paragraph(*self.message) if self.message else self.status())
        if problem := self.player_context.store.unsaved:
            text = _("Not saved yet, still trying: {problem}").format(problem=error_text(problem.cause))
            warning = self.paragraph(text, theme.bad)
            return [*warning, *lines[-1:]] if self.dialog else [*lines[:1], *warning]
        return lines
