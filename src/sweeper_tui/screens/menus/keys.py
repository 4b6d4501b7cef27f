"""Rebinding keys."""

from collections.abc import Callable, Sequence
from functools import partial

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.term.events import Key, Paste
from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.bindings import BINDINGS
from sweeper_tui.ui.keymap import DEFAULT_KEYS, Keymap, Keys, key_label
from sweeper_tui.ui.lines import Line, centred
from sweeper_tui.ui.settings import save
from sweeper_tui.ui.topics import Topic
from sweeper_tui.ui.widgets.dialogs import Dialog, Question
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording.i18n import _

_WIDTH = 74
_KEYS_WIDTH = 28
_EMPTY_SLOT = "..."


def _meaning(action: str) -> str:
    return next(_(binding.description) for binding in BINDINGS if binding.action == action)


class KeyCapture(Dialog):
    """A dialog that takes the next key as its answer. Esc cancels it."""

    def __init__(self, question: Sequence[Line], on_key: Callable[[str], object]) -> None:
        self._question, self._on_key = question, on_key

    def handle(self, event: Key | Paste) -> None:
        if isinstance(event, Key):
            self.close(None if event.name == "esc" else partial(self._on_key, event.name))

    def lines(self, width: int) -> Sequence[Line]:
        return self._question

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("esc", _("cancel"), self.close)]


class KeysScreen(Screen):
    """Each action's keys are slots, with an empty one at the end for adding a key."""

    topic = Topic.KEYS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.selection = Selection(context, self._ask_for_key)
        self.selection.count = len(BINDINGS)
        self._wanted_slot = 0
        self.actions |= {
            **self.selection.actions,
            "left": partial(self._turn_slot, -1),
            "right": partial(self._turn_slot, 1),
            "remove": self._fill_slot,
            "retry": self._reset,
        }

    def irreversible(self) -> dict[str, str]:
        return {"remove": _("Remove the key?"), "retry": _("Go back to the usual keys?")}

    @property
    def _action(self) -> str:
        return BINDINGS[self.selection.index].action

    @property
    def _keys(self) -> Keys:
        return self.context.keymap.keys[self._action]

    @property
    def _slot(self) -> int:
        return min(self._wanted_slot, len(self._keys))

    def _turn_slot(self, way: int) -> None:
        self._wanted_slot = (self._slot + way) % (len(self._keys) + 1)

    def _ask_for_key(self) -> None:
        self._capture(_("Press the key for: {action}").format(action=_meaning(self._action)), self._fill_slot)

    def _capture(self, question: str, on_key: Callable[[str], object]) -> None:
        self.ask(KeyCapture(self.paragraph(question, self.context.theme.accent), on_key))

    def _fill_slot(self, *keys: str) -> None:
        if changed := (*self._keys[: self._slot], *keys, *self._keys[self._slot + 1 :]):
            self._bind(self.context.keymap, self._action, tuple(dict.fromkeys(changed)), keys)
        else:
            self.say(_("An action needs at least one key."), self.context.theme.bad)

    def _reset(self) -> None:
        usual = DEFAULT_KEYS[self._action]
        self._bind(self.context.keymap, self._action, usual, usual)

    def _bind(self, keymap: Keymap, action: str, keys: Keys, wanted: Keys) -> None:
        """Give the action these keys, once the player agrees to take the `wanted` ones from their rivals."""
        go_on = partial(self._finish, keymap.rebound(action, keys, wanted))
        taken = {key: rivals for key in wanted if (rivals := keymap.rivals(action, key))}
        if not taken:
            go_on()
            return
        text = _("{key} is taken by: {others}. Take it over wherever both work?").format(
            key=" ".join(map(key_label, taken)),
            others=" / ".join(
                dict.fromkeys(_meaning(other) for rivals in taken.values() for other in rivals)
            ),
        )
        self.ask(Question(self.context, text, {"yes": (_("take it over"), go_on)}))

    def _finish(self, keymap: Keymap) -> None:
        """Nothing changes until each action that has just lost its last key has a new one."""
        context, before = self.context, self.context.keymap
        if action := next((each for each in keymap.keyless() if each not in before.keyless()), None):
            text = _("That was the last key for: {action}. Press a new one for it.")
            self._capture(
                text.format(action=_meaning(action)),
                lambda key: self._bind(
                    keymap, action, tuple(dict.fromkeys((key, *keymap.keys[action]))), (key,)
                ),
            )
            return
        context.change_settings({"keys": keymap.own})
        changed = [action for action in keymap.keys if keymap.keys[action] != before.keys[action]]
        save(
            context.settings_path,
            {action: list(keymap.own.get(action, ())) or None for action in changed},
            "keys",
        )

    def _click_slot(self, index: int, slot: int) -> None:
        self.selection.index, self._wanted_slot = index, slot
        self._ask_for_key()

    def draw_body(self) -> None:
        theme, keymap, rows = self.context.theme, self.context.keymap, self.body_rows[1:]
        self.draw_title(_("Keys"))
        width = min(_WIDTH, self.canvas.width - 6)
        description_width = max(width - _KEYS_WIDTH, width // 3)
        for row, index in zip(rows, self.selection.visible(len(rows)), strict=False):
            binding, chosen = BINDINGS[index], index == self.selection.index
            line = [(pad(_(binding.description), description_width), theme.strong if chosen else theme.text)]
            column = centred(self.canvas, width + 4) + 2 + description_width
            working = keymap.keys_in(binding.action, binding.places)
            for slot, name in enumerate([*keymap.keys[binding.action], *[_EMPTY_SLOT] * chosen]):
                key, style = key_label(name), theme.accent if name in working else theme.dim
                line.append(
                    (f"[{key}]", theme.selection) if chosen and slot == self._slot else (f" {key} ", style)
                )
                self.context.add_spot(
                    row, column, text_width(key) + 2, partial(self._click_slot, index, slot)
                )
                column += text_width(key) + 2
            self.selection.draw_entry(row, index, line, width, whole=False)

    def status(self) -> list[Line]:
        for key in self._keys:
            for other in self.context.keymap.rivals(self._action, key):
                text = _("Wherever both work, {key} goes to: {action}")
                return self.footnote(text.format(key=key_label(key), action=_meaning(other)))
        text = _("In the settings file, this action is called {action}.").format(action=self._action)
        return self.footnote(text)

    def shortcuts(self) -> list[Shortcut]:
        return [
            self.shortcut(_("move"), "up", "down", "left", "right"),
            self.shortcut(_("change"), "open"),
            self.shortcut(_("remove"), "remove"),
            self.shortcut(_("reset"), "retry"),
            self.back_shortcut(),
        ]
