"""`sweeper coach`: why a player loses, and where their time goes, on one level."""

import argparse
import json
import shutil

from tqdm import tqdm

from sweeper_tui.cli.shared import complain
from sweeper_tui.cli.shared.options import add_data_dir, add_json, check_range
from sweeper_tui.cli.shared.printing import aligned
from sweeper_tui.cli.shared.stored import (
    add_category_options,
    add_name_option,
    category_filter,
    chosen_player,
    nothing_found,
    open_database,
    own_player,
)
from sweeper_tui.engine.errors import InputError
from sweeper_tui.session import studies
from sweeper_tui.storage.database import Database
from sweeper_tui.text import wrap
from sweeper_tui.training.coaching.clicks import Habit
from sweeper_tui.training.coaching.comparing import Peers
from sweeper_tui.training.coaching.report import Report, Time, Trend
from sweeper_tui.training.coaching.turns import Part
from sweeper_tui.ui.keymap import Keymap
from sweeper_tui.wording import words
from sweeper_tui.wording.coach import report as coaching_report
from sweeper_tui.wording.coach.rows import Section
from sweeper_tui.wording.i18n import _

_MOST_GAMES = 10_000_000
_BAR_WIDTH = 14
_WIDEST_TEXT = 88


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_category_options(parser)
    add_name_option(parser)
    latest = _("go by the latest N games (default {count})").format(count=studies.LATEST_GAMES)
    parser.add_argument("--games", type=int, metavar="N", help=latest)
    add_json(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    if args.games is not None:
        check_range("--games", args.games, _MOST_GAMES)
    is_chosen, database = category_filter(args), open_database(args)
    scope = studies.Scope(chosen_player(args, database) or _usual_player(database), has_category=is_chosen)
    levels = studies.levels(database, scope)
    if levels is None:
        has_games = studies.studied_players(database)
        problem = nothing_found(args, database) if has_games else coaching_report.no_games_text()
        (complain if args.json else print)(problem)
        if args.json:
            print("[]")
        return 0
    # With `disable=None`, there is a bar only on a terminal.
    with tqdm(unit="", leave=False, disable=None, delay=0.2) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        report = studies.coaching(database, scope, levels.usual, progress, count=args.games)
    if not args.json:
        sections = coaching_report.sections(report, Keymap({}).label)
        print("\n\n".join([_heading(levels), *map(_section_text, sections)]))
        return 0
    entries = _entries(report)
    if len(levels.played) > 1:
        complain(_heading(levels))
    if not entries:
        complain(_("No game has lasted long enough to tell."))
    print(json.dumps(entries))
    return 0


def _usual_player(database: Database) -> str:
    """The id of the login's player, or if they have no games, of the only player who has."""
    ids, own = [player.id for player in studies.studied_players(database)], own_player(database)
    if own and own.id in ids:
        return own.id
    if len(ids) > 1:
        raise InputError("Several players have games. Choose one with --name; sweeper players lists them.")
    return ids[0] if ids else ""


def _heading(levels: studies.Levels) -> str:
    """The level of the report, and the others that could be asked for."""
    level = words.category_name(levels.usual)
    others = [words.category_name(category) for category in levels.played if category != levels.usual]
    if not others:
        return level
    return _("{level}. There are also games of: {others}.").format(level=level, others=_(", ").join(others))


def _section_text(section: Section) -> str:
    """The question and its answer, a table with bars, and advice on what stands out."""
    longest = max((row.amount for row in section.rows), default=0) or 1
    table = [["", "", *section.headings]] if section.headings else []
    for row in section.rows:
        bar = "=" * round(_BAR_WIDTH * row.amount / longest)
        table.append([row.name, bar, *(text for text, _tone in row.figures)])
    if section.total:
        name, figures = section.total
        table.append([name, "", *(text for text, _tone in figures)])
    width = min(shutil.get_terminal_size().columns, _WIDEST_TEXT) - 2
    lines = wrap(section.answer, width) + aligned(table, [0, 1]).splitlines() + wrap(section.note, width)
    for row in section.rows:
        if row.stands_out or row.subject is Habit.NEAR_GUESSES:
            lines += wrap(_("{name}: {text}").format(name=row.name, text=row.text), width)
    title = f"{section.title}  ({section.basis})" if section.basis else section.title
    return "\n  ".join([title, *lines])


def _entries(report: Report) -> list[dict[str, object]]:
    """The parts of the time, longest first, then the counts, and then the causes of losses."""
    losses = report.losses
    entries = _part_entries(report.time) if report.time else []
    if keys := report.keys:
        entries.append(_entry(Habit.SPARE_KEYS, keys.pressed - keys.fewest, keys.trend))
    for count in filter(None, [*report.counts, losses.near_guesses]):
        entries.append(_entry(count.subject, count.per_game, count.trend))
    return entries + [_entry(found.cause, len(found.examples) / losses.games) for found in losses.causes]


def _part_entries(time: Time) -> list[dict[str, object]]:
    spent_ms = {part: round(ms) for part, ms in time.split.spent_ms().items()} | {Part.MOVES: 0}
    spent_ms[Part.HAND] += round(time.split.ms) - sum(spent_ms.values())  # so that rounding loses nothing
    return [
        _entry(
            part,
            time.turns[part],
            time.trend(part),
            ms=spent_ms[part],
            against_peers_ms=round(time.peers.same_speed[part]) if isinstance(time.peers, Peers) else None,
        )
        for part in sorted(spent_ms, key=spent_ms.__getitem__, reverse=True)
    ]


def _entry(
    habit: str,
    times: float,
    trend: Trend = Trend.UNKNOWN,
    *,
    ms: int = 0,
    against_peers_ms: int | None = None,
) -> dict[str, object]:
    return {
        "habit": habit,
        "times_per_game": round(times, 3),
        "ms_per_game": ms,
        "trend": trend,
        "against_peers_ms": against_peers_ms,
    }
