"""Whole games played by our solver or by a bot, to measure how often they win."""
