"""What each filter of a list of games says that it shows."""

from typing import Any

from sweeper_tui.text import printable
from sweeper_tui.wording import words
from sweeper_tui.wording.i18n import N_, _

_EVERYTHING = {
    "category": N_("All boards"),
    "kind": N_("all kinds"),
    "won": N_("won and lost"),
    "player": N_("all players"),
    "flagged": N_("with or without flags"),
}


def filter_label(field: str, value: Any) -> str:
    """For a value of one field of `Listing`."""
    if value is None:
        return _(_EVERYTHING[field])
    match field:
        case "category":
            return words.category_name(value)
        case "kind":
            return words.kind_name(value)
        case "won":
            return _("wins only") if value else _("losses only")
        case "flagged":
            return _("with flags") if value else _("no flags")
    return printable(value)
