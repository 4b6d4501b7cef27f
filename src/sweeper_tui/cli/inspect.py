"""`sweeper inspect`: the figures of a replay or board file."""

import argparse

from sweeper_tui.cli.options import add_json
from sweeper_tui.engine import metrics
from sweeper_tui.engine.game import Status
from sweeper_tui.engine.zini import zini
from sweeper_tui.formats.files import play_file
from sweeper_tui.formats.replay import Replay
from sweeper_tui.text import text_width
from sweeper_tui.wording.i18n import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=_("an AVF, RMV, EVF, RAWVF or MBF file, or a text board")
    )
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    replay = play_file(args.file)
    if args.json:
        import json

        print(json.dumps(report(replay)))
    else:
        lines = _lines(replay)
        column = max(text_width(label) for label, _value in lines) + 2
        for label, value in lines:
            print(f"{label}{' ' * (column - text_width(label))}{value}")
    return 0


def report(replay: Replay) -> dict[str, int | None]:
    """Every figure by its JSON key. Those of the game are None for a bare board."""
    field = replay.recording.field
    figures = metrics.figures(replay.game)
    of_game = figures._asdict() if replay.game.moves else dict.fromkeys(figures._fields)
    return {
        **field.spec._asdict(),
        **of_game,
        "bbbv": figures.bbbv,
        "openings": metrics.openings(field),
        "islands": metrics.islands(field),
        "zini": zini(field),
    }


def _lines(replay: Replay) -> list[tuple[str, object]]:
    field = replay.recording.field
    figures = metrics.figures(replay.game)
    fewest_clicks = zini(field)
    return [
        (_("Size"), f"{field.width}x{field.height}"),
        (_("Mines"), field.spec.mines),
        ("3BV", figures.bbbv),
        (_("Openings"), metrics.openings(field)),
        (_("Islands"), metrics.islands(field)),
        ("ZiNi", _("not worked out for a board this large") if fewest_clicks is None else fewest_clicks),
        *(_game_lines(replay, figures) if replay.game.moves else []),
    ]


def _game_lines(replay: Replay, figures: metrics.Figures) -> list[tuple[str, object]]:
    from sweeper_tui.wording import words

    lines: list[tuple[str, object]] = []
    if replay.player:
        lines.append((_("Player"), replay.player))
    if replay.played_at_ms:
        lines.append((_("Date"), words.local_date(replay.played_at_ms)))
    results = {Status.WON: _("won"), Status.LOST: _("lost")}
    clicks = _("{clicks} ({left} left, {right} right, {double} double)")
    return [
        *lines,
        (_("Result"), results.get(replay.game.status, _("unfinished"))),
        (_("Time"), words.exact_time(figures.time_ms)),
        (_("3BV solved"), figures.bbbv_solved),
        ("3BV/s", f"{metrics.bbbv_per_second(figures.bbbv_solved, figures.time_ms):.3f}"),
        (_("Clicks"), clicks.format(clicks=figures.clicks, **figures._asdict())),
        (_("Efficiency"), f"{metrics.efficiency(figures.bbbv_solved, figures.clicks):.0%}"),
    ]
