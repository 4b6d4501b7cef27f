"""The rules of Minesweeper, with no terminal, clock or storage."""
