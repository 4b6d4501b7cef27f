"""Whole screens, so that a change of look shows in a diff. UPDATE_SNAPSHOTS=1 accepts the change."""

import os
from pathlib import Path
from string import ascii_letters

import pytest

from sweeper_tui import generate
from sweeper_tui.engine.coordinates import cell_name
from sweeper_tui.engine.moves import Action
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.term.canvas import PLAIN
from sweeper_tui.term.events import Background

FOLDER = Path(__file__).with_name("snapshots")


def stuck(player, size=(30, 16, 99), seed=9):
    """A practice game, played until single numbers settle nothing more."""
    field = generate(*size, no_guess=True, seed=seed)
    player.play(str(field), ranked=False).press("space")
    for move in list(obvious_moves(player.screen.game)):
        player.wait(0.25).go(cell_name(move.cell)).press("f" if move.action is Action.FLAG else "space")
    return player


def picture(player):
    """The text, then a letter for each character's style, then what the letters stand for."""
    letters = {PLAIN: " "}
    rows = [
        "".join(letters.setdefault(style, ascii_letters[len(letters) - 1]) for _text, style in row).rstrip()
        for row in player.canvas.cells
    ]
    key = [f"{letter} {style}" for style, letter in letters.items() if style != PLAIN]
    return "\n".join([player.text, "", *rows, "", *key, ""])


SCENES = {
    "expert-hint": lambda launch: stuck(launch().send(Background(dark=True))).press("i", "i", "i"),
    "expert-loss-light": lambda launch: stuck(launch().send(Background(dark=False))).lose().wait(1),
    "expert-odds-wide": lambda launch: stuck(launch((120, 30))).press("o", "tab"),
    "intermediate-sidebar": lambda launch: stuck(launch((120, 35)), (16, 16, 40)).press("i", "i", "i"),
    "beginner-ascii": lambda launch: (
        launch(colours=0, glyphs="ascii").play(str(generate(9, 9, 10, seed=3))).press("space")
    ),
}


@pytest.mark.parametrize("name", SCENES)
def test_the_screen_looks_as_it_did(launch, name):
    drawn, kept = picture(SCENES[name](launch)), FOLDER / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        kept.write_text(drawn, "utf-8")
    assert drawn == kept.read_text("utf-8")
