"""Questions and prompts, which take over a screen's message rows and keys until they are answered."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from sweeper_tui.records import MAX_NAME_LENGTH
from sweeper_tui.term.events import Key, Paste
from sweeper_tui.text import text_width
from sweeper_tui.ui.bindings import Place
from sweeper_tui.ui.display import Display
from sweeper_tui.ui.lines import Line, paragraph
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording.i18n import _

# With less room than this beside its label, a text field has a line of its own.
_NARROWEST_FIELD = 12


class Dialog:
    """Takes a screen's keys, message rows and footer until it is closed."""

    closed = False

    def handle(self, event: Key | Paste) -> None:
        raise NotImplementedError

    def lines(self, width: int) -> Sequence[Line]:
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        raise NotImplementedError

    def close(self, then: Callable[[], object] | None = None) -> None:
        self.closed = True
        if then:
            then()


class Question(Dialog):
    """A question that one key answers.

    A letter from another layout is only a guess at a key, so a yes from one must be confirmed with Enter.
    """

    def __init__(
        self,
        display: Display,
        text: str,
        answers: Mapping[str, tuple[str, Callable[[], object]]],
        *,
        guessed: str = "",
    ) -> None:
        """`answers` gives a label and an effect for `yes` and perhaps `keep`. `no` is always there.

        `guessed` is the letter to confirm, if the question is asked because of one.
        """
        self._display, self._text, self._guessed = display, text, guessed
        self._answers = {
            action: (label, partial(self.close, then)) for action, (label, then) in answers.items()
        }
        self._answers["no"] = _("cancel"), partial(self.close)

    def handle(self, event: Key | Paste) -> None:
        if not isinstance(event, Key):
            return
        keymap = self._display.keymap
        action = (
            "yes" if self._guessed and event.name == "enter" else keymap.action(event.name, Place.QUESTION)
        )
        if action == "yes" and keymap.is_guess(event.name, Place.QUESTION):
            self._guessed = event.name
        elif action in self._answers:
            self._answers[action][1]()
        elif self._guessed:
            self.close()  # the player is playing on, and their next Enter is for a cell

    def lines(self, width: int) -> Sequence[Line]:
        theme = self._display.theme
        lines = paragraph(self._text, theme.accent, width)
        if self._guessed:
            text = _("The game can only guess which key types {letter}, so press enter if you meant this.")
            lines += paragraph(text.format(letter=self._guessed), theme.text, width)
        return lines

    def shortcuts(self) -> list[Shortcut]:
        keys = {"yes": "enter", "no": "esc"} if self._guessed else {}
        return [
            Shortcut(keys.get(action) or self._display.keymap.label(action), *answer)
            for action, answer in self._answers.items()
        ]


class Prompt(Dialog):
    """Asks for a line of text, in a field at least `columns` wide. `above` gives lines over it."""

    def __init__(
        self,
        display: Display,
        label: str,
        field: TextField,
        on_enter: Callable[[str], object],
        *,
        columns: int,
        above: Callable[[], Sequence[Line]] = tuple,
    ) -> None:
        self._display, self._label, self._field = display, label, field
        self._columns, self._above = columns, above
        self._accept = partial(self.close, lambda: on_enter(field.text))

    def handle(self, event: Key | Paste) -> None:
        match event:
            case Key("enter"):
                self._accept()
            case Key("esc"):
                self.close()
            case _:
                self._field.edit(event)

    def lines(self, width: int) -> Sequence[Line]:
        theme = self._display.theme
        wanted = max(self._columns, text_width(self._field.text[-width:]) + 1)
        room = width - text_width(self._label) - 1
        if room < min(wanted, _NARROWEST_FIELD):
            label = paragraph(self._label, theme.accent, width)
            return [*self._above(), *label, self._field.line(theme, min(wanted, width))]
        field = self._field.line(theme, min(wanted, room))
        return [*self._above(), [(f"{self._label} ", theme.accent), *field]]

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("enter", _("OK"), self._accept), Shortcut("esc", _("cancel"), self.close)]


def name_prompt(
    display: Display,
    label: str,
    name: str,
    on_enter: Callable[[str], object],
    above: Callable[[], Sequence[Line]] = tuple,
) -> Prompt:
    field = TextField(name, MAX_NAME_LENGTH)
    return Prompt(display, label, field, on_enter, columns=MAX_NAME_LENGTH + 1, above=above)
