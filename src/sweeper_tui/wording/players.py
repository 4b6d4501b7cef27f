"""The questions that are asked before games change hands, on screen and at the command line alike."""

from collections.abc import Mapping, Sequence

from sweeper_tui.records import Holdings, Player
from sweeper_tui.wording.i18n import _, ngettext, sentences

_MOST_NAMES, _NAMES_BEFORE_COUNT = 5, 3


def games_text(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=count)


def holdings_text(holdings: Holdings) -> str:
    """All that a player has, like "12 games, 1 saved game"."""
    games, saved, exercises = holdings
    parts = [games_text(games)] if games or not any(holdings) else []
    if saved:
        parts.append(ngettext("{count} saved game", "{count} saved games", saved).format(count=saved))
    if exercises:
        text = ngettext("{count} answer in Learn", "{count} answers in Learn", exercises)
        parts.append(text.format(count=exercises))
    return _(", ").join(parts)


def names_text(players: Sequence[Player]) -> str:
    """Like "Ann, Bob and Cy", or of many the first few and a count."""
    names = [player.name for player in players]
    if len(names) > _MOST_NAMES:
        names[_NAMES_BEFORE_COUNT:] = [_("{count} others").format(count=len(names) - _NAMES_BEFORE_COUNT)]
    *others, last = names
    return _("{names} and {last}").format(names=_(", ").join(others), last=last) if others else last


def merge_question(
    leaving: Sequence[Player], staying: Player, holdings: Mapping[str, Holdings], daily_clashes: int
) -> str:
    together = Holdings(*map(sum, zip(*(holdings[player.id] for player in leaving), strict=True)))
    question = ngettext(
        "Give all that {leaving} has ({holdings}) to {staying}?",
        "Give all that {leaving} have ({holdings}) to {staying}?",
        len(leaving),
    ).format(leaving=names_text(leaving), holdings=holdings_text(together), staying=staying.name)
    outcome = _("They become one player for good, and the name {name} stays.").format(name=staying.name)
    clashes = ngettext(
        "They played the same daily board, so {count} game becomes practice.",
        "They played the same daily boards, so {count} games become practice.",
        daily_clashes,
    )
    return sentences(question, outcome, clashes.format(count=daily_clashes) if daily_clashes else "")


def delete_question(player: Player, holdings: Holdings) -> str:
    return _("Delete {name} and all that they have ({holdings}) for good?").format(
        name=player.name, holdings=holdings_text(holdings)
    )
