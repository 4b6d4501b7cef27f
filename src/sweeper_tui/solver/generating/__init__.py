"""Making boards that logic can clear."""
