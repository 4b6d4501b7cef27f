"""Reduction rules, which drop candidates that some best plan does without. About a third go."""

from dataclasses import replace

from sweeper_tui.engine.grid import indices
from sweeper_tui.solver.clicks.problem import OPEN_AND_CHORD, ChordProblem


def reduced(problem: ChordProblem) -> ChordProblem:
    """A problem with fewer candidates and the same fewest clicks."""
    spread = problem.grid.spread
    candidates = unchecked = problem.candidates
    while unchecked:
        dropped = 0
        for index in indices(unchecked):
            others = candidates ^ 1 << index
            if not _can_repay(problem, index, others) or _has_better_neighbour(problem, index, others):
                candidates = others
                dropped |= 1 << index
        # Those nearby may have relied on a dropped one, to share a flag or to make a chain.
        unchecked = spread(spread(dropped)) & candidates
    return replace(problem, candidates=candidates)


def _has_better_neighbour(problem: ChordProblem, index: int, others: int) -> bool:
    """Whether a chord next door opens and links all that this one does, and needs no other flag."""
    blocks, links = problem.blocks, problem.links
    block = blocks[index]
    opens, other_mines = block & problem.isolated, problem.mines & ~block
    for near in indices(block & others):
        if blocks[near] & other_mines or opens & ~blocks[near] or links[index] & others & ~links[near]:
            continue
        if all(hub >> near & 1 for hub in problem.hubs if hub >> index & 1):
            return True
    return False


def _can_repay(problem: ChordProblem, index: int, others: int) -> bool:
    """Whether this chord saves more than it costs, if the chords around it are just as it would like.

    It costs two clicks, and a flag on each mine that no other chord could share. It saves a click for
    each chain that it joins, and for each isolated cell that it alone opens.
    """
    block = problem.blocks[index]
    cost = OPEN_AND_CHORD + (block & problem.mines & ~problem.grid.spread(others)).bit_count()
    neighbours = block & others
    for hub in problem.hubs:
        if hub >> index & 1:
            cost -= 1
            neighbours &= ~hub
    return _saves_more_than(cost, problem, neighbours, block & problem.isolated)


def _saves_more_than(cost: int, problem: ChordProblem, neighbours: int, opens: int) -> bool:
    """Try each way for separate chains to end on `neighbours`. Each takes its own block out of `opens`."""
    if opens.bit_count() > cost:
        return True
    while neighbours and opens.bit_count() + neighbours.bit_count() > cost:
        near = neighbours.bit_length() - 1
        neighbours ^= 1 << near
        apart, left_to_open = neighbours & ~problem.links[near], opens & ~problem.blocks[near]
        if _saves_more_than(cost - 1, problem, apart, left_to_open):
            return True
    return False
