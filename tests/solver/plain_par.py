"""The fewest clicks, slowly and plainly. It shares no code with the search, and drops no number unseen.

It decides the numbers in reading order, and charges for a chain only when it can grow no further.
"""

from collections import defaultdict


def plain_par(field):
    spec = field.spec
    cells = [(row, column) for row in range(spec.height) for column in range(spec.width)]
    block = {cell: frozenset([cell, *spec.neighbours(cell)]) for cell in cells}
    mines = set(field.mine_cells())
    zeros = {cell for cell in cells if not block[cell] & mines}
    numbers = [cell for cell in cells if cell not in mines and cell not in zeros]
    isolated = {cell for cell in numbers if not block[cell] & zeros}

    # A chain is the undecided numbers that would join it. At first, each opening is one.
    borders = [border.intersection(numbers) for border in _openings(zeros, block)]
    # By chains, and then by the mines flagged and the isolated cells opened: the clicks so far.
    states = {tuple(borders): {frozenset(): 0}}
    for done, number in enumerate(numbers, 1):
        later = frozenset(numbers[done:])
        finished = {cell for cell in block[number] if not block[cell] & later}
        following = defaultdict(dict)
        for chains, plans in states.items():
            joined = block[number].union(*(chain for chain in chains if number in chain))
            chorded = [joined, *(chain for chain in chains if number not in chain)]
            for new_chains, is_chord in (chains, False), (chorded, True):
                growing = tuple(sorted((chain & later for chain in new_chains if chain & later), key=sorted))
                for marks, before in plans.items():
                    now = marks | block[number] & (mines | isolated) if is_chord else marks
                    flags, missed = (now - marks) & mines, finished & isolated - now
                    clicks = before + is_chord + len(flags) + len(missed) + len(new_chains) - len(growing)
                    live = now - finished
                    following[growing][live] = min(clicks, following[growing].get(live, clicks))
        states = {chains: _undominated(plans) for chains, plans in following.items()}
    return min(states[()].values())


def _undominated(plans):
    """A mark saves a click at most, so a plan that is further behind than that can go."""
    kept = {}
    for marks, clicks in sorted(plans.items(), key=lambda plan: (plan[1], -len(plan[0]))):
        if all(clicks < other_clicks + len(marks - others) for others, other_clicks in kept.items()):
            kept[marks] = clicks
    return kept


def _openings(zeros, block):
    """The cells that each opening shows."""
    left = set(zeros)
    while left:
        group = [left.pop()]
        for zero in group:
            group += block[zero] & left
            left -= block[zero]
        yield frozenset().union(*(block[zero] for zero in group))
