"""Paired differences between arms, corrected for their number, each with its audit."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from statistics import fmean
from typing import Literal, NamedTuple

from ceo_core.common.words import listed
from ceo_core.features.lab.analysis.arms import Arm, by_scenario
from ceo_core.features.lab.batches.results import NOT_SENT, TREATMENT_KEYS, Result
from ceo_core.features.lab.planning.design import AVERSIONS
from ceo_core.stats.audit import Audit, audit
from ceo_core.stats.checks import AuditCheck, worst
from ceo_core.stats.experiment import Experiment, Observation, Probe
from ceo_core.stats.statistics import ALPHA, MIN_ITEMS, holm, variance_split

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
    def finding(self) -> str:
        """The difference and what may be made of it, in a line."""
        size = f"{self.effect:+.1f}"
        if self.ci_low is not None and self.ci_high is not None:
            size += f" ({self.ci_low:+.1f} to {self.ci_high:+.1f})"
        order = "ahead" if self.effect > 0 else "behind"
        order = "no claim" if self.verdict == "invalid" else "a tie" if self.tie else order
        return f"{order}, {size}, corrected p = {self.p_corrected:.2g}"


class _Cell(NamedTuple):
    """One arm's runs of one scenario."""

    scores: list[float]
    observations: list[Observation]


def compare(arms: Sequence[Arm]) -> list[Comparison]:
    """Every comparison worth making. Of two CEOs, the one listed later is the baseline."""
    cells, probes = cache(_cells), cache(_probes)
    comparisons = []
    for family, pairs in _families(arms):
        audits = [_audited((a, b), cells, probes) for a, b in pairs if a.scenarios & b.scenarios]
        for found, corrected in zip(audits, holm([a.p_value for a in audits]), strict=True):
            comparisons.append(_corrected(found, family, len(audits), corrected))
    return comparisons


def audit_pair(baseline: Arm, treatment: Arm) -> Comparison:
    """One comparison that was chosen beforehand, and so is not corrected."""
    found = _audited((baseline, treatment), _cells, _probes)
    return _corrected(found, "chosen", 1, found.p_value)


def _audited(
    pair: Sequence[Arm],
    cells: Callable[[Arm, frozenset[tuple[str, int]]], dict[str, _Cell]],
    probes: Callable[[Arm], list[Probe]],
) -> Audit:
    # Pair on the seeds that both played. Where they share none, the audit will say so.
    shared = pair[0].variants & pair[1].variants
    before, after = (cells(arm, shared) for arm in pair)
    observations = [o for side in (before, after) for c in side.values() for o in c.observations]
    found = audit(_experiment(pair, observations, probes(pair[0]) + probes(pair[1])))
    split = variance_split([(before[id].scores, after[id].scores) for id in before if id in after])
    checks = found.checks | {"incentives": _with_remedy(found.checks["incentives"], pair)}
    return found.model_copy(update={"variance": split, "checks": checks})


def _families(arms: Sequence[Arm]) -> Iterator[tuple[Family, list[tuple[Arm, Arm]]]]:
    """Each family is corrected alone, so adding baselines or people weakens no other test."""
    chosen = [arm for arm in arms if not arm.is_baseline and not arm.is_person]
    plain = [arm for arm in chosen if not arm.first.treatment]
    rivals = [(b, a) for a, b in combinations(chosen, 2) if a.first.treatment == b.first.treatment]
    treated = [
        (a, b)
        for a, b in product(chosen, chosen)
        if b.first.treatment and a.first.treatment == b.first.control and _same_ceo(a, b)
    ]
    yield "chosen", treated + rivals
    yield "baselines", [(b, a) for a, b in product(plain, arms) if b.is_baseline]
    yield "people", [(a, b) for b, a in product(arms, plain) if b.is_person]


def _same_ceo(one: Arm, other: Arm) -> bool:
    a, b = one.first, other.first
    same_versions = all(a.protocol[key] == b.protocol[key] for key in ("prompt", "scorer"))
    return same_versions and (a.ceo, a.kind, a.setup) == (b.ceo, b.kind, b.setup)


def _cells(arm: Arm, shared: frozenset[tuple[str, int]]) -> dict[str, _Cell]:
    paired = {scenario for scenario, _ in shared}
    groups = defaultdict(list)
    for run in arm.runs:
        if (run.scenario, run.seed) in shared or run.scenario not in paired:
            groups[run.scenario].append(run)
    return {scenario: _cell(arm.label, runs) for scenario, runs in groups.items()}


def _cell(label: str, runs: Sequence[Result]) -> _Cell:
    """Averaged here once, for speed, and not by the audit in every comparison. The audit also
    reads which repeats and protocols occur, so it gets one observation for each of those."""
    scores = [run.measures["overall"] for run in runs]
    accounts = {name: fmean([run.accounts[name] for run in runs]) for name in runs[0].accounts}
    accounts["total"] = accounts["gains"] - accounts["costs"] - accounts["penalties"]
    seeds = {"seed": listed(map(str, sorted({run.seed for run in runs})))}
    kinds = {(f"{r.batch or r.run} {r.repeat}", tuple(r.protocol.items())): None for r in runs}
    return _Cell(
        scores,
        [
            Observation(
                item=runs[0].scenario,
                arm=label,
                repeat=repeat,
                outcome=fmean(scores),
                protocol=seeds | dict(protocol),
                accounts=accounts,
            )
            for repeat, protocol in kinds
        ],
    )


def _probes(arm: Arm) -> list[Probe]:
    return [
        Probe(item=scenario, arm=arm.label, level=level, behaviour=moved)
        for level, aversion in enumerate(AVERSIONS)
        for scenario, moved in by_scenario(
            (run for run in arm.probes if run.aversion == aversion), "moved"
        ).items()
    ]


def _experiment(
    pair: Sequence[Arm], observations: Sequence[Observation], probes: Sequence[Probe]
) -> Experiment:
    a, b = (arm.first for arm in pair)
    is_treated = a.treatment != b.treatment
    treated = (*TREATMENT_KEYS, "board") if is_treated and a.batch and b.batch else TREATMENT_KEYS
    declared = [key for key in treated if a.protocol.get(key) != b.protocol.get(key)]
    settings, forced = _settings(pair)
    return Experiment(
        baseline=pair[0].label,
        treatment=pair[1].label,
        observations=tuple(observations),
        probes=tuple(probes),
        prediction="falls",
        declared=(*declared, *settings),
        ranking=not is_treated,
        forced=forced,
        scripts=tuple(arm.label for arm in pair if arm.is_script),
        bootstrap=False,
        item_word="scenario",
    )


def _settings(pair: Sequence[Arm]) -> tuple[list[str], dict[str, tuple[str, ...]]]:
    """The settings that two arms are declared to differ in, and those that count as forced."""
    a, b = (arm.first for arm in pair)
    differing = [key for key in a.asked if a.asked[key] != b.asked.get(key, a.asked[key])]
    forced = {arm.label: arm.forced for arm in pair}
    if not a.model or a.model != b.model:
        # What a provider forces is part of its model.
        return [key for key in differing if not any(key in arm.forced for arm in pair)], forced
    # Between two uses of one model it is a second difference, unless it comes with thinking, as
    # a higher limit on tokens does. A default in place of a setting that was left open is no loss.
    thinks = {"reasoning_effort", "parameters"} & {*differing}
    return differing, {
        arm.label: tuple(
            key
            for key in arm.forced
            if (arm.first.asked.get(key) != NOT_SENT if key in differing else thinks)
        )
        for arm in pair
    }


def _with_remedy(check: AuditCheck, pair: Sequence[Arm]) -> AuditCheck:
    """The check of incentives, naming the option that tests them if it was left off."""
    untested = any(arm.first.kind in ("model", "function") and not arm.probes for arm in pair)
    if check.verdict != "inconclusive" or not untested:
        return check
    remedy = "Run the batch with --incentives, or “Test incentives” in the Lab page."
    return check.model_copy(update={"remedy": remedy})


def _corrected(found: Audit, family: Family, size: int, p: float) -> Comparison:
    checks = dict(found.checks)
    tie = not found.direction or p >= ALPHA
    if tie and found.direction:
        checks["stability"] = AuditCheck(
            verdict="inconclusive",
            evidence=f"{checks['stability'].evidence} Corrected for {size} comparisons, "
            f"p = {p:.3g}.",
            remedy="Add scenarios, or choose fewer CEOs beforehand and run a fresh batch.",
        )
    verdict = worst(check.verdict for check in checks.values())
    ahead = found.treatment if found.effect > 0 else found.baseline
    fields = dict(found) | {"checks": checks, "verdict": verdict}
    if found.n_items < MIN_ITEMS:
        blank = dict.fromkeys(("ci_low", "ci_high", "t_low", "t_high"))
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
