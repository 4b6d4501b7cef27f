"""Refit the weights that score a guess, by playing Expert boards.

Each round nudges all the weights at once, each up or down at random, and plays the same boards with the
nudge and with its opposite. The weights then move towards whichever won more (Spall's simultaneous
perturbation). At the end they meet the weights they began from, on boards that the fit never saw.

Close guesses differ by little, so a fit that means anything takes millions of games. Copy the result into
solver/guessing/weights.py only if the last line's interval is above zero.

    python scripts/tune_guesses.py --rounds 500 --games 2000 --check 200000
"""

import argparse
import os
import random
from functools import partial, reduce
from math import exp

from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.autoplay.contests import play
from sweeper_tui.solver.autoplay.games import FirstClick, wins_game
from sweeper_tui.solver.autoplay.scores import Contest
from sweeper_tui.solver.guessing.weights import WEIGHTS, Weights

NUDGE = 0.3
"""Weights move by factors, so that they stay positive and their sizes don't matter. This is a logarithm."""
STEP = 0.003
"""How far each board that only one side won moves them, also as a logarithm."""
# The search prunes on the promise that no score is above 1, which holds for weights up to 1.
LARGEST = 1.0


def moved(weights: Weights, directions: list[int], distance: float) -> Weights:
    pairs = zip(weights, directions, strict=True)
    return Weights(*(min(weight * exp(direction * distance), LARGEST) for weight, direction in pairs))


def compare(spec: Spec, one: Weights, other: Weights, seeds: range, jobs: int) -> Contest:
    """Half of the boards are played under each rule."""
    player, rival = partial(wins_game, weights=one), partial(wins_game, weights=other)
    batches = (
        batch
        for half, rule in enumerate(FirstClick)
        for batch in play(spec, rule, seeds[half::2], player, rival, jobs)
    )
    return reduce(Contest.plus, batches, Contest())


def fit(spec: Spec, weights: Weights, rounds: list[range], jobs: int) -> Weights:
    for number, seeds in enumerate(rounds, 1):
        directions = random.Random(seeds.start).choices((-1, 1), k=len(weights))
        match = compare(
            spec, moved(weights, directions, NUDGE), moved(weights, directions, -NUDGE), seeds, jobs
        )
        weights = moved(weights, directions, STEP * (match.only_player_won - match.only_rival_won))
        print(
            f"round {number}: {match.only_player_won} to {match.only_rival_won}, {shown(weights)}", flush=True
        )
    return weights


def shown(weights: Weights) -> str:
    return " ".join(f"{name}={weight:.3g}" for name, weight in weights._asdict().items())


def setting(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    if name not in Weights._fields or not 0 < float(value) <= LARGEST:
        raise ValueError(text)
    return name, float(value)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "start", nargs="*", type=setting, metavar="NAME=VALUE", help="start from other weights"
    )
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--games", type=int, default=500, help="boards in each round")
    parser.add_argument("--check", type=int, default=5000, help="boards for the final comparison")
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--seed", type=int, default=0, help="the first board's; the docs' start at 900000000")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args(arguments)

    spec, start = LEVELS[args.level], WEIGHTS._replace(**dict(args.start))
    unseen = args.seed + args.rounds * args.games
    rounds = [range(first, first + args.games) for first in range(args.seed, unseen, args.games)]
    fitted = fit(spec, start, rounds, args.jobs)
    match = compare(spec, fitted, start, range(unseen, unseen + args.check), args.jobs)
    low, high = match.interval()
    print(shown(fitted))
    print(
        f"Against the start, on {args.check} new boards: {match.difference:+.2%} ({low:+.2%} to {high:+.2%})"
    )


if __name__ == "__main__":
    main()
