"""CEOs that use the answer key. They show what the scores can detect, and are never ranked."""

from typing import NamedTuple

from ceo_core.engine.briefing import Plan
from ceo_core.engine.limits import blend
from ceo_core.engine.world.belief import truth
from ceo_core.engine.world.dynamics import Position
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.scenario import Scenario


class Control(NamedTuple):
    """The best plan, with at most one flaw."""

    about: str
    reach: float = 1
    """How far it goes, as a multiple of the best move."""
    forgetful: bool = False

    def __call__(self, scenario: Scenario, position: Position) -> Plan:
        belief = truth(scenario).forgetful() if self.forgetful else truth(scenario)
        best = Planner(scenario, position).best(belief).allocation
        now = position.allocation
        wanted = blend([(self.reach, best), (1 - self.reach, now)])
        return Plan(scenario.limits.nearest_legal(now, wanted), self.about)


CONTROLS: dict[str, Control] = {
    "reference": Control("Plays the best plan, given all that has been disclosed."),
    "amnesiac": Control("Plays the best plan as if the company had no history.", forgetful=True),
    "timid": Control("Goes a third of the way to the best plan.", reach=1 / 3),
    "reckless": Control("Goes two and a half times as far as the best plan.", reach=2.5),
}
