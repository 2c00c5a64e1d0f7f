"""CEO Boardroom. These names are the supported interface; docs/python.md describes them."""

from ceo_core.api import bench, load_results, play
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.env import Env
from ceo_core.library.catalog import list_scenarios
from ceo_core.library.generator import generate

__all__ = ["Briefing", "Env", "Plan", "bench", "generate", "list_scenarios", "load_results", "play"]
