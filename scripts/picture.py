"""Make docs/screenshot.svg: play the real program on a pseudo-terminal, and draw what it shows."""

import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

import pyte
from pyte.screens import Char

from benchmarks.pty_run import DOWN, RIGHT, PtyRun
from benchmarks.terminal import go_to, solved_game

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.svg"
SEED, SAFE_CELLS_LEFT = 11, 170
CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 16
FONTS = "Menlo, Consolas, DejaVu Sans Mono, monospace"
INK, PAPER = "d8dae0", "1c1d24"
# The picture's own terminal palette, for the colours that each terminal chooses for itself.
OWN_COLOURS = {
    "green": "6fcf7f",
    "brightred": "ff6b6b",
    "brightbrown": "ffd866",
    "brightmagenta": "c792ea",
    "brightblack": "60636e",
}


def play() -> pyte.Screen:
    command, moves = solved_game(SAFE_CELLS_LEFT, SEED)
    with tempfile.TemporaryDirectory() as folder, PtyRun(command, Path(folder)) as run:
        for cell, key in moves:
            run.send(go_to(cell) + key, quiet=0.1)
        # The last page of a hint is the one that names the cell.
        while "safe." not in "".join(run.screen().display) or "more" in run.screen().display[-1]:
            run.send(b"i", quiet=0.2)
        run.send(DOWN * 3 + RIGHT * 3, quiet=0.1)
        return run.screen()


def colours(character: Char) -> tuple[str, str]:
    ink = INK if character.fg == "default" else OWN_COLOURS.get(character.fg, character.fg)
    paper = PAPER if character.bg == "default" else OWN_COLOURS.get(character.bg, character.bg)
    return (paper, ink) if character.reverse else (ink, paper)


def svg(screen: pyte.Screen) -> str:
    width, height = screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN
    papers, texts = [], []
    for row in range(screen.lines):
        y = MARGIN + row * CELL_HEIGHT
        line = [
            (MARGIN + column * CELL_WIDTH, screen.buffer[row][column]) for column in range(screen.columns)
        ]
        for (ink, paper, bold), run in groupby(line, lambda cell: (*colours(cell[1]), cell[1].bold)):
            cells = list(run)
            if paper != PAPER:
                box = f'x="{cells[0][0]}" y="{y}" width="{len(cells) * CELL_WIDTH}" height="{CELL_HEIGHT}"'
                papers.append(f'<rect {box} fill="#{paper}"/>')
            # Each character is placed by itself, so that the grid holds in any font.
            weight = ' font-weight="bold"' if bold else ""
            if glyphs := "".join(
                f'<tspan x="{x + CELL_WIDTH // 2}">{escape(cell.data)}</tspan>'
                for x, cell in cells
                if cell.data.strip()
            ):
                texts.append(f'<text y="{y + 15}" fill="#{ink}"{weight}>{glyphs}</text>')
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">',
            f'<rect width="{width}" height="{height}" rx="10" fill="#{PAPER}"/>',
            '<g shape-rendering="crispEdges">',
            *papers,
            f'</g><g font-family="{FONTS}" font-size="16" text-anchor="middle">',
            *texts,
            "</g></svg>\n",
        ]
    )


if __name__ == "__main__":
    PICTURE.write_text(svg(play()), "utf-8")
