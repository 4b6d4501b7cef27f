"""Write the table of bindings into docs/playing.md, after its `Keys` heading."""

import re
from pathlib import Path

from sweeper_tui.ui.bindings import BINDINGS, SCREENS, Binding, Place

PAGE = Path(__file__).parent.parent / "docs" / "playing.md"


def _where(places: Place) -> str:
    return "anywhere" if places == SCREENS else ", ".join(str(place.name).lower() for place in places)


def _row(binding: Binding) -> str:
    keys = " ".join(f"`{key}`" for key in binding.keys)
    return f"| {keys} | {binding.description} | {_where(binding.places)} | `{binding.action}` |\n"


def key_table() -> str:
    heading = "| Keys | What they do | Where | Action |\n| --- | --- | --- | --- |\n"
    return heading + "".join(map(_row, BINDINGS))


if __name__ == "__main__":
    page = re.sub(r"(?m)^\| Keys \|.*\n(\|.*\n)*", lambda _old: key_table(), PAGE.read_text("utf-8"))
    PAGE.write_text(page, "utf-8")
