"""A researcher's own function as a CEO."""
