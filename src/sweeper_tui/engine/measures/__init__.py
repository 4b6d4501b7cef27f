"""The figures of a board or a game."""
