"""Games in progress: their saved copies, their owners, and whether they may be ranked."""
