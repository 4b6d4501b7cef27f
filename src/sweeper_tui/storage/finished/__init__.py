"""Finished games: their rows, and the lists and statistics made from them."""
