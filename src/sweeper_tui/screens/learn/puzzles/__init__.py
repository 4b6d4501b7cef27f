"""The screens of puzzles: sets and their summary, the click trainer, and the rush."""
