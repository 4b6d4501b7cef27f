"""The whole life of a game, with no UI: starting, resuming, help, finishing, and whose game it is."""
