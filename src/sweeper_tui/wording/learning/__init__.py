"""The words of Learn: lessons, the pattern book, puzzles and the coach."""
