"""Random games, played on the engine and on the cell-by-cell model."""

import random

import pytest

from sweeper_tui import Game, Status
from sweeper_tui.engine import view
from sweeper_tui.engine.rows import columns
from tests.engine.model import Model, random_field, random_move


def snapshot(game: Game) -> tuple:
    marks = list(game.opened), list(game.flags), list(game.questions)
    return game.visible_rows(), marks, game.status, game.mines_left, game.safe_left, list(game.exploded)


def check_agreement(game: Game, model: Model) -> None:
    playing = Status.PLAYING if model.opened else Status.READY
    assert game.status is (Status.LOST if model.lost else Status.WON if model.won else playing)
    assert game.visible_rows() == model.visible_rows()
    assert game.mines_left == len(model.mines) - len(model.flags)
    assert game.safe_left == len(model.safe - model.opened)
    assert sorted(game.exploded) == sorted(model.opened & model.mines)


@pytest.mark.parametrize("seed", range(8))
def test_every_move_has_the_models_result(seed):
    rng = random.Random(seed)
    for longest_side in [8] * 24 + [40]:
        field = random_field(rng, longest_side)
        game, model = Game.on(field), Model(field)
        for _ in range(60):
            move, opened_before, marks_before = random_move(rng, field), set(model.opened), dict(model.marks)
            outcome = game.apply(move)
            assert outcome.refusal == model.apply(move)
            remarked = {move.cell} if model.marks != marks_before else set()
            changed = {(row, column) for row, bits in outcome.changed.items() for column in columns(bits)}
            assert changed == (model.opened - opened_before) | remarked
            check_agreement(game, model)
        assert model.final_rows() == [
            view.final_row(field, row, game.opened[row], game.flags[row], model.won)
            for row in range(field.height)
        ]


@pytest.mark.parametrize("seed", range(4))
def test_undo_restores_every_earlier_position(seed):
    rng = random.Random(seed)
    for _ in range(40):
        game = Game.on(random_field(rng, 8))
        history = []
        for _ in range(80):
            if history and (game.over or rng.random() < 0.3):
                move, before = history.pop()
                assert game.undo() == move
                assert snapshot(game) == before
            else:
                history.append((random_move(rng, game.field), snapshot(game)))
                game.apply(history[-1][0])
        assert snapshot(Game.on(game.field, game.moves)) == snapshot(game)
