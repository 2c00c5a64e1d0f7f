"""CEOs that use the answer key. They show what the scores can detect, and are never ranked."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ceo_core.engine.briefing import Plan
from ceo_core.engine.limits import blend, total_moved
from ceo_core.engine.world.belief import Belief, credulous, truth
from ceo_core.engine.world.planner import Planner
from ceo_core.engine.world.position import Move, Position
from ceo_core.engine.world.variant import World


class Control(NamedTuple):
    """The best play, with at most one flaw."""

    about: str
    belief: Callable[[World], Belief] = truth
    reach: float | None = None
    """The size of its move, as a multiple of the truly best one's. None leaves it as planned."""

    def __call__(self, world: World, position: Position) -> Plan:
        planner = Planner(world, position)
        if study := self._study(planner):
            return Plan(position.allocation, self.about, study=study)
        allocation, bets, _ = self._plan(planner)
        return Plan(allocation, self.about, bets=bets)

    def move(self, world: World, position: Position) -> Move:
        """Its whole round at once: any study, and the plan that follows from what that finds."""
        return self.choose(Planner(world, position))

    def choose(self, planner: Planner) -> Move:
        """The same, for a caller that already has the position's planner."""
        world, position = planner.world, planner.position
        if study := self._study(planner):
            planner = Planner(world, replace(position, studies=position.studies | {study}))
        return self._plan(planner)._replace(study=study)

    def _study(self, planner: Planner) -> str | None:
        world, position = planner.world, planner.position
        if not world.open_studies(position.round, position.studies):
            return None
        values = planner.studies(self.belief(world))
        return max(values, key=values.__getitem__)

    def _plan(self, planner: Planner) -> Move:
        world, now = planner.world, planner.position.allocation
        plan = planner.best(self.belief(world))
        part = 1.0
        if self.reach and (size := total_moved(now, plan.allocation)) > 1e-6:
            part = (
                self.reach
                * total_moved(now, planner.best(truth(world), plan.bets).allocation)
                / size
            )
        wanted = blend([(part, plan.allocation), (1 - part, now)])
        return Move(world.limits.nearest_legal(now, wanted), plan.bets)


def _deaf(world: World) -> Belief:
    unheard = ("cfo", "cto")
    signs = {sign.id: any(r.holder not in unheard for r in sign.reports) for sign in world.signs}
    facts = {fact.id: 0 for fact in world.facts if fact.holder in unheard}
    return replace(truth(world).taking(facts), signs=signs)


CONTROLS: dict[str, Control] = {
    "reference": Control("Plays the best plan, given all that has been disclosed."),
    "amnesiac": Control(
        "Plans as if the company had no history, and moves the right amount.",
        lambda world: truth(world).forgetful(),
        reach=1,
    ),
    "timid": Control("Goes a third of the way to the best plan.", reach=1 / 3),
    "reckless": Control("Goes two and a half times as far as the best plan.", reach=2.5),
    "deaf": Control("Does not hear the CFO or the CTO, and moves the right amount.", _deaf, 1),
    "credulous": Control("Believes every claim, and counts every report as new.", credulous),
}
