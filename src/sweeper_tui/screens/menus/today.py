"""The main menu's line on today: the daily board, the reviews that are due, and the streak."""

from sweeper_tui.screens.context import Context
from sweeper_tui.session import daily
from sweeper_tui.session.learning import reviews
from sweeper_tui.session.learning.course import Course
from sweeper_tui.ui.lines import Span
from sweeper_tui.wording.i18n import _, ngettext


def today_parts(context: Context) -> list[Span]:
    """It never nags: it says what there is, and nothing of a lost streak or of work left undone."""
    theme, player_context = context.theme, context.player_context
    today = daily.today(player_context)
    if any(attempt.won for attempt in today.attempts.values()):
        parts = [(_("daily board won"), theme.good)]
    elif today.attempts:
        parts = [(_("daily board played"), theme.text)]
    else:
        parts = [(_("a new daily board"), theme.text)]
    if due := len(Course(player_context).reviews) + reviews.due_count(player_context):
        text = ngettext("{count} review in Learn", "{count} reviews in Learn", due)
        parts.append((text.format(count=due), theme.text))
    if today.streak:
        parts.append((_("{count}-day streak").format(count=today.streak), theme.good))
    return parts
