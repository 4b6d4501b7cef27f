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

# `benchmarks/clicks.py --tune` compares other values of these.
BEAM_WIDTH = 72
MOST_RIVALS = 10
"""Once no proof is possible, a state is compared with only so many of the best: they dominate the most."""
# What the beam expects each thing in hand to save, in clicks.
LINK_CREDIT = 0.3
MARK_CREDIT = 0.35
# With one candidate left beside it, a flag is seldom used again, and a hidden cell is seldom opened for free.
LAST_FLAG_CREDIT = 0.1
LAST_CELL_CREDIT = 0.7


class Pruner:
    """Prunes the states of one sweep, and remembers whether it ever had to drop one on a guess."""

    def __init__(self, problem: ChordProblem, proof_steps: int = 0) -> None:
        """The beam holds every state until about `proof_steps` comparisons of two states have been made."""
        self.proved = True
        self._proof_steps = proof_steps
        self._most_links = _MostLinks(problem.links)

    def prune(self, states: States, last_flags: int, last_cells: int) -> States:
        """The states worth keeping. The two sets are the marks that only one more candidate touches."""
        all_chains = list(states)
        links = [sum(map(self._most_links.__getitem__, chains)) for chains in all_chains]
        kept = 0
        survivors: States = {}
        # Of each: its clicks, the marks that it lacks, and its place in `all_chains`.
        rivals: list[tuple[int, int, int]] = []
        # By the places of a state and of its rival, their `_handicap`, once it has been needed.
        handicaps = [{place: 0} for place in range(len(all_chains))]
        for _promise, clicks, place, marks in _ranked(states, links, last_flags, last_cells):
            chains, known = all_chains[place], handicaps[place]
            for rival_clicks, rival_lacks, rival in rivals:
                lead = clicks - rival_clicks - (marks & rival_lacks).bit_count()
                if lead < 0 or lead < links[place] - links[rival]:
                    continue
                if rival not in known:
                    known[rival] = self._handicap(all_chains[rival], chains)
                if lead >= known[rival]:
                    break  # it is dominated
            else:
                self._proof_steps -= len(rivals)
                if kept >= BEAM_WIDTH and self._proof_steps < 0:
                    self.proved = False
                    break
                kept += 1
                survivors.setdefault(chains, {})[marks] = states[chains][marks]
                if self.proved or kept <= MOST_RIVALS:
                    rivals.append((clicks, ~marks, place))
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


def _ranked(
    states: States, links: list[int], last_flags: int, last_cells: int
) -> list[tuple[float, int, int, int]]:
    """Each state's promise, clicks, place in `links` and marks. The most promising come first."""
    others = ~(last_flags | last_cells)
    ranked = []
    for place, plans in enumerate(states.values()):
        link_credit = LINK_CREDIT * links[place]
        for marks, (clicks, _chords) in plans.items():
            mark_credit = (
                MARK_CREDIT * (marks & others).bit_count()
                + LAST_FLAG_CREDIT * (marks & last_flags).bit_count()
                + LAST_CELL_CREDIT * (marks & last_cells).bit_count()
            )
            ranked.append((clicks - link_credit - mark_credit, clicks, place, marks))
    ranked.sort()
    return ranked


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
