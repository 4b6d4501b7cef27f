"""Why a player loses and where their time goes, in one game and over many."""
