"""A board on screen."""
