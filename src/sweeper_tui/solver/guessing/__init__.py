"""Choosing a move when no cell is safe. The first of these that applies decides (`choice`):

1. With few layouts left, search every way to play the rest of the game (`endgame`).
2. Take a 50/50 that can't be avoided, as its number may help elsewhere (`fifty_fifty`).
3. Score the most promising cells (`candidates`) by what they can lead to (`lookahead`).

A cell that can show only one number is *dead*: opening it tells nothing. It is never chosen while another
candidate is alive.

How many layouts, candidates and second guesses are searched trades time for wins, and no script fits those
limits. These were each tried on 100,000 or more paired Expert boards, and none gained over 0.01 ± 0.02
points: solving small walled-in components first, 50/50s that need three or four more mines, 24 candidates
rather than 12, more terms in an outlook, and a third move of lookahead.
"""
