"""Hints, with the simplest proof of each."""
