"""What can be done with a finished game, from whichever screen shows it."""

from collections.abc import Callable

from sweeper_tui.engine.measures.starts import first_opened
from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import Kind, Player, Result, clean_name
from sweeper_tui.screens.base import Screen
from sweeper_tui.session import starting
from sweeper_tui.session.archive import Archive
from sweeper_tui.session.roster import Roster
from sweeper_tui.ui.widgets.dialogs import Question, name_prompt
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _, sentences


def practise(screen: Screen, recording: Recording) -> None:
    """Play the game's board again, from the same cell and under the same rules."""
    start = first_opened(recording.field, recording.moves)
    screen.navigator.play(
        starting.practice(screen.player_context, recording.field, start, fair=recording.fair)
    )


def give_away(screen: Screen, game: Result, then: Callable[[Result], object]) -> None:
    """Ask whose the game should be, and then whether to give it to them."""

    def confirm(typed: str) -> None:
        name = clean_name(typed)
        known = Roster(screen.player_context).called(name)
        taker = known or Player.new(name, guest=game.kind is Kind.IMPORTED)
        if name and taker.id != game.player:
            news = "" if known else _("{name} is a new player.").format(name=name)
            question = _("Give this one game from {giver} to {taker}?").format(
                giver=game.name, taker=taker.name
            )
            answers = {"yes": (_("give it"), lambda: then(archive.give(game, taker)))}
            screen.ask(Question(screen.context, sentences(news, question), answers))

    archive = Archive(screen.player_context)
    archive.check_own(game)
    screen.ask(name_prompt(screen.context, _("Give this game to:"), "", confirm))


def delete(screen: Screen, game: Result, then: Callable[[], object]) -> None:
    def confirmed() -> None:
        archive.delete(game)
        then()

    archive = Archive(screen.player_context)
    archive.check_own(game)
    text = _("Delete the game of {date} ({time}) for good?")
    shown = text.format(date=words.local_date(game.played_at_ms), time=words.exact_time(game.time_ms))
    screen.ask(Question(screen.context, shown, {"yes": (_("delete"), confirmed)}))
