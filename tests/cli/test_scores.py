"""`sweeper scores` and `sweeper stats`."""

import csv
import io
import os
import subprocess
import sys

import pytest

from sweeper_tui.engine.spec import Spec
from sweeper_tui.records import Category, Kind, Mode
from sweeper_tui.text import text_width
from tests.driver import NOON_MS
from tests.storage.stock import BEGINNER, BOARD, EXPERT, database_in, finish, locked, tamper

COMMAND = [sys.executable, "-m", "sweeper_tui"]
FORMS = [["scores"], ["scores", "--json"], ["scores", "--csv"], ["stats"], ["stats", "--json"]]


@pytest.fixture
def database(tmp_path):
    return database_in(tmp_path)


@pytest.fixture
def mixed(database):
    def store(db):
        finish(db, Category(Spec(9, 9, 11)), time_ms=1)
        finish(db, EXPERT, time_ms=90_000)
        finish(db, time_ms=7000, name="小明")
        finish(db, time_ms=5000, at=NOON_MS + 1)
        finish(db, won=False, avoidable=True, at=NOON_MS + 2)
        finish(db, time_ms=2, ranked=False)
        finish(db, BEGINNER._replace(mode=Mode.NO_GUESS), time_ms=3)

    database.write(store)


def test_a_win_on_the_screen_is_in_the_json(launch, sweeper):
    launch(name="Ada").play(BOARD).open("B2").wait(2).open("A3", "C1").quit()
    assert sweeper("scores", "--json").json == [
        {
            "rank": 1,
            "name": "Ada",
            "time_ms": 2000,
            "width": 3,
            "height": 3,
            "mines": 2,
            "mode": "classic",
            "grade": None,
            "played_at": "2027-01-04T12:00:02Z",
            "id": 1,
            "bbbv": 2,
            "bbbv_per_second": 1.0,
            "clicks": 3,
            "efficiency": 0.667,
        }
    ]


@pytest.mark.usefixtures("mixed")
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], [(1, 5000), (2, 7000), (1, 90_000), (1, 3), (1, 1)]),
        (["--level", "Expert"], [(1, 90_000)]),
        (["--level", "beginner"], [(1, 5000), (2, 7000), (1, 3)]),
        (["--level", "beginner", "--mode", "classic"], [(1, 5000), (2, 7000)]),
        (["--mode", "daily"], []),
    ],
)
def test_each_table_has_its_own_ranks(sweeper, options, expected):
    entries = sweeper("scores", "--json", *options).json
    assert [(entry["rank"], entry["time_ms"]) for entry in entries] == expected
    rows = csv.DictReader(io.StringIO(sweeper("scores", "--csv", *options).out))
    assert list(rows) == [
        {key: "" if value is None else str(value) for key, value in entry.items()} for entry in entries
    ]


@pytest.mark.usefixtures("mixed")
def test_columns_line_up_around_a_chinese_name(sweeper):
    title, *lines = sweeper("scores", "--level", "beginner", "--mode", "classic").out.splitlines()
    assert title == "Beginner"
    assert [line.split()[:3] for line in lines[1:]] == [["1", "Ada", "5.000"], ["2", "小明", "7.000"]]
    assert len(set(map(text_width, lines))) == 1


@pytest.mark.usefixtures("mixed")
def test_statistics_keep_kinds_and_players_apart(sweeper):
    beginner = "stats", "--level", "beginner", "--mode", "classic"
    keys = "kind", "games", "win_rate", "best_ms", "median_ms", "longest_streak", "avoidable_losses"
    assert [[entry[key] for key in keys] for entry in sweeper(*beginner, "--json").json] == [
        ["ranked", 3, 2 / 3, 5000, 6000, 2, 1],
        ["practice", 1, 1, 2, 2, 1, 0],
    ]
    assert [entry["recent_ms"] for entry in sweeper("stats", "--json", "--name", "小明").json] == [[7000]]
    assert sweeper("stats", "--json", "--name", "\udcff").json == []
    assert "Beginner (ranked) Games 3 Wins 2 Win rate 67%" in " ".join(sweeper(*beginner).out.split())


@pytest.mark.parametrize("kind", Kind)
def test_only_imported_wins_hide_the_win_rate_and_the_streak(sweeper, tmp_path, kind):
    for number in range(5):
        database_in(tmp_path).write(finish, at=NOON_MS + number)
    tamper(tmp_path / "sweeper.db", f"UPDATE games SET kind = '{kind}'")
    (entry,), text = sweeper("stats", "--json").json, " ".join(sweeper("stats").out.split())
    hidden = kind is Kind.IMPORTED
    assert [entry[key] for key in ("wins_only", "win_rate", "current_streak", "longest_streak")] == (
        [True, None, None, None] if hidden else [False, 1, 5, 5]
    )
    assert ("These games are all wins" in text, "Win rate 100% Streak 5" in text) == (hidden, not hidden)


def test_reading_an_empty_folder_creates_nothing(sweeper, tmp_path):
    outputs = [sweeper(*form, "--data-dir", tmp_path / "none").out for form in FORMS]
    assert [out[:11] for out in outputs] == ["No ranked w", "[]\n", "rank,name,t", "No finished", "[]\n"]
    assert not (tmp_path / "none").exists()


@pytest.mark.usefixtures("mixed")
def test_scores_can_be_read_while_a_game_is_writing(sweeper, database):
    with locked(database.path):
        assert len(sweeper("scores", "--json").json) == 5


@pytest.mark.parametrize("form", FORMS, ids=" ".join)
def test_a_data_folder_that_is_a_file_gets_one_line(sweeper, form):
    status, out, err = sweeper(*form, "--data-dir", __file__)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert __file__ in err


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "\t=1", "\r=1", '"=1', "a;=1", "a,=1"]
)
@pytest.mark.parametrize("separator", ",;")
def test_no_formula_reaches_a_spreadsheet(sweeper, database, name, separator):
    database.write(finish)
    database.write(lambda db: db.execute("UPDATE players SET name = ?", [name]))
    _heading, row = csv.reader(io.StringIO(sweeper("scores", "--csv").out), delimiter=separator)
    assert not any(cell.lstrip(' "').startswith(tuple("=+-@＝")) for cell in row)


@pytest.mark.parametrize("form", FORMS, ids=" ".join)
def test_no_control_character_reaches_the_terminal(sweeper, database, form):
    database.write(finish)
    tamper(database.path, "UPDATE players SET name = char(27, 91, 50, 74, 155, 7, 127, 8238)")
    assert sweeper(*form).out.replace("\r\n", "").replace("\n", "").isprintable()


@pytest.mark.usefixtures("mixed")
@pytest.mark.parametrize("form", FORMS[:4], ids=" ".join)
def test_a_closed_pipe_is_no_error(form):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        ran = subprocess.run([*COMMAND, *form], stdout=pipe, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.usefixtures("mixed")
@pytest.mark.parametrize(
    ("encoding", "options", "written"),
    [
        ("ascii", [], rb"\u5c0f\u660e"),
        ("gbk", [], "小明".encode("gbk")),
        ("cp1252", ["--json"], rb'"\u5c0f\u660e"'),
        ("cp1252", ["--csv"], "小明".encode()),
    ],
)
def test_output_that_is_not_utf_8_keeps_the_name(monkeypatch, encoding, options, written):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    assert written in subprocess.run([*COMMAND, "scores", *options], capture_output=True, check=True).stdout


def test_a_long_list_lines_up_and_is_whole_across_its_batches(sweeper, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper_tui.cli.shared.printing._BATCH", 2)
    names = ["Al", "Bo", "Cy", "欧阳修远", "Di"]
    for number, name in enumerate(names):
        database_in(tmp_path).write(finish, name=name, time_ms=10**number * 100, at=NOON_MS + number)
    _title, _heading, *lines = sweeper("scores").out.splitlines()
    assert [line.split()[1] for line in lines] == names
    assert len({text_width(line) for line in lines}) == 1
    assert [entry["name"] for entry in sweeper("scores", "--json").json] == names
