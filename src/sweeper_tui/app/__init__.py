"""The event loop, and the way from screen to screen."""
