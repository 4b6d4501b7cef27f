"""Write the table of bindings into docs/playing.md, after its `Keys` heading."""

import re
from pathlib import Path

from sweeper_tui.ui.bindings import BINDINGS

PAGE = Path(__file__).parent.parent / "docs" / "playing.md"


def key_table() -> str:
    rows = [
        f"| {' '.join(f'`{key}`' for key in binding.keys)} | {binding.description} | `{binding.action}` |\n"
        for binding in BINDINGS
    ]
    return "".join(["| Keys | What they do | Action |\n", "| --- | --- | --- |\n", *rows])


if __name__ == "__main__":
    page = re.sub(r"(?m)^\| Keys \|.*\n(\|.*\n)*", lambda _old: key_table(), PAGE.read_text("utf-8"))
    PAGE.write_text(page, "utf-8")
