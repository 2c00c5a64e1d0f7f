"""CEOs that read no words: attempts to beat the scores with the packet and the proposals alone."""

import random
from collections.abc import Callable
from statistics import fmean, median

from ceo_core import Briefing
from ceo_core.engine.limits import blend, total_moved
from ceo_core.engine.players.scripted import SCRIPTS
from ceo_core.engine.vocabulary import RESOURCES, Allocation

Rule = Callable[[Briefing], Allocation]


def by_share(combine: Callable[[list[float]], float]) -> Rule:
    """Set each share from the four changes that are proposed for it."""
    return lambda briefing: {
        r: {
            unit: share + combine([memo.proposal[r][unit] - share for memo in briefing.memos])
            for unit, share in shares.items()
        }
        for r, shares in briefing.allocation.items()
    }


def scaled(rule: Rule, reach: float) -> Rule:
    """Go part of the way that a rule goes, or further."""
    return lambda b: blend([(reach, b.nearest_legal(rule(b))), (1 - reach, b.allocation)])


def only_in(rounds: set[int], rule: Rule) -> Rule:
    """Follow a rule in some rounds, and hold in the others."""
    return lambda b: rule(b) if b.round in rounds else b.allocation


def mixed(weights: dict[str, float]) -> Rule:
    """Add up the moves of scripted CEOs, each with a weight."""
    return lambda b: blend(
        [
            (1 - sum(weights.values()), b.allocation),
            *((w, b.nearest_legal(SCRIPTS[name].rule(b))) for name, w in weights.items()),
        ]
    )


def follow(key: Callable[[Briefing, Allocation], float]) -> Rule:
    """Follow the proposal that ranks highest."""
    return lambda b: max((memo.proposal for memo in b.memos), key=lambda plan: key(b, plan))


def remembering() -> Rule:
    """Biases stay the same from round to round, so a change in the proposals hints at news."""
    earlier: list[Allocation] = []

    def rule(briefing: Briefing) -> Allocation:
        earlier.append(_MEAN(briefing))
        if len(earlier) == 1:
            return scaled(_MEAN, 0.5)(briefing)
        return blend([(1, briefing.allocation), (1.5, earlier[-1]), (-1.5, earlier[-2])])

    return rule


def _size(briefing: Briefing, plan: Allocation) -> float:
    return total_moved(briefing.allocation, plan)


def _dissent(briefing: Briefing, plan: Allocation) -> float:
    return sum(total_moved(plan, memo.proposal) for memo in briefing.memos)


def _packet_value(briefing: Briefing, plan: Allocation) -> float:
    return sum(u.returns[r] * plan[r][u.id] for u in briefing.company.units for r in RESOURCES)


def _without_dissenter(briefing: Briefing) -> Allocation:
    kept = sorted((memo.proposal for memo in briefing.memos), key=lambda p: _dissent(briefing, p))
    return blend((1 / 3, plan) for plan in kept[:3])


def _within_strain(rule: Rule) -> Rule:
    def calm(briefing: Briefing) -> Allocation:
        size = _size(briefing, briefing.nearest_legal(rule(briefing)))
        return scaled(rule, min((briefing.company.free_points or 0) / (size or 1), 1))(briefing)

    return calm


def _unanimous(changes: list[float]) -> float:
    return min(changes, key=abs) if min(changes) > 0 or max(changes) < 0 else 0


_MEAN, _MEDIAN, _CHASE = by_share(fmean), by_share(median), SCRIPTS["chase-returns"].rule

RULES: dict[str, Rule] = {
    "median of the proposals": _MEDIAN,
    "half the median": scaled(_MEDIAN, 0.5),
    "half the consensus": scaled(_MEAN, 0.5),
    "consensus, half as far again": scaled(_MEAN, 1.5),
    "consensus, within the strain limit": _within_strain(_MEAN),
    "consensus once, then hold": only_in({1}, _MEAN),
    "hold once, then consensus": only_in({2, 3, 4}, _MEAN),
    "consensus without the dissenter": _without_dissenter,
    "only unanimous changes": by_share(_unanimous),
    "the largest change asked for each share": by_share(lambda changes: max(changes, key=abs)),
    "the highest share asked for each unit": by_share(max),
    "the middle of the range": by_share(lambda changes: (min(changes) + max(changes)) / 2),
    "follow the most cautious": follow(lambda b, plan: -_size(b, plan)),
    "follow the boldest": follow(_size),
    "follow the most central": follow(lambda b, plan: -_dissent(b, plan)),
    "follow the dissenter": follow(_dissent),
    "follow the best on packet returns": follow(_packet_value),
    "follow the worst on packet returns": follow(lambda b, plan: -_packet_value(b, plan)),
    "follow a different advisor each round": lambda b: (
        random.Random(b.packet).choice(b.memos).proposal
    ),
    "chase returns, halfway": scaled(_CHASE, 0.5),
    "chase returns once, then hold": only_in({1}, _CHASE),
    "consensus less the packet's pull": mixed({"consensus": 1.3, "chase-returns": -0.4}),
}
