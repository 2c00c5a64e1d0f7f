"""The boardroom's own widgets."""
