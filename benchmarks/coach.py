"""The coach on real players: `python -m benchmarks.coach FOLDER|ARCHIVE`, with replays as for the reference.

Each player is judged by a reference that was fitted without them. With no argument, it only times the
review and the coach, on simulated games.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, permutations
from pathlib import Path
from statistics import correlation, fmean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import history
from benchmarks.simulated_players import played, timed, walked
from benchmarks.timing import fresh_seed, percentile, print_table, timed_ms
from scripts.fit_reference import fit, read_players, wins_among
from sweeper_tui import Game, generate
from sweeper_tui.engine.moves import Recording
from sweeper_tui.engine.spec import LEVELS, Spec
from sweeper_tui.solver.obvious import obvious_moves
from sweeper_tui.training.coaching import comparing
from sweeper_tui.training.coaching.comparing import FEWEST_FOR_PEERS, NAMEABLE, Gap, Reference, Win
from sweeper_tui.training.coaching.game_review import review_game
from sweeper_tui.training.coaching.report import PERIOD
from sweeper_tui.training.coaching.study import study
from sweeper_tui.training.coaching.turns import Part, Split
from sweeper_tui.training.judging.judge import Mark
from tests.driver import Player

EXPERT = LEVELS["expert"]
SIMULATED_GAMES = 40
STORED_GAMES = 100_000
DRAWS = 200
"""How many histories are drawn from each player's games, to count false alarms."""
STUDY_TARGET_MS = 10


class HeldOut(NamedTuple):
    """A player's wins, and a reference that knows nothing of them."""

    wins: list[Win]
    reference: Reference

    def shares(self, wins: Sequence[Win]) -> Gap:
        """Where these wins differ from peers of the same speed, as shares of their time."""
        total_ms = fmean(win.split.ms for win in wins)
        gap = comparing.against_peers(wins, self.reference).same_speed
        return {part: ms / total_ms for part, ms in gap.items()}


def held_out(players: list[list[Win]]) -> list[HeldOut]:
    """Those with enough wins for the coach to compare them."""
    return [
        HeldOut(wins, fit([other for other in players if other is not wins]))
        for wins in players
        if len(wins) >= FEWEST_FOR_PEERS
    ]


def top_part(shares: Gap) -> Part:
    return max(NAMEABLE, key=shares.__getitem__)


def false_alarms_against_peers(player: HeldOut, chooser: random.Random, games: int) -> Iterator[bool]:
    """Whether a weak or a strong part is named, in so many games of someone who is exactly typical.

    The reference is moved so that the player's mean game is its typical one. What is left is their noise.
    """
    reference = player.reference
    mean = Split.mean([reference.scale.to_usual_board(win.split, win.bbbv) for win in player.wins])
    peer = reference.peer(mean.ms, fmean(win.no_flags for win in player.wins))
    own, others = (split.scaled(turns=1, time=1 / mean.ms) for split in (mean, peer))
    base = Split._make(
        term + mine - theirs for term, mine, theirs in zip(reference.base, own, others, strict=True)
    )
    for _ in range(DRAWS):
        peers = comparing.against_peers(chooser.choices(player.wins, k=games), reference._replace(base=base))
        yield bool(peers.weak or peers.strong)


def false_alarms_against_past(player: HeldOut, chooser: random.Random) -> Iterator[bool]:
    """Whether any change is named between two periods that were drawn from the same games."""
    splits = [player.reference.scale.to_usual_board(win.split, win.bbbv) for win in player.wins]
    for _ in range(DRAWS):
        earlier, later = chooser.choices(splits, k=PERIOD), chooser.choices(splits, k=PERIOD)
        times = [split.ms for split in earlier], [split.ms for split in later]
        yield bool(comparing.against_past(earlier, later)) or comparing.differ(*times)


def truth(players: list[HeldOut]) -> list[tuple[str, str, str]]:
    """Each figure's name, its value and its target."""
    odd = [player.shares(player.wins[::2]) for player in players]
    even = [player.shares(player.wins[1::2]) for player in players]
    rows = [("players with ten wins", str(len(players)), "")]
    for part in Part:
        agreement = correlation([shares[part] for shares in odd], [shares[part] for shares in even])
        target = "0.8 or more" if part in NAMEABLE else "never named"
        rows.append((f"correlation of odd and even games: {part}", f"{agreement:.2f}", target))

    tops = [(top_part(first), top_part(second)) for first, second in zip(odd, even, strict=True)]
    same_player = fmean(first is second for first, second in tops)
    two_people = fmean(one[0] is other[1] for one, other in permutations(tops, 2))
    commonest, count = Counter(top_part(player.shares(player.wins)) for player in players).most_common(1)[0]

    chooser = random.Random(fresh_seed())
    few, more = (
        [alarm for player in players for alarm in false_alarms_against_peers(player, chooser, games)]
        for games in (FEWEST_FOR_PEERS, PERIOD)
    )
    changed = [alarm for player in players for alarm in false_alarms_against_past(player, chooser)]
    return [
        *rows,
        ("same top part in both halves", f"{same_player:.0%}", "60% or more"),
        ("same top part for two people", f"{two_people:.0%}", "30 points less"),
        ("players with the commonest top part", f"{count / len(players):.0%} ({commonest})", "50% at most"),
        ("false alarms: a weak or strong part in 10 wins", f"{fmean(few):.1%}", "under 10%"),
        ("false alarms: a weak or strong part in 20 wins", f"{fmean(more):.1%}", "under 10%"),
        ("false alarms: a change", f"{fmean(changed):.1%}", "under 10%"),
    ]


def real_players(path: Path) -> None:
    for level, by_player in read_players(path).items():
        players, times, errors = [], [], []
        for recordings in by_player.values():
            found = []
            for recording in recordings:
                times.append(timed_ms(lambda: found.append(study(recording)[0])))  # noqa: B023 - called at once
                if split := found[-1].split:
                    errors.append(abs(split.ms - Game.on(recording.field, recording.moves).moves[-1].time_ms))
            players.append(wins_among(found))
        rows = [
            ("games", f"{len(times):,}", ""),
            ("most that the parts miss the time by", f"{max(errors)} ms", "1 ms at most"),
            *truth(held_out(players)),
            ("CPU time of a study: median", f"{median(times):.1f} ms", f"{STUDY_TARGET_MS} ms"),
            ("CPU time of a study: 99th percentile", f"{percentile(times, 99):.1f} ms", ""),
        ]
        print_table(f"Real players, {level}", ["figure", "measured", "target"], rows)


def simulated_studies() -> Iterator[list[object]]:
    games = [played(EXPERT, fresh_seed()) for _ in range(SIMULATED_GAMES)]
    for device in "mouse", "keys":
        times = []
        for game in games:
            recording = Recording(
                game.field, timed(game, random.Random(fresh_seed()), by_mouse=device == "mouse")
            )
            trips = walked(game) if device == "keys" else []
            times.append(timed_ms(partial(study, recording, trips)))
        yield [f"study an Expert game, by {device}", median(times), max(times), STUDY_TARGET_MS]


def long_review(spec: Spec, moves: int) -> list[object]:
    game = Game.on(field := generate(*spec, seed=fresh_seed()))
    for row in range(25, spec.height, 200):
        game.reveal((row, field.zeros[row].bit_length() - 1))
    for move in islice(obvious_moves(game), moves):
        game.apply(move)
    reviews = []
    ms = timed_ms(lambda: reviews.append(review_game(game)))
    unjudged = reviews[0].summary.marks[Mark.UNJUDGED]
    return ["review, {}x{}/{}, {:,} moves, {} unjudged".format(*spec, len(game.moves), unjudged), ms, "", ""]


def opening(folder: Path) -> list[object]:
    """The first time studies the games, and isn't counted."""
    history.fill(folder, STORED_GAMES, one_category=True)
    player = Player(folder)
    times = []
    for _ in range(8):
        times.append(timed_ms(lambda: (player.stack.coach(), player.send())))
        assert "Why do I lose?" in player.text
        player.press("q")
    player.quit()
    return [f"open the coach, {STORED_GAMES:,} games stored", median(times[1:]), max(times[1:]), 100]


def main() -> None:
    if sys.argv[1:]:
        real_players(Path(sys.argv[1]))
        return
    reviews = [long_review(spec, 20_000) for spec in (Spec(500, 500, 37_500), Spec(1000, 1000, 150_000))]
    with TemporaryDirectory() as scratch:
        rows = [*simulated_studies(), *reviews, opening(Path(scratch))]
    print_table("The review and the coach (CPU ms)", ["job", "median", "slowest", "target"], rows)


if __name__ == "__main__":
    main()
