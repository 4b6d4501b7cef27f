"""The menu, and the screens that choose a game or a setting."""
