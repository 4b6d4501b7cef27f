"""The whole game in memory, driven as a player would: keys and clicks in, the screen's text out."""

from itertools import takewhile

from sweeper_tui import Game
from sweeper_tui.app.loop import App
from sweeper_tui.app.navigator import ScreenStack
from sweeper_tui.engine.coordinates import cell_name, parse_cell
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.records import Category, Mode
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session.clock import Clock
from sweeper_tui.session.game import Session
from sweeper_tui.storage.players import Login
from sweeper_tui.storage.transfer.rescue import Rescue
from sweeper_tui.term.canvas import PLAIN, Canvas, Terminal
from sweeper_tui.term.events import (
    NAMED_KEYS,
    Button,
    Drag,
    Hover,
    Key,
    Press,
    Quit,
    Release,
    Window,
    typed_key,
)
from sweeper_tui.text import character_width, printable, text_width
from sweeper_tui.wording.i18n import _
from tests.stepped_worker import SteppedWorker

NOON_MS = 1_799_064_000_000  # 2027-01-04 12:00 UTC


class FakeClock(Clock):
    def __init__(self, unix_ms=NOON_MS):
        self.now = 1000.0
        self._started_ms = unix_ms

    def seconds(self):
        return self.now

    def unix_ms(self):
        return self._started_ms + round((self.now - 1000) * 1000)


class MemoryCanvas(Canvas):
    """A wide character takes two places, and the second holds an empty string."""

    def __init__(self, width, height, colours=256, encoding="utf-8"):
        self.colours, self.encoding, self.has_symbols = colours, encoding, encoding == "utf-8"
        self.width, self.height = width, height
        self.clear()

    def clear(self):
        self.cells = [[(" ", PLAIN)] * self.width for _ in range(self.height)]
        self.overflowed = []
        self.place_caret(None)

    def put(self, row, column, text, style=PLAIN):
        if text.strip() and not (
            0 <= row < self.height and 0 <= column <= self.width - text_width(text.rstrip())
        ):
            self.overflowed.append(text)
        super().put(row, column, text, style)

    def _write(self, row, column, text, style):
        assert printable(text) == text, f"a control character reached the screen: {text!r}"
        assert column + text_width(text) <= self.width
        for character in text:
            width = character_width(character)
            self.cells[row][column : column + width] = [(character, style), ("", style)][:width]
            column += width


class MemoryTerminal(Terminal):
    def __init__(self, canvas):
        self.canvas, self.mouse = canvas, False

    def show(self):
        pass

    def wait(self, seconds):
        raise AssertionError("the driver hands over events itself")

    def use_mouse(self, wanted):
        self.mouse = wanted

    def suspend(self):
        pass


def kill_writer(store):
    """As kill -9 does: the writer stops where it is, and nothing more is saved."""
    if writer := store._writer:
        writer.rescue = Rescue(store.path)  # the files that it has made stay
        writer._jobs.clear()
        writer.close()


class Player:
    """One run of the game on the files in `folder`. It starts at the menu."""

    def __init__(
        self,
        folder,
        size=(80, 24),
        *,
        colours=256,
        encoding="utf-8",
        name=None,
        clock=None,
        login=None,
        stepped=False,
        **settings,
    ):
        self.folder = folder
        self.clock = clock or FakeClock()
        self.canvas = MemoryCanvas(*size, colours, encoding)
        self.terminal = MemoryTerminal(self.canvas)
        files = folder / "sweeper.db", folder / "settings.toml"
        self.context = Context(self.canvas, self.clock, *files, overrides=settings, name=name)
        if stepped:
            self.context.worker = SteppedWorker(self.clock.seconds)
        self.context.worker.grace = None  # so that nothing on screen depends on the machine's speed
        self.player_context = self.context.player_context
        self.store, self.notices = self.player_context.store, self.player_context.notices
        if login:
            self.player_context.login = Login(login, owns_database=False)
        self.stack = ScreenStack(self.context)
        self.stack.once_named(self.stack.menu)
        self.app = App(self.terminal, self.context, self.stack)
        self.app.start()

    # Doing.

    def send(self, *events):
        """The events arrive in one burst. Then whatever is due at once is done."""
        self.app.step(list(events))
        return self.wait(0)

    def press(self, *keys):
        for key in keys:
            assert len(key) == 1 or key in NAMED_KEYS, key
            self.send(Key(key))
        return self

    def type(self, text):
        return self.send(*map(typed_key, text))

    def click(self, target, button=Button.LEFT):
        """Click a point, or the first place that shows some text."""
        point = self.find(target) if isinstance(target, str) else target
        return self.send(Press(button, point), Release(button, point))

    def mouse_down(self, point, button=Button.LEFT):
        return self.send(Press(button, point))

    def drag(self, point, button=Button.LEFT):
        return self.send(Drag(button, point))

    def hover(self, point):
        return self.send(Hover(point))

    def mouse_up(self, point, button=Button.LEFT):
        return self.send(Release(button, point))

    def choose(self, label):
        """Move down a list to the entry, and press Enter. The first launch's menu is unfolded if need be."""
        for _step in range(50):
            if label in self.selected:
                return self.press("enter")
            self.press("enter" if _("More...") in self.selected and label not in self.text else "down")
        raise AssertionError(f"no entry {label!r} in\n{self.text}")

    def wait(self, seconds):
        """Let time pass, waking the game whenever it asks to be."""
        end = self.clock.now + seconds
        while self.running and (due := self.app.wake_in()) is not None and self.clock.now + due <= end:
            self.clock.now = min(self.clock.now + due + 1e-9, end)
            self.app.step([])
            self.store.flush()
            if due and self.clock.now == end:
                break
        self.clock.now = end
        return self

    def finish_jobs(self):
        """Run all that a `stepped` player's worker has been given, and whatever follows from that."""
        while self.running and (self.context.worker.waiting or self.context.worker.task):
            self.context.worker.run_all()
            self.send()
            if self.app._cramped:
                break  # the answer waits for a bigger window
        return self

    def resize(self, width, height):
        self.canvas.width, self.canvas.height = width, height
        self.canvas.clear()
        return self.send(Window.RESIZED)

    def quit(self):
        if self.running:
            self.app.step([Quit(15)])
        self.store.close()

    def kill(self):
        self.stack.closed = True
        kill_writer(self.store)

    # Playing.

    def play(self, board, *, ranked=True, mode=Mode.CLASSIC):
        """Start a game whose first reveal lays these mines."""
        field = Minefield.parse(board)
        game = Game(*field.spec, placement=lambda _start: field)
        self.stack.play(
            Session(self.player_context, game, Category(field.spec, mode), ranked=ranked), Way.FROM_MENU
        )
        return self.send()

    def go(self, name):
        return self.type(f":{name}\r")

    def open(self, *names):
        for name in names:
            self.go(name).press("space")
        return self

    def flag(self, *names):
        for name in names:
            self.go(name).press("f")
        return self

    def win(self, seconds=1.0):
        """Open every safe cell that is left, after thinking for `seconds`."""
        game = self.screen.game
        if game.field is None:
            self.press("space")
        self.wait(seconds)
        for row in range(game.spec.height):
            for column in range(game.spec.width):
                if not (game.over or game.field.is_mine((row, column)) or game.is_open((row, column))):
                    self.open(cell_name((row, column)))
        return self

    def lose(self):
        game = self.screen.game
        return self.open(cell_name(next(cell for cell in game.field.mine_cells() if self.seen(cell) != "F")))

    # Looking.

    @property
    def running(self):
        return not self.stack.closed

    @property
    def screen(self):
        return self.stack.top

    @property
    def lines(self):
        return ["".join(text for text, _style in row).rstrip() for row in self.canvas.cells]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prose(self):
        """The screen as one line, for text that may have been wrapped."""
        return " ".join(self.text.split())

    @property
    def selected(self):
        """The chosen entry of a list, with its pointer."""
        if self.canvas.caret is None:
            return ""
        row, column = self.canvas.caret
        cells = self.canvas.cells[row][column - 2 :]
        if cells[0][0] != self.context.glyphs.right:
            return ""
        if cells[0][1] == self.context.theme.selection:
            cells = takewhile(lambda cell: cell[1] == self.context.theme.selection, cells)
        return "".join(text for text, _style in cells).strip()

    def find(self, text):
        for row, line in enumerate(self.lines):
            if text in line:
                return row, text_width(line[: line.index(text)])
        raise AssertionError(f"no {text!r} in\n{self.text}")

    def point(self, name):
        """Where a cell's glyph is."""
        port = self.screen.pane.viewport
        row, column = port.point(parse_cell(name, port.spec) if isinstance(name, str) else name)
        return row, column + (port.size.width - 1) // 2

    def seen(self, name):
        row, column = self.point(name)
        return self.canvas.cells[row][column][0]

    def style(self, name):
        row, column = self.point(name)
        return self.canvas.cells[row][column][1]

    @property
    def cursor(self):
        """The cell that is in reverse video."""
        port = self.screen.pane.viewport
        for row in range(port.top, port.bottom):
            for column in range(port.left, port.right):
                if self.canvas.cells[row][column][1].reverse:
                    return cell_name(port.cell_at((row, column)))
        return None
