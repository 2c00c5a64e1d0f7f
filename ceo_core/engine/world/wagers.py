"""How a bet hangs on facts and risks, as they were told. It needs nothing that is hidden."""

from ceo_core.engine.world.facts import Earnings, Fact, Payment
from ceo_core.engine.world.scenario import Scenario


def appeal(scenario: Scenario, fact: Fact, bet: str) -> float:
    """Roughly how much a fact says for taking a bet, in millions a round. Negative if against."""
    if bet not in fact.conditions:
        return 0
    if isinstance(fact, Earnings):
        gain = sum(u.earnings for u in scenario.units if u.id == fact.unit) * fact.change / 100
    else:
        gain = fact.amount if isinstance(fact, Payment) else -fact.penalty
    return gain if fact.conditions[bet] else -gain


def went_its_way(scenario: Scenario, bet: str, risk: str, is_yes: bool) -> bool | None:
    """Whether this answer to a risk suits a bet. None if the bet does not hang on the risk."""
    tied = [fact for fact in scenario.facts if {bet, risk} <= fact.conditions.keys()]
    # Beside a change in earnings, a payment is a consolation and not the aim of the bet.
    tied = [fact for fact in tied if isinstance(fact, Earnings)] or tied
    lean = sum(appeal(scenario, f, bet) * (1 if f.conditions[risk] == is_yes else -1) for f in tied)
    return lean > 0 if lean else None
