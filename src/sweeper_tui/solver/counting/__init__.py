"""Exact odds, by counting the layouts of mines that fit a position.

1. `count` turns each number on the frontier into a clue: these cells hold this many mines.
2. `components` splits the clues into connected components, which can be counted apart.
3. `layout_counter` counts one component's layouts, for each number of mines that it could hold.
4. `odds` combines the components with the mine total.

`frontier` and `conditioning` answer "what if?" for the guesser, without counting everything again.
"""
