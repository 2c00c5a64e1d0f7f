"""Moved to `ceo_core.library.shelf`."""

from ceo_core.library.shelf import find_scenario, list_scenarios, shipped

__all__ = ["find_scenario", "list_scenarios", "shipped"]
