"""The questions that are asked before games change hands, on screen and at the command line alike."""

from sweeper_tui.records import Holdings, Player
from sweeper_tui.wording.i18n import _, ngettext, sentences


def games_text(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=count)


def holdings_text(holdings: Holdings) -> str:
    """All that a player has, like "12 games, 1 saved game"."""
    games, saved, exercises = holdings
    parts = [games_text(games)]
    if saved:
        parts.append(ngettext("{count} saved game", "{count} saved games", saved).format(count=saved))
    if exercises:
        text = ngettext("{count} answer in Learn", "{count} answers in Learn", exercises)
        parts.append(text.format(count=exercises))
    return _(", ").join(parts)


def merge_question(leaving: Player, staying: Player, holdings: Holdings, daily_clashes: int) -> str:
    question = _("Give all that {leaving} has ({holdings}) to {staying}?").format(
        leaving=leaving.name, holdings=holdings_text(holdings), staying=staying.name
    )
    name = leaving.name if leaving.named and not staying.named else staying.name
    outcome = _("They become one player, {name}, for good.").format(name=name)
    clashes = ngettext(
        "Both played the same daily board, so {count} game becomes practice.",
        "Both played the same daily boards, so {count} games become practice.",
        daily_clashes,
    )
    return sentences(question, outcome, clashes.format(count=daily_clashes) if daily_clashes else "")


def delete_question(player: Player, holdings: Holdings) -> str:
    return _("Delete {name} and all that they have ({holdings}) for good?").format(
        name=player.name, holdings=holdings_text(holdings)
    )
