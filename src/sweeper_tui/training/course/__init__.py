"""The course: its units, the positions that they set, and the goals for each level."""
