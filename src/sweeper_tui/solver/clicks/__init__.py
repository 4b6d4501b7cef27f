"""Par: the fewest clicks that win a board whose mines are known.

`problem` turns a position into a choice of numbers to chord, `reduction` drops the hopeless ones, and
`ordering` lines up the rest. `sweep` then decides them one by one, while `pruning` keeps its states few.
`route` turns the chosen chords into moves, and `par` puts it all together. `replanning` keeps a plan
up to date through a whole game.
"""
