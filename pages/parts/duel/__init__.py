"""A duel's own widgets."""
