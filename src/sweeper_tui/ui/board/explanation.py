"""A page of an explanation on screen: its cells, and its words in the same colours."""

from collections.abc import Callable

from sweeper_tui.engine import view
from sweeper_tui.engine.spec import Cell
from sweeper_tui.term.canvas import Style
from sweeper_tui.ui.board import cells
from sweeper_tui.ui.board.cells import Tint, tinted
from sweeper_tui.ui.lines import Line, styled_paragraph
from sweeper_tui.ui.theme import Theme
from sweeper_tui.wording.explaining.pages import Page, Role

# Each role's colours, and what a hidden cell in that role shows.
_LOOKS = {
    Role.FIRST: (Tint.FIRST, cells.FIRST_OWN),
    Role.SECOND: (Tint.SECOND, cells.SECOND_OWN),
    Role.FIRST_OWN: (Tint.FIRST, cells.FIRST_OWN),
    Role.SECOND_OWN: (Tint.SECOND, cells.SECOND_OWN),
    Role.SHARED: (Tint.SHARED, cells.SHARED),
    Role.KNOWN_MINE: (Tint.CLUE, view.MINE),
    Role.MINE: (Tint.DANGER, cells.PROVED_MINE),
    Role.SAFE: (Tint.SAFE, cells.SAFE),
    Role.GUESS: (Tint.CLUE, cells.GUESS),
}


def page_highlights(page: Page, row_symbols: Callable[[int], str]) -> dict[Cell, str]:
    """For `Painter.draw`. The last is the cell that the page is mainly about."""
    return {cell: _highlight(row_symbols(cell[0])[cell[1]], role) for cell, role in page.roles.items()}


def _highlight(seen: str, role: Role) -> str:
    """The symbol for a cell that shows `seen` and has this role in the page."""
    tint, symbol = _LOOKS[role]
    if seen == view.EXPLODED:
        return seen
    if seen in (view.FLAG, view.WRONG_FLAG) and role is Role.SAFE:
        return view.WRONG_FLAG
    if seen == view.FLAG and role is Role.MINE:  # red would say that the flag is wrong
        return tinted(seen, Tint.CLUE)
    keeps_glyph = seen.isdigit() or (seen == view.FLAG and role is not Role.GUESS)
    if not keeps_glyph and role not in (Role.KNOWN_MINE, Role.FIRST, Role.SECOND):
        return symbol
    return tinted(seen if keeps_glyph else symbol, tint)


def role_style(role: Role, theme: Theme) -> Style:
    return _LOOKS[role][0].text_style(theme)


def page_lines(page: Page, theme: Theme, width: int) -> list[Line]:
    """The page's text, wrapped."""
    styles = [role_style(role, theme) if role else theme.text for text, role in page.spans for _ in text]
    return styled_paragraph(page.text, styles, width)
