"""Leaving a game for a new one, or for the same board again."""

from collections.abc import Callable

from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.navigator import Way
from sweeper_tui.session import starting
from sweeper_tui.session.game import Session
from sweeper_tui.ui.widgets.dialogs import Question
from sweeper_tui.wording.i18n import _

# A game within both of these is thrown away without a question.
_QUICK_RESTART_MS = 10_000
_QUICK_RESTART_MOVES = 10


def new_game(screen: Screen, session: Session) -> None:
    """Start another game, asking first if that would throw much away."""

    def start() -> None:
        screen.navigator.play(starting.new_game(screen.player_context, session.category), Way.INSTEAD)

    def throw_away() -> None:
        session.abandon()
        start()

    if not session.in_progress:
        start()
    elif "new" in unasked(screen, session):
        throw_away()
    else:
        _ask(screen, throw_away, keep=start)


def retry(screen: Screen, session: Session) -> None:
    """Play the same board again, asking first if the game is in progress."""

    def start() -> None:
        screen.navigator.play(starting.retry(session), Way.INSTEAD)

    if session.in_progress and "retry" not in unasked(screen, session):
        _ask(screen, start)
    elif session.started:
        start()
    else:
        screen.say(_("This board hasn't been started yet."))


def unasked(screen: Screen, session: Session) -> tuple[str, ...]:
    """Those of the actions `new` and `retry` that would throw the game away without a question."""
    if session.day or not session.in_progress:
        return ()
    if not screen.context.settings.ask_to_restart:
        return "new", "retry"
    is_young = session.elapsed_ms < _QUICK_RESTART_MS and len(session.game.moves) <= _QUICK_RESTART_MOVES
    return ("new",) if is_young else ()


def question() -> str:
    """What is asked before a game is thrown away."""
    return _("Throw away the game in progress?")


def _ask(screen: Screen, throw_away: Callable[[], object], keep: Callable[[], object] | None = None) -> None:
    answers = {"yes": (_("throw it away"), throw_away)}
    if keep:
        answers["keep"] = _("keep it for later"), keep
    screen.ask(Question(screen.context, question(), answers))
