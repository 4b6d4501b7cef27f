"""Translations, and the words for hints and figures. It never runs the solver."""
