"""The classroom's own widgets."""
