"""`sweeper import` of replay files, and `sweeper export`."""

import os
import random

import pytest

from sweeper_tui.engine.measures.metrics import figures
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import Spec
from sweeper_tui.formats.code import parse_challenge, parse_code
from sweeper_tui.formats.files import WRITTEN_SUFFIXES, read_recording, write_recording
from sweeper_tui.records import Category, Kind, Mode
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.finished.games import result_of
from tests.driver import NOON_MS
from tests.formats.builders import REPLAYS, evfs
from tests.formats.mvf_builders import CLONES
from tests.formats.players import keyboard_game, winning_game, with_mouse
from tests.storage.stock import BEGINNER, BOARD, database_in, finish, game_on, snapshot, stored, tamper

SPEC = Spec(16, 16, 40)


def summary(added=0, known=0, failed=0, skipped=0, owner="Ada", own=False, is_new=True):
    new_player = "New players: 1.\n" if added and is_new and not own else ""
    second_line = f"Skipped: {skipped} (files that are not replays).\n" if skipped else ""
    claim = "  you" if own else f"\nIf they are yours, claim them with: sweeper players merge {owner}"
    owners = f"They belong to:\n  {owner}  {added} game{'s' * (added > 1)}{claim}\n" if added else ""
    return f"Imported: {added}. Already stored: {known}. Failed: {failed}.\n{new_player}{second_line}{owners}"


def write_game(path, seed=0, player="Ada", played_at_ms=NOON_MS, **outcome):
    game = game_on(BEGINNER, seed=seed, **({"won": True} | outcome))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_recording(path, Recording(game.field, game.moves, player, played_at_ms))
    return path


def test_a_folder_is_searched_through_and_a_bad_file_stops_nothing(sweeper, tmp_path):
    folder = tmp_path / "replays"
    write_game(folder / "deep" / "er" / "one.EVF", 1)
    write_game(folder / "two.rawvf", 2, won=False)
    (folder / "bad\x9b2J.avf").write_bytes(b"junk")
    (folder / "cut.evf").write_bytes((folder / "deep" / "er" / "one.EVF").read_bytes()[:40])
    (folder / "notes.txt").write_text("Not a game.")
    (tmp_path / "board.txt").write_text(BOARD)
    status, out, err = sweeper("import", tmp_path / "missing.rmv", tmp_path / "board.txt", folder)
    assert (status, out) == (1, summary(added=2, failed=4, skipped=1))
    causes = ["missing.rmv: No such file", "no game", "bad 2J.avf: ", "cut.evf: The file is cut off"]
    assert all(cause in line for cause, line in zip(causes, err.splitlines(), strict=True))
    assert sweeper("import", folder).out == summary(known=2, failed=2, skipped=1)
    assert {(game.kind, game.won, game.avoidable is None) for game in stored(tmp_path)} == {
        (Kind.IMPORTED, True, True),
        (Kind.IMPORTED, False, False),
    }
    assert sweeper("scores", "--json").json == []


def test_a_folder_of_every_kind_of_replay(sweeper, tmp_path):
    folder = tmp_path / "replays"
    write_game(folder / "converted.rawvf", 1).rename(folder / "converted.txt")
    games = [write_game(tmp_path / f"{seed}.evf", seed).read_bytes() for seed in (2, 3, 4)]
    (folder / "set.evfs").write_bytes(evfs(games[0], b"\x09junk", *games[1:])[:-9])
    field = place_mines(SPEC, (0, 0), 1)
    events, _ = with_mouse(winning_game(random.Random(1), field), 1)
    (folder / "clone.MVF").write_bytes(CLONES["2007.mvf"](field, events))
    (folder / "photo.jpg").write_bytes(b"\xff\xd8")
    (folder / "board.txt").write_text(BOARD)
    status, out, err = sweeper("import", folder)
    assert (status, out) == (1, summary(added=4, failed=2, skipped=2))
    assert "set.evfs#2: The file claims version 9" in err
    assert "set.evfs: The file is cut off" in err


def test_wildcards_that_the_shell_left_are_expanded(sweeper, tmp_path):
    for seed, name in enumerate(["[a] 1.evf", "[a] 2.evf", "a 3.evf", "[a] 4.rawvf"]):
        write_game(tmp_path / "[mine]" / name, seed)
    assert sweeper("import", tmp_path / "[mine]" / "[a] ?.evf") == (0, summary(added=2), "")
    assert sweeper("import", tmp_path / "[m*" / "*.evf").out == summary(added=1, known=2, is_new=False)
    status, out, err = sweeper("import", tmp_path / "*.avf")
    assert (status, out, "No file has such a name" in err) == (1, summary(failed=1), True)


def test_more_files_than_one_transaction_takes(sweeper, tmp_path):
    for seed in range(130):
        write_game(tmp_path / "replays" / f"{seed}.evf", seed % 120)
    assert sweeper("import", tmp_path / "replays") == (0, summary(added=120, known=10), "")


@pytest.mark.parametrize("seed", range(3))
def test_one_game_in_every_format_is_stored_once(sweeper, tmp_path, seed):
    field = place_mines(SPEC, (0, 0), seed)
    events, game = with_mouse(winning_game(random.Random(seed), field), 2)
    for name, build in REPLAYS.items():
        (tmp_path / name).write_bytes(build(field, events))
    assert sweeper("import", *(tmp_path / name for name in REPLAYS)).out == summary(1, len(REPLAYS) - 1)
    assert [(found.time_ms, found.clicks) for found in stored(tmp_path)] == [
        (figures(game).time_ms, figures(game).clicks)
    ]


@pytest.mark.parametrize("seed", range(25))
def test_an_exported_game_is_recognised_when_it_comes_back(sweeper, tmp_path, seed):
    rng, category = random.Random(seed), Category(SPEC, Mode.NO_GUESS if seed % 2 else Mode.CLASSIC)
    game = keyboard_game(rng, place_mines(SPEC, (0, 0), seed))
    for mine in game.field.mine_cells():
        game.reveal(mine, game.moves[-1].time_ms)
    saved = snapshot(category, game)
    result = result_of(game, category, saved.uid, Kind.RANKED, "", NOON_MS)
    database_in(tmp_path).write(games.finish, result, saved)
    files = [tmp_path / "game.evf", tmp_path / "game.rawvf"]
    for file in files:
        assert sweeper("export", 1, file) == (0, "", "")
    assert sweeper("import", *files).out == summary(known=2)


def test_a_copy_that_has_lost_its_date_is_still_recognised(sweeper, tmp_path):
    database_in(tmp_path).write(finish, at=NOON_MS // 2)
    assert sweeper("import", write_game(tmp_path / "a.rawvf", played_at_ms=None)).out == summary(known=1)


def test_another_game_with_the_same_board_and_time_is_not_a_copy(sweeper, tmp_path):
    database_in(tmp_path).write(finish)
    game = game_on(BEGINNER, won=True)
    game.moves[1] = game.moves[1]._replace(time_ms=500)
    write_recording(tmp_path / "rival.evf", Recording(game.field, game.moves, "Bo", NOON_MS))
    assert sweeper("import", tmp_path / "rival.evf").out == summary(added=1, owner="Bo")


def test_a_sound_copy_of_a_game_with_damaged_moves_is_imported(sweeper, tmp_path):
    database_in(tmp_path).write(finish)
    tamper(tmp_path / "sweeper.db", "UPDATE replays SET moves = x'00'")
    assert "damaged" in sweeper("export", 1).err
    assert sweeper("import", write_game(tmp_path / "a.evf"), "--yes").out.startswith(
        summary(added=1, own=True)
    )


@pytest.mark.parametrize(("modified", "dated"), [(10**9, 10**12), (-5, 0)])
def test_a_file_with_no_date_is_dated_by_its_last_change(sweeper, tmp_path, modified, dated):
    file = write_game(tmp_path / "a.rawvf", played_at_ms=None)
    os.utime(file, (modified, modified))
    assert sweeper("import", file).status == 0
    assert stored(tmp_path)[0].played_at_ms == dated


def test_a_name_from_a_file_is_plain_short_text(sweeper, tmp_path):
    file = write_game(tmp_path / "a.rawvf", player="NAME")
    file.write_bytes(file.read_bytes().replace(b"NAME", b"\x1b]0;x\x07" + b"y" * 50))
    sweeper("import", file)
    assert stored(tmp_path)[0].name == "]0;x " + "y" * 15


def test_import_works_with_standard_error_closed(sweeper, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stderr", None)
    assert sweeper("import", write_game(tmp_path / "a.evf")).out == summary(added=1)


def test_import_stops_at_a_database_it_cannot_use(sweeper, tmp_path):
    (tmp_path / "sweeper.db").write_text("Not a database. " * 20)
    status, out, err = sweeper("import", write_game(tmp_path / "a.evf"), write_game(tmp_path / "b.evf", 1))
    assert (status, out, err.count("damaged")) == (2, "", 1)


@pytest.mark.parametrize("suffix", WRITTEN_SUFFIXES)
def test_export_overwrites_only_when_forced(sweeper, tmp_path, suffix):
    database_in(tmp_path).write(finish)
    file = tmp_path / f"GAME{suffix.upper()}"
    file.write_text("precious")
    status, _out, err = sweeper("export", 1, file)
    assert (status, "--force" in err, file.read_text()) == (2, True, "precious")
    assert sweeper("export", 1, file, "--force").status == 0
    assert read_recording(file).field == database_in(tmp_path).read(games.recording, 1).field


def test_export_with_no_file_prints_the_code_of_the_board_and_its_start(sweeper, launch):
    launch(name="Ada").play(BOARD).open("C1").win().quit()
    assert parse_code(sweeper("export", 1).out) == (Minefield.parse(BOARD), (2, 0))
    rival = parse_challenge(sweeper("export", 1, "--challenge").out)
    assert (rival.start, rival.player, rival.won) == ((2, 0), "Ada", True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(([number], "no game number") for number in ("2", "0", "one", "²", "9" * 19, "")),
        (["1", "game.avf"], "must end in"),
        (["1", "--challenge", "game.evf"], "takes no file"),
        (["1", "nowhere/game.evf"], "No such file"),
    ],
)
def test_a_bad_export_gets_one_line_and_writes_nothing(sweeper, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    database_in(tmp_path).write(finish)
    status, out, err = sweeper("export", *arguments)
    assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)
    assert os.listdir() == ["sweeper.db"]
