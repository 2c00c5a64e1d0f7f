"""Scenario files: reading them as people save them, and keeping the user's own."""
