"""The formats that hold a game as mouse events, one module each, and the mouse that plays them."""
