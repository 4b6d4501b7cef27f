"""Choosing the chords, by dynamic programming over a frontier.

The candidates are decided one by one: chord it, or skip it. Two partial plans that look the same to the
undecided candidates have the same best ending, so only the cheaper is kept. What those candidates can
see is the plan's *state*:

- its *marks*: which mines are flagged and which isolated cells are opened, of those that an undecided
  candidate touches;
- its *chains*, each given as its reach: the undecided candidates that would join it.

    a b c     Say that a is chorded and b skipped. Chording c, whose flag is there already,
    . * .     would cost 2 clicks, as it starts a chain. Had b been chorded too, c would be
              in the chain's reach, and cost 1.
"""

from dataclasses import dataclass

from sweeper_tui.engine.grid import indices, lowest
from sweeper_tui.records import Reporter
from sweeper_tui.solver.clicks.ordering import sweep_order
from sweeper_tui.solver.clicks.problem import OPEN_AND_CHORD, ChordProblem
from sweeper_tui.solver.clicks.pruning import Chains, Pruner, States
from sweeper_tui.solver.clicks.reduction import reduced

_GROWTH_BETWEEN_PRUNINGS = 3


@dataclass(slots=True)
class _Step:
    """What deciding one candidate needs to know. A mark is a bit, which is used again once it retires."""

    cell: int
    """The candidate, as a set of one cell."""
    reach: int
    """Its neighbours among the later candidates."""
    hubs: tuple[int, ...]
    """The hubs of which it is the first candidate. Each begins as a chain."""
    mines: int = 0
    """The marks of the mines beside it."""
    isolated: int = 0
    """The marks of the isolated cells in its block."""
    retiring: int = 0
    """The marks that no later candidate touches."""
    last_flags: int = 0
    """The marks of the mines that just one later candidate touches."""
    last_cells: int = 0
    """The same for isolated cells."""


def best_chords(
    problem: ChordProblem, proof_steps: int = 0, progress: Reporter | None = None
) -> tuple[int, bool]:
    """The set of cells to chord, and whether it is proved the best. `Pruner` explains `proof_steps`."""
    problem = reduced(problem)
    pruner = Pruner(problem, proof_steps)
    states: States = {(): {0: (0, 0)}}
    prune_above = 4
    steps = _steps(problem)
    for done, step in enumerate(steps):
        if progress:
            progress(done, len(steps))
        states = _decide(step, states)
        # Pruning costs more than a step, so it waits until the states have multiplied.
        if _count(states) > prune_above:
            states = pruner.prune(states, step.last_flags, step.last_cells)
            prune_above = _GROWTH_BETWEEN_PRUNINGS * _count(states) + 2
    _clicks, chords = states[()][0]
    return chords, pruner.proved


def _count(states: States) -> int:
    return sum(map(len, states.values()))


def _steps(problem: ChordProblem) -> list[_Step]:
    """A step for each candidate, in the order of the sweep."""
    steps = []
    marks: dict[int, int] = {}  # by the index of a mine or an isolated cell
    marks_in_use = last_marks = mine_marks = 0
    later, hubs = problem.candidates, problem.hubs
    for index in sweep_order(problem):
        cell, block = 1 << index, problem.blocks[index]
        later ^= cell
        step = _Step(cell, reach=block & later, hubs=tuple(hub for hub in hubs if hub & cell))
        if step.hubs:
            hubs = [hub for hub in hubs if not hub & cell]
        for near in indices(block & (problem.mines | problem.isolated)):
            if near not in marks:
                marks[near] = lowest(~marks_in_use)
                marks_in_use |= marks[near]
            if problem.mines >> near & 1:
                step.mines |= marks[near]
            else:
                step.isolated |= marks[near]
            touching = (problem.grid.spread(1 << near) & later).bit_count()
            if touching == 1:
                last_marks |= marks[near]
            elif touching == 0:
                step.retiring |= marks[near]
        marks_in_use &= ~step.retiring
        last_marks &= marks_in_use
        mine_marks = (mine_marks | step.mines) & marks_in_use
        step.last_flags, step.last_cells = last_marks & mine_marks, last_marks & ~mine_marks
        steps.append(step)
    return steps


def _decide(step: _Step, states: States) -> States:
    """The states after one more candidate: each plan goes on both without its chord and with it."""
    cell, mines, gained, kept = step.cell, step.mines, step.mines | step.isolated, ~step.retiring
    last_chance = step.isolated & step.retiring
    after: States = {}
    for chains, plans in states.items():
        chains_if_skipped, chains_if_chorded, joined = _next_chains(step, chains)
        skipped = after.setdefault(chains_if_skipped, {})
        chorded = after.setdefault(chains_if_chorded, {})
        # Every chain was charged one click to start it. Joining them makes do with one for all.
        chord_cost = OPEN_AND_CHORD - joined
        for marks, (clicks, chords) in plans.items():
            new_marks = marks & kept
            new_clicks = clicks + (last_chance & ~marks).bit_count()
            if new_marks not in skipped or new_clicks < skipped[new_marks][0]:
                skipped[new_marks] = new_clicks, chords
            new_marks = (marks | gained) & kept
            new_clicks = clicks + chord_cost + (mines & ~marks).bit_count()
            if new_marks not in chorded or new_clicks < chorded[new_marks][0]:
                chorded[new_marks] = new_clicks, chords | cell
    return after


def _next_chains(step: _Step, chains: Chains) -> tuple[Chains, Chains, int]:
    """The chains if the candidate is skipped, those if it is chorded, and how many the chord joins."""
    cell, merged, joined = step.cell, step.reach, 0
    if_skipped, if_chorded = [], []
    for chain in chains + step.hubs:
        if not chain & cell:
            if_skipped.append(chain)
            if_chorded.append(chain)
            continue
        joined += 1
        if rest := chain ^ cell:
            if_skipped.append(rest)
            merged |= rest
    if merged:
        if_chorded.append(merged)
    if_skipped.sort()
    if_chorded.sort()
    return tuple(if_skipped), tuple(if_chorded), joined
