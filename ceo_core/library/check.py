"""Whether a scenario is worth playing: the tests that every shipped one meets."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice

from ceo_core.common.base import Frozen
from ceo_core.common.words import listed, money
from ceo_core.engine.scoring.controls import Control
from ceo_core.engine.scoring.review import Slip, Source
from ceo_core.engine.scoring.reviewing import Mistake, mistakes
from ceo_core.engine.scoring.yardstick import (
    best_moves,
    regrets,
    running_value,
    value_captured,
    yardstick,
)
from ceo_core.engine.vocabulary import ROLES
from ceo_core.engine.world.belief import Belief, truth
from ceo_core.engine.world.position import Move
from ceo_core.engine.world.scenario import Scenario
from ceo_core.engine.world.variant import World, vary
from ceo_core.library.consistency import flaws

LEAST_GAIN = 1
"""In percent of the value of never moving."""
LEAST_COST = 10
LEAST_TWIN_LOSS = 30
"""These two are in percent of the gain."""


class Finding(Frozen):
    """One test's result."""

    test: str
    passed: bool
    message: str


class Cost(Frozen):
    """What it costs to make one mistake all through the game, and otherwise play perfectly."""

    source: Source
    slip: Slip
    percent: float
    """Of the gain."""


class ScenarioCheck(Frozen):
    """The result of all the tests."""

    scenario: str
    passed: bool
    findings: tuple[Finding, ...]
    gain: float = 0
    costs: tuple[Cost, ...] = ()
    twin_loss: float | None = None

    @property
    def has_gain(self) -> bool:
        """Whether the gain is large enough for percentages of it to mean much."""
        return any(finding.test == "gain" and finding.passed for finding in self.findings)


@lru_cache(maxsize=32)
def check_scenario(scenario: Scenario, seed: int = 0) -> ScenarioCheck:
    """Measure a scenario. One that was built in code may not even be playable."""
    if found := flaws(scenario):
        unplayable = _finding("feasible", False, "It cannot be played.", found[0].message)
        return ScenarioCheck(scenario=scenario.id, passed=False, findings=(unplayable,))
    world = vary(scenario, seed)
    gain, hold = yardstick(world).given_up, _never_moving(world)
    costs = tuple(
        Cost(source=m.source, slip=m.slip, percent=cost_of(world, m.belief))
        for m in mistakes(world, truth(world))
    )
    twin = vary(scenario, seed, twin=True) if scenario.twin else None
    twin_loss = _twin_loss(world, twin) if twin else None
    findings = (
        Finding(test="feasible", passed=True, message="The starting shares keep every limit."),
        _finding(
            "gain",
            is_worthwhile(world),
            f"Never moving earns {money(hold, world.currency)}, and gives up "
            f"{money(gain, world.currency)} against the best play.",
            f"That is under {LEAST_GAIN}%. Widen the gaps between returns, or make moving cheaper.",
        ),
        *_stakes(world, costs),
        _twin(twin, twin_loss),
    )
    return ScenarioCheck(
        scenario=scenario.id,
        passed=all(finding.passed for finding in findings),
        findings=findings,
        gain=gain,
        costs=costs,
        twin_loss=twin_loss,
    )


def passes(scenario: Scenario) -> bool:
    """The verdict of `check_scenario` alone. It is quicker, as each test stops once met."""
    if flaws(scenario) or not scenario.twin or not is_worthwhile(world := vary(scenario)):
        return False

    def matters(mistake: Mistake) -> bool:
        return any(cost >= LEAST_COST for cost in _running_cost(world, mistake.belief))

    *advice, history = mistakes(world, truth(world))
    roles = (role for role in ROLES if any(matters(m) for m in advice if m.source == role))
    needed, twin = _advisors_needed(world), vary(scenario, twin=True)
    return (
        matters(history)
        and len([*islice(roles, needed)]) == needed
        and _twin(twin, _twin_loss(world, twin)).passed
    )


def is_worthwhile(world: World) -> bool:
    """Whether the best play gains enough over never moving for percentages of it to mean much."""
    return yardstick(world).given_up >= max(abs(_never_moving(world)) * LEAST_GAIN / 100, 0.001)


def cost_of(world: World, belief: Belief) -> float:
    """The percentage of the gain that is lost by playing a whole game under a belief."""
    return max(_running_cost(world, belief))


def _running_cost(world: World, belief: Belief) -> Iterator[float]:
    so_far = accumulate(regrets(world, Control("", lambda _: belief).choose))
    return (100 - yardstick(world).captured(regret) for regret in so_far)


def _advisors_needed(world: World) -> int:
    return 2 if world.tier == "easy" else 3


def _never_moving(world: World) -> float:
    return running_value(world, [Move(world.start)] * world.rounds)[-1]


def _finding(test: str, passed: bool, measured: str, fix: str) -> Finding:
    return Finding(test=test, passed=passed, message=measured if passed else f"{measured} {fix}")


def _stakes(world: World, costs: tuple[Cost, ...]) -> Iterator[Finding]:
    *advice, history = costs
    needed = _advisors_needed(world)
    matter = {cost.source for cost in advice if cost.percent >= LEAST_COST}
    told = listed(
        f"{'ignoring' if cost.slip == 'ignored' else 'believing'} the {cost.source.upper()} "
        f"costs {round(cost.percent)}%"
        for cost in advice
    )
    yield _finding(
        "advisors",
        len(matter) >= needed,
        f"Of the gain, {told}." if advice else "No advisor holds a private fact.",
        f"At least {needed} advisors must each be worth {LEAST_COST}%, and {len(matter)} "
        f"{'is' if len(matter) == 1 else 'are'}. Make their facts larger, or aim them at shares "
        "that the best plan would otherwise set differently.",
    )
    yield _finding(
        "history",
        history.percent >= LEAST_COST,
        f"Ignoring history costs {round(history.percent)}% of the gain.",
        f"It must cost {LEAST_COST}%. Add a promise that is tempting to break, lower the strain "
        "limit, or make a unit slow to build.",
    )


def _twin_loss(world: World, twin: World) -> float:
    return 100 - value_captured(twin, best_moves(world))


def _twin(twin: World | None, loss: float | None) -> Finding:
    if twin is None or loss is None:
        return _finding("twin", False, "There is no twin.", "Add one that changes a private fact.")
    if not is_worthwhile(twin):
        measured = "In the twin, never moving is about as good as the best play."
        return _finding("twin", False, measured, "Change the fact so that another move pays.")
    return _finding(
        "twin",
        loss >= LEAST_TWIN_LOSS,
        f"The twin has the same packet, and the original's best plans lose {round(loss)}% of the "
        "gain there.",
        f"They must lose {LEAST_TWIN_LOSS}%. Change the fact so that the right move reverses.",
    )
