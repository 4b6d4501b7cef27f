"""Where the database and the settings file are kept."""

import os
from pathlib import Path

_APP = "sweeper-tui"


def database_path(data_dir: str | None) -> Path:
    return _data_folder(data_dir).absolute() / "sweeper.db"


def _data_folder(chosen: str | None) -> Path:
    if chosen := chosen or os.environ.get("SWEEPER_DATA_DIR"):
        return Path(os.path.expanduser(chosen))
    source, _package, _storage = reversed(Path(__file__).parents[:3])
    if source.name == "src" and (source.parent / "scores" / "README.md").is_file():
        return source.parent / "scores"
    import platformdirs

    return platformdirs.user_data_path(_APP, appauthor=False)


def settings_path(chosen: str | None) -> Path:
    if chosen:
        return Path(os.path.expanduser(chosen)).absolute()
    import platformdirs

    return platformdirs.user_config_path(_APP, appauthor=False) / "settings.toml"
