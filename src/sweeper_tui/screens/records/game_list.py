"""A table of finished games: what the leaderboard and the history have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sweeper_tui.records import Result
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.records import game_actions
from sweeper_tui.session.archive import Archive
from sweeper_tui.text import pad, printable, text_width
from sweeper_tui.ui.lines import centred, put_centred
from sweeper_tui.ui.widgets.footer import Shortcut
from sweeper_tui.ui.widgets.selection import Selection
from sweeper_tui.wording.i18n import _

_GAP = 2


class Column(NamedTuple):
    heading: str
    text: Callable[[int, Result], str]  # of an entry's index and game
    right_aligned: bool = True
    keep: int = 0  # in a narrow window, the columns with the lowest go first


class GameList:
    def __init__(self, screen: Screen, fetch: Callable[[int, int], list[Result]]) -> None:
        """`fetch` takes the first index and the count. The screen's `show` must `reload`."""
        self._screen, self._fetch = screen, fetch
        self._fetched: tuple[range, list[Result]] = range(0), []
        self.selection = Selection(screen.context, partial(self._act_on_game, "details"))
        self.actions = self.selection.actions | {
            action: partial(self._act_on_game, action)
            for action in ("details", "review", "retry", "race", "copy", "rename", "remove")
        }

    def reload(self, count: int) -> None:
        self.selection.count = count
        self._fetched = range(0), []

    def _games(self, wanted: range) -> list[Result]:
        have, results = self._fetched
        if not (wanted.start in have and wanted.stop - 1 in have):
            # A page either side too, so that scrolling seldom has to ask.
            have = range(max(wanted.start - len(wanted), 0), wanted.stop + len(wanted))
            results = self._fetch(have.start, len(have))
            self._fetched = have, results
        return results[wanted.start - have.start : wanted.stop - have.start]

    def _act_on_game(self, action: str) -> None:
        screen, index = self._screen, self.selection.index
        archive = Archive(screen.seat)
        for game in self._games(range(index, index + 1)):
            if action == "rename":
                game_actions.rename(screen, game, lambda _renamed: screen.show())
            elif action == "remove":
                game_actions.delete(screen, game, screen.show)
            elif action == "review":
                screen.navigator.replay(archive.recording(game), reviewing=True)
            elif action == "race":
                screen.navigator.race(archive.recording(game))
            elif action == "copy":
                screen.navigator.share(archive.recording(game))
            elif action == "retry":
                game_actions.practise(screen, archive.recording(game))
            else:
                screen.navigator.details(game, archive.recording(game))

    def draw(self, rows: range, columns: Sequence[Column], empty: str) -> None:
        canvas, theme = self._screen.canvas, self._screen.context.theme
        shown = self.selection.visible(len(rows) - 1)
        results = self._games(shown) if shown else []
        if not results:
            for row, line in enumerate(
                self._screen.paragraph(empty, theme.dim), rows.start + (len(rows) - 1) // 2
            ):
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
            self.selection.draw_entry(row, index, [(text, theme.text)], width)

    def shortcuts(self) -> list[Shortcut]:
        if not self.selection.count:
            return []
        return [
            self._screen.shortcut(_("details"), "open"),
            self._screen.shortcut(_("review"), "review"),
            self._screen.shortcut(_("race"), "race"),
            self._screen.shortcut(_("retry"), "retry"),
            self._screen.shortcut(_("rename"), "rename"),
            self._screen.shortcut(_("delete"), "remove"),
        ]
