"""The parts of a screen that plays a game back."""
