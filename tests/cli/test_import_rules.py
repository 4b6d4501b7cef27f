"""Whose an import's games become, and what it keeps out. The model test has the same rules at random."""

import io
import shlex

import pytest

from sweeper_tui.engine.moves import Recording
from sweeper_tui.formats.files import write_recording
from sweeper_tui.records import DAY_MS
from sweeper_tui.session.learning.progress import Progress
from sweeper_tui.storage import ownership, players
from sweeper_tui.storage.finished import games
from sweeper_tui.storage.unfinished import daily
from tests.driver import NOON_MS, FakeClock, Player
from tests.screens.boards import CORNER
from tests.storage.stock import (
    BEGINNER,
    count_games,
    database_in,
    game_on,
    id_of,
    old_database,
    stored,
    tamper,
    unrelated_database,
)

ASKED = "the same person? [y/N]"


class Computer:
    """A data folder, with the game and the commands that use it."""

    def __init__(self, folder, sweeper, clock):
        self.folder, self.database, self._sweeper, self._clock = folder, database_in(folder), sweeper, clock

    def another(self, name):
        return Computer(self.folder.with_name(name), self._sweeper, self._clock)

    def run(self, *arguments):
        ran = self._sweeper(*arguments, "--data-dir", self.folder)
        assert ran.status == 0, ran.err
        return ran.out

    def imports(self, other, *options):
        return self.run("import", other.folder if isinstance(other, Computer) else other, *options)

    def launch(self, name):
        return Player(self.folder, name=name, clock=self._clock).wait(60)

    def win(self, name):
        self.launch(name).play(CORNER).open("E1").win(self._clock.now / 1000).quit()  # no two are as fast
        return self

    @property
    def holdings(self):
        found = self.database.read(ownership.holdings)
        return {player.name: found[player.id] for player in self.database.read(players.everyone)}

    @property
    def games(self):
        return {name: holdings.games for name, holdings in self.holdings.items()}


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def desktop(tmp_path, sweeper, clock):
    return Computer(tmp_path / "desktop", sweeper, clock)


@pytest.fixture
def laptop(tmp_path, sweeper, clock):
    return Computer(tmp_path / "laptop", sweeper, clock)


@pytest.fixture
def typing(monkeypatch):
    """Puts the commands on a terminal, at which this will be typed."""

    def will_type(text):
        monkeypatch.setattr("sweeper_tui.cli.import_games.has_terminal", lambda: True)
        monkeypatch.setattr("sys.stdin", io.StringIO(text))

    return will_type


@pytest.fixture
def replay(tmp_path):
    def write(name, seed=1):
        game, path = game_on(BEGINNER, won=True, seed=seed), tmp_path / f"{seed}.evf"
        write_recording(path, Recording(game.field, game.moves, name, NOON_MS))
        return path

    return write


@pytest.fixture(params=["database", "replay"])
def another_s(request, laptop, replay):
    """Each call gives something to import, with one more game by someone called S."""
    seeds = iter(range(1, 9))
    return lambda: laptop.win("S") if request.param == "database" else replay("S", next(seeds))


# Nothing stored changes.


def test_a_merge_on_another_machine_costs_nobody_here_a_win_or_a_streak(desktop, laptop, clock):
    for _day in range(2):
        clock.now += DAY_MS / 1000
        for name in "A", "B":
            desktop.launch(name).choose("Daily board").press("enter", "space").win().quit()
    before = stored(desktop.folder)
    laptop.imports(desktop)
    laptop.run("players", "merge", "B", "A", "--yes")
    assert [game.kind for game in stored(laptop.folder)].count("practice") == 2
    assert desktop.imports(laptop) == "Imported: 0. Already stored: 4. Failed: 0.\n"
    assert stored(desktop.folder) == before
    assert desktop.database.read(daily.streak, id_of(desktop.database, "B"), clock.utc_day()) == 2


def test_a_name_given_elsewhere_renames_nobody_here(desktop, laptop):
    laptop.imports(desktop.win(None))
    laptop.run("players", "rename", "Player", "Ann")
    desktop.imports(laptop.win("Ann"))
    assert desktop.games == {"Player": 2}


def test_a_saved_game_stays_its_players_though_another_finishes_it_elsewhere(desktop, laptop):
    desktop.win("A").launch("B").play(CORNER).open("E1").quit()
    laptop.imports(desktop)
    laptop.run("players", "merge", "B", "A", "--yes")
    laptop.launch("A").choose("Continue").press("p").win().quit()
    desktop.imports(laptop)
    assert desktop.holdings == {"A": (1, 0, 0), "B": (1, 0, 0)}


# Namesakes.


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("y\n", {"S": 3}), ("是\nYES\n", {"S": 3}), *((no, {"S": 1, "S 2": 2}) for no in ("n\n", "\n"))],
)
def test_a_namesake_is_asked_about_once(desktop, another_s, typing, typed, expected):
    desktop.win("S")
    typing(typed)
    assert desktop.imports(another_s()).count(ASKED) == 1
    assert ASKED not in desktop.imports(another_s())
    assert desktop.games == expected


def test_yes_joins_namesakes_and_says_so(desktop, another_s, typing):
    typing("n\n")
    out = desktop.win("S").imports(another_s(), "--yes")
    assert (ASKED in out, "The S who arrived and the S here are now one player." in out) == (False, True)
    assert desktop.games == {"S": 2}


def test_with_nobody_to_ask_they_stay_apart_and_the_merge_command_is_given(desktop, another_s, sweeper):
    advice = desktop.win("S").imports(another_s()).splitlines()[-1]
    assert advice.startswith("Another S arrived, and is called S 2 here.")
    assert desktop.games == {"S": 1, "S 2": 1}
    assert sweeper(*shlex.split(advice.partition(": sweeper ")[2]), "--yes").status == 0
    desktop.imports(another_s())
    assert desktop.games == {"S": 3}


@pytest.mark.parametrize("key", [KeyboardInterrupt, EOFError], ids=["Ctrl-C", "Ctrl-D"])
def test_an_unanswered_question_stops_the_import_and_settles_nothing(
    desktop, another_s, typing, monkeypatch, sweeper, tmp_path, key
):
    def press(_question):
        raise key

    earlier = Computer(tmp_path / "earlier", sweeper, FakeClock()).win("T")
    desktop.win("S")
    typing("")
    monkeypatch.setattr("builtins.input", press)
    other = another_s()
    ran = sweeper("import", earlier.folder, getattr(other, "folder", other), "--data-dir", desktop.folder)
    assert (ran.status, "Imported: 1." in ran.out, "stopped" in ran.err) == (130, True, True)
    assert desktop.games == {"S": 1, "T": 1}
    desktop.imports(other, "--yes")
    assert desktop.games == {"S": 2, "T": 1}


@pytest.mark.parametrize("own_games", [0, 1])
def test_a_new_player_with_a_name_that_was_given_up_is_someone_else(desktop, laptop, own_games):
    desktop.win("S" if own_games else "Desk").imports(laptop.win("S"), "--yes")
    laptop.run("players", "rename", "S", "T")
    desktop.imports(laptop.win("S"), "--yes")
    assert (desktop.games["S"], desktop.games["S 2"]) == (1 + own_games, 1)


def test_a_name_in_replays_is_one_guest_on_both_machines(desktop, laptop, replay, typing):
    typing("")
    desktop.imports(replay("Kamil", 1))
    laptop.imports(replay("KAMIL", 2))
    assert ASKED not in desktop.imports(laptop)
    assert desktop.games == {"Kamil": 2}


@pytest.mark.parametrize("route", ["replay", "database", "database, the other way"])
def test_a_number_that_was_added_to_a_name_makes_no_two_guests_one(desktop, laptop, replay, route):
    desktop.win("Ann").imports(replay("Ann", 1))
    laptop.imports(file := replay("Ann 2", 2))
    here, there = (laptop, desktop) if "other way" in route else (desktop, laptop)
    assert "Another Ann 2 arrived" in here.imports(file if route == "replay" else there)
    assert here.games == {"Ann": 1, "Ann 2": 1, "Ann 2 2": 1}


@pytest.mark.parametrize("route", ["replay", "database", "upgrade"])
def test_a_renamed_guest_keeps_getting_their_replays(desktop, laptop, replay, route):
    if route == "upgrade":
        old_database(desktop.folder, 1)
    elif route == "database":
        laptop.imports(replay("Kamil", 1))
        desktop.win("Desk").imports(laptop)
    else:
        desktop.imports(replay("Kamil", 1))
    desktop.run("players", "rename", "Kamil", "Zed")
    desktop.imports(replay("Kamil", 2))
    assert (desktop.games["Zed"], "Kamil" in desktop.games) == (2, False)


@pytest.mark.parametrize("route", ["replay", "database"])
@pytest.mark.parametrize(
    ("settling", "owner"),
    [
        ([["players", "merge", "Kamil", "--yes"]], "Desk"),
        ([["players", "rename", "Kamil", "Zed"]], "Zed"),
        ([["players", "delete", "Kamil", "--yes"], ["import", "FIRST", "--undelete"]], "Kamil"),
    ],
    ids=["claimed", "renamed", "undeleted"],
)
@pytest.mark.parametrize("is_synced", [False, True])
def test_a_names_later_replays_go_to_its_owner_by_every_route(
    desktop, laptop, replay, route, settling, owner, is_synced
):
    desktop.win("Desk").imports(first := replay("Kamil", 1))
    if is_synced:
        laptop.imports(desktop)
    for command in settling:
        desktop.run(*(first if word == "FIRST" else word for word in command))
    before = desktop.games
    laptop.imports(later := replay("Kamil", 2))
    desktop.imports(later if route == "replay" else laptop)
    assert desktop.games == before | {owner: before[owner] + 1}


def test_a_guest_who_was_renamed_elsewhere_gets_their_replays_here(desktop, laptop, replay):
    laptop.imports(replay("Kamil", 1))
    laptop.run("players", "rename", "Kamil", "Zed")
    desktop.win("Desk").imports(laptop, replay("Kamil", 2))
    assert desktop.games == {"Desk": 1, "Zed": 2}


def test_a_guest_from_elsewhere_does_not_take_my_names_replays_unasked(desktop, laptop, replay):
    laptop.imports(replay("Ann", 1))
    laptop.run("players", "rename", "Ann", "Zed")
    desktop.win("Ann").imports(laptop, replay("Ann", 2), "--yes")
    assert desktop.games == {"Ann": 2, "Zed": 1}


def test_a_claimed_nickname_does_not_keep_me_from_being_asked_about(desktop, laptop, replay):
    desktop.win("Ann").imports(replay("speedy", 1))
    desktop.run("players", "merge", "speedy", "--yes")
    laptop.win("Ann").imports(replay("speedy", 2))
    desktop.imports(laptop, "--yes")
    assert desktop.games == {"Ann": 4}


def test_a_player_and_a_guest_who_are_two_elsewhere_do_not_both_become_a_guest_here(desktop, laptop, replay):
    desktop.imports(replay("Ann", 1))
    laptop.win("Ann").imports(replay("Ann", 2))
    desktop.imports(laptop, "--yes")
    assert desktop.games == {"Ann": 2, "Ann 2": 1}


def test_a_namesake_in_replays_is_one_guest_on_both_machines(desktop, laptop, replay):
    laptop.imports(desktop.win("Ann"), replay("Ann", 1))
    desktop.imports(replay("Ann", 2), laptop.folder)
    assert desktop.games == {"Ann": 1, "Ann 2": 2}


@pytest.mark.parametrize("name", ["", "Anonymous", "anonymous"])
def test_anonymous_is_a_name_like_any_other(desktop, laptop, replay, name):
    desktop.win("Anonymous").imports(replay(name, 1), replay("", 2))
    assert sorted(desktop.games.values()) == [1, 2]
    assert desktop.games["Anonymous"] == 1
    laptop.imports(replay("", 3))
    laptop.imports(replay(name, 4))
    assert laptop.games == {"Anonymous": 2}


@pytest.mark.parametrize("change", [["merge", "Anonymous", "Ann", "--yes"], ["rename", "Anonymous", "Bob"]])
def test_whoever_played_some_nameless_replays_does_not_get_the_next(desktop, replay, change):
    desktop.win("Ann").imports(replay("", 1))
    desktop.run("players", *change)
    desktop.imports(replay("", 2))
    assert desktop.games["Anonymous"] == 1


@pytest.mark.parametrize("change", [["merge", "Anonymous", "Ann", "--yes"], ["rename", "Anonymous", "Bob"]])
def test_claiming_nameless_replays_does_not_claim_a_databases_next(desktop, laptop, replay, change):
    desktop.win("Ann").imports(replay("", 1))
    laptop.imports(desktop)
    desktop.run("players", *change)
    laptop.imports(replay("", 2))
    desktop.imports(laptop)
    assert desktop.games["Anonymous"] == 1


@pytest.mark.parametrize("name", ["Anonymous", "Tom"])
@pytest.mark.parametrize("is_claimed", [False, True])
def test_someone_who_plays_as_a_guest_elsewhere_is_not_that_names_owner_here(
    desktop, laptop, replay, name, is_claimed
):
    desktop.win("Bob").imports(replay(name, 1))
    laptop.imports(replay(name, 2))
    desktop.imports(laptop)
    if is_claimed:
        desktop.run("players", "merge", name, "--yes")
    before = desktop.games
    laptop.run("players", "rename", name, "Gran")
    desktop.imports(laptop.win("Gran"))
    assert desktop.games == before | {"Gran": 1}


@pytest.mark.parametrize("name", ["Anonymous", "Tom"])
def test_claiming_a_guest_does_not_claim_whoever_later_plays_as_them(desktop, laptop, replay, name):
    laptop.win("Ann").imports(replay(name, 1))
    desktop.imports(laptop)
    desktop.run("players", "merge", name, "--yes")
    desktop.imports(laptop)
    assert desktop.games == {"Ann": 2}
    desktop.imports(laptop.win(name))
    assert desktop.games == {"Ann": 2, name: 1}


def test_two_people_who_claim_one_guest_on_two_machines_stay_two(desktop, laptop, replay):
    laptop.win("Ann").win("Bob").imports(replay("speedy", 1))
    desktop.imports(laptop)
    desktop.run("players", "merge", "speedy", "Ann", "--yes")
    laptop.run("players", "merge", "Bob", "speedy", "--yes")
    desktop.imports(laptop.win("speedy"))
    assert desktop.games == {"Ann": 2, "Bob": 2}


def play_as_guest(computer, name):
    computer.launch("speedy").quit()
    computer.run("players", "rename", "speedy", name)


def merge_into_guest(computer, name):
    computer.launch(name).quit()
    computer.run("players", "merge", name, "speedy", "--yes")
    computer.run("players", "rename", "speedy", name)


def claim_guest_before_playing(computer, name):
    computer.run("players", "merge", "speedy")
    computer.run("players", "rename", "speedy", name)


def import_namesake_of_guest(computer, name):
    computer.imports(computer.another(name).win("speedy"), "--yes")
    computer.run("players", "rename", "speedy", name)


TAKING_OVER = [play_as_guest, merge_into_guest, claim_guest_before_playing, import_namesake_of_guest]


@pytest.mark.parametrize("here", TAKING_OVER)
@pytest.mark.parametrize("there", TAKING_OVER)
def test_two_people_who_take_over_one_guest_on_two_machines_stay_two(desktop, laptop, replay, here, there):
    desktop.imports(replay("speedy"))
    laptop.imports(desktop)
    here(desktop, "Ann")
    there(laptop, "Bob")
    anns, bobs = desktop.win("Ann").games["Ann"], laptop.win("Bob").games["Bob"]
    desktop.imports(laptop, "--yes")
    assert desktop.games == {"Ann": anns, "Bob": bobs - 1}  # the replay is stored as Ann's


@pytest.mark.parametrize("take_over", TAKING_OVER)
def test_deleting_a_guest_does_not_keep_out_whoever_takes_them_over(desktop, laptop, replay, take_over):
    desktop.imports(replay("speedy"))
    laptop.imports(desktop)
    desktop.run("players", "delete", "speedy", "--yes")
    take_over(laptop, "Bob")
    assert "Left out: 1 game (" in desktop.imports(laptop.win("Bob"))
    assert desktop.games == {"Bob": laptop.games["Bob"] - 1}


@pytest.mark.parametrize("take_over", TAKING_OVER)
def test_whoever_takes_over_a_guest_gets_their_replays_from_every_source(desktop, laptop, replay, take_over):
    desktop.imports(replay("speedy", 1))
    laptop.imports(desktop, replay("speedy", 2))
    take_over(desktop, "Ann")
    before = desktop.games["Ann"]
    desktop.imports(laptop, replay("speedy", 3))
    assert desktop.games == {"Ann": before + 2}


def test_a_played_game_given_to_a_guest_is_not_claimed_with_their_replays(desktop, laptop, replay):
    (win,) = laptop.win("Ann").database.read(games.history)
    laptop.imports(replay("speedy", 1))
    laptop.database.write(ownership.give_game, win.uid, laptop.database.read(players.called, "speedy"))
    desktop.win("Zoe").imports(replay("speedy", 2))
    desktop.run("players", "merge", "speedy", "--yes")
    desktop.imports(laptop)
    assert desktop.games == {"Ann": 0, "Zoe": 2, "speedy": 2}


def test_undelete_brings_merged_guests_back_as_the_one_player_they_were(desktop, laptop, replay):
    desktop.win("Bob").imports(replay("speedy", 1), replay("bob1", 2))
    laptop.imports(desktop)
    desktop.run("players", "merge", "--from-replays", "--yes")
    desktop.run("players", "delete", "Bob", "--yes")
    desktop.imports(laptop, "--undelete")
    assert desktop.games == {"Bob": 3}


def test_an_undeleted_guest_is_not_the_deleted_player_who_had_taken_them_over(desktop, laptop, replay):
    backup = desktop.another("backup")
    backup.imports(replay("speedy"))
    desktop.imports(backup)
    laptop.imports(desktop.win("speedy"))
    desktop.run("players", "delete", "speedy", "--yes")
    desktop.imports(backup, "--undelete")
    desktop.win("speedy").imports(laptop.win("speedy"))
    assert desktop.games == {"speedy": 2}


def test_undelete_adds_no_guest_whose_replays_are_all_here(desktop, laptop, replay):
    desktop.win("Ann").imports(file := replay("speedy"))
    laptop.imports(desktop)
    desktop.run("players", "delete", "speedy", "--yes")
    desktop.imports(file, "--undelete", "--name", "Ann")
    desktop.imports(laptop, "--undelete")
    assert desktop.games == {"Ann": 2}


def test_a_guest_who_is_joined_to_a_player_in_the_same_import_is_counted_whole(desktop, laptop, replay):
    said = desktop.imports(replay("Ann"), laptop.win("Ann").folder, "--yes")
    assert "New players: 1." in said
    assert "Ann  2 games" in said


@pytest.mark.parametrize("name", ["Anonymous", "Tom"])
@pytest.mark.parametrize("is_in_database", [False, True])
def test_deleting_a_guest_keeps_out_only_the_replays_that_were_deleted(
    desktop, laptop, replay, name, is_in_database
):
    old, new = replay(name, 1), replay(name, 2)
    laptop.imports(old)
    desktop.imports(laptop)
    desktop.run("players", "delete", name, "--yes")
    assert "Left out: 1 game, 1 player (" in desktop.imports(laptop)
    assert desktop.games == {}
    laptop.imports(new)
    arriving = [laptop.folder] if is_in_database else [old, new]
    assert "Left out: 1 game (" in desktop.imports(*arriving)
    assert desktop.games == {name: 1}


def test_a_guests_new_replay_does_not_bring_back_the_player_they_were_joined_to(desktop, laptop, replay):
    laptop.imports(replay("Ann", 1))
    desktop.win("Ann").imports(laptop, "--yes")
    (ann,) = desktop.database.read(players.everyone)
    desktop.run("players", "delete", "Ann", "--yes")
    laptop.imports(replay("Ann", 2))
    desktop.imports(laptop)
    assert desktop.games == {"Ann": 1}
    assert desktop.database.read(players.was_deleted, ann.id)


def test_a_namesake_in_a_database_and_in_a_replay_is_said_to_be_joined_once(desktop, laptop, replay):
    said = desktop.win("Ann").imports(laptop.win("Ann"), replay("Ann", 1), "--yes")
    assert said.count("are now one player") == 1


def test_hidden_files_in_a_data_folder_are_not_counted_as_skipped(desktop, laptop):
    laptop.launch("A").play(CORNER).open("E1").wait(1).quit()
    assert list(laptop.folder.glob(".game-*"))
    assert "Skipped" not in desktop.imports(laptop)


def test_all_nicknames_can_be_claimed_at_once_though_one_is_my_name(desktop, replay):
    files = [replay(name, seed) for seed, name in enumerate(["Ann", "speedy", "ann1"], 1)]
    assert desktop.win("Ann").imports(*files).endswith(" --from-replays\n")


def test_a_player_who_is_known_here_is_not_offered_to_be_claimed(desktop, laptop):
    assert "claim them" in desktop.win("Ann").imports(laptop.win("Bob"))
    assert "claim them" not in desktop.imports(laptop.win("Bob"))


def test_a_daily_attempt_that_was_thrown_away_elsewhere_is_counted(desktop, laptop):
    laptop.imports(desktop.win("A"))
    laptop.launch("A").choose("Daily board").press("enter", "space").wait(1).press("n", "y").quit()
    laptop.launch("B").choose("Daily board").press("enter", "space").win().quit()
    assert "Daily attempts with no game: 1 (" in desktop.imports(laptop)
    assert "Daily attempts" not in desktop.imports(laptop)


def test_of_bob_and_bob_only_the_exact_name_is_joined(desktop, laptop):
    old_database(laptop.folder, 2)
    desktop.win("bob").imports(laptop, "--yes")
    assert (desktop.holdings["bob"], desktop.holdings["Bob 2"]) == ((2, 0, 0), (1, 1, 0))


# Players from before there were ids.


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("is_upgraded", [False, True])
def test_upgraded_namesakes_are_two_people(desktop, laptop, version, is_upgraded):
    old_database(desktop.folder, version)
    unrelated_database(laptop.folder, version)
    desktop.run("players", "rename", "Ann", "Anna")
    if is_upgraded:
        laptop.run("players", "rename", "Ada", "Adah")
    before = desktop.holdings
    desktop.imports(laptop)
    after = desktop.holdings
    assert (after["Anna"], after["Ada"]) == (before["Anna"], before["Ada"])
    assert (after["Ann"], after["Adah" if is_upgraded else "Ada 2"]) == (before["Anna"], before["Ada"])


DELETE_ANNS_FIRST = """INSERT INTO deleted_games SELECT uid, played_at_ms FROM games WHERE id = 7;
    DELETE FROM replays WHERE game_id = 7; DELETE FROM games WHERE id = 7"""
MERGE_ANN_INTO_ADA = """INSERT INTO former_players VALUES ('Ann', 'Ann', 'Ada');
    DELETE FROM players WHERE id = 'Ann'; DELETE FROM logins WHERE player = 'Ann';"""


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("is_upgraded", [False, True])
@pytest.mark.parametrize(
    ("since", "name"),
    [
        ("UPDATE players SET name = 'Anna' WHERE id = 'Ann'", "Anna"),
        (DELETE_ANNS_FIRST, "Ann"),
        ("UPDATE games SET player = 'Ada' WHERE id = 7", "Ann"),
        (MERGE_ANN_INTO_ADA + "UPDATE games SET player = 'Ada' WHERE player = 'Ann'", "Ada"),
    ],
    ids=["renamed", "first game deleted", "first game given away", "merged"],
)
def test_an_old_backup_finds_its_players_by_their_games(desktop, laptop, version, is_upgraded, since, name):
    only_in_the_backup = "DELETE FROM replays WHERE game_id = 12; DELETE FROM games WHERE id = 12"
    old_database(desktop.folder, 3, f"{since}; {only_in_the_backup}")
    old_database(laptop.folder, version)
    if is_upgraded:
        laptop.database.read(count_games)
    before = desktop.games
    for _time in range(2):
        desktop.imports(laptop)
        assert desktop.games == before | {name: before[name] + 1}


def test_a_backup_from_before_a_name_was_given_in_version_2_finds_its_player(desktop, laptop):
    old_database(desktop.folder, 1, "DELETE FROM replays WHERE game_id = 4; DELETE FROM games WHERE id = 4")
    unnamed = "DELETE FROM remembered; UPDATE games SET name = 'Player' WHERE name = '小明'"
    desktop.imports(old_database(laptop.folder, 1, unnamed).path)
    assert desktop.games == {"Ada": 2, "小明": 3, "Kamil": 1}


def test_an_old_player_is_not_the_one_who_was_given_their_only_game(desktop, laptop):
    old_database(desktop.folder, 3, "UPDATE games SET player = 'Ada' WHERE player = 'bob'")
    old_database(laptop.folder, 2, "UPDATE games SET name = 'bob', uid = 'new' WHERE id = 12")
    desktop.run("players", "rename", "Ada", "Eve")
    tamper(
        laptop.database.path,
        "UPDATE games SET id = 99 WHERE id = 12; UPDATE replays SET game_id = 99 WHERE game_id = 12",
    )
    desktop.imports(laptop, "--yes")
    assert (desktop.games["Eve"], desktop.games["bob"]) == (3, 1)


def test_an_old_player_with_no_finished_game_stays_deleted(desktop, laptop):
    old_database(desktop.folder, 3, "INSERT INTO former_players VALUES ('Kid', 'Kid', NULL)")
    old_database(laptop.folder, 2, "INSERT INTO lessons_done VALUES ('lesson', 'Kid', 'counting', 1)")
    assert "Left out: 1 answer in Learn, 1 player" in desktop.imports(laptop)
    assert "Kid" not in desktop.games


def test_a_namesake_who_has_taken_in_my_games_is_still_someone_else(desktop, laptop):
    old_database(desktop.folder, 2)
    unrelated_database(laptop.folder, 2)
    laptop.imports(desktop, "--yes")
    desktop.imports(laptop)
    assert (desktop.games["Ann"], desktop.games["Ann 2"]) == (6, 6)


def test_an_old_player_who_has_nothing_is_not_added_again_and_again(desktop, laptop):
    old_database(laptop.folder, 2, "INSERT INTO logins VALUES ('cy', 'Cy', 1)")
    for _time in range(2):
        desktop.imports(laptop)
    assert [name for name in desktop.games if name.startswith("Cy")] == ["Cy"]


# What was deleted.


@pytest.mark.parametrize("options", [[], ["--yes"]])
def test_undelete_lifts_a_players_deletion_for_good(desktop, laptop, options):
    desktop.imports(laptop.win("B"))
    desktop.run("players", "delete", "B", "--yes")
    desktop.win("B")
    assert "Left out: 2 games, 1 player" in desktop.imports(laptop.win("B"), *options)
    desktop.imports(laptop, "--undelete", *options)
    assert "Left out" not in desktop.imports(laptop.win("B"))
    assert desktop.games == ({"B": 4} if options else {"B": 1, "B 2": 3})


@pytest.mark.parametrize("options", [[], ["--name", "Ann"]])
@pytest.mark.parametrize("deleted", ["the replay", "its player", "the game that was exported"])
def test_a_deleted_game_does_not_return_as_a_replay(desktop, replay, tmp_path, deleted, options):
    if deleted == "the game that was exported":
        desktop.win("Kamil").run("export", 1, file := tmp_path / "own.evf")
    else:
        desktop.imports(file := replay("Kamil"))
    if deleted == "its player":
        desktop.run("players", "delete", "Kamil", "--yes")
    else:
        desktop.launch("Kamil").choose("History").press("x", "y").quit()
    before = desktop.holdings
    assert "Left out: 1 game (" in desktop.imports(file, *options)
    assert desktop.holdings == before
    assert "Imported: 1." in desktop.imports(file, "--undelete", *options)
    assert desktop.imports(file) == "Imported: 0. Already stored: 1. Failed: 0.\n"


@pytest.mark.parametrize("deleted", ["replay", "game"])
def test_a_game_and_its_replay_are_deleted_and_undeleted_together(desktop, laptop, tmp_path, deleted):
    laptop.win("Ann").run("export", 1, file := tmp_path / "ann.evf")
    first, other = (file, laptop) if deleted == "replay" else (laptop, file)
    desktop.win("Desk").imports(first)
    desktop.database.write(games.delete, max(stored(desktop.folder), key=lambda game: game.id).uid)
    before = desktop.games
    assert "Left out: 1 game (" in desktop.imports(other)
    assert desktop.games == before
    assert "Imported: 1." in desktop.imports(other, "--undelete", "--yes")
    assert "Left out" not in desktop.imports(first)


def test_the_replay_of_my_own_game_brings_no_empty_namesake(desktop, laptop, tmp_path):
    desktop.win("Ann").run("export", 1, tmp_path / "ann.evf")
    laptop.imports(tmp_path / "ann.evf")
    assert desktop.imports(laptop) == "Imported: 0. Already stored: 1. Failed: 0.\n"


@pytest.mark.parametrize("fate", ["thrown away", "finished and deleted", "deleted with its player"])
def test_a_game_that_is_gone_does_not_return_as_a_saved_game(desktop, tmp_path, fate):
    player = desktop.launch("A").play(CORNER).open("E1").wait(1)
    desktop.run("backup", backup := tmp_path / "backup.db")
    if fate == "thrown away":
        player.press("n")
    elif fate == "finished and deleted":
        player.win().wait(1).press("q").choose("History").press("x", "y")
    player.quit()
    if fate == "deleted with its player":
        desktop.run("players", "delete", "A", "--yes")
    assert "Left out: 1 saved game" in desktop.imports(backup)
    assert not any(map(any, desktop.holdings.values()))
    assert "Saved games: 1 imported" in desktop.imports(backup, "--undelete")
    assert "Left out" not in desktop.imports(backup)
    assert "Rank 1" in desktop.launch("A").choose("Continue").press("p").win().text


def test_a_deleted_players_progress_does_not_return_as_anothers(desktop, laptop):
    player = desktop.win("A").launch("B")
    Progress(player.player_context).add_drill_answer("chords", solved=True, time_ms=900)
    player.quit()
    assert "Answers in Learn: 1 imported, 0 already stored." in laptop.imports(desktop)
    laptop.run("players", "merge", "B", "A", "--yes")
    desktop.run("players", "delete", "B", "--yes")
    assert "Left out: 1 answer in Learn" in desktop.imports(laptop)
    assert desktop.holdings == {"A": (1, 0, 0)}


def test_a_restored_backup_keeps_out_what_its_database_did(desktop, laptop, tmp_path):
    desktop.win("A").win("B").run("backup", older := tmp_path / "older.db")
    desktop.run("players", "delete", "B", "--yes")
    laptop.imports(desktop)
    assert "Left out: 1 game, 1 player" in laptop.imports(older)


def test_what_another_database_deleted_is_not_kept_out_of_this_one(desktop, laptop, tmp_path):
    laptop.win("A").win("B").run("backup", older := tmp_path / "older.db")
    laptop.run("players", "delete", "B", "--yes")
    desktop.win("Desk").imports(laptop)
    desktop.imports(older)
    assert desktop.games == {"A": 1, "B": 1, "Desk": 1}
