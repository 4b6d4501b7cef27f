"""What can be done with a finished game, from whichever screen shows it."""

from collections.abc import Callable

from sweeper_tui.engine.measures.starts import first_opened
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Result
from sweeper_tui.screens.base import Screen
from sweeper_tui.session import starting
from sweeper_tui.session.archive import Archive
from sweeper_tui.ui.widgets.dialogs import Question, name_prompt
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _


def practise(screen: Screen, recording: Recording) -> None:
    start = first_opened(recording.field, recording.moves)
    screen.navigator.play(starting.practice(screen.player_context, recording.field, start))


def rename(screen: Screen, game: Result, then: Callable[[Result], object]) -> None:
    archive = Archive(screen.player_context)
    archive.check_own(game)
    screen.ask(
        name_prompt(screen.context, _("Player:"), game.name, lambda typed: then(archive.rename(game, typed)))
    )


def delete(screen: Screen, game: Result, then: Callable[[], object]) -> None:
    def confirmed() -> None:
        archive.delete(game)
        then()

    archive = Archive(screen.player_context)
    archive.check_own(game)
    text = _("Delete the game of {date} ({time}) for good?")
    shown = text.format(date=words.local_date(game.played_at_ms), time=words.exact_time(game.time_ms))
    screen.ask(Question(screen.context, shown, {"yes": (_("delete"), confirmed)}))
