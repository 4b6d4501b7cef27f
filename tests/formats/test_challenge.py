"""Challenge codes."""

import random

import pytest

from sweeper_tui import Game
from sweeper_tui.engine.errors import InputError
from sweeper_tui.engine.minefield import Minefield
from sweeper_tui.engine.moves import Action, Move, Recording
from sweeper_tui.engine.placement import place_mines
from sweeper_tui.engine.spec import LEVELS
from sweeper_tui.formats.challenge import Challenge
from sweeper_tui.formats.code import board_code, challenge_code, parse_challenge, parse_code
from tests.engine.model import random_field
from tests.formats.players import keyboard_game, winning_game, with_mouse

FIELD = Minefield.parse("..*..\n.....\n..*..")
MOVES = [
    Move(Action.FLAG, 0, 2),
    Move(Action.OPEN, 1, 0),
    Move(Action.OPEN, 0, 4, 2400),
    Move(Action.OPEN, 1, 2, 4800),
]
CODE = "205034Q2HTY042068062021KMWV5G03ZZZZR3ZZZZT5VC4FC0"


def expert_win(seed, player):
    game = with_mouse(winning_game(random.Random(seed), place_mines(LEVELS["expert"], (0, 0), seed)), 20)[1]
    return Recording(game.field, game.moves, player)


def test_a_code_that_has_been_shared_keeps_its_meaning():
    assert challenge_code(Recording(FIELD, MOVES, "Ada 李")) == CODE
    assert parse_challenge(CODE) == (FIELD, (1, 0), "Ada 李", 4800, (6,) * 24 + (12,) * 24 + (13,), False)
    assert parse_code(CODE.lower()) == (FIELD, (1, 0))


def test_a_fair_game_keeps_its_rules():
    code = challenge_code(Recording(FIELD, MOVES, "Ada 李", fair=True))
    assert parse_challenge(code) == parse_challenge(CODE)._replace(fair=True)
    assert parse_code(code) == (FIELD, (1, 0))


def test_a_board_code_has_no_one_to_race():
    assert parse_challenge(board_code(FIELD, (0, 0))) is None


def test_progress_between_the_steps():
    rival = parse_challenge(CODE)
    assert [rival.opened_at(time) for time in (-5, 0, 2300, 2350, 2400, 4800, 9999)] == [
        6,
        6,
        6,
        9,
        12,
        13,
        13,
    ]
    assert [rival.time_to_open(cells) for cells in (0, 6, 9, 12, 13, 14)] == [0, 0, 2350, 2400, 4800, None]


def test_a_win_in_no_time():
    rival = parse_challenge(
        challenge_code(Recording(Minefield.parse("*..\n...\n..."), [Move(Action.OPEN, 2, 2)]))
    )
    assert (rival.won, rival.opened_at(-1), rival.opened_at(0), rival.time_to_open(8)) == (True, 8, 8, 0)


@pytest.mark.parametrize("player", ["", "Jürgen Müller", "x" * 100, "扫雷小王子", "Ada 😀"])
def test_an_expert_code_fits_a_chat_window(player):
    for seed in range(3):
        code = challenge_code(expert_win(seed, player))
        assert len(code) < 200
        assert parse_challenge(code).player == player[:20]


def test_any_game_comes_back_with_its_true_progress():
    rng, raced = random.Random(1), 0
    for _ in range(100):
        game = keyboard_game(rng, random_field(rng, 12))
        safe_cells = Game.on(game.field).safe_left
        if game.safe_left == safe_cells:
            continue
        recording = Recording(game.field, game.moves, "Ada")
        rival = parse_challenge(challenge_code(recording))
        assert rival == Challenge.of(recording)
        assert rival.won == (game.safe_left == 0)
        half = Game.on(game.field, (move for move in game.moves if move.time_ms <= rival.time_ms // 2))
        assert rival.pace[24] == safe_cells - half.safe_left
        raced += 1
    assert raced > 40


@pytest.mark.parametrize("moves", [[], [Move(Action.OPEN, 0, 2)]])
def test_a_game_that_opened_nothing_is_no_challenge(moves):
    with pytest.raises(InputError, match="nothing to race"):
        challenge_code(Recording(FIELD, moves))


def test_a_name_in_a_code_cannot_control_the_terminal(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sweeper_tui.formats.challenge.clean_name", str)
        code = challenge_code(Recording(FIELD, MOVES, "A\x1b[2J\udc80B"))
    assert parse_challenge(code).player == "A [2J B"
