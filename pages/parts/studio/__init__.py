"""The studio's own widgets."""
