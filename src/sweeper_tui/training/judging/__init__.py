"""Judging the moves of a game by what the player could see."""
