"""Batches as files: written, checked and taken in."""
