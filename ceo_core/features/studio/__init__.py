"""Tools for authors of scenarios."""
