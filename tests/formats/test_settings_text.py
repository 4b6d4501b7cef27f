"""The settings file shares the other files' decoding and their writer."""

import pytest

from sweeper_tui.storage import settings_file

TEXT = "# 我的扫雷设置\r\nwrap = true\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_settings_as_windows_saves_them_are_read_and_kept(tmp_path, encoding):
    path = tmp_path / "settings.toml"
    path.write_bytes(TEXT.encode(encoding))
    assert settings_file.read(path) == {"wrap": True}
    settings_file.write(path, {"mouse": False})
    assert path.read_bytes() == f"{TEXT}mouse = false\r\n".encode()
