"""The words of the coach, and of one game's summary."""
