"""The screens that list finished games."""
