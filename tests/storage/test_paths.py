from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from sweeper_tui.storage import paths


def test_the_option_beats_the_variable_and_both_become_absolute(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SWEEPER_DATA_DIR", "variable")
    assert paths.database_path(None) == tmp_path / "variable" / "sweeper.db"
    assert paths.database_path("option") == tmp_path / "option" / "sweeper.db"
    assert paths.database_path("~/games") == Path.home() / "games" / "sweeper.db"


@pytest.mark.parametrize(
    ("packages", "has_scores", "in_checkout"),
    [("src", True, True), ("src", False, False), ("site-packages", True, False)],
)
def test_only_a_checkout_keeps_its_own_scores(monkeypatch, tmp_path, packages, has_scores, in_checkout):
    monkeypatch.setenv("SWEEPER_DATA_DIR", "")
    monkeypatch.setattr(paths, "__file__", str(tmp_path / packages / "sweeper_tui" / "storage" / "paths.py"))
    if has_scores:
        (tmp_path / "scores").mkdir()
        (tmp_path / "scores" / "README.md").touch()
    users_folder = platformdirs.user_data_path("sweeper-tui", appauthor=False)
    assert paths.database_path(None).parent == (tmp_path / "scores" if in_checkout else users_folder)


@pytest.mark.parametrize("find", [paths.database_path, paths.settings_path])
def test_on_macos_a_file_is_still_found_where_an_older_platformdirs_put_it(monkeypatch, tmp_path, find):
    monkeypatch.setenv("SWEEPER_DATA_DIR", "")
    monkeypatch.setattr(paths, "__file__", str(tmp_path / "lib" / "sweeper_tui" / "storage" / "paths.py"))
    usual = find(None)
    earlier = Path.home() / "Library" / "Application Support" / "sweeper-tui" / usual.name
    assert usual.is_relative_to(tmp_path)
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="darwin"))
    assert find(None) == usual
    for path in (earlier, usual):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        assert find(None) == path
