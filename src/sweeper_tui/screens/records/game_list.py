"""A table of finished games: what the leaderboard and the history have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sweeper_tui.records import Result
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Shortcut
from sweeper_tui.screens.lists import ListScreen
from sweeper_tui.screens.records import game_actions
from sweeper_tui.text import pad, printable, text_width
from sweeper_tui.ui.lines import centred, put_centred
from sweeper_tui.wording.i18n import _

_GAP = 2


class Column(NamedTuple):
    heading: str
    text: Callable[[int, Result], str]  # of an entry's index and game
    right_aligned: bool = True
    keep: int = 0  # in a narrow window, the columns with the lowest go first


class GameList(ListScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._fetched: tuple[range, list[Result]] = range(0), []
        for action in ("open", "details", "review", "retry", "rename", "remove"):
            self.actions[action] = partial(self._act_on_game, action)

    def count_games(self) -> int:
        raise NotImplementedError

    def fetch(self, first: int, count: int) -> list[Result]:
        raise NotImplementedError

    def show(self) -> None:
        self.count = self.count_games()
        self._fetched = range(0), []

    def _games(self, wanted: range) -> list[Result]:
        have, results = self._fetched
        if not (wanted.start in have and wanted.stop - 1 in have):
            # A page either side too, so that scrolling seldom has to ask.
            have = range(max(wanted.start - len(wanted), 0), wanted.stop + len(wanted))
            results = self.fetch(have.start, len(have))
            self._fetched = have, results
        return results[wanted.start - have.start : wanted.stop - have.start]

    def _act_on_game(self, action: str) -> None:
        context = self.context
        for result in self._games(range(self.selected, self.selected + 1)):
            if action == "rename":
                self.dialog = game_actions.rename_prompt(context, result, lambda _name: self.show())
            elif action == "remove":
                self.dialog = game_actions.delete_question(context, result, self.show)
            elif action == "review":
                game_actions.watch(context, game_actions.load(context, result), reviewing=True)
            elif action == "retry":
                game_actions.practise(context, game_actions.load(context, result))
            else:
                game_actions.show_details(context, result, game_actions.load(context, result))

    def draw_games(self, rows: range, columns: Sequence[Column], empty: str) -> None:
        canvas, theme = self.canvas, self.context.theme
        shown = self.visible(len(rows) - 1)
        results = self._games(shown) if shown else []
        if not results:
            for row, line in enumerate(self.paragraph(empty, theme.dim), rows.start + (len(rows) - 1) // 2):
                put_centred(canvas, row, line)
            return
        texts = {
            column: [
                column.heading,
                *(printable(column.text(*entry)) for entry in zip(shown, results, strict=False)),
            ]
            for column in columns
        }
        widths = {column: max(map(text_width, cells)) for column, cells in texts.items()}
        room = canvas.width - 5
        while len(widths) > 1 and (excess := sum(widths.values()) + _GAP * (len(widths) - 1) - room) > 0:
            least = min(widths, key=lambda column: column.keep)
            widest = max(widths, key=widths.__getitem__)
            if (
                least.keep
                and not widest.right_aligned
                and widths[widest] - excess >= text_width(widest.heading)
            ):
                widths[widest] -= excess
            else:
                del widths[least]
        heading, *lines = (
            (" " * _GAP).join(
                pad(texts[c][index], width, right_aligned=c.right_aligned) for c, width in widths.items()
            )
            for index in range(len(results) + 1)
        )
        width = text_width(heading)
        canvas.put(rows.start, centred(canvas, width + 4) + 2, heading, theme.dim)
        for row, index, text in zip(rows[1:], shown, lines, strict=False):
            self.draw_entry(row, index, [(text, theme.text)], width)

    def game_shortcuts(self) -> list[Shortcut]:
        if not self.count:
            return []
        return [
            self.shortcut(_("details"), "open"),
            self.shortcut(_("review"), "review"),
            self.shortcut(_("retry"), "retry"),
            self.shortcut(_("rename"), "rename"),
            self.shortcut(_("delete"), "remove"),
        ]
