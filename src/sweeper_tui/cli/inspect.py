"""`sweeper inspect`: the figures of replay and board files."""

import argparse
import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from sweeper_tui.cli.shared import complain
from sweeper_tui.cli.shared.options import add_json
from sweeper_tui.cli.shared.wildcards import expand
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.game import Status
from sweeper_tui.engine.measures import metrics
from sweeper_tui.engine.measures.zini import zini
from sweeper_tui.formats.files import play_each
from sweeper_tui.formats.replay import Replay, utc_date
from sweeper_tui.text import pad, printable, text_width
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, error_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help=_("an AVF, MVF, RMV, EVF, EVFS or RAWVF replay, or a board")
    )
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    games = (game for path in args.files for game in _games(path))
    first = list(islice(games, 2))
    if len(first) > 1:
        return _print_several(chain(first, games), args.json)
    _name, found = first[0]
    if isinstance(found, InputError):
        raise found
    print(_as_json(_entry(found)) if args.json else _as_text(_lines(found)))
    return 0


def _games(path: str) -> Iterator[tuple[str, Replay | InputError]]:
    try:
        for file in expand(path):
            yield from play_each(file)
    except InputError as error:
        yield path, error


def _print_several(games: Iterable[tuple[str, Replay | InputError]], as_json: bool) -> int:
    """A bad file is reported, and stops nothing."""
    entries, gap, failed = [], "", False
    for name, found in games:
        if isinstance(found, InputError):
            complain(error_text(found))
            failed = True
        elif as_json:
            entries.append({"file": name, **_entry(found)})
        else:
            print(gap + _as_text([(_("File"), printable(name)), *_lines(found)]))
            gap = "\n"
    if as_json:
        print(_as_json(entries))
    return 1 if failed else 0


def _as_json(value: object) -> str:
    return json.dumps(value)


def _as_text(lines: list[tuple[str, object]]) -> str:
    column = max(text_width(label) for label, _value in lines) + 2
    return "\n".join(f"{pad(label, column)}{value}" for label, value in lines)


def _entry(replay: Replay) -> dict[str, object]:
    played_at = replay.played_at_ms and utc_date(replay.played_at_ms)
    return {**report(replay), "player": replay.player or None, "played_at": played_at}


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
