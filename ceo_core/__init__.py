"""CEO Boardroom. These names are the supported interface; docs/python.md describes them."""

from ceo_core.briefing import Briefing, Plan
from ceo_core.game import play
from ceo_core.lab.frame import load_results
from ceo_core.library.shelf import list_scenarios

__all__ = ["Briefing", "Plan", "list_scenarios", "load_results", "play"]
