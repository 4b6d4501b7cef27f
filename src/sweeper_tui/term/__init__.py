"""The terminal: events in, styled text out."""
