"""Moved to `ceo_core.library.reader`."""

from ceo_core.library.reader import read_scenario as read_scenario
