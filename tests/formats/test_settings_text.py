"""The settings file as people save and type it."""

import pytest

from sweeper_tui.engine.errors import InputError
from sweeper_tui.storage import settings_file
from sweeper_tui.ui.settings import Settings, load

TEXT = "# 我的扫雷设置\r\nwrap = true\r\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_as_windows_saves_them_are_read_and_kept(path, encoding):
    path.write_bytes(TEXT.encode(encoding))
    assert load(path) == (Settings(wrap=True), [])
    settings_file.write(path, {"mouse": False})
    assert path.read_bytes() == f"{TEXT}mouse = false\r\n".encode()


@pytest.mark.parametrize(
    "comment", ["我的設定".encode("big5"), "设置".encode("gbk"), "Настройки".encode("cp1251")]
)
def test_a_comment_in_another_encoding_is_never_rewritten(path, comment):
    before = b"# " + comment + b"\nwrap = true\n"
    path.write_bytes(before)
    assert load(path) == (Settings(wrap=True), [])
    settings_file.write(path, {"mouse": False})
    assert path.read_bytes() == before + b"mouse = false\n"


@pytest.mark.parametrize(
    "line",
    [
        "mouse = False",
        "MOUSE=FALSE  # no thanks",
        "mouse = off",
        "mouse = No",
        "mouse = 0",
        "mouse = ｏｆｆ",
        "mouse = off.",
        "# an old Mac's line end\rmouse = false",
        "mouse = “off”",
        "mouse: false",
        "mouse ＝ false",
        "mouse = false;",
        "\xa0 mouse\xa0=\xa0false",
    ],
)
def test_a_switch_as_people_write_it(path, line):
    path.write_text(f"theme = High-Contrast\n{line}\nside panel = off\n[Keys]\nflag = ctrl+f\n", "utf-8")
    wanted = Settings(theme="high-contrast", mouse=False, side_panel=False, keys={"flag": ("ctrl+f",)})
    assert load(path) == (wanted, [])
    settings_file.write(path, {"wrap": True})
    assert load(path) == (wanted._replace(wrap=True), [])


@pytest.mark.parametrize("line", ['theme = "classic', "theme =", "theme classic", "wrap = false", "[keys"])
def test_a_line_that_cannot_be_read_costs_only_itself(path, line):
    text = f"wrap = true\n{line}\nmouse = false\n"
    path.write_text(text)
    settings, (problem,) = load(path)
    assert settings == Settings(wrap=True, mouse=False)
    assert "line 2" in str(problem)
    with pytest.raises(InputError, match="only for this run"):
        settings_file.write(path, {"timer": False})
    assert path.read_text() == text
