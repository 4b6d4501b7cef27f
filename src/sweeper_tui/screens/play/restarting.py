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

    is_young = session.elapsed_ms < _QUICK_RESTART_MS and len(session.game.moves) <= _QUICK_RESTART_MOVES
    if not session.in_progress:
        start()
    elif is_young and not session.day:
        throw_away()
    else:
        _ask(screen, session, throw_away, keep=start)


def retry(screen: Screen, session: Session) -> None:
    """Play the same board again, asking first if the game is in progress."""

    def start() -> None:
        screen.navigator.play(starting.retry(session), Way.INSTEAD)

    if session.in_progress:
        _ask(screen, session, start)
    elif session.started:
        start()
    else:
        screen.say(_("This board hasn't been started yet."))


def _ask(
    screen: Screen,
    session: Session,
    throw_away: Callable[[], object],
    keep: Callable[[], object] | None = None,
) -> None:
    answers = {"yes": (_("throw it away"), throw_away)}
    if keep:
        answers["keep"] = _("keep it for later"), keep
    if screen.context.settings.ask_to_restart or session.day:
        screen.ask(Question(screen.context, _("Throw away the game in progress?"), answers))
    else:
        throw_away()
