"""Grading a room: what counts as taking part, reflections, marks and their weighting."""
