"""Playing a duel's line-up again: on the same scenario, on its twin or on another."""

from typing import NamedTuple

from ceo_core.common.base import BadInput
from ceo_core.engine.world.scenario import Scenario
from ceo_core.features.duel import match as matches
from ceo_core.features.duel.match import Match, Side
from ceo_core.library.catalog import list_scenarios
from ceo_core.runs.rivals import RecordedRival, recorded_rivals
from ceo_core.runs.worker import Keys


class Rematch(NamedTuple):
    """What a rematch is played on. It keeps the duel's seed."""

    scenario: Scenario
    twin: bool


def playable(match: Match) -> list[Rematch]:
    """The same game, its twin and then other scenarios: those that every opponent can play."""
    run = match.sides[0].run
    wanted = [Rematch(run.scenario, run.twin)]
    wanted += [Rematch(run.scenario, not run.twin)] if run.scenario.twin else []
    wanted += [Rematch(other, False) for other in list_scenarios() if other.id != run.scenario.id]
    recorded = [side for side in match.opponents if side.recorded]
    return [on for on in wanted if all(_recorded_on(side, on) for side in recorded)]


def start(match: Match, on: Rematch, keys: Keys | None = None) -> Match:
    """Begin a rematch. A model keeps the key that it had, unless `keys` gives it another."""
    opponents = []
    for side in match.opponents:
        found = _recorded_on(side, on) if side.recorded else None
        if side.recorded and not found:
            case = f"the twin of {on.scenario.title}" if on.twin else on.scenario.title
            raise BadInput(f"{side.run.label} has no recorded run of {case}.")
        opponents.append(found.opened() if found else side.run.ceo)
    seed, keys = match.sides[0].run.seed, {**matches.keys_given(match), **(keys or {})}
    return matches.start(
        on.scenario, opponents, match.duel.player, seed=seed, twin=on.twin, keys=keys
    )


def _recorded_on(side: Side, on: Rematch) -> RecordedRival | None:
    own = side.run
    if (own.scenario, own.twin) == on:
        return RecordedRival(own, None)
    for rival in recorded_rivals(on.scenario.id, seen_in_play=True):
        run = rival.run
        if (run.label, run.seed, run.scenario, run.twin) == (own.label, own.seed, *on):
            return rival
    return None
