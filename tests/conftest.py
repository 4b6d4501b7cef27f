import pytest

from sweeper_tui.wording import i18n
from tests.driver import Player


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """No test sees the user's language, settings or scores."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "LINES", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("SWEEPER_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    # Windows is asked for this folder, whatever the usual variables say.
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "config"))
    yield
    i18n.use_language(i18n.ENGLISH)


@pytest.fixture
def launch(tmp_path):
    """Starts the game in memory, as often as it is called, always on the same files."""
    players = []

    def start(*args, **options):
        for earlier in players:
            earlier.store.flush()  # a real launch takes longer than a write
        players.append(Player(tmp_path, *args, **options))
        return players[-1]

    yield start
    for player in players:
        player.quit()


@pytest.fixture
def player(launch):
    return launch(glyphs="ascii")
