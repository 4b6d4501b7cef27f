import random

import pytest

from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.session import daily
from sweeper_tui.term.events import Button, HeldKey, Hover, Key, Press, Release, TmuxVersion, Wheel
from tests.course.learner import begin
from tests.formats.players import winning_game
from tests.screens.boards import CORNER
from tests.terminal.hands import fast_hands

BUTTONS = {"l": Button.LEFT, "m": Button.MIDDLE, "r": Button.RIGHT}


def hand(player, script):
    """Words such as `C5 r+ C4 l+ l- r-`: a cell moves the pointer, and a button goes down or comes up."""
    at = None
    for word in script.split():
        if word[0] in BUTTONS:
            (player.mouse_down if word[1] == "+" else player.mouse_up)(at, BUTTONS[word[0]])
        else:
            at = (0, 0) if word == "off" else player.point(word)
    return player


def last_moves(player):
    return [move.action.name.lower() for move in player.screen.game.moves[1:]]


def test_left_opens_and_chords_and_right_flags(playing):
    assert playing.click(playing.point("C5"), Button.RIGHT).seen("C5") == "F"
    assert playing.click(playing.point("C4")).seen("B5") == "2"
    assert "You won" in playing.click(playing.point("A5")).text


def test_the_middle_button_chords_and_never_opens(playing):
    assert "isn't open yet" in playing.click(playing.point("A3"), Button.MIDDLE).text
    assert playing.flag("C5").click(playing.point("C4"), Button.MIDDLE).seen("B5") == "2"


def test_a_cell_opens_where_the_button_is_released(playing):
    playing.mouse_down(playing.point("A3")).drag(playing.point("B5")).mouse_up(playing.point("B5"))
    assert (playing.seen("A3"), playing.seen("B5"), playing.cursor) == (".", "2", "B5")


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize(
    ("script", "moves"),
    [
        ("C5 r+", ["flag"]),
        ("C5 r+ B5 r-", ["flag"]),
        ("C5 r+ C4 l+ l- r-", ["flag", "chord"]),
        ("C5 r+ C4 l+ r- l-", ["flag", "chord"]),
        ("C4 r+ l+ l- r-", ["chord"]),
        ("C4 r+ l+ r- l-", ["chord"]),
        ("C4 l+ r+ l- B5 r-", ["chord"]),
        ("C4 l+ r+ r- A3 l-", ["chord"]),
        ("C4 l+ r+ off l- r-", []),
    ],
)
def test_two_buttons_make_one_chord_and_no_shortcut(launch, classic, script, moves):
    player = launch(classic_buttons=classic).play(CORNER).open("E1")
    assert last_moves(hand(player, script)) == moves


def test_classic_buttons_turn_the_shortcuts_off(launch):
    player = launch(classic_buttons=True).play(CORNER).open("E1")
    assert hand(player, "D4 r+ r-").seen("C5") != "F"
    assert hand(player, "C5 r+ r- C4 l+ l-").seen("B5") != "2"
    assert player.go("C4").press("space").seen("B5") == "2"


def test_a_right_click_on_a_number_flags_around_it(playing):
    assert hand(playing, "D4 r+ r-").seen("C5") == "F"


def test_leaving_the_board_cancels(playing):
    assert last_moves(hand(playing, "A3 l+ off l-")) == []


@pytest.mark.parametrize(
    ("version", "moves"), [((3, 4), ["flag", "open"]), ((3, 5), ["flag"]), ((4, 0), ["flag"])]
)
def test_a_press_is_made_up_only_in_a_tmux_that_drops_some(playing, version, moves):
    assert last_moves(hand(playing.send(TmuxVersion(*version)), "C5 r+ r- B5 l-")) == moves


@pytest.mark.parametrize(("classic", "way"), [(False, "left button alone"), (True, "middle button")])
def test_old_tmux_is_explained_once_to_a_player_who_chords_with_two_buttons(launch, classic, way):
    player = launch(classic_buttons=classic).send(TmuxVersion(3, 3)).play(CORNER).open("E1")
    assert "tmux" not in hand(player, "A3 r+ r- A1 l+ l-").text
    assert way in hand(player, "C4 r+ l-").prose
    assert "tmux before 3.5" in hand(player.wait(3), "A1 l+ l-").text, "it must outlast the next clicks"
    assert "tmux" not in hand(player.wait(9), "C4 r+ l+ l- r-").text
    assert "tmux" not in hand(player.press("n", "y"), "C4 r+ l+ l- r-").text


def test_old_tmux_has_no_press_made_up_for_a_terminals_menu(playing):
    hand(playing.send(TmuxVersion(3, 3)), "A1 l+ l-")
    assert playing.send(Release(Button.RIGHT, playing.point("A3"), HeldKey.SHIFT)).seen("A3") == "."


def test_a_current_tmux_is_not_mentioned(playing):
    assert "tmux" not in hand(playing.send(TmuxVersion(3, 5)), "C4 r+ l+").text


@pytest.mark.parametrize("button", Button)
def test_a_stray_drag_or_release_is_no_move(playing, button):
    mine = playing.point("A3")
    assert last_moves(playing.drag(mine, button).mouse_up(mine, button)) == []
    assert (playing.seen("A3"), playing.cursor) == (".", "E1")


@pytest.mark.parametrize("hovers", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_a_lost_release_costs_at_most_one_click(player, seed, hovers):
    rng = random.Random(seed)
    player.play(".....\n*****\n*****\n.....").open("D1")
    lost, at = rng.choice(list(Button)), player.point("D1")
    player.mouse_down(at, lost)
    if rng.random() < 0.5:
        player.drag((0, 0), lost)
    made = []
    for name in rng.choices(["A1", "A2", "A3", "A4"], k=6):
        at, before = player.point(name), player.seen(name)
        button = Button.RIGHT if before == "F" else rng.choice([Button.LEFT, Button.RIGHT])
        if before in ".F":
            (player.hover(at) if hovers else player).mouse_down(at, button)
            if rng.random() < 0.5:
                player.drag((at[0], at[1] + 1), button).drag(at, button)
            made.append(player.mouse_up(at, button).seen(name) != before)
    assert all(made if hovers else made[1:])


@pytest.mark.parametrize("tmux", [(), (TmuxVersion(3, 3),), (TmuxVersion(3, 5),)])
@pytest.mark.parametrize("new_game", [False, True])
@pytest.mark.parametrize("lost", [Button.RIGHT, Button.MIDDLE])
def test_a_button_that_the_terminal_takes_to_be_down_for_ever_is_let_go(player, lost, new_game, tmux):
    board = ".....\n*****\n*****\n....."
    player.send(*tmux).play(board).open("D1").mouse_down(player.point("D1"), lost)
    if new_game:
        player.play(board)
    for name in ("A1", "A5"):
        player.drag(player.point(name), lost).click(player.point(name)).wait(2)
    for name in ("A2", "A3", "A4"):
        assert player.drag(player.point(name), lost).click(player.point(name)).seen(name) == "3"
    assert player.drag(player.point("B1"), lost).click(player.point("B2"), Button.RIGHT).seen("B2") == "F"
    assert player.screen.game.mines_left == 9


@pytest.mark.parametrize(("held", "other"), [(Button.RIGHT, Button.LEFT), (Button.LEFT, Button.RIGHT)])
@pytest.mark.parametrize(
    ("cells", "seconds"),
    [("D1 B1", 60), ("D1 D2 D3 D4 B1", 60), ("B1 B2", 60), ("B1 D1 B2 D2 B3", 60), ("B1 B2 B3 B4 B5", 0.5)],
)
def test_a_button_that_is_really_held_keeps_chording(player, held, other, cells, seconds):
    player.play(".....\n*****\n.....\n.....").open("D1").mouse_down(player.point("D1"), held)
    for name in cells.split():
        player.drag(player.point(name), held).click(player.point(name), other).wait(seconds)
    assert last_moves(player) == ["chord"] * len(cells.split())


def test_a_plain_move_lifts_the_cell_whose_release_was_lost(playing):
    assert hand(playing, "A3 l+").seen("A3") != "."
    assert playing.screen.shows_hover(Hover((0, 0)))
    assert playing.hover((0, 0)).seen("A3") == "."
    assert last_moves(playing.mouse_up(playing.point("A3"))) == []


@pytest.mark.parametrize("keys", ["", "g"], ids=["as usual", "in flag mode"])
@pytest.mark.parametrize("still_held", [HeldKey.CTRL, None])
def test_ctrl_click_flags(playing, keys, still_held):
    mine = playing.type(keys).point("A3")
    ctrl_click = Press(Button.LEFT, mine, HeldKey.CTRL), Release(Button.LEFT, mine, still_held)
    assert playing.send(*ctrl_click).seen("A3") == "F"
    assert playing.send(*ctrl_click).seen("A3") == "."
    assert last_moves(playing) == ["flag", "unflag"]


def test_after_a_click_on_the_board_keys_act_at_the_pointer(playing):
    playing.click(playing.point("A1"))
    assert playing.hover(playing.point("C5")).press("f").seen("C5") == "F"
    assert playing.hover(playing.point("C4")).press("space").seen("B5") == "2"
    assert playing.hover((0, 0)).cursor == "C4"
    assert "You won" in playing.send(Hover(playing.point("A5")), Key("space")).text
    assert playing.screen.ending.result.by_mouse
    assert playing.wait(1).press("n").hover(playing.point("B2")).cursor == "B2"


@pytest.mark.parametrize("key", ["?", "n"], ids=["help", "a question"])
def test_the_cursor_catches_up_with_a_pointer_that_moved_under_something_else(playing, key):
    mine, safe = playing.point("A3"), playing.point("A5")
    playing.wait(10).click(playing.point("E1")).hover(mine).press(key).hover(safe)
    assert playing.send(Key("esc"), Key("f")).seen("A5") == "F"


@pytest.mark.parametrize(("key", "label"), [("space", "open"), ("f", "flag")])
def test_no_move_is_made_on_a_cell_that_the_pointer_only_crossed(playing, key, label):
    playing.click(playing.point("E1")).hover(playing.point("A3")).hover((0, 0))
    assert "Point at a cell first" in playing.press(key).text
    assert "Point at a cell first" in playing.click(f"{key} {label}").text
    assert playing.seen("A3") == "."
    assert playing.press("right", "right", key).seen("A5") != "."


def test_a_crossed_cell_is_not_played_after_a_visit_to_the_menu(player):
    player.choose("Difficulty").choose("Expert").click(player.point((8, 15))).wait(5)
    game = player.screen.game
    player.hover(player.point(next(game.field.mine_cells()))).click("q menu").choose("Continue")
    assert "Point at a cell first" in player.press("p", "space").text
    assert not player.screen.game.over


def test_a_puzzle_promises_no_second_press_that_it_would_refuse(playing):
    begin(playing.click(playing.point("E1")), "The 1-1", "Five puzzles").hover((0, 0))
    assert "Point at a cell first" in playing.press("space").text


def test_a_cancelled_click_is_not_played_by_a_key(playing):
    assert last_moves(hand(playing, "A3 l+ off l-").press("space")) == []


@pytest.mark.parametrize("key", ["f", "space"], ids=["a flag", "a mine"])
def test_undo_pulls_no_board_from_under_the_pointer(player, key):
    player.play("\n".join(["*.*.*"] * 40), ranked=False).click(player.point((20, 1)))
    mine = player.screen.pane.viewport.first_row, 2
    player.hover(player.point(mine)).press(key).wait(1).press("u")
    assert player.screen.session.cursor == mine


def test_the_footer_plays_on_the_cell_that_was_just_tapped(playing):
    playing.click(playing.point("A3"), Button.RIGHT)
    assert playing.click("f flag").seen("A3") == "."


def test_a_mouse_that_was_put_aside_keeps_no_new_game_from_starting(playing):
    playing.click(playing.point("E1")).hover(playing.point("A3")).hover((0, 0))
    assert playing.press("n", "space").screen.session.started


def test_the_cursor_stays_at_the_pointer_through_undo(player):
    player.play(CORNER, ranked=False).click(player.point("E1")).click(player.point("A3"), Button.RIGHT)
    player.hover(player.point("A5")).send(Key("u"), Key("f"))
    assert (player.seen("A3"), player.seen("A5")) == (".", "F")


def test_the_cursor_stays_at_the_pointer_when_a_resize_moves_the_board(playing):
    at = playing.point("A3")
    playing.click(playing.point("E1")).hover(at).resize(88, 24)
    assert playing.screen.pane.viewport.cell_at(at) == playing.screen.session.cursor != (0, 2)


def test_the_cursor_stays_at_the_pointer_when_a_hint_scrolls_the_board(player):
    player.choose("Difficulty").choose("Custom").type("60\t60\t700\r")
    at = player.point((30, 30))
    player.click(at).send(*[Wheel(1, 0, at)] * 8)
    viewport = player.screen.pane.viewport
    scrolled_to = viewport.first_row
    player.press("i", "i", "i")
    assert viewport.first_row != scrolled_to
    assert player.screen.session.cursor == viewport.cell_at(at)


@pytest.mark.parametrize("keys", [("ш", "ш", "esc"), ("i", "%")], ids=["declined", "a wrong key"])
def test_a_warning_that_has_gone_is_given_again(playing, keys):
    assert "unranked practice" in playing.press(*keys).click("hint").prose
    assert playing.screen.session.ranked
    assert not playing.click("hint").screen.session.ranked


@pytest.mark.parametrize("size", [(80, 24), (160, 40)])
def test_a_new_game_starts_at_the_pointer_unless_it_has_a_start_cell(launch, size):
    player = launch(size).click("Play")
    assert player.click(player.point("B2"), Button.RIGHT).press("n").cursor == "B2"
    player.stack.play(daily.daily_game(player.player_context, "beginner"))
    session = player.send().screen.session
    assert session.cursor == session.start != (1, 1)


def test_a_screen_reader_is_told_of_the_cell_under_the_pointer(launch):
    player = launch(screen_reader=True).play(CORNER)
    assert "A3: hidden." in player.click(player.point("E1")).hover(player.point("A3")).text


def test_a_movement_key_takes_the_cursor_back_until_the_next_click(playing):
    playing.click(playing.point("A1")).hover(playing.point("C3")).press("down")
    assert playing.hover(playing.point("A2")).cursor == "D3"
    assert playing.click(playing.point("A2")).hover(playing.point("B2")).cursor == "B2"


def test_a_nudged_mouse_moves_nothing_for_a_player_by_keys(player):
    start = player.click("Play").cursor
    assert not player.screen.shows_hover(Hover(player.point("A1")))
    assert player.hover(player.point("A1")).cursor == start


def test_the_cursor_stays_under_the_pointer_as_the_wheel_scrolls(player):
    player.choose("Difficulty").choose("Custom").type("20\t100\t300\r")
    at = player.point((50, 5))
    player.click(at, Button.RIGHT).send(Wheel(1, 0, at))
    assert player.screen.session.cursor == (53, 5)


def test_the_pressed_cells_follow_the_pointer(playing):
    names = ["A3", "A4", "A5", "B5", "C5"]

    def sunk():
        return [name for name in names if playing.seen(name) != "."]

    hand(playing, "A3 l+")
    assert sunk() == ["A3"]
    playing.drag(playing.point("A5"))
    assert sunk() == ["A5"]
    hand(playing, "B4 r+")
    assert sunk() == names
    playing.drag((0, 0))
    assert sunk() == []
    hand(playing.drag(playing.point("B4")), "B4 l-")
    assert sunk() == []


def test_a_key_or_the_footer_swaps_what_a_tap_does(playing):
    assert "Tap flags" in playing.press("g").text
    assert hand(playing, "C5 l+ l-").seen("C5") == "F"
    assert hand(playing, "C4 l+ l-").seen("B5") == "2"
    assert "Tap flags" not in playing.click("g end flag mode").text
    assert "Tap flags" in playing.click("g flag mode").text
    assert "You won" in playing.click("g end flag mode").click(playing.point("A5")).text


@pytest.mark.parametrize("seed", range(3))
def test_fast_hands_make_the_same_moves_with_the_shortcuts_on(player, seed):
    rng = random.Random(seed)
    played = winning_game(rng, place_mines(LEVELS["beginner"], (0, 0), seed))
    game = player.play(str(played.field)).screen.game
    for button, down, cell, _time in fast_hands(rng, played):
        (player.mouse_down if down else player.mouse_up)(player.point(cell), list(BUTTONS.values())[button])
    assert [move[:3] for move in game.moves] == [move[:3] for move in played.moves]
    assert "You won" in player.text


def test_a_click_in_a_burst_lands_on_the_screen_that_the_one_before_opened(player):
    difficulty = player.find("Difficulty")
    expert = player.click(difficulty).find("Expert")
    player.press("q").send(
        *(kind(Button.LEFT, at) for at in (difficulty, expert) for kind in (Press, Release))
    )
    assert "Expert" in player.lines[0]


def test_the_wheel_scrolls_and_keeps_the_cursor_in_sight(player):
    player.choose("Difficulty").choose("Custom").type("20\t100\t300\r")
    first = player.screen.pane.viewport.first_row
    player.send(*[Wheel(1, 0, (0, 0))] * 10)
    assert player.screen.pane.viewport.first_row == first + 30
    assert player.cursor is not None


def test_a_click_at_the_edge_does_not_move_the_board_from_under_the_pointer(player):
    player.choose("Difficulty").choose("Custom").type("200\t100\t3000\r")
    port = player.screen.pane.viewport
    corner = port.first_row, port.first_column
    player.click(player.point(corner), Button.RIGHT)
    assert (port.first_row, port.first_column) == corner
    assert player.seen(corner) == "F"


def test_a_question_can_be_answered_by_clicking(playing):
    assert playing.wait(10).click("n new").click("y throw it away").seen("B4") == "."
