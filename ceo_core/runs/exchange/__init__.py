"""Runs as files: export, import that is checked by replaying, and the shipped recordings."""
