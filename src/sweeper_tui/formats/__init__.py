"""Board and replay files, one module per format."""
