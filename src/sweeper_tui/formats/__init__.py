"""Boards, replays and codes. `files` and `code` are the ways in."""
