"""The ring of colour that crosses the board at the end of a game. It hides no glyph and takes no key."""

from collections.abc import Callable
from math import dist

from sweeper_tui.engine.spec import Cell
from sweeper_tui.session.clock import Clock
from sweeper_tui.ui.board.cells import Tint, tinted
from sweeper_tui.ui.board.viewport import Viewport

SECONDS = 0.6
_FRAME_SECONDS = 0.03
# From the front of the ring to its back, each one cell wide.
_WIN = (Tint.CLUE, Tint.SAFE, Tint.SECOND, Tint.SHARED, Tint.FIRST)
_LOSS = (Tint.DANGER, Tint.MINE)


class Wave:
    """The animation, which spreads out from the last cell that was played."""

    def __init__(self, clock: Clock, origin: Cell, *, won: bool) -> None:
        self._clock, self._origin, self._bands = clock, origin, _WIN if won else _LOSS
        self._ends_at = clock.seconds() + SECONDS
        self._showing = True

    def stop(self) -> None:
        self._ends_at = self._clock.seconds()

    def wake_in(self) -> float | None:
        """Seconds until the next frame, or None once it is over."""
        return _FRAME_SECONDS if self._showing else None

    def highlights(self, port: Viewport, row_symbols: Callable[[int], str]) -> dict[Cell, str]:
        """The cells that the ring is on now, each in its band's colour."""
        done = 1 - (self._ends_at - self._clock.seconds()) / SECONDS
        self._showing = done < 1
        if not self._showing:
            return {}
        rows = range(port.first_row, port.first_row + port.rows)
        columns = range(port.first_column, port.first_column + port.columns)
        farthest = max(
            dist(self._origin, (y, x)) for y in (rows[0], rows[-1]) for x in (columns[0], columns[-1])
        )
        front = done * (farthest + len(self._bands))
        ring = {}
        for row in rows:
            symbols = row_symbols(row)
            for column in columns:
                behind = front - dist(self._origin, (row, column))
                if 0 < behind < len(self._bands) and (row, column) != self._origin:
                    ring[row, column] = tinted(symbols[column], self._bands[int(behind)])
        return ring
