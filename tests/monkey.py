"""A player who does things at random, and checks after each frame that the game still makes sense."""

import random
from collections import Counter, deque
from itertools import product

from sweeper_tui import Game
from sweeper_tui.engine.measures.starts import start_of
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.formats.code import board_code
from sweeper_tui.records import Category, Mode
from sweeper_tui.screens.learn.puzzles.summary import SummaryScreen
from sweeper_tui.screens.learn.unit import open_part
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.solver.clicks.par import fewest_clicks
from sweeper_tui.term.events import (
    NAMED_KEYS,
    Background,
    BlockWidth,
    Button,
    Drag,
    HeldKey,
    Hover,
    Key,
    Paste,
    Press,
    Release,
    TmuxVersion,
    Wheel,
    Window,
)
from sweeper_tui.training.course.units import UNITS
from sweeper_tui.training.puzzles.puzzle import PATTERNS
from sweeper_tui.ui.bindings import BINDINGS
from tests.puzzles.solver_at_keys import solve

_ANY_KEYS = [*sorted(NAMED_KEYS), *map(chr, range(0x21, 0x7F)), *"扫雷é\u0301ß😀²٣тнякшйчΣש"]
_LEAVING = ("back", "no")
_STAYING_KEYS = [binding.keys[0] for binding in BINDINGS if binding.action not in _LEAVING]
_PASTES = [
    "",
    " ",
    "B2",
    "2,7",
    "ZZ99",
    "0 0",
    "-1",
    "٣",
    "9" * 5000,
    "王小明" * 9,
    "a\x1b[2J\x00\n",
    "{name}%s",
]
_SIZES = [(80, 24)] * 4 + [(1, 1), (29, 10), (30, 9), (30, 10), (31, 11), (250, 12), (30, 60), (130, 45)]
_PAUSES = (0.01, 0.1, 0.6, 1, 3)
_QUICK_JOBS = 0.6  # the share that end within their frame; the rest wait until the monkey deals with them
_BURSTS = (1, 1, 1, 2, 3, 6, 12)


class Monkey:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.events = 0
        self.screens = Counter()
        self.endings = Counter()
        self.recent = deque(maxlen=30)
        self._codes = []
        self._deep_starts = 0
        self._last_ended = None
        self._ideas = {
            self._bound_key: 30,
            self._any_key: 6,
            self._walk_and_choose: 3,
            self._leave: 1.5,
            self._click_anywhere: 4,
            self._click_a_control: 4,
            self._click_a_cell: 9,
            self._click_beside_the_board: 2,
            self._half_a_click: 3,
            self._hover: 3,
            self._click_safe_cells: 2,
            self._wheel: 3,
            self._paste: 2,
            self._suspend: 0.3,
            self._answer: 0.4,
        }

    def play(self, player, events):
        """Until it has sent this many more events, or has quit the game."""
        self.player, last = player, self.events + events
        player.context.worker.is_quick = lambda: self.random.random() < _QUICK_JOBS
        self._check()  # the first key may leave this screen
        while player.running and self.events < last:
            self._act()
            # Otherwise what the screens show would depend on how fast the disk is.
            player.store.flush()
            if player.running:
                self._check()

    def start_deep(self, player):
        """Open a screen that random keys would hardly ever reach. They take turns, so that none is missed."""
        go, choice = player.stack, self.random.choice
        unit = choice(UNITS)
        field = place_mines(LEVELS["beginner"], (4, 4))
        starts = (
            lambda: go.drill(choice(PATTERNS), size=1),
            lambda: _reach_summary(player, choice(PATTERNS)),
            lambda: go.click_trainer(size=1),
            lambda: open_part(player.context, unit, choice(unit.parts)),
            lambda: go.unit(unit.key),
            lambda: go.goals(choice(list(LEVELS))),
            lambda: go.par_route(field, fewest_clicks(field)),
            lambda: go.custom_board(Category(field.spec, Mode.CLASSIC)),
            go.pattern_book,
            go.rush,
            go.own_puzzles,
            go.coach,
        )
        starts[self._deep_starts % len(starts)]()
        self._deep_starts += 1
        player.send()

    def _act(self):
        choice, roll = self.random.choice, self.random.random()
        if self.player.context.worker.waiting and self.random.random() < 0.5:
            self._do(choice((self._finish_a_job, self.player.finish_jobs, self._cancel_a_job)))
        elif roll < 0.04:
            size = choice([*_SIZES, (self.random.randint(1, 100), self.random.randint(1, 30))])
            self._do(self.player.resize, *size)
            self.player.send()  # an answer that waited for a bigger window comes in the next frame
        elif roll < 0.12:
            self._do(self.player.wait, choice(_PAUSES))
            self.player.send()  # a replay's clock has moved on since its last frame
        else:
            ideas = self.random.choices(list(self._ideas), list(self._ideas.values()), k=choice(_BURSTS))
            burst = [event for idea in ideas for event in idea()]
            self._do(self.player.send, *burst, events=len(burst))

    def _do(self, deed, *details, events=1):
        self.recent.append(f"{type(self.player.screen).__name__}: {deed.__name__}{details}"[:500])
        self.events += events
        deed(*details)

    def _finish_a_job(self):
        self.player.context.worker.run_next()
        self.player.send()

    def _cancel_a_job(self):
        """As a player does: wait until the screen offers it."""
        self.player.wait(0.1).send()
        if self.player.running and (task := self.player.context.worker.task) and task.is_slow:
            self.player.press("esc")

    # Ideas.

    def _bound_key(self):
        return [Key(self.random.choice(_STAYING_KEYS))]

    def _any_key(self):
        return [Key(self.random.choice(_ANY_KEYS))]

    def _walk_and_choose(self):
        return [Key(self.random.choice(("up", "down")))] * self.random.randrange(6) + [Key("enter")]

    def _leave(self):
        quits = not self.player.stack.screens and not self.player.screen.dialog
        return [] if quits else [Key("esc")]

    def _point(self):
        canvas = self.player.canvas
        return self.random.randint(-1, canvas.height), self.random.randint(-1, canvas.width)

    def _click_anywhere(self):
        start = self._point()
        end = self.random.choice((start, start, self._point()))
        button = self.random.choice(list(Button))
        return [Press(button, start), Release(button, end)]

    def _click_beside_the_board(self):
        """With classic buttons that is a move, which every review then has to deal with."""
        return _click((1, 0), self.random.choice(list(Button)))

    def _half_a_click(self):
        choice = self.random.choice
        kind, key = choice((Press, Drag, Release)), choice((None, *HeldKey))
        return [kind(choice(list(Button)), self._point_on_the_board(), key)]

    def _hover(self):
        return [Hover(self._point_on_the_board())]

    def _point_on_the_board(self):
        cells = self._cells_in_view()
        return self.player.point(self.random.choice(cells)) if cells else self._point()

    def _click_a_control(self):
        spots = self.player.screen.spots
        return [
            event
            for spot in self.random.sample(spots, min(len(spots), 1))
            for event in _click((spot.row, spot.columns.start))
        ]

    def _cells_in_view(self):
        if not hasattr(self.player.screen, "pane"):
            return []
        port = self.player.screen.pane.viewport
        rows = range(port.first_row, port.first_row + port.rows)
        return list(product(rows, range(port.first_column, port.first_column + port.columns)))

    def _click_a_cell(self):
        if not (cells := self._cells_in_view()):
            return []
        return _click(self.player.point(self.random.choice(cells)), self.random.choice(list(Button)))

    def _click_safe_cells(self):
        """Chance alone would never win a game."""
        screen = self.player.screen
        if not (isinstance(screen, PlayScreen) and screen.game.field):
            return []
        game, clicks = Game.on(screen.game.field, screen.game.moves), []
        for cell in self._cells_in_view():
            if not (game.field.is_mine(cell) or game.is_open(cell)) and len(clicks) < 60:
                if game.unflag(cell).changed:
                    clicks += [*_click(self.player.point(cell), Button.MIDDLE), Key("x")]
                game.reveal(cell)
                clicks += _click(self.player.point(cell))
        return clicks

    def _wheel(self):
        return [Wheel(*self.random.choice(((1, 0), (-1, 0), (0, 1), (0, -1))), self._point())]

    def _paste(self):
        text = self.random.choice([*_PASTES, *self._codes[-5:], str(self.random.randint(1, 50))])
        return [Paste(text), Key("enter")][: self.random.randint(1, 2)]

    def _suspend(self):
        return [Window.SUSPEND]

    def _answer(self):
        choice = self.random.choice
        answers = (
            Background(choice((False, True))),
            BlockWidth(choice((1, 2))),
            TmuxVersion(3, choice((3, 5))),
        )
        return [choice(answers)]

    # Checks.

    def _check(self):
        screen = self.player.screen
        self.screens[type(screen)] += 1
        if not hasattr(screen, "pane"):
            return
        game = screen.game
        _check_rules(game)
        if hasattr(screen, "adviser") and not (self.player.context.worker.task or self.player.app._cramped):
            assert not screen.adviser.lacks_odds, "the odds are on, but nothing is counting them"
        assert not hasattr(screen, "session") or game.spec.contains(screen.session.cursor)
        if isinstance(screen, PlayScreen):
            assert not game.over
            assert not (screen.paused and screen.session.running)
        if game.over and hasattr(screen, "session") and game is not self._last_ended:
            self._last_ended = game
            self.endings[game.status] += 1
            self._codes.append(board_code(game.field, start_of(Recording(game.field, game.moves))))
            assert Game.on(game.field, game.moves).visible_rows() == game.visible_rows()
        # Not after every frame, so that small errors also get the chance to add up.
        if self.random.random() < 0.5:
            self._check_frame()

    def _check_frame(self):
        player = self.player
        drawn = [list(row) for row in player.canvas.cells]
        player.context.stale = True
        player.send()
        wrong = [
            (row, "".join(text for text, _style in cells))
            for row, cells in enumerate(drawn)
            if cells != player.canvas.cells[row]
        ]
        assert not wrong, f"these rows differ from a full redraw: {wrong}"


def _reach_summary(player, pattern):
    """Solve the only puzzle of a drill, and go on."""
    player.stack.drill(pattern, size=1)
    solve(player.finish_jobs()).press("n").finish_jobs()
    assert isinstance(player.screen, SummaryScreen)


def _click(point, button=Button.LEFT):
    return [Press(button, point), Release(button, point)]


def _check_rules(game):
    def count(rows):
        return sum(row.bit_count() for row in rows)

    width, height, mines = game.spec
    mine_rows = game.field.rows if game.field else [0] * height
    mines_opened = count(map(int.__and__, game.opened, mine_rows))
    assert count(mine_rows) == (mines if game.field else 0)
    assert game.mines_left == mines - count(game.flags)
    assert game.safe_left == width * height - mines - count(game.opened) + mines_opened
    assert len(game.exploded) == mines_opened
    assert game.over == bool(mines_opened or not game.safe_left)
    assert not count(map(int.__and__, game.opened, game.flags))
    assert not count(map(int.__and__, game.questions, game.flags))
