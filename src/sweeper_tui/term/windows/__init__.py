"""The terminal on Windows: PDCurses draws, and input is read from the console itself."""
