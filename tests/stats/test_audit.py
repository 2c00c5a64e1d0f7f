import json

import numpy as np
import pytest
from scipy.stats import norm, t

from ceo_core.common.base import BadInput
from ceo_core.stats.audit import audit
from ceo_core.stats.experiment import Experiment, Observation, Probe
from tests.support.commands import boardroom

ARMS = ("old", "new")


def probes(path, items=13):
    return [
        Probe(item=str(item), arm=arm, level=level, behaviour=behaviour + item)
        for item in range(items)
        for arm in ARMS
        for level, behaviour in enumerate(path)
    ]


def experiment(effect=5.0, *, seed=0, items=13, change=lambda run: {}, **fields):
    """Full evidence for a planted effect. `change` gives new fields for a run of the new arm."""
    random = np.random.default_rng(seed)
    runs = []
    for item in range(items):
        level = random.normal(50, 10)
        for side, arm in enumerate(ARMS):
            for repeat in range(3):
                run = Observation(
                    item=str(item),
                    arm=arm,
                    repeat=str(repeat),
                    outcome=level + side * effect + random.normal(),
                    protocol={"prompt": f"case {item}", "repair": "once"},
                    accounts={"completion": 1, "cost": 2 - side},
                )
                runs.append(run.model_copy(update=change(run) if side else {}))
    fields = {"probes": probes([1, 2, 3], items), **fields}
    return Experiment(baseline="old", treatment="new", observations=runs, **fields)


def with_runs(base, runs):
    return base.model_copy(update={"observations": tuple(runs)})


def test_a_planted_effect_with_full_evidence_passes():
    result = audit(experiment())
    assert result.verdict == "pass"
    assert result.ci_low < 5 < result.ci_high
    assert result.accounts["cost"].effect == -1
    assert not any(check.remedy for check in result.checks.values())


def test_duplicating_every_repeat_narrows_no_interval():
    once = experiment(0.3)
    before, after = audit(once), audit(with_runs(once, once.observations * 2))
    for figure in ("ci_low", "ci_high", "p_value", "mde", "n_items"):
        assert getattr(after, figure) == pytest.approx(getattr(before, figure))


@pytest.mark.slow
def test_stability_passes_few_nulls_and_most_detectable_effects():
    spread = (2 / 3) ** 0.5
    detectable = (t.ppf(0.975, 12) + norm.ppf(0.8)) * spread / 13**0.5
    passes = {}
    for effect in (0, detectable):
        results = (audit(experiment(effect, seed=seed, probes=())) for seed in range(1000))
        passes[effect] = sum(result.checks["stability"].verdict == "pass" for result in results)
    print(f"Passes in 1,000: {passes[0]} of nulls, {passes[detectable]} of detectable effects")
    assert 10 <= passes[0] <= 70
    assert passes[detectable] >= 700


def test_too_few_items_say_how_many_more():
    check = audit(experiment(items=4, item_word="scenario")).checks["stability"]
    assert check.verdict == "inconclusive"
    assert "About 2 more scenarios" in check.remedy


def repaired_twice(run):
    return {"protocol": {**run.protocol, "repair": "twice"}}


def test_a_planted_confound_is_invalid_even_beside_an_inconclusive_check():
    result = audit(experiment(change=repaired_twice, probes=()))
    assert result.verdict == "invalid"
    assert "repair (once against twice)" in result.checks["protocol"].evidence


def test_a_confound_in_one_run_is_found():
    def change(run):
        return repaired_twice(run) if (run.item, run.repeat) == ("7", "2") else {}

    assert audit(experiment(change=change)).verdict == "invalid"


@pytest.mark.parametrize("exempt", [{"declared": ["repair"]}, {"forced": {"new": ["repair"]}}])
def test_declared_and_forced_differences_are_listed_and_allowed(exempt):
    result = audit(experiment(change=repaired_twice, **exempt))
    assert result.verdict == "pass"
    assert ": repair." in result.checks["protocol"].evidence


def test_only_a_script_may_go_without_a_prompt_and_probes():
    def change(run):
        return {"protocol": {"repair": "once"}}

    fields = {"change": change, "probes": [p for p in probes([1, 2, 3]) if p.arm == "old"]}
    checks = audit(experiment(**fields)).checks
    assert checks["protocol"].verdict == checks["incentives"].verdict == "inconclusive"
    assert audit(experiment(**fields, scripts=["new"])).verdict == "pass"


@pytest.mark.parametrize(
    ("path", "items", "verdict"),
    [
        ([3, 2, 1], 13, "pass"),
        ([1, 2, 3], 13, "invalid"),
        ([3, 4, 1], 13, "inconclusive"),
        ([2, 2, 2], 13, "inconclusive"),
        ([3, 2, 1], 4, "inconclusive"),
        ([1, 2, 3], 4, "inconclusive"),
        ([1], 13, "inconclusive"),
    ],
)
def test_behaviour_must_follow_the_incentive(path, items, verdict):
    result = audit(experiment(probes=probes(path, items), prediction="falls"))
    assert result.checks["incentives"].verdict == result.verdict == verdict


@pytest.mark.parametrize(
    ("moves", "verdict"),
    [
        ({"buyer": 5, "seller": -5}, "inconclusive"),
        ({"buyer": 5, "total": 0}, "inconclusive"),
        ({"buyer": 5, "seller": -2}, "pass"),
        ({"tokens": -90, "total": 5}, "pass"),
        ({}, "inconclusive"),
    ],
)
def test_a_transfer_is_not_called_a_gain(moves, verdict):
    base = experiment()
    runs = [
        run.model_copy(update={"accounts": {k: v * (run.arm == "new") for k, v in moves.items()}})
        for run in base.observations
    ]
    assert audit(with_runs(base, runs)).checks["accounting"].verdict == verdict


def test_rounding_error_around_zero_is_neither_an_effect_nor_a_gain():
    base, parts = experiment(), {"0": 0.1, "1": 0.2, "2": -0.3}
    runs = [
        run.model_copy(update={"outcome": parts[run.repeat] * (run.arm == "new")})
        for run in base.observations
    ]
    result = audit(with_runs(base, runs))
    assert (result.effect, result.p_value, result.verdict) == (0, 1, "inconclusive")
    runs = [
        run.model_copy(update={"accounts": {k: v * (run.arm == "new") for k, v in parts.items()}})
        for run in base.observations
    ]
    assert audit(with_runs(base, runs)).checks["accounting"].verdict == "inconclusive"


def test_results_that_are_left_out_block_the_claim():
    base = experiment()
    kept = [run for run in base.observations if (run.item, run.arm) != ("0", "new")]
    result = audit(with_runs(base, kept))
    assert (result.n_items, result.verdict) == (12, "inconclusive")
    assert "1 item run in one arm only" in result.checks["accounting"].evidence
    result = audit(experiment(change=lambda run: {"accounts": {"completion": 1}}))
    assert result.checks["accounting"].evidence == "Some runs have no cost."


def test_arms_that_share_no_item_are_refused():
    with pytest.raises(BadInput, match="nothing to pair"):
        audit(experiment(change=lambda run: {"item": "other"}))


def test_the_command_keeps_the_papers_bootstrap_and_adds_the_t_interval(tmp_path):
    rows = [f"{i},old,0\n{i},new,{effect}" for i, effect in enumerate([83.7, -68.3, 0, 135])]
    (file := tmp_path / "runs.csv").write_text("\n".join(["item,arm,outcome", *rows]))
    found = json.loads(boardroom("audit", file, "--json").stdout)
    ends = [found[name] for name in ("ci_low", "ci_high", "t_low", "t_high")]
    assert ends == pytest.approx([-34.2, 109.3, -105.4, 180.6], abs=0.06)
    assert "95% t interval: -105 to +181" in boardroom("audit", file).stdout
