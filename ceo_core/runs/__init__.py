"""Stored runs in motion: `worker` does what needs no person, and `actions` the rest."""
