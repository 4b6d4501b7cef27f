"""The manual's examples run, and its links and key table are current."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.key_table import PAGE, key_table
from sweeper_tui.ui import settings
from tests.screens.boards import CORNER

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "scores" / "README.md"])


def examples(language, starting=""):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))
        )
        if block.startswith(starting)
    ]


def shell_runs(block):
    """Windows has no bash, so cmd gets each line, less its comment and with printf's text as its input."""
    if sys.platform != "win32":
        yield {"args": ["bash", "-eo", "pipefail", "-c", block]}
        return
    for text, line in re.findall(r"(?m)^(?:printf '(.*)' \| )?([^#\n]+)", block):
        yield {"args": line, "shell": True, "input": text.replace("\\n", "\n").encode()}


@pytest.mark.parametrize("block", examples("sh", starting="sweeper "))
def test_commands(block, launch, tmp_path):
    launch(name="Ann").play(CORNER).open("E1").win().quit()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    printed = b""
    for command in shell_runs(block):
        done = subprocess.run(**command, cwd=tmp_path, env={**os.environ, "PATH": path}, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b""), command
        printed += done.stdout
    assert printed


@pytest.mark.parametrize("block", examples("pycon"))
def test_python(block):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "example", None, 0))
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("block", examples("toml"))
def test_settings(block, tmp_path):
    (tmp_path / "settings.toml").write_text(block)
    loaded, problems = settings.load(tmp_path / "settings.toml")
    assert problems == []
    assert loaded._replace(keys={}) == settings.Settings()


def test_the_key_table_is_the_bindings():
    assert key_table() in PAGE.read_text("utf-8"), "run make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text("utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_the_api_imports_without_curses_or_sqlite():
    code = "import sys; from sweeper_tui import *; print(sorted({'curses', 'sqlite3'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
