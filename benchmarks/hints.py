"""Hints, verdicts and reviews, words included. No peer has them, so they stand beside their targets."""

import random
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.timing import fresh_seed, percentile, print_table, timed_ms
from sweeper_tui import Game, analyse, generate
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.explaining.hints import find_hint
from sweeper_tui.solver.logic.position import Position
from sweeper_tui.training.coaching.game_review import review_game
from sweeper_tui.training.judging.judge import Mark
from sweeper_tui.training.judging.verdict import judge_loss
from sweeper_tui.wording.explaining.hints import hint_pages
from sweeper_tui.wording.explaining.judgements import verdict_pages

EXPERT = LEVELS["expert"]


def hint(game: Game) -> None:
    hint_pages(find_hint(Position.of(game), game.moves[-1].cell))


def verdict(game: Game) -> None:
    verdict_pages(judge_loss(game).reason)


def played(spec: Spec, no_guess: bool = False) -> Iterator[Game]:
    """A game before each wave of clicks and flags by the solver, and at its end."""
    game = Game.on(generate(*spec, no_guess=no_guess, seed=fresh_seed()))
    game.reveal(spec.centre)
    while not game.over:
        yield game
        analysis = analyse(Position.of(game))
        for cell in analysis.mines:
            if game.visible_row(cell[0])[cell[1]] == ".":
                game.flag(cell)
        for cell in analysis.safe or [analysis.best_move]:
            if not game.is_open(cell):
                game.reveal(cell)
    yield game


def scattered(spec: Spec, clicks: int) -> Game:
    """Lucky clicks all over the board, which make the hardest positions."""
    chooser = random.Random(fresh_seed())
    field = generate(*spec, seed=fresh_seed())
    game = Game.on(field)
    while len(game.moves) < clicks and not game.over:
        cell = chooser.randrange(spec.height), chooser.randrange(spec.width)
        if not field.is_mine(cell) and not game.is_open(cell):
            game.reveal(cell)
    return game


def row(name: str, times: list[float], target: object) -> list[object]:
    return [name, len(times), median(times), percentile(times, 99), max(times), target]


def expert_rows() -> list[list[object]]:
    hints, verdicts, reviews = [], [], []
    for _ in range(60):
        for game in played(EXPERT):
            if not game.over:
                hints.append(timed_ms(partial(hint, game)))
        if game.exploded:
            verdicts.append(timed_ms(partial(verdict, game)))
        reviews.append(timed_ms(partial(review_game, game)))
    return [
        row("hint, Expert", hints, 1000),
        row("verdict, Expert", verdicts, 1000),
        row("review, Expert", reviews, 300),
    ]


def scattered_rows(spec: Spec, clicks: int, games: int) -> list[list[object]]:
    hints, verdicts, reviews = [], [], []
    for _ in range(games):
        game = scattered(spec, clicks)
        hints.append(timed_ms(partial(hint, game)))
        game.reveal(next(game.field.mine_cells()))
        verdicts.append(timed_ms(partial(verdict, game)))
        reviews.append(timed_ms(partial(review_game, game)))
    name = "{}x{}/{}, {:,} scattered clicks".format(*spec, clicks)
    return [
        row(f"hint, {name}", hints, 1000),
        row(f"verdict, {name}", verdicts, 1000),
        row(f"review, {name}", reviews, "bounded"),
    ]


def long_game_row() -> list[object]:
    *_, game = played(Spec(100, 100, 2000), no_guess=True)
    records = []
    time = timed_ms(lambda: records.extend(review_game(game).moves))
    unknown = sum(record.mark is Mark.UNJUDGED for record in records)
    return row(f"review, 100x100/2000, {len(records):,} moves, {unknown} unknown", [time], "bounded")


def main() -> None:
    rows = [
        *expert_rows(),
        *scattered_rows(EXPERT, 100, 5),
        *scattered_rows(Spec(100, 100, 2500), 2000, 2),
        *scattered_rows(Spec(1000, 1000, 200_000), 20_000, 1),
        long_game_row(),
    ]
    print_table(
        "Hints, verdicts and reviews (CPU ms)", ["job", "runs", "median", "p99", "slowest", "target"], rows
    )


if __name__ == "__main__":
    main()
