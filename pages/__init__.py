"""One script for each screen. `parts` holds what they share."""
