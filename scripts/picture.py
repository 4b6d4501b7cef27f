"""Make docs/screenshot.svg: play the real program on a pseudo-terminal, and animate what it shows.

Each frame is a layer with only the characters that changed, which appears over the ones before it.
"""

import tempfile
import time
from collections.abc import Iterator
from html import escape
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from pyte.screens import Char

from benchmarks.terminal import go_to
from sweeper_tui import Game, analyse, generate
from sweeper_tui.engine.moves import Action
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.formats.code import board_code
from sweeper_tui.solver.obvious import obvious_moves
from tests.terminal.console import GAME, Console

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.svg"
SEED = 9
COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 16
FONTS = "Menlo, Consolas, DejaVu Sans Mono, monospace"
INK, PAPER = "d8dae0", "1c1d24"
# Terminals draw these to fill their cells exactly, which fonts don't: (x, y, width, height).
SHAPES = {"▕": (9, 0, 1, 20), "▀": (0, 0, 10, 10), "━": (0, 9, 10, 3), "─": (0, 10, 10, 1)}
UNDERLINE = 0, 19, 10, 1
FRAME_SECONDS, MOVES_A_FRAME, SECONDS_A_LETTER = 0.06, 2, 0.035
DARK_BACKGROUND = "\x1b]11;rgb:1c1c/1d1d/2424\x1b\\"

Picture = list[list[Char]]


class Frame(NamedTuple):
    at: float
    picture: Picture


class Camera:
    def __init__(self, console: Console) -> None:
        self.frames: list[Frame] = []
        self._console, self._started = console, time.perf_counter()

    def watch(self, seconds: float) -> None:
        for _frame in range(round(seconds / FRAME_SECONDS)):
            end = time.perf_counter() + FRAME_SECONDS
            self._console.until(lambda end=end: time.perf_counter() > end)
            lines = self._console.screen.buffer
            picture = [[lines[y][x] for x in range(COLUMNS)] for y in range(ROWS)]
            self.frames.append(Frame(end - self._started, picture))


def play(folder: str) -> tuple[list[Frame], float]:
    """A game with one hint in it, and the moment to show to viewers that can't animate."""
    spec = LEVELS["expert"]
    field = generate(*spec, no_guess=True, seed=SEED)
    command = [*GAME, "--code", board_code(field, spec.centre), "--data-dir", folder]
    console = Console([*command, "--config", Path(folder, "none.toml"), "--lang", "en"], NO_COLOR=None)
    console.shows("Expert").send(DARK_BACKGROUND)
    game, camera, still = Game.on(field), Camera(console), 0.0
    camera.watch(1)
    while not game.over:
        safe = analyse(game).safe[0] if game.moves else spec.centre
        if game.moves and not still:
            still = read_hint(console, camera)
        game.reveal(safe)
        console.send(f"{go_to(safe).decode()} ")
        for number, move in enumerate(list(obvious_moves(game))):
            game.apply(move)
            console.send(go_to(move.cell).decode() + ("f" if move.action is Action.FLAG else " "))
            camera.watch(FRAME_SECONDS * (number % MOVES_A_FRAME == 0))
    camera.watch(3)
    console.shows("You won").close()
    return camera.frames[1:], still


def read_hint(console: Console, camera: Camera) -> float:
    """Gives the moment of its last page."""
    while True:
        console.send("i")
        camera.watch(0.3)
        camera.watch(SECONDS_A_LETTER * len(" ".join("".join(console.lines[-3:-1]).split())))
        if "more" not in console.lines[-1]:
            return camera.frames[-1].at


def colours(character: Char) -> tuple[str, str]:
    ink = INK if character.fg == "default" else character.fg
    paper = PAPER if character.bg == "default" else character.bg
    return (paper, ink) if character.reverse else (ink, paper)


def box(x: int, y: int, width: int, height: int) -> str:
    return f"M{x} {y}h{width}v{height}h-{width}z"


def layer(picture: Picture, before: Picture | None) -> Iterator[str]:
    papers: dict[str, str] = {}
    shapes: dict[str, str] = {}
    texts: dict[tuple[int, str, bool], list[tuple[int, str]]] = {}
    for row, line in enumerate(picture):
        changed = [(x, c) for x, c in enumerate(line) if not before or c != before[row][x]]
        y = row * CELL_HEIGHT
        # Within a run of columns, a column less its place in the list stays the same.
        for (_run, paper), run in groupby(
            enumerate(changed), lambda e: (e[1][0] - e[0], colours(e[1][1])[1])
        ):
            columns = [column for _place, (column, _character) in run]
            area = box(columns[0] * CELL_WIDTH, y, len(columns) * CELL_WIDTH, CELL_HEIGHT)
            papers[paper] = papers.get(paper, "") + area
        for column, character in changed:
            x, ink = column * CELL_WIDTH, colours(character)[0]
            for left, top, *size in filter(
                None, (SHAPES.get(character.data), character.underscore and UNDERLINE)
            ):
                shapes[ink] = shapes.get(ink, "") + box(x + left, y + top, *size)
            if character.data.strip() and character.data not in SHAPES:
                texts.setdefault((y, ink, character.bold), []).append((x + CELL_WIDTH // 2, character.data))
    # Crisp papers leave no seams, but a crisp thin line vanishes when the picture is scaled down.
    for paths, rendering in ((papers, ' shape-rendering="crispEdges"'), (shapes, "")):
        for colour, path in paths.items():
            yield f'<path fill="#{colour}"{rendering} d="{path}"/>'
    # Each character is placed by itself, so that the grid holds in any font.
    for (y, ink, bold), characters in texts.items():
        places, text = " ".join(str(x) for x, _c in characters), "".join(c for _x, c in characters)
        weight = ' font-weight="bold"' if bold else ""
        yield f'<text x="{places}" y="{y + 15}" fill="#{ink}"{weight}>{escape(text)}</text>'


def svg(frames: list[Frame], still: float) -> Iterator[str]:
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    length = frames[-1].at
    yield f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">'
    yield f'<rect width="{width}" height="{height}" rx="10" fill="#{PAPER}"/>'
    yield (
        f'<g transform="translate({MARGIN} {MARGIN})" '
        f'font-family="{FONTS}" font-size="16" text-anchor="middle">'
    )
    yield "".join(layer(frames[0].picture, None))
    for before, (at, picture) in pairwise(frames):
        if drawn := "".join(layer(picture, before.picture)):
            yield (
                f'<g display="{"inline" if at <= still else "none"}"><animate attributeName="display" '
                f'values="none;inline" keyTimes="0;{at / length:.4f}" dur="{length:.1f}s" '
                f'calcMode="discrete" repeatCount="indefinite"/>{drawn}</g>'
            )
    yield "</g></svg>\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        PICTURE.write_text("\n".join(svg(*play(scratch))), "utf-8")
