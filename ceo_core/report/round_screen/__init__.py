"""The screen on which a person decides a round, in the boardroom, in a duel and in a class."""

from ceo_core.report.round_screen.entry import read_entry
from ceo_core.report.round_screen.page import Form, round_screen, script

__all__ = ["Form", "read_entry", "round_screen", "script"]
