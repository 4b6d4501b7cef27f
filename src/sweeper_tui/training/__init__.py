"""What is made of the games that people play: the judge, the coach, lessons and puzzles."""
