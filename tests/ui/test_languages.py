"""The catalogues, how the language is chosen, and every screen in every language."""

import ctypes
import io
import pkgutil
import re
import sys
from gettext import GNUTranslations
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from babel.messages.mofile import write_mo

from scripts import update_catalogues as catalogues
from sweeper_tui import screens
from sweeper_tui.cli import COMMANDS, main
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.screens.base import Screen
from sweeper_tui.screens.records.details import DetailsScreen
from sweeper_tui.solver.explaining.hints import find_hint
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.solver.patterns.catalogue import Pattern
from sweeper_tui.term.events import NAMED_KEYS
from sweeper_tui.text import text_width, wrap
from sweeper_tui.ui.widgets.footer import MESSAGE_ROWS
from sweeper_tui.wording import i18n
from sweeper_tui.wording.explaining.hints import hint_pages
from sweeper_tui.wording.i18n import _
from tests.coaching import import_games
from tests.driver import Player
from tests.puzzles.solver_at_keys import fail, give_up, opened, solve
from tests.solver.games import positions_of_a_game
from tests.storage.stock import switch

TRANSLATIONS = sorted(path.stem for path in catalogues.LOCALES.glob("*.po"))
LANGUAGES = ["en", *TRANSLATIONS]
CHINESE = ["zh_CN", "zh_TW"]
PLAY = {"en": "Play", "zh_CN": "开始游戏", "zh_TW": "開始遊戲"}


# The catalogues.


@pytest.fixture(scope="module")
def messages():
    return catalogues.extract()


def catalogue(language):
    return catalogues.read(catalogues.LOCALES / f"{language}.po")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|%(?:\(\w+\))?[sr]", text))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_message_is_translated_and_none_is_stale(language, messages):
    found = catalogue(language)
    wanted, have = ({(m.context, *forms(m.id)) for m in each if m.id} for each in (messages, found))
    assert have == wanted, "run: make catalogues"
    assert catalogues.untranslated(found) == []
    assert [message.id for message in found if message.fuzzy] == []
    assert not found.obsolete


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_translations_keep_the_placeholders(language):
    for message in filter(lambda message: message.id, catalogue(language)):
        english = [placeholders(text) for text in forms(message.id)]
        for text in forms(message.string):
            assert placeholders(text) in english, text
        assert placeholders(forms(message.string)[-1]) == english[-1], message.id


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_compiled_catalogue_matches_its_source(language):
    fresh = io.BytesIO()
    write_mo(fresh, catalogue(language))
    installed = (catalogues.LOCALES / f"{language}.mo").read_bytes()
    # The header holds the time of compiling.
    have, wanted = (
        GNUTranslations(io.BytesIO(data))._catalog | {"": ""} for data in (installed, fresh.getvalue())
    )
    assert have == wanted, "install again: make test"


@pytest.mark.parametrize(("language", "encoding"), [("zh_CN", "gb2312"), ("zh_TW", "big5")])
def test_each_variety_keeps_to_its_own_characters(language, encoding):
    texts = "".join(text for message in catalogue(language) for text in forms(message.string))
    assert {character for character in texts if not character.encode(encoding, "ignore")} == set()


def test_updating_keeps_translations_drops_stale_ones_and_starts_a_language(tmp_path, monkeypatch, capsys):
    def update(source, *arguments):
        (tmp_path / "game.py").write_text(source)
        monkeypatch.setattr(sys, "argv", ["update_catalogues", *arguments])
        catalogues.main()
        return german.read_text(encoding="utf-8")

    monkeypatch.setattr(catalogues, "SOURCE", tmp_path)
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    german = tmp_path / "de.po"
    started = update('_("Mines")\n_("Flag it")', "de")
    german.write_text(re.sub(r'(msgid "[^"]+"\nmsgstr )""', r'\1"Minen"', started))
    source = '_("Mines")\n# Translators: a verb.\nf"{_(\'Flag it!\')}"\nngettext("a day", "days", n)'
    text = update(source)
    assert 'msgid "Mines"\nmsgstr "Minen"' in text
    assert '#. Translators: a verb.\n#: game.py\nmsgid "Flag it!"\nmsgstr ""' in text
    assert 'msgid_plural "days"\nmsgstr[0] ""\nmsgstr[1] ""' in text
    assert not re.search(r'"Flag it"|fuzzy|Date|@', text)
    assert "de.po: 2 of 3 messages left" in capsys.readouterr().out
    assert update(f"\n\n{source}") == text


# Choosing the language.


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("LANG=zh_CN.UTF-8", "zh_CN"),
        ("LANG=zh_SG.UTF-8", "zh_CN"),
        ("LANG=zh_TW.UTF-8", "zh_TW"),
        ("LANG=zh_HK.UTF-8", "zh_TW"),
        ("LANG=zh-Hans-HK", "zh_CN"),
        ("LANG=C", "en"),
        ("LANG=tlh_AQ.UTF-8", "en"),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=zh_TW.UTF-8", "zh_TW"),
        ("LC_MESSAGES=zh_TW.UTF-8 LC_ALL=zh_CN.UTF-8", "zh_CN"),
        ("LANG=zh_CN.UTF-8 LC_ALL=", "zh_CN"),
        ("LC_ALL=en_US.UTF-8 LANGUAGE=tlh:zh_TW:zh_CN", "zh_TW"),
        ("LANG=zh_CN.UTF-8 LANGUAGE=en_GB:zh_CN", "en"),
        ("LC_ALL=C LANGUAGE=zh_CN", "en"),
    ],
)
def test_the_locale_variables_choose_the_language(launch, monkeypatch, variables, language):
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert PLAY[language] in launch().selected


@pytest.mark.parametrize(
    ("code", "language"), [(0x804, "zh_CN"), (0x404, "zh_TW"), (0xC04, "zh_TW"), (0x409, "en"), (0, "en")]
)
def test_windows_gives_its_display_language_unless_a_variable_is_set(monkeypatch, code, language):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: code)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(i18n, "sys", SimpleNamespace(platform="win32"))
    assert i18n.system_language({}) == language
    assert i18n.system_language({"LANG": "en_GB"}) == "en"


def test_the_option_beats_the_locale(monkeypatch, capsys):
    monkeypatch.setenv("LANG", "zh_CN.UTF-8")
    for arguments in [], ["--lang", "zh-hk"], ["--lang=en"]:
        assert main(["scores", *arguments]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "还没有计入排名的胜局。",
        "還沒有計入排名的勝局。",
        "No ranked wins yet.",
    ]
    assert main(["scores", "--lang", "tlh"]) == 2
    assert "没有“tlh”这种语言" in capsys.readouterr().err


def test_the_setting_takes_effect_at_once_and_beats_the_locale_next_time(launch, monkeypatch):
    player = launch().choose("Settings").choose("Language")
    for _language in LANGUAGES[: LANGUAGES.index("zh_CN")]:
        player.press("right")
    assert re.search("语言 +简体中文", player.selected)
    player.quit()
    monkeypatch.setenv("LANG", "zh_TW.UTF-8")
    assert PLAY["zh_CN"] in launch().selected
    assert PLAY["en"] in launch(language="en").selected  # as --lang passes it


@pytest.mark.parametrize(
    ("encoding", "asked", "shown"),
    [
        ("ascii", "zh_CN", "en"),
        ("iso8859-1", "zh_TW", "en"),
        ("big5", "zh_CN", "en"),
        ("gbk", "zh_CN", "zh_CN"),
        ("big5", "zh_TW", "zh_TW"),
    ],
)
def test_english_stands_in_where_the_encoding_cannot_show_chinese(launch, encoding, asked, shown):
    player = launch(encoding=encoding, language=asked)
    assert PLAY[shown] in player.selected
    player.choose(_("Settings"))
    assert (asked if shown == "en" else _("English")) in player.text


def test_commands_print_english_where_the_encoding_cannot_show_chinese(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # or Windows would get UTF-8
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    assert main(["scores", "--lang", "zh_CN"]) == 0
    assert sys.stdout.buffer.getvalue().strip() == b"No ranked wins yet."


# The command line.


@pytest.mark.parametrize("language", CHINESE)
@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_translated_and_fits(language, command, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help", "--lang", language])
    text = capsys.readouterr().out
    usage, *rest = text.split("\n\n")
    first, *later = usage.splitlines()
    assert first.startswith("用法：sweeper")
    assert {len(line) - len(line.lstrip()) for line in later} <= {text_width(first[: first.index("[")])}
    assert max(map(text_width, text.splitlines())) <= 80
    assert not re.search(r"\b(options|arguments|the|this)\b", "".join(rest))


@pytest.mark.parametrize(
    "arguments",
    ["--nope", "--level", "--level x", "--mines x", "--daily --resume", "--daily=x", "inspect"],
)
def test_argparse_errors_are_translated(arguments, capsys):
    assert main([*arguments.split(), "--lang=zh_CN"]) == 2
    assert not re.search("argument|invalid|expected|see", capsys.readouterr().err)


# The screens.

BOARD = """
.........
.........
.........
.*..*...*
....*....
.*.....*.
...*.....
*....*...
..*.....*
"""


def lesson_tour(from_menu, visit):
    yield from_menu("Learn").choose(_("Pattern book"))
    yield from visit("down", "down", "end")
    yield from_menu("Learn").press("down").choose(_("First steps"))
    yield from visit("enter", "space", "up", "left", "left", "space", "enter", "enter", "right", "space")
    yield from_menu("Learn").choose(_("Corners"))
    yield from visit("enter", "home", "right", "right", "space", *"iii")
    yield from_menu("Learn").choose(_("Expert"))


def puzzle_tour(player, from_menu, visit):
    yield from_menu("Learn")
    yield from visit(*["down"] * player.screen.selection.count)
    for entry in "Puzzles", "From your games":
        yield from_menu("Learn").choose(_(entry))
        if getattr(player.screen, "exercise", None):
            yield fail(player)
            yield from visit(*"iiniiiin")
    yield opened(player, "drill", Pattern.ONE_ONE, Pattern.H2, size=2)
    for answer in solve, give_up:
        yield answer(player).press("n")
    yield opened(player, "click_trainer", size=1)
    yield from visit("i", "i", "n", "enter", "n")
    yield from_menu("Learn").choose(_("Rush"))
    yield from visit("enter")
    for answer in solve, fail, fail, fail:
        yield answer(player)
    yield from visit("v")
    yield from_menu("Learn").choose(_("Coach"))
    import_games(player.folder, name="小明")
    yield from_menu("Learn").choose(_("Coach"))
    yield from visit("down", "right", "tab")


def unnamed_tour(player):
    folder, language = player.folder / "unnamed", player.context.settings.language
    Player(folder, language=language).play(BOARD).open("A1").lose().quit()
    named = Player(folder, language=language, name="小红")
    yield named
    yield named.press("down")
    named.quit()


def tour(player):
    """Visit every screen and dialog, stopping at each thing to be looked at."""

    def visit(*keys):
        for key in keys:
            yield player.press(key)

    def from_menu(label):
        for _screen_or_dialog in range(2 * len(player.stack.screens)):
            if player.stack.screens:
                player.press("esc")
        return player.press("home").choose(_(label))

    yield from visit(*["down"] * len(player.screen.menu.items))
    for label in "Leaderboard", "History", "Statistics":
        yield from_menu(label)
    yield from_menu("Help")
    yield from visit("pgdn", "pgdn")
    yield from_menu("Play a code")
    yield player.type("?\r")
    player.press("esc")

    yield player.play(BOARD)
    yield player.open("A1").win(12.5).wait(1)
    yield player.press("enter")
    yield player.type("小明\r")
    switch(player, "欧阳修远")
    for seconds in 101, 7:
        yield player.play(BOARD).open("A1").win(seconds).wait(1)
    yield from visit("enter", "e", "esc", "x", "n", "enter", "esc", "y", "esc", "b", "space")
    yield player.win(3).wait(1)

    player.play(BOARD).open("A1").flag("D1").wait(10).go("C1")
    yield from visit("f", "x", "p", "p", "n", "n", ":")
    yield player.type("Z99\r")
    yield player.open("C1")  # a chord on the wrong flag
    yield from visit("v", "down", "enter", "home", "right", "right", "right", "tab", "v", "space", "space")
    player.play(BOARD).open("A1")
    yield from visit(*"iiiiii", "o", "tab")
    yield player.lose()
    yield from visit("c")
    yield player.choose(_("Review the clicks"))
    yield from visit("tab", "right", "end", "q")
    yield player.choose(_("Watch the par route"))
    yield from visit("right")
    player.play(BOARD).open("A1")
    player.play(BOARD, ranked=False).open("A1").flag("D1")
    yield from_menu("Continue")
    yield from visit("x", "n")

    yield from_menu("History")
    yield from_menu("Statistics")
    yield from visit("down", "tab", "tab")
    yield from_menu("Difficulty")
    yield from visit("right", "end", "left", "up", "right", "right")
    yield player.choose(_("Custom"))
    yield player.type("0")
    yield from lesson_tour(from_menu, visit)
    yield from puzzle_tour(player, from_menu, visit)
    yield from_menu("Daily board")
    yield from visit("enter")
    yield from_menu("Watch the solver")
    yield from visit("space", "right")
    yield from_menu("Player")
    yield from visit("e", "esc", "m", "enter", "n", "m", "esc", "x", "n", "end", "enter")
    yield player.type("7\r")
    player.press("n")
    yield from_menu("Settings")
    yield player.choose(_("Keys"))
    yield from visit("enter", "esc", "end")
    yield from unnamed_tour(player)


@pytest.fixture
def tourist(tmp_path, monkeypatch, language):
    monkeypatch.chdir(tmp_path)  # so that the paths on screen are short, and hold no stray words
    player = Player(Path(), language=language)
    yield player
    player.quit()


def english_words(player):
    text = re.sub(r"\S*(sweeper\.db|settings\.toml)", "", player.text)
    for exempt in (
        player.screen._measured.code if isinstance(player.screen, DetailsScreen) else "",
        *getattr(player.screen, "text", "").split(),
        getattr(player.screen, "_action", ""),
    ):
        text = text.replace(exempt, "")  # a board code, or an action's name in the settings file
    names = {"BV", "ZiNi", "UTC", "ASCII", "Shift", "Ctrl", *re.findall("[a-z]+", " ".join(NAMED_KEYS))}
    return set(re.findall("[A-Za-z]{2,}", text)) - (names - {"space", "up", "down", "left", "right"})


def all_screens():
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
    found = [Screen]
    for kind in found:
        found += kind.__subclasses__()
    return {kind for kind in found if not kind.__subclasses__() and kind.__module__.startswith("sweeper_tui")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_and_is_translated(tourist, language):
    visited = set()
    for player in tour(tourist):
        screen = player.screen
        visited.add(type(screen))
        assert player.canvas.overflowed == [], player.text
        if language in CHINESE:
            assert not screen.covers_body, player.text
            assert english_words(player) == set(), player.text
            for hint in (screen.dialog or screen).shortcuts():
                assert f"{hint.keys} {hint.label}" in player.lines[-1], player.text
    assert visited >= all_screens()


@pytest.mark.parametrize("language", LANGUAGES)
def test_table_columns_line_up_under_their_headings(tourist):
    def span(line, text):
        start = text_width(line[: line.index(text)])
        return start, start + text_width(text)

    games = {"小明": 9, "Ann": 12, "欧阳 Li": 345}
    for name, seconds in games.items():
        switch(tourist, name)
        tourist.play(BOARD).open("A1").win(seconds).wait(1).press("enter")
    leaderboard = tourist.lines
    for lines in leaderboard, tourist.press("esc").choose(_("History")).lines:
        heading = next(line for line in lines if "3BV/s" in line)
        for name, seconds in games.items():
            line = next(line for line in lines if name in line)
            time = _("{seconds} s").format(seconds=f"{seconds}.000")
            assert span(line, name)[0] == span(heading, _("Name"))[0]
            assert span(line, time)[1] == span(heading, _("Time"))[1]


@pytest.mark.parametrize("language", CHINESE)
def test_hints_fit_the_message_rows_and_are_spaced_as_chinese_is(language):
    i18n.use_language(language)
    texts = {
        page.text
        for seed in range(6)
        for game in positions_of_a_game(LEVELS["expert"], seed, flagging=0.5)
        for page in hint_pages(find_hint(Position.of(game), game.spec.centre))
    }
    assert len(texts) > 100
    for text in texts:
        assert len(wrap(text, 78)) <= MESSAGE_ROWS, text
        assert not re.search(r"[a-z{}]|[，。：] |[一-鿿] [一-鿿]|[一-鿿][A-Z\d]|\d[一-鿿]", text), text
