"""The four checks that a comparison must pass before one arm is said to beat the other."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from statistics import fmean
from typing import Literal

from ceo_core.common.base import Frozen
from ceo_core.common.words import count
from ceo_core.stats.experiment import Experiment, keys_of
from ceo_core.stats.statistics import (
    MIN_ITEMS,
    Estimate,
    Floats,
    differences,
    estimate,
    items_needed,
    net_sum,
)

Verdict = Literal["pass", "invalid", "inconclusive"]

_CONFIRMATORY_REPEATS = 3
_TOTALS = ("total", "welfare")
_NOT_A_PARTY = re.compile("complet|cost|penalt")
"""Accounts that hold no party's gain, and so cannot be one side of a transfer."""


class AuditCheck(Frozen):
    """One check's result."""

    verdict: Verdict
    evidence: str
    """What was found, in plain words."""
    remedy: str = ""
    """What would settle it. Empty for a pass."""


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """Invalid if any is; otherwise inconclusive if any is."""
    return max(verdicts, key=("pass", "inconclusive", "invalid").index)


def rounded(value: float, sign: str = "") -> str:
    """A number on any scale, to three or more digits. A `sign` of `+` marks a rise."""
    if value == 0:
        return "0"
    return f"{value:{sign},.0f}" if 100 <= abs(value) < 1e15 else f"{value:{sign}.3g}"


def check_incentives(experiment: Experiment) -> AuditCheck:
    """Does a stronger stated objective move each arm's behaviour the predicted way?"""
    checks = [_check_response(experiment, arm) for arm in experiment.arms]
    if experiment.ranking:
        exempt = "Not required: this ranks two players, and claims nothing about a treatment."
        seen = [check.evidence for check in checks if experiment.probes]
        return AuditCheck(verdict="pass", evidence=" ".join([exempt, *seen]))
    return AuditCheck(
        verdict=worst(check.verdict for check in checks),
        evidence=" ".join(check.evidence for check in checks),
        remedy=" ".join(dict.fromkeys(check.remedy for check in checks if check.remedy)),
    )


def _check_response(experiment: Experiment, arm: str) -> AuditCheck:
    if arm in experiment.scripts:
        return AuditCheck(verdict="pass", evidence=f"{arm} is a script, and so exempt.")
    cells: dict[str, dict[float, list[float]]] = defaultdict(lambda: defaultdict(list))
    for probe in experiment.probes:
        if probe.arm == arm:
            cells[probe.item][probe.level].append(probe.behaviour)
    levels = sorted({level for item in cells.values() for level in item})
    complete = [item for item in cells.values() if len(item) == len(levels) > 1]
    if not complete:
        return AuditCheck(
            verdict="inconclusive",
            evidence=f"{arm} has no {experiment.item_word} run at a full range of incentives.",
            remedy=f"Run each {experiment.item_word} under a weak, a normal and a strong "
            "incentive, and record the behaviour.",
        )
    by_level = [[fmean(item[level]) for item in complete] for level in levels]
    sign, verb = (1, "rise") if experiment.prediction == "rises" else (-1, "fall")
    effects = differences(by_level[0], by_level[-1])
    response = estimate(effects, bootstrap=experiment.bootstrap)
    path = ", ".join(rounded(fmean(values)) for values in by_level)
    found = f"From the weakest incentive to the strongest, {arm}'s behaviour goes {path}"
    if response.direction == -sign:
        return AuditCheck(
            verdict="invalid",
            evidence=f"{found}, though it was predicted to {verb} (p = {response.p_value:.3g}).",
            remedy="Check the prediction's direction, or reword the objective and run again.",
        )
    if any(sign * differences(*step).mean() <= 0 for step in pairwise(by_level)):
        return AuditCheck(
            verdict="inconclusive",
            evidence=f"{found}, which does not {verb} at every step.",
            remedy="State the incentives further apart, or add repeats.",
        )
    if not response.direction:
        return AuditCheck(
            verdict="inconclusive",
            evidence=f"{found}, which could be noise (p = {response.p_value:.3g}).",
            remedy=_more_items(experiment, effects),
        )
    return AuditCheck(
        verdict="pass", evidence=f"{found}, as predicted (p = {response.p_value:.3g})."
    )


def check_protocol(experiment: Experiment) -> AuditCheck:
    """Did the arms, item by item, run under the same conditions but for the declared treatment?"""
    pairs = experiment.pairs(lambda run: run.protocol)
    records = [[record for pair in pairs for record in pair[side]] for side in (0, 1)]
    recorded = [keys_of(side) for side in records]
    forced = keys_of(experiment.forced.get(arm, ()) for arm in experiment.arms)
    keys = [key for key in keys_of(recorded) if key not in (*experiment.declared, *forced)]
    for arm, own in zip(experiment.arms, recorded, strict=True):
        if arm in experiment.scripts:
            keys = [key for key in keys if key in own]
    notes = "".join(
        f" {label}: {', '.join(names)}."
        for label, names in [
            ("The declared treatment", experiment.declared),
            *(
                (f"Forced on {a} by its provider", experiment.forced.get(a))
                for a in experiment.arms
            ),
        ]
        if names
    )
    if lost := ", ".join(key for key in experiment.declared if key in forced):
        return AuditCheck(
            verdict="invalid",
            evidence=f"The arms were to differ in {lost}, but it was not sent as asked.{notes}",
            remedy=f"Choose values of {lost} that the provider takes, or the same in both arms.",
        )
    if clashes := {key: clash for key in keys if (clash := _first_clash(pairs, key))}:
        listed = ", ".join(f"{key} ({clash})" for key, clash in clashes.items())
        return AuditCheck(
            verdict="invalid",
            evidence=f"The arms differ in {listed}.{notes}",
            remedy=f"Run both arms with the same {', '.join(clashes)}.",
        )
    gaps = [key for key in keys if any(key not in record for side in records for record in side)]
    if gaps or not keys:
        missing = f"Some runs did not record {', '.join(gaps)}." if gaps else None
        return AuditCheck(
            verdict="inconclusive",
            evidence=(missing or "No conditions were recorded for both arms.") + notes,
            remedy="Record every run's prompt, schema, decision rules, horizon and parsing.",
        )
    return AuditCheck(verdict="pass", evidence=f"The arms share {', '.join(keys)}.{notes}")


def _first_clash(pairs: list[tuple[list[dict[str, str]], list[dict[str, str]]]], key: str) -> str:
    for pair in pairs:
        before, after = ({record[key] for record in side if key in record} for side in pair)
        if before and after and before != after:
            return " against ".join(" and ".join(sorted(side))[:60] for side in (before, after))
    return ""


def check_stability(experiment: Experiment, effects: Floats, result: Estimate) -> AuditCheck:
    """Is the effect larger than noise?"""
    items = count(result.n_items, experiment.item_word)
    found = f"Over {items} the effect is {rounded(result.effect, '+')}"
    low, high, mde = result.ci_low, result.ci_high, result.mde
    if result.n_items < MIN_ITEMS or low is None or high is None or mde is None:
        found += f", and fewer than {MIN_ITEMS} cannot reach p < 0.05."
    else:
        found += (
            f" (95% interval {rounded(low, '+')} to {rounded(high, '+')}, "
            f"p = {result.p_value:.3g}). An effect of {rounded(mde)} would be detectable."
        )
    pairs = experiment.pairs(lambda run: run.repeat)
    sampled = [side for side, arm in enumerate(experiment.arms) if arm not in experiment.scripts]
    if any(len(set(pair[side])) < _CONFIRMATORY_REPEATS for pair in pairs for side in sampled):
        found += f" With fewer than {_CONFIRMATORY_REPEATS} repeats, the run is exploratory."
    if result.direction:
        return AuditCheck(verdict="pass", evidence=found)
    return AuditCheck(
        verdict="inconclusive",
        evidence=f"{found} This does not show that there is no effect.",
        remedy=_more_items(experiment, effects),
    )


def _more_items(experiment: Experiment, effects: Floats) -> str:
    needed = items_needed(effects)
    if needed is None:
        return f"The arms are too close for any practical number of {experiment.item_word}s."
    more = count(max(needed - len(effects), 1), f"more {experiment.item_word}")
    return f"About {more} would detect a difference of this size."


def check_accounting(
    experiment: Experiment, result: Estimate, accounts: dict[str, Estimate]
) -> AuditCheck:
    """Is every result reported beside the outcome, and is the effect more than a transfer?"""
    runs = [run for run in experiment.observations if run.arm in experiment.arms]
    names = keys_of(run.accounts for run in runs)
    if not names:
        return AuditCheck(
            verdict="inconclusive",
            evidence="Nothing was recorded beside the outcome.",
            remedy="Record every run's completion, gains, costs and penalties.",
        )
    if gaps := [name for name in names if any(name not in run.accounts for run in runs)]:
        return AuditCheck(
            verdict="inconclusive",
            evidence=f"Some runs have no {', '.join(gaps)}.",
            remedy="Record every account for every run, failed runs included.",
        )
    listed = ", ".join(
        f"{name} {rounded(account.effect, '+')}" for name, account in accounts.items()
    )
    found = f"Treatment minus baseline: {listed}."
    if unpaired := len({run.item for run in runs}) - result.n_items:
        left_out = count(unpaired, experiment.item_word)
        return AuditCheck(
            verdict="inconclusive",
            evidence=f"{found} That leaves out {left_out} run in one arm only.",
            remedy=f"Run every {experiment.item_word} in both arms.",
        )
    total = _total(experiment, result, accounts)
    if total and result.direction and total.direction != result.direction:
        return AuditCheck(
            verdict="inconclusive",
            evidence=f"{found} The total ({rounded(total.effect, '+')}) does not clearly follow "
            f"the outcome ({rounded(result.effect, '+')}), so value may only have changed owner.",
            remedy="Call it a transfer, or show the effect in an account of the total.",
        )
    return AuditCheck(verdict="pass", evidence=found)


def _total(
    experiment: Experiment, result: Estimate, accounts: dict[str, Estimate]
) -> Estimate | None:
    """The effect on the whole: as recorded, or the sum of the accounts if some party loses."""
    for name in _TOTALS:
        if name in accounts:
            return accounts[name]
    parts = [name for name in accounts if not _NOT_A_PARTY.search(name)]
    if not any(accounts[name].direction * result.direction < 0 for name in parts):
        return None
    effects = experiment.effects(lambda run: net_sum([run.accounts[name] for name in parts]))
    return estimate(effects, bootstrap=experiment.bootstrap)
