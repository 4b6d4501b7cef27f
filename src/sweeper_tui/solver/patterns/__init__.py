"""The shapes and kinds of argument that players know by name."""
