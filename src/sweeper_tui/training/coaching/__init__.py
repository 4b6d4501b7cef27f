"""Where a player's time goes, in one game and over many."""
