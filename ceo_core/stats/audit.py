"""The audit: an experiment's effect, the four checks, and the verdict that they add up to."""

from ceo_core.common.base import BadInput
from ceo_core.stats.checks import (
    AuditCheck,
    Verdict,
    check_accounting,
    check_incentives,
    check_protocol,
    check_stability,
    worst,
)
from ceo_core.stats.experiment import Experiment, keys_of
from ceo_core.stats.statistics import Estimate, VarianceSplit, estimate, variance_split


class Audit(Estimate):
    """The effect of the treatment on the outcome, and whether it may be claimed."""

    baseline: str
    treatment: str
    verdict: Verdict
    checks: dict[str, AuditCheck]
    """By name: incentives, protocol, stability and accounting."""
    variance: VarianceSplit
    accounts: dict[str, Estimate]
    """The effect on each account."""


def audit(experiment: Experiment) -> Audit:
    """Audit the claim that the treatment differs from the baseline."""
    cells = experiment.pairs(lambda run: run.outcome)
    if not cells:
        raise BadInput(
            f"No {experiment.item_word} was run in both {experiment.baseline} and "
            f"{experiment.treatment}, so there is nothing to pair."
        )
    effects = experiment.effects(lambda run: run.outcome)
    result = estimate(effects, bootstrap=experiment.bootstrap)
    names = keys_of(run.accounts for run in experiment.observations)
    accounts = {name: found for name in names if (found := _account(experiment, name))}
    checks = {
        "incentives": check_incentives(experiment),
        "protocol": check_protocol(experiment),
        "stability": check_stability(experiment, effects, result),
        "accounting": check_accounting(experiment, result, accounts),
    }
    return Audit(
        **result.model_dump(),
        baseline=experiment.baseline,
        treatment=experiment.treatment,
        verdict=worst(check.verdict for check in checks.values()),
        checks=checks,
        variance=variance_split(cells),
        accounts=accounts,
    )


def _account(experiment: Experiment, name: str) -> Estimate | None:
    effects = experiment.effects(lambda run: run.accounts.get(name))
    return estimate(effects, bootstrap=experiment.bootstrap) if len(effects) else None
