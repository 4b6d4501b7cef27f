"""Small boards whose every move is known."""

# The mines are A3, A4 and C5. Opening E1 leaves only A5 and B5 to clear:
#     1 2 3 4 5
# A   0 1 . . .
# B   0 1 2 3 .
# C   0 0 0 1 .
# D   0 0 0 1 1
# E   0 0 0 0 0
CORNER = """
..**.
.....
....*
.....
.....
"""

# Opening C1 leaves A1 and A2, one of which is a mine, and nothing to tell them apart.
COIN_FLIP = """
*.
..
..
"""
