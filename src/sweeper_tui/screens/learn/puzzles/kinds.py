"""The kinds of set that can be opened: where their puzzles come from, and what their summary offers."""

from collections.abc import Callable, Sequence
from functools import partial

from sweeper_tui.screens.context import Context
from sweeper_tui.screens.learn.puzzles.screen import PuzzleScreen
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session.learning import own_games, reviews, sets
from sweeper_tui.session.learning.exercise import Exercise
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.session.learning.sets import SET_SIZE, PuzzleSet
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.ui.widgets.menu import Item
from sweeper_tui.wording.i18n import _
from sweeper_tui.wording.learning import puzzles
from sweeper_tui.wording.patterns import pattern_name

Callback = Callable[[], object]


def generated(context: Context, pattern: Pattern | None, first: int | None) -> PuzzleScreen:
    """At the player's level, unless they are numbered from `first`."""
    progress = Progress(context.player_context)
    if first is None:
        source = sets.at_own_level(progress, [pattern] if pattern else [])
    else:
        source = sets.by_number(progress, first, pattern)
    again = partial(
        context.navigator.puzzles, pattern, None if first is None else first + SET_SIZE, Way.INSTEAD
    )
    title = pattern_name(pattern) if pattern else _("Puzzles")
    return _with_summary(context, title, PuzzleSet(progress, source), again, offers_weakest=pattern is None)


def drill(
    context: Context,
    patterns: Sequence[Pattern],
    title: str,
    size: int,
    reduced: bool | None,
    then: Callback | None,
) -> PuzzleScreen:
    progress = Progress(context.player_context)
    title = title or _(", ").join(map(pattern_name, patterns))
    again = partial(
        context.navigator.drill,
        *patterns,
        title=title,
        size=size,
        reduced=reduced,
        then=then,
        way=Way.INSTEAD,
    )
    puzzle_set = PuzzleSet(progress, sets.at_own_level(progress, patterns, reduced=reduced), size)
    return _with_summary(
        context, title, puzzle_set, again, then=then, offers_weakest=not then and len(patterns) > 1
    )


def click_trainer(context: Context, size: int, then: Callback | None) -> PuzzleScreen:
    progress = Progress(context.player_context)
    again = partial(context.navigator.click_trainer, size=size, then=then, way=Way.INSTEAD)
    puzzle_set = PuzzleSet(progress, sets.for_fewest_clicks(progress), size)
    return _with_summary(context, _("Fewest clicks"), puzzle_set, again, then=then)


def from_own_games(context: Context) -> PuzzleScreen:
    player_context, title = context.player_context, _("From your games")
    puzzle_set = own_games.DueSet(Progress(player_context))

    def at_end() -> None:
        due = reviews.due_count(player_context) if puzzle_set.exercises else 0
        again = partial(context.navigator.own_puzzles, Way.INSTEAD) if due else None
        remark = puzzles.still_due_text(
            due, reviews.wait_ms(player_context), any_done=bool(puzzle_set.exercises)
        )
        context.navigator.set_summary(
            title, puzzle_set, _choices(context, again, None, puzzle_set.weakest), remark
        )

    return PuzzleScreen(context, title, puzzle_set, at_end)


def mistakes(context: Context, missed: Sequence[Exercise]) -> PuzzleScreen:
    """The answers to the puzzles that were missed in a rush."""
    puzzle_set = PuzzleSet(
        Progress(context.player_context), lambda so_far, _report: missed[len(so_far)], len(missed)
    )
    return PuzzleScreen(context, _("Mistakes"), puzzle_set, context.navigator.back)


def _with_summary(
    context: Context,
    title: str,
    puzzle_set: PuzzleSet,
    again: Callback,
    *,
    then: Callback | None = None,
    offers_weakest: bool = False,
) -> PuzzleScreen:
    def at_end() -> None:
        choices = _choices(context, again, then, puzzle_set.weakest if offers_weakest else None)
        context.navigator.set_summary(title, puzzle_set, choices)

    return PuzzleScreen(context, title, puzzle_set, at_end)


def _choices(
    context: Context, again: Callback | None, then: Callback | None, weakest: Pattern | None
) -> list[Item]:
    choices = []
    if then:
        choices.append(Item(_("Continue"), then))
    if again:
        choices.append(Item(_("Another set"), again))
    if weakest:
        label = _("Practise: {pattern}").format(pattern=pattern_name(weakest))
        choices.append(Item(label, partial(context.navigator.drill, weakest, way=Way.INSTEAD)))
    return [*choices, Item(_("Done"), context.navigator.back)]
