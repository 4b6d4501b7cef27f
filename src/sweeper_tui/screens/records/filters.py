"""Choosing which games a screen shows: tabs for the categories, and a row of filters under them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from sweeper_tui.listings import Listing
from sweeper_tui.records import Category, Kind
from sweeper_tui.screens.base import Screen
from sweeper_tui.session.archive import Archive, Census
from sweeper_tui.text import clip
from sweeper_tui.ui.bindings import Actions
from sweeper_tui.ui.lines import Line, centred, line_width, put_block, put_line
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.menu import Item, Menu
from sweeper_tui.ui.widgets.tabs import Tabs
from sweeper_tui.wording.filters import filter_label
from sweeper_tui.wording.i18n import _

# A filter is named after its field of `Listing`.
_ACTIONS = {"kind": "next", "won": "filter_result", "player": "filter_player", "flagged": "filter_flags"}
# With more choices than this, the key opens a list of them instead of going on to the next.
_MOST_IN_TURN = 4
_GAP = 2
_ROOMY_HEIGHT = 20


class Filters:
    """The tabs and filters of a screen, and the `listing` that they have chosen."""

    def __init__(
        self, screen: Screen, listing: Listing, fields: Sequence[str], on_change: Callable[[], object]
    ) -> None:
        """A listing that starts with a category keeps to one. The screen must call `set_categories`."""
        self.listing = listing
        self._screen, self._fields, self._on_change = screen, fields, on_change
        self._mixes = listing.category is None
        self._census: Census = {}
        self._names: dict[str, str] = {}  # of the players on offer, by id
        self._wanted_kind = listing.kind
        self._tabs = Tabs(
            screen.context,
            listing.category,
            partial(filter_label, "category"),
            lambda: self._set("category", self._tabs.current),
        )
        self._picker: Menu | None = None
        self._screen_actions: Actions = {}
        self.actions: Actions = {
            **self._tabs.actions,
            **{_ACTIONS[field]: partial(self._change, field) for field in fields},
            "previous": partial(self.turn, "kind", -1),
            "filter_table": partial(self._pick, "category"),
        }

    def set_categories(self, census: Census, also: Iterable[Category] = ()) -> None:
        """Give a tab to each category that has games, and to those in `also`."""
        self._census = census
        categories = sorted({*also, *(category for category, _kind in census)}, key=Category.order)
        self._tabs.set_values([None, *categories] if self._mixes else categories)
        self.listing = self.listing._replace(category=self._tabs.current)
        self._keep_to_what_there_is()

    @property
    def category_has_games(self) -> bool:
        return bool(self._groups())

    def _groups(self) -> list[tuple[Category, Kind]]:
        return [group for group in self._census if self.listing.category in (None, group[0])]

    def _options(self, field: str) -> Sequence[Any]:
        if field == "category":
            return self._tabs.values
        if field == "kind":
            kinds = sorted({kind for _category, kind in self._groups()}, key=list(Kind).index)
            return [None, *kinds] if self._mixes else kinds or [Kind.RANKED]
        if field == "player":
            groups = [group for group in self._groups() if self.listing.kind in (None, group[1])]
            self._names = {
                player.id: player.name for player in Archive(self._screen.player_context).players(groups)
            }
            return [None, *self._names]
        return [None, True, False] if field == "won" else [None, False, True]

    def _keep_to_what_there_is(self) -> None:
        kinds = self._options("kind")
        self.listing = self.listing._replace(
            kind=self._wanted_kind if self._wanted_kind in kinds else kinds[0]
        )
        if self.listing.player is not None and self.listing.player not in self._options("player"):
            self.listing = self.listing._replace(player=None)

    def _set(self, field: str, value: Any) -> None:
        self._close_picker()
        self.listing = self.listing._replace(**{field: value})
        self._tabs.current = self.listing.category
        if field == "kind":
            self._wanted_kind = value
        self._keep_to_what_there_is()
        self._on_change()

    def turn(self, field: str, way: int) -> None:
        """Go on to a filter's next choice, or with -1 back to the one before."""
        options = self._options(field)
        self._set(field, options[(self._place(field, options) + way) % len(options)])

    def _place(self, field: str, options: Sequence[Any]) -> int:
        value = getattr(self.listing, field)
        return options.index(value) if value in options else 0  # another window may have merged a player

    def _change(self, field: str) -> None:
        if len(self._options(field)) > _MOST_IN_TURN:
            self._pick(field)
        else:
            self.turn(field, 1)

    # The list of a filter's choices, which takes over the screen's body and keys.

    def _pick(self, field: str) -> None:
        self._close_picker()
        screen, options = self._screen, self._options(field)
        self._picker = menu = Menu(screen.context)
        menu.set_items(
            [Item(self._label(field, value), partial(self._set, field, value)) for value in options]
        )
        menu.selection.select(self._place(field, options))
        self._screen_actions = screen.actions
        screen.actions = {**menu.actions, "back": self._close_picker}

    def _close_picker(self) -> None:
        if self._picker:
            self._picker, self._screen.actions = None, self._screen_actions

    @property
    def picking(self) -> bool:
        return self._picker is not None

    def shortcuts(self) -> list[Shortcut]:
        """The whole footer while a list of choices is open, and otherwise nothing."""
        screen = self._screen
        return [*screen.menu_shortcuts(), screen.shortcut(_("cancel"), "back")] if self._picker else []

    # Drawing.

    def draw(self) -> range:
        """Returns the rows that are left for the screen: none while a list of choices is open."""
        rows = self._screen.body_rows
        roomy = self._screen.canvas.height >= _ROOMY_HEIGHT
        if self._census or not self._mixes:
            self._tabs.draw(rows[roomy])
        if self._census:
            self._draw_filters(rows[roomy + 1])
        rows = rows[2 + 2 * roomy :]
        if self._picker:
            self._picker.draw(rows[: self._picker.height])
            return range(0)
        return rows

    def draw_empty(self, rows: range, text: str) -> None:
        if self._screen.player_context.store.unreadable:
            text = _("The games can't be read just now.")
        lines = self._screen.paragraph(text, self._screen.context.theme.dim)
        put_block(self._screen.canvas, rows[max(len(rows) - len(lines), 0) // 2 :], lines)

    def _draw_filters(self, row: int) -> None:
        context, room = self._screen.context, self._screen.canvas.width - 1
        lines: dict[str, Line] = {}
        # Those in force come first, so that a narrow window never hides why games are missing.
        for field in sorted(self._fields, key=lambda field: getattr(self.listing, field) is None):
            if line_width(line := self._line(field)) <= room:
                lines[field] = line
                room -= line_width(line) + _GAP
        left = centred(context.canvas, sum(line_width(line) + _GAP for line in lines.values()) - _GAP)
        for field in filter(lines.__contains__, self._fields):
            context.add_spot(row, left, line_width(lines[field]), partial(self._change, field))
            left = put_line(context.canvas, row, left, lines[field]) + _GAP

    def _label(self, field: str, value: Any) -> str:
        return filter_label(field, self._names.get(value) if field == "player" else value)

    def _line(self, field: str) -> Line:
        context, value = self._screen.context, getattr(self.listing, field)
        key = context.keymap.label(_ACTIONS[field], place=self._screen.place)
        label = clip(self._label(field, value), context.canvas.width // 2)
        return [
            (f"{key} ", context.theme.text),
            (f"{label} ", context.theme.dim if value is None else context.theme.accent),
        ]
