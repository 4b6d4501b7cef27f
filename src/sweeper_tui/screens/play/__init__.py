"""The screens that show a board."""
