"""Random input on every screen. For a long run, set SWEEPER_MONKEY_EVENTS and perhaps SWEEPER_MONKEY_SEED."""

import os
import pkgutil
from importlib import import_module
from itertools import product
from random import Random
from types import SimpleNamespace

from sweeper_tui import records, screens
from sweeper_tui.engine import seeded_random, spec
from sweeper_tui.engine.game import Status
from sweeper_tui.screens.base import Screen
from sweeper_tui.ui.glyphs import GLYPH_SETS
from sweeper_tui.ui.settings import THEMES
from sweeper_tui.wording import i18n
from tests.driver import Player
from tests.monkey import Monkey

EVENTS = int(os.environ.get("SWEEPER_MONKEY_EVENTS", 15_000))
SEED = int(os.environ.get("SWEEPER_MONKEY_SEED", 1))
EVENTS_TO_FIND_THE_REST = 100_000
EVENTS_PER_LAUNCH = 200
LAUNCHES_PER_DATABASE = 150
DEEP_START_EVERY = 3
LONGEST_SIDE = 60


def final_screens(kind=Screen):
    """The screens that a player can meet, rather than the classes that they are built from."""
    children = [child for child in kind.__subclasses__() if child.__module__.startswith(screens.__name__)]
    return set().union(*map(final_screens, children)) if children else {kind}


def test_nothing_that_a_player_does_breaks_the_game(tmp_path, monkeypatch):
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
    monkey = Monkey(SEED)
    choice = monkey.random.choice
    monkeypatch.setattr(seeded_random, "os", SimpleNamespace(urandom=monkey.random.randbytes))
    # Answers with the same time are put in the order of their ids.
    monkeypatch.setattr(records, "os", SimpleNamespace(urandom=Random(SEED).randbytes))
    monkeypatch.setattr(spec, "MAX_SIDE", LONGEST_SIDE)
    looks = list(product(i18n.languages(), GLYPH_SETS, (0, 8, 16, 256)))
    launches = 0

    def missed():
        return (final_screens() - set(monkey.screens)) | ({Status.WON, Status.LOST} - set(monkey.endings))

    while monkey.events < EVENTS or launches < len(looks) or missed():
        assert monkey.events < EVENTS + EVENTS_TO_FIND_THE_REST, f"never reached {missed()}"
        language, glyphs, colours = looks[launches % len(looks)]
        folder = tmp_path / str(launches // LAUNCHES_PER_DATABASE)
        # Keys rebound at random would soon leave the monkey unable to get anywhere.
        (folder / "settings.toml").unlink(missing_ok=True)
        name = choice((None, "Monkey"))
        if launches == 1:  # someone has played without a name, so a new one is asked whose games those are
            folder, name = tmp_path / "unnamed", "Monkey"
            Player(folder).play("*..\n...\n..*").open("B2").quit()
        player = Player(
            folder,
            stepped=True,
            colours=colours,
            language=language,
            glyphs=glyphs,
            name=name,
            theme=choice(THEMES),
            classic_buttons=choice((False, True)),
            wrap=choice((False, True)),
            question_marks=choice((False, True)),
        )
        launches += 1
        try:
            if launches % DEEP_START_EVERY == 0:
                monkey.start_deep(player)
            monkey.play(player, EVENTS_PER_LAUNCH)
        except Exception as error:
            error.add_note("\n".join([f"After {monkey.events} events:", *monkey.recent, player.text]))
            raise
        finally:
            player.quit()

    frames = {kind.__name__: count for kind, count in monkey.screens.most_common()}
    print(f"{monkey.events} events, {launches} launches, {monkey.endings}, frames: {frames}")
