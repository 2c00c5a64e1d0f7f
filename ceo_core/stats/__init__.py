"""Statistics, and the audit of a comparison. It knows nothing of the game."""
