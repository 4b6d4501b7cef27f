"""Rebinding keys."""

from collections.abc import Callable, Sequence
from functools import partial

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.context import Context
from sweeper_tui.term.events import Key, Paste
from sweeper_tui.text import pad, text_width
from sweeper_tui.ui.bindings import BINDINGS
from sweeper_tui.ui.keymap import DEFAULT_KEYS, Keys, key_label
from sweeper_tui.ui.lines import Line, centred
from sweeper_tui.ui.settings import save
from sweeper_tui.ui.widgets.dialogs import Dialog
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording.i18n import _

_WIDTH = 74
_KEYS_WIDTH = 28


class KeyCapture(Dialog):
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
            "retry": lambda: self._bind(DEFAULT_KEYS[self._action]),
        }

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
        text = _("Press the key for: {action}").format(action=_(BINDINGS[self.selection.index].description))
        self.ask(KeyCapture(self.paragraph(text, self.context.theme.accent), self._fill_slot))

    def _fill_slot(self, *keys: str) -> None:
        changed = (*self._keys[: self._slot], *keys, *self._keys[self._slot + 1 :])
        if changed:
            self._bind(tuple(dict.fromkeys(changed)))
        else:
            self.say(_("An action needs at least one key."), self.context.theme.bad)

    def _bind(self, keys: Keys) -> None:
        context, action = self.context, self._action
        if conflict := context.keymap.conflict(action, keys):
            raise conflict
        context.change_settings({"keys": {**context.settings.keys, action: keys}})
        save(context.settings_path, {action: None if keys == DEFAULT_KEYS[action] else list(keys)}, "keys")

    def _click_slot(self, index: int, slot: int) -> None:
        self.selection.index, self._wanted_slot = index, slot
        self._ask_for_key()

    def draw_body(self) -> None:
        theme, rows = self.context.theme, self.body_rows[1:]
        self.draw_title(_("Keys"))
        width = min(_WIDTH, self.canvas.width - 6)
        description_width = max(width - _KEYS_WIDTH, width // 3)
        for row, index in zip(rows, self.selection.visible(len(rows)), strict=False):
            binding, chosen = BINDINGS[index], index == self.selection.index
            line = [(pad(_(binding.description), description_width), theme.strong if chosen else theme.text)]
            column = centred(self.canvas, width + 4) + 2 + description_width
            for slot, key in enumerate(
                [*map(key_label, self.context.keymap.keys[binding.action]), *["..."] * chosen]
            ):
                line.append(
                    (f"[{key}]", theme.selection)
                    if chosen and slot == self._slot
                    else (f" {key} ", theme.accent)
                )
                self.context.add_spot(
                    row, column, text_width(key) + 2, partial(self._click_slot, index, slot)
                )
                column += text_width(key) + 2
            self.selection.draw_entry(row, index, line, width, whole=False)

    def status(self) -> list[Line]:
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
