"""Counting the layouts that fit a position, for exact odds."""
