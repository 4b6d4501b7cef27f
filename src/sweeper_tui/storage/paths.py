"""Where the database and the settings file are kept."""

import os
import sys
from pathlib import Path

from sweeper_tui.engine.errors import InputError

_APP = "sweeper-tui"
_DATABASE, _SETTINGS = "sweeper.db", "settings.toml"


def database_path(data_dir: str | None) -> Path:
    folder = _data_folder(data_dir).absolute()
    if blocking := next(filter(os.path.isfile, (folder, *folder.parents)), None):
        raise InputError("{path} is a file, but the data folder must be a folder.", path=blocking)
    return folder / _DATABASE


def _data_folder(chosen: str | None) -> Path:
    if chosen := chosen or os.environ.get("SWEEPER_DATA_DIR"):
        return Path(os.path.expanduser(chosen))
    source, _package, _storage = reversed(Path(__file__).parents[:3])
    if source.name == "src" and (source.parent / "scores" / "README.md").is_file():
        return source.parent / "scores"
    import platformdirs

    return _folder_holding(_DATABASE, platformdirs.user_data_path(_APP, appauthor=False))


def settings_path(chosen: str | None) -> Path:
    if chosen:
        return Path(os.path.expanduser(chosen)).absolute()
    import platformdirs

    return _folder_holding(_SETTINGS, platformdirs.user_config_path(_APP, appauthor=False)) / _SETTINGS


def _folder_holding(name: str, usual: Path) -> Path:
    """On macOS, platformdirs follows the XDG variables only since 4.6. A file from before that stays put."""
    if sys.platform == "darwin" and not os.path.exists(usual / name):
        earlier = Path.home() / "Library" / "Application Support" / _APP
        if os.path.exists(earlier / name):
            return earlier
    return usual
