"""The screen on which a person decides a round, in the boardroom, in a duel and in a class."""

from ceo_core.report.round_screen.entry import LONGEST_RATIONALE, read_entry
from ceo_core.report.round_screen.page import Form, round_screen, script

__all__ = ["LONGEST_RATIONALE", "Form", "read_entry", "round_screen", "script"]
