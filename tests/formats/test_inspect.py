"""`sweeper inspect`, on our own files and, where they are at hand, on real ones."""

import csv
import json
import os
from pathlib import Path

import pytest

from sweeper_tui.cli import main
from sweeper_tui.cli.inspect import report
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.formats.files import REPLAY_SUFFIXES, play_file, write_recording
from tests.formats import builders, toollib
from tests.formats.players import script

FIELD = Minefield.parse("..*..\n.....\n..*..")
BOARD_FIGURES = {"width": 5, "height": 3, "mines": 2, "bbbv": 3, "openings": 2, "islands": 1, "zini": 3}
# A folder of other programs' replays, with their known figures in INDEX.tsv.
SAMPLES = Path(os.environ.get("SWEEPER_SAMPLES", ""))

needs_samples = pytest.mark.skipif(
    "SWEEPER_SAMPLES" not in os.environ, reason="other programs' replays are kept outside the repository"
)


@pytest.fixture
def inspect(capsys):
    def inspect(path: Path, *options: str) -> str:
        assert main(["inspect", str(path), "--lang", "en", *options]) == 0
        return capsys.readouterr().out

    return inspect


def test_a_games_figures(inspect, tmp_path):
    path = tmp_path / "a.evf"
    path.write_bytes(builders.evf4(FIELD, script("lc lr rc rr @0,2 lc lr"), b"Ada\x1b]0;x\x07"))
    of_game = {"won": False, "time_ms": 400, "bbbv_solved": 1, "left": 2, "right": 1, "double": 0}
    of_game |= {"player": "Ada ]0;x", "played_at": "2023-11-14T22:13:20Z"}
    assert json.loads(inspect(path, "--json")) == BOARD_FIGURES | of_game
    lines = [line.split(None, 1) for line in inspect(path).splitlines()]
    shown = {"Player": "Ada ]0;x", "Result": "lost", "Time": "0.400 s", "3BV/s": "2.500", "Efficiency": "33%"}
    assert dict(lines).items() >= shown.items()


def test_a_bare_board_has_no_game_figures(inspect, tmp_path):
    path = tmp_path / "a.mbf"
    path.write_bytes(builders.mbf(FIELD))
    of_game = dict.fromkeys(
        ["won", "time_ms", "bbbv_solved", "left", "right", "double", "player", "played_at"]
    )
    assert json.loads(inspect(path, "--json")) == BOARD_FIGURES | of_game
    assert inspect(path).split() == [
        "Size",
        "5x3",
        "Mines",
        "2",
        "3BV",
        "3",
        "Openings",
        "2",
        "Islands",
        "1",
        "ZiNi",
        "3",
    ]


def test_several_files_and_a_bad_one_among_them(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    games = [builders.evf4(FIELD, script("lc lr"), name) for name in (b"Ada", b"Bo")]
    Path("a.evfs").write_bytes(builders.evfs(*games))
    Path("b.mbf").write_bytes(builders.mbf(FIELD))
    assert main(["inspect", "*.evfs", "*.avf", "b.mbf", "--json"]) == 1
    out, err = capsys.readouterr()
    found = [(entry["file"], entry["player"], entry["bbbv"]) for entry in json.loads(out)]
    assert found == [("a.evfs#1", "Ada", 3), ("a.evfs#2", "Bo", 3), ("b.mbf", None, 3)]
    assert err == "sweeper: *.avf: No file has such a name.\n"
    assert main(["inspect", "b.mbf", "a.evfs#2"]) == 0
    blocks = capsys.readouterr().out.split("\n\n")
    assert [block.split()[:2] for block in blocks] == [["File", "b.mbf"], ["File", "a.evfs#2"]]


def test_a_bad_file_gets_one_line(tmp_path, capsys):
    path = tmp_path / "a.rmv"
    path.write_bytes(b"*rmv\0\1")
    assert main(["inspect", str(path), "--lang", "en"]) == 2
    assert capsys.readouterr() == ("", f"sweeper: {path}: The file is cut off.\n")


@needs_samples
def test_real_files_have_their_known_figures(inspect):
    rows = list(csv.DictReader((SAMPLES / "INDEX.tsv").read_text().splitlines(), delimiter="\t"))
    assert rows
    for row in rows:
        name = row.pop("file")
        expected = {key: json.loads(value or "null") for key, value in row.items()}
        assert json.loads(inspect(SAMPLES / name, "--json")).items() >= expected.items(), name


@needs_samples
def test_real_games_keep_their_figures_when_written_again(tmp_path):
    as_evf = {}
    for path in sorted(path for path in SAMPLES.iterdir() if path.suffix in REPLAY_SUFFIXES):
        replay = play_file(path)
        for copy in (tmp_path / f"{path.stem}.rawvf", tmp_path / f"{path.stem}.evf"):
            write_recording(copy, replay.recording)
            assert report(play_file(copy)) == report(replay), copy.name
        as_evf[copy] = report(replay)
    assert toollib.reports(as_evf) == list(as_evf.values())
