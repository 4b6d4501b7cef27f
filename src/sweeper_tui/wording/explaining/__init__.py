"""Hints and verdicts as pages, whose words and cells share their colours."""
