"""Lessons and puzzles, with no UI: what comes next, what an answer is worth, and the player's progress."""
