"""Keeping the sweep's states few, by dominance pruning and a beam.

A state *dominates* another if it is so far ahead that nothing the other has in hand could make up for
it. A mark can save one click, and so can each link that a chain could still make. So 40 clicks with no
flags dominates 42 clicks with two flags: at worst it places the same two later. That loses nothing.

If too many states are left, a *beam search* keeps the most promising. That can lose the best plan.
"""

from sweeper_tui.engine.grid import lowest
from sweeper_tui.solver.clicks.problem import ChordProblem

Chains = tuple[int, ...]
"""The reach of each chain, sorted."""
States = dict[Chains, dict[int, tuple[int, int]]]
"""By chains and then by marks, the cheapest plan: its clicks so far, and its set of chords."""

BEAM_WIDTH = 60
# What the beam expects a mark, or a link, to save in clicks. `benchmarks/clicks.py --tune` compares others.
MARK_CREDIT = 0.35
LINK_CREDIT = 0.35


class Pruner:
    """Prunes the states of one sweep, and remembers whether it ever had to drop one on a guess."""

    def __init__(self, problem: ChordProblem, proof_steps: int = 0) -> None:
        """The beam holds every state until `proof_steps` comparisons of two states have been spent."""
        self.proved = True
        self._proof_steps = proof_steps
        self._links = problem.links
        self._most_links = _MostLinks(problem.links)

    def prune(self, states: States) -> States:
        all_chains = list(states)
        most_links = self._most_links.__getitem__
        links = [sum(map(most_links, chains)) for chains in all_chains]
        ranked = [
            (clicks - MARK_CREDIT * marks.bit_count() - LINK_CREDIT * links[number], clicks, number, marks)
            for number, plans in enumerate(states.values())
            for marks, (clicks, _chords) in plans.items()
        ]
        ranked.sort()
        kept: list[tuple[int, int, int]] = []
        survivors: States = {}
        handicaps = [{number: 0} for number in range(len(all_chains))]
        for _promise, clicks, number, marks in ranked:
            chains, known = all_chains[number], handicaps[number]
            for rival_clicks, rival_lacks, rival in kept:
                lead = clicks - rival_clicks - (marks & rival_lacks).bit_count()
                if lead < 0 or lead < links[number] - links[rival]:
                    continue
                if rival not in known:
                    known[rival] = self._handicap(all_chains[rival], chains)
                if lead >= known[rival]:
                    break
            else:
                self._proof_steps -= len(kept)
                if len(kept) >= BEAM_WIDTH and self._proof_steps < 0:
                    self.proved = False
                    break
                kept.append((clicks, ~marks, number))
                survivors.setdefault(chains, {})[marks] = states[chains][marks]
        return survivors

    def _handicap(self, ours: Chains, theirs: Chains) -> int:
        """At most how many clicks their chains can save that ours can't.

        Each of theirs is matched with the one of ours that covers most of its reach, and is charged for
        the links in the rest. Using one of ours twice costs a click, as it can't join itself.
        """
        most_links, unmatched, different = self._most_links, list(ours), []
        for chain in theirs:
            if chain in unmatched:
                unmatched.remove(chain)
            else:
                different.append(chain)
        total = 0
        for chain in different:
            least, match = most_links[chain], 0
            for own in ours:
                if own & chain:
                    cost = most_links[chain & ~own] + (0 if own in unmatched else 1)
                    if cost < least:
                        least, match = cost, own
            if match in unmatched:
                unmatched.remove(match)
            total += least
        return total


class _MostLinks(dict[int, int]):
    """For a set of candidates, the most separate chains that could end in it: a maximum independent set."""

    def __init__(self, links: dict[int, int]) -> None:
        super().__init__({0: 0})
        self._links = links

    def __missing__(self, cells: int) -> int:
        first = lowest(cells)
        rest, linked = cells ^ first, self._links[first.bit_length() - 1]
        most = 1 + self[rest & ~linked]
        if rest & linked:
            most = max(most, self[rest])
        self[cells] = most
        return most
