import pytest

from sweeper_tui.term.events import Key, Paste, Window
from sweeper_tui.training.coaching.trips import Trip, unpack_trips
from tests.screens.boards import CORNER


def expert(launch, **options):
    return launch(**options).choose("Difficulty").choose("Expert")


def test_expert_fits_whole_and_centred_in_80_by_24(launch):
    player = expert(launch, glyphs="ascii")
    rows = [line for line in player.lines if line.count(".") == 30]
    assert [line.split()[0] for line in rows] == list("ABCDEFGHIJKLMNOP")
    assert rows[0].index(".") == 80 - (rows[0].rindex(".") + 2)
    assert player.lines[player.lines.index(rows[0]) - 1].split() == ["1", "5", "10", "16", "20", "25", "30"]
    assert player.cursor == "I16"
    assert not player.canvas.overflowed


def test_the_cursor_s_row_and_column_are_highlighted_in_the_labels(launch):
    player = expert(launch, colours=0).press("down", "right")
    marked = ["".join(text for text, style in row if style.reverse) for row in player.canvas.cells]
    assert [text for text in marked if text] == ["17", "J░ "]


@pytest.mark.parametrize(
    ("keys", "cell"),
    [
        ("up up left", "G15"),
        ("j l l", "J18"),
        ("w a", "H15"),
        ("7 7 9", "F15"),
        ("1 3", "K16"),
        ("shift+right shift+up", "D21"),
        ("H J J", "P11"),
        ("home pgdn", "P1"),
        ("end pgup right up", "A30"),
    ],
)
def test_moving(launch, keys, cell):
    assert expert(launch).press(*keys.split()).cursor == cell


def test_the_cursor_wraps_only_if_that_is_set(launch):
    assert expert(launch, wrap=True).press("home", "pgup", "left", "up").cursor == "P30"


@pytest.mark.parametrize("typed", ["B4", "b4", "2 4", "2,4", "2, 4"])
def test_going_to_a_cell(playing, typed):
    assert playing.go(typed).cursor == "B4"


@pytest.mark.parametrize(("typed", "message"), [("Z9", "off the board"), ("4B", "is not a cell")])
def test_a_bad_cell_gets_a_message_and_closes_the_prompt(playing, typed, message):
    assert message in playing.go(typed).prose
    assert playing.press("up").cursor == "D1"


def test_tab_visits_the_unflagged_cells_beside_numbers(playing):
    playing.flag("A4").go("A1")
    assert [playing.press("tab").cursor for _ in range(5)] == ["A3", "A5", "B5", "C5", "A3"]
    assert playing.press("shift+tab").cursor == "C5"
    assert "practice" not in playing.text


@pytest.mark.parametrize(("put", "take"), [("f", "f"), ("m", "x"), ("F", "delete")])
def test_flags_go_on_and_off(playing, put, take):
    assert playing.go("A3").press(put).seen("A3") == "F"
    assert "Mines 2" in playing.lines[0]
    assert playing.press(take).seen("A3") == "."


def test_flags_may_come_first_and_outnumber_the_mines(player):
    player.play(CORNER).flag("A1", "A2", "A3", "A4").wait(5)
    assert "Mines -1   Time 0:00" in player.lines[0]


def test_question_marks_follow_flags_if_they_are_on(launch):
    player = launch(glyphs="ascii", question_marks=True).play(CORNER).go("A1")
    assert [player.press("f").seen("A1") for _ in range(3)] == ["F", "?", "."]


def test_flagging_a_number_flags_around_it_when_the_count_matches(playing):
    assert "doesn't match" in playing.flag("B4").text
    playing.flag("B3")
    assert (playing.seen("A3"), playing.seen("A4"), playing.seen("A5")) == ("F", "F", ".")
    assert playing.press("u", "u").seen("A3") == playing.seen("A4") == "."


def test_opening_a_number_chords(playing):
    assert playing.flag("C5").open("C4").seen("B5") == "2"


@pytest.mark.parametrize(
    ("cell", "key", "message"),
    [
        ("E1", "space", "E1 is already open"),
        ("E1", "f", "E1 is already open"),
        ("A3", "space", "A3 is flagged"),
        ("A4", "x", "no flag on A4"),
        ("B4", "space", "Wrong number of flags: B4 needs 3 around it, and has 1."),
    ],
)
def test_a_move_that_does_nothing_says_why_until_the_next_key(playing, cell, key, message):
    assert message in playing.flag("A3").go(cell).press(key).text
    assert message not in playing.press("up").text


@pytest.mark.parametrize("colours", [0, 8, 256])
def test_the_hidden_neighbours_of_the_cursor_s_number_are_marked(launch, colours):
    player = launch(colours=colours, glyphs="ascii").play(CORNER).open("E1")
    plain = player.style("B5")
    assert player.go("C4").style("B5") == player.style("C5") != plain
    assert player.go("E1").style("B5") == plain


def test_the_timer_ticks_unaided_from_the_first_reveal(player):
    assert player.play(CORNER).app.wake_in() is None
    assert "Time 1:05" in player.wait(30).open("E1").wait(65.5).lines[0]
    assert player.app.wake_in() == pytest.approx(0.5)


@pytest.mark.parametrize("pause", [Key("p"), Window.SUSPEND])
def test_a_pause_hides_the_board_and_stops_the_clock_and_the_moves(playing, pause):
    playing.go("A3").wait(2).send(pause)
    assert "Paused" in playing.text
    assert not set("".join(playing.lines[1:-3])) & set(".123")
    playing.wait(100).press("space", "p").win(1)
    assert "You won in 3.000 s" in playing.text


def test_time_spent_in_help_is_left_out(playing):
    assert "You won in 1.000 s" in playing.press("?").wait(50).press("q").win(1).text


def test_the_timer_can_be_hidden_until_the_end(launch):
    player = launch(timer=False).play(CORNER).open("E1")
    assert "Time" not in player.text
    assert "Time 2.000 s" in player.win(2).text


@pytest.mark.parametrize("key", ["n", "r"])
def test_it_asks_before_throwing_a_game_away(playing, key):
    assert "Throw away the game in progress?" in playing.wait(10).press(key, "space", "enter").text
    assert playing.press("esc").seen("B4") == "3"
    assert playing.press(key, "y").seen("B4") == "."
    assert "Continue" not in playing.press("q").text


def test_a_ranked_game_cannot_be_kept_while_its_board_is_retried(playing):
    assert "Throw away the game in progress?" in playing.press("r", "c").text


def test_pasted_text_plays_no_moves(playing):
    before = playing.go("A3").text
    assert playing.send(Paste("f \rllq")).text == before


def test_a_large_board_scrolls_with_the_cursor_and_shows_that_there_is_more(player):
    player.choose("Difficulty").choose("Custom").type("200\t100\t3000\r")

    def marks():
        return set("".join(player.lines[2:-3])) & set("^v<>")

    assert marks() == set("^v<>")
    assert player.press("end", "pgdn").cursor == "CV200"
    assert marks() == set("^<")
    assert player.press("home", "pgup").cursor == "A1"
    assert marks() == set("v>")


def test_cells_get_roomier_in_a_larger_window(launch):
    player = expert(launch)
    assert [player.resize(*size).screen.pane.viewport.size for size in [(80, 24), (100, 30), (140, 45)]] == [
        (2, 1),
        (3, 1),
        (4, 2),
    ]


def test_a_window_too_small_says_so_and_costs_nothing(playing):
    before = playing.go("A3").text
    assert "too small" in playing.resize(25, 8).prose
    playing.resize(1, 1).press("space").wait(60)
    assert playing.resize(80, 24).text == before


def test_the_smallest_window_still_says_that_a_game_is_practice(launch):
    assert "practice" in launch((30, 10)).play(CORNER, ranked=False).lines[0]


def test_in_a_tall_window_the_header_and_message_stay_with_the_board(launch):
    player = launch((200, 60)).press("enter")
    assert player.find("Open any cell")[0] - player.find("Mines")[0] < 28


def test_the_keys_that_lead_to_a_move_are_counted_for_the_coach(playing):
    playing.press("end", "up", "up", "f").flag("A3")
    playing.press("left").click(playing.point("B5"))
    assert unpack_trips(playing.screen.session.trips.packed()) == [Trip(1, (4, 0), (2, 4), keys=3)]
