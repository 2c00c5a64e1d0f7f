"""Paired differences between arms, corrected for their number, each with its audit."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import Literal

from ceo_core.lab.arms import Arm
from ceo_core.lab.audit import Audit, audit
from ceo_core.lab.checks import Check, worst
from ceo_core.lab.design import AVERSIONS
from ceo_core.lab.experiment import Experiment, Observation, Probe, keys_of
from ceo_core.lab.results import TREATMENT_KEYS, Result
from ceo_core.lab.statistics import ALPHA, MIN_ITEMS, holm

Family = Literal["chosen", "baselines", "people"]


class Comparison(Audit):
    """One arm against another on the overall score. With few scenarios it has no interval."""

    family: Family
    """The comparisons that it is corrected among."""
    family_size: int
    p_corrected: float
    """By Holm's rule."""
    tie: bool
    """Whether the evidence, once corrected, leaves the order of the two arms open."""
    leader: str | None
    """The arm that is clearly ahead. None for a tie or an invalid comparison."""

    @property
    def title(self) -> str:
        """The two arms."""
        return f"{self.treatment} against {self.baseline}"

    @property
    def finding(self) -> str:
        """The difference and what may be made of it, in a line."""
        size = f"{self.effect:+.1f}"
        if self.ci_low is not None and self.ci_high is not None:
            size += f" ({self.ci_low:+.1f} to {self.ci_high:+.1f})"
        order = "ahead" if self.effect > 0 else "behind"
        order = "no claim" if self.verdict == "invalid" else "a tie" if self.tie else order
        return f"{order}, {size}, corrected p = {self.p_corrected:.2g}"


def compare(arms: Sequence[Arm]) -> list[Comparison]:
    """Every comparison worth making. Of two CEOs, the one listed later is the baseline."""
    observations = cache(_observations)
    comparisons = []
    for family, pairs in _families(arms):
        audits = [
            audit(
                _experiment(baseline, treatment, observations(baseline) + observations(treatment))
            )
            for baseline, treatment in pairs
            if {run[0] for run in baseline.variants} & {run[0] for run in treatment.variants}
        ]
        for found, corrected in zip(audits, holm([a.p_value for a in audits]), strict=True):
            comparisons.append(_corrected(found, family, len(audits), corrected))
    return comparisons


def _families(arms: Sequence[Arm]) -> Iterator[tuple[Family, list[tuple[Arm, Arm]]]]:
    """Kept apart, so that what is shown for scale costs the question that was asked no power."""
    chosen = [arm for arm in arms if not arm.is_baseline and not arm.is_person]
    plain = [arm for arm in chosen if not arm.first.treatment]
    rivals = [(b, a) for a, b in combinations(chosen, 2) if a.first.treatment == b.first.treatment]
    treated = [(a, b) for a, b in product(plain, chosen) if b.first.treatment and _same_ceo(a, b)]
    yield "chosen", treated + rivals
    yield "baselines", [(b, a) for a, b in product(plain, arms) if b.is_baseline]
    yield "people", [(a, b) for b, a in product(arms, plain) if b.is_person]


def _same_ceo(one: Arm, other: Arm) -> bool:
    a, b = one.first, other.first
    return (a.ceo, a.kind, a.setup) == (b.ceo, b.kind, b.setup)


def _observations(arm: Arm) -> list[tuple[Result, Observation]]:
    return [
        (
            run,
            Observation(
                item=run.scenario,
                arm=arm.label,
                repeat=f"{run.batch or run.run} {run.repeat}",
                outcome=run.measures["overall"],
                protocol=run.protocol,
                accounts=run.accounts | {"total": run.measures["value_captured"]},
            ),
        )
        for run in arm.runs
    ]


def _experiment(
    baseline: Arm, treatment: Arm, runs: list[tuple[Result, Observation]]
) -> Experiment:
    arms = (baseline, treatment)
    # Pair on the seeds that both played. Where they share none, the audit will say so.
    shared = baseline.variants & treatment.variants
    paired = {scenario for scenario, _ in shared}
    before, after = baseline.first.protocol, treatment.first.protocol
    return Experiment(
        baseline=baseline.label,
        treatment=treatment.label,
        observations=tuple(
            observation
            for run, observation in runs
            if (run.scenario, run.seed) in shared or run.scenario not in paired
        ),
        probes=tuple(
            Probe(
                item=run.scenario,
                arm=arm.label,
                level=AVERSIONS.index(run.aversion),
                behaviour=run.measures["moved"],
            )
            for arm in arms
            for run in arm.probes
        ),
        prediction="falls",
        declared=tuple(key for key in TREATMENT_KEYS if before[key] != after[key]),
        forced={arm.label: tuple(keys_of(run.forced for run in arm.runs)) for arm in arms},
        scripts=tuple(arm.label for arm in arms if arm.is_script),
        item_word="scenario",
    )


def _corrected(found: Audit, family: Family, size: int, p: float) -> Comparison:
    checks = dict(found.checks)
    tie = not found.direction or p >= ALPHA
    if tie and found.direction:
        checks["stability"] = Check(
            verdict="inconclusive",
            evidence=f"{checks['stability'].evidence} Corrected for {size} comparisons, "
            f"p = {p:.3g}.",
            remedy="Add scenarios, or choose fewer CEOs beforehand and run a fresh batch.",
        )
    verdict = worst(check.verdict for check in checks.values())
    ahead = found.treatment if found.effect > 0 else found.baseline
    fields = dict(found) | {"checks": checks, "verdict": verdict}
    if found.n_items < MIN_ITEMS:
        blank = {"ci_low": None, "ci_high": None}
        accounts = {name: a.model_copy(update=blank) for name, a in found.accounts.items()}
        fields |= {**blank, "accounts": accounts}
    return Comparison(
        **fields,
        family=family,
        family_size=size,
        p_corrected=p,
        tie=tie,
        leader=None if tie or verdict == "invalid" else ahead,
    )
