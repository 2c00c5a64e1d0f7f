"""Judging decisions against the computed answer key."""
