"""What can be done with a finished game, from whichever screen lists it."""

from collections.abc import Callable

from sweeper_tui.engine.moves import Recording
from sweeper_tui.records import MAX_NAME_LENGTH, Result, clean_name
from sweeper_tui.screens.context import Context
from sweeper_tui.screens.dialogs import Prompt, Question
from sweeper_tui.screens.play.game import PlayScreen
from sweeper_tui.session import Session, first_opened
from sweeper_tui.storage import games
from sweeper_tui.ui.widgets.text_field import TextField
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import _


def load(context: Context, result: Result) -> Recording:
    return context.store.database.read(games.recording, result.id or 0)


def watch(context: Context, recording: Recording, *, reviewing: bool = False) -> None:
    from sweeper_tui.screens.play.replay import ReplayScreen

    context.push(ReplayScreen(context, recording, reviewing=reviewing))


def practise(context: Context, recording: Recording) -> None:
    start = first_opened(recording.field, recording.moves)
    context.push(PlayScreen(context, Session.practice(recording.field, context.clock, start)))


def show_details(context: Context, result: Result, recording: Recording) -> None:
    from sweeper_tui.screens.records.details import DetailsScreen

    context.push(DetailsScreen(context, result, recording))


def rename_prompt(context: Context, result: Result, then: Callable[[str], object]) -> Prompt:
    def rename(typed: str) -> None:
        if name := clean_name(typed):
            context.store.write(games.rename, result.uid, name)
            then(name)

    return Prompt(
        context, _("Player:"), TextField(result.name, MAX_NAME_LENGTH), rename, columns=MAX_NAME_LENGTH + 1
    )


def delete_question(context: Context, result: Result, then: Callable[[], object]) -> Question:
    def delete() -> None:
        context.store.write(games.delete, result.uid)
        then()

    text = _("Delete the game of {date} ({time}) for good?")
    shown = text.format(date=words.local_date(result.played_at_ms), time=words.exact_time(result.time_ms))
    return Question(context, shown, {"yes": (_("delete"), delete)})
