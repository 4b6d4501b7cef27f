"""Choosing a move when no cell is safe."""
